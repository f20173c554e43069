//! What would make a draft the puzzle that its setter wants?
//!
//! The answer comes in `stages`: the verdict, each `conflict`, a `first` repair, and better ones
//! (`improve`). Every repair is made in the same three moves, by an `editor` that keeps to the `terms`:
//!
//! 1. `cure` rubs out clues until there is a loop;
//! 2. `single_out` and `finish` write clues until one loop is left, and the grade finds it;
//! 3. `spare` takes back those that are not needed, and `harden` takes more if it is too easy.
//!
//! Loops come from the search, in a `pool`, and the ladder is the `gauge` of clues and grades. Both
//! the first move and the end of the second come down to a smallest `hitting` set. A draft with only
//! a few `slips` has a quicker way. Clues that may have to give way stand behind `switches`.

mod aim;
mod conflict;
mod cure;
mod editor;
mod finish;
mod first;
mod gauge;
mod harden;
mod hitting;
mod improve;
mod plain;
mod pool;
mod single_out;
mod slips;
mod spare;
mod stages;
mod switches;
mod terms;

pub use aim::{Aim, Mended, Revision, Unneeded};
pub use conflict::{Conflicts, conflicts};
pub use plain::{Mend, Repair};
pub use stages::revise;
