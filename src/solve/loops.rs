//! Every loop in turn, in memory that does not grow with their number.
//!
//! The decisions that led to a loop admit no other. So the loops are the leaves of a binary tree of
//! decisions, which is walked depth first, the path so far being the search's assumptions.

use crate::board::{BoardRef, Loop, Marks};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Grid, Tiled, Topology};
use crate::search::{Lit, Search};

pub struct Loops<'a, T: Topology> {
    board: BoardRef<'a>,
    marks: &'a Marks,
    budget: Budget<'a>,
    /// `None` after the last loop, or after a limit has been reported.
    search: Option<Result<Search<'a, T>, Stop>>,
    path: Vec<Lit>,
    /// The depths on the path at which the other branch is still to come.
    forks: Vec<usize>,
}

impl<'a, T: Topology> Loops<'a, T> {
    pub fn new(board: impl Tiled<Layout = T> + 'a, marks: &'a Marks, limits: &'a Limits) -> Self {
        let budget = Budget::new(limits);
        let search = Some(Search::new(&Grid::new(board, marks), &budget));
        Loops { board: board.either(), marks, budget, search, path: Vec::new(), forks: Vec::new() }
    }

    /// Searches the branch in hand, and moves on to the next if there is one.
    fn visit(&mut self, mut search: Search<'a, T>) -> Result<Option<Loop>, Stop> {
        self.budget.check()?;
        let found = search.find(&self.path, &self.budget)?;
        if found.is_some() {
            let depth = self.path.len();
            self.path.extend(search.decisions());
            self.forks.extend(depth..self.path.len());
        }
        if let Some(fork) = self.forks.pop() {
            self.path.truncate(fork + 1);
            self.path[fork] = !self.path[fork];
            self.search = Some(Ok(search));
        }
        Ok(found.map(|cycle| Loop::verified(self.board, self.marks, cycle.posts())))
    }
}

impl<T: Topology> Iterator for Loops<'_, T> {
    type Item = Result<Loop, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let visited = self.search.take()?.and_then(|search| self.visit(search));
            if let Some(item) = visited.transpose() {
                return Some(item);
            }
        }
    }
}
