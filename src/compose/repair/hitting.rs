//! A smallest set that has a member of each of some sets: greedy first, then branch and bound for as
//! long as that is cheap.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The branches that one search may take.
const MOST_BRANCHES: usize = 500;

/// The smallest that is found, if it has fewer members than `bound`. The sets are sorted, and of equal
/// members the least is taken. It adds to `work` the propagations that would take as long.
pub fn smallest<T: Copy + Ord>(sets: &[Vec<T>], bound: usize, work: &mut usize) -> Option<Vec<T>> {
    *work += 2 * sets.len();
    let sets = without_supersets(sets);
    if sets.first().is_some_and(|set| set.is_empty()) || disjoint(&sets) >= bound {
        return None;
    }
    let best = Some(greedy(sets.clone())).filter(|found| found.len() < bound);
    let bound = best.as_ref().map_or(bound, Vec::len);
    let mut search =
        BranchAndBound { chosen: Vec::new(), best, bound, branches_left: MOST_BRANCHES };
    search.extend(&sets);
    let members: usize = sets.iter().map(|set| set.len()).sum();
    *work += members + (MOST_BRANCHES - search.branches_left) * (16 + members / 4);
    search.best
}

struct BranchAndBound<T> {
    chosen: Vec<T>,
    best: Option<Vec<T>>,
    bound: usize,
    branches_left: usize,
}

impl<T: Copy + Ord> BranchAndBound<T> {
    /// `missed` has the sets with no chosen member, the smallest first.
    fn extend(&mut self, missed: &[&[T]]) {
        if self.branches_left == 0 || self.chosen.len() + disjoint(missed) >= self.bound {
            return;
        }
        self.branches_left -= 1;
        let Some(&narrowest) = missed.first() else {
            (self.bound, self.best) = (self.chosen.len(), Some(self.chosen.clone()));
            return;
        };
        for member in narrowest {
            self.chosen.push(*member);
            self.extend(&Vec::from_iter(missed.iter().copied().filter(|set| !has(set, member))));
            self.chosen.pop();
        }
    }
}

fn has<T: Ord>(set: &[T], member: &T) -> bool {
    set.binary_search(member).is_ok()
}

/// The smallest first. Whatever hits a set hits its supersets.
fn without_supersets<T: Ord>(sets: &[Vec<T>]) -> Vec<&[T]> {
    let mut sorted: Vec<&[T]> = sets.iter().map(Vec::as_slice).collect();
    sorted.sort_by_key(|set| set.len());
    let mut kept: Vec<&[T]> = Vec::new();
    for set in sorted {
        if !kept.iter().any(|smaller| smaller.iter().all(|member| has(set, member))) {
            kept.push(set);
        }
    }
    kept
}

/// A lower bound: each of some sets with nothing in common takes a member of its own.
fn disjoint<T: Ord>(sets: &[&[T]]) -> usize {
    let mut apart: Vec<&[T]> = Vec::new();
    for &set in sets {
        if apart.iter().all(|other| !other.iter().any(|member| has(set, member))) {
            apart.push(set);
        }
    }
    apart.len()
}

fn greedy<T: Copy + Ord>(mut missed: Vec<&[T]>) -> Vec<T> {
    let mut chosen = Vec::new();
    loop {
        let mut hits: BTreeMap<T, usize> = BTreeMap::new();
        missed.iter().copied().flatten().for_each(|&member| *hits.entry(member).or_default() += 1);
        let Some((best, _)) = hits.into_iter().min_by_key(|&(_, hits)| Reverse(hits)) else {
            return chosen;
        };
        missed.retain(|set| !has(set, &best));
        chosen.push(best);
    }
}

#[cfg(test)]
mod tests {
    use super::smallest;

    #[test]
    fn it_does_better_than_greed() {
        // 0 is in the most sets, and in no smallest answer.
        let sets =
            [vec![0, 1, 3], vec![0, 1, 4], vec![0, 2, 5], vec![0, 2, 6], vec![1, 7], vec![2, 8]];
        assert_eq!(smallest(&sets, usize::MAX, &mut 0), Some(vec![1, 2]));
        assert_eq!(smallest(&sets, 2, &mut 0), None);
        assert_eq!(smallest(&[vec![1], vec![]], usize::MAX, &mut 0), None);
    }
}
