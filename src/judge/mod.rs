//! Boards on which to test another program, and a diagnosis of its mistake.
//!
//! ```
//! use zombie_fences::judge::{Group, Rules};
//! let rules = Rules::new(1..=6, 0..=3).unwrap().square(true);
//! let random = rules.suite(100, 1).filter(|(group, _)| *group == Group::Random);
//! assert_eq!(random.map(|(_, run)| run.len()).sum::<usize>(), 100);
//! ```

// `suite` lines up `fixed` and `random` boards within the `rules`. `shrink` draws on both.
// `diagnosis` tries the known mistakes on a program that fails.
mod diagnosis;
mod fixed;
#[cfg(feature = "press")]
pub mod package;
mod random;
mod rules;
mod shrink;
mod suite;

pub use diagnosis::{Diagnosis, DiagnosisKind};
pub use rules::{Breach, Rules};
#[doc(hidden)]
pub use shrink::Failure;
pub use suite::Group;
