//! A seed for each puzzle of a run.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// It starts with `first`. Series from different starts have nothing in common, and the later seeds
/// are short enough for a number in JavaScript.
pub fn series(first: u64) -> impl Iterator<Item = u64> {
    let mut random = Pcg64Mcg::seed_from_u64(!first);
    std::iter::successors(Some(first), move |_| Some(random.next_u64() % 1_000_000_000_000))
}

#[test]
fn neighbouring_series_share_no_seed() {
    let start = |first| std::collections::BTreeSet::from_iter(series(first).take(100));
    assert!(start(1).contains(&1) && start(1).len() == 100 && start(1).is_disjoint(&start(2)));
}
