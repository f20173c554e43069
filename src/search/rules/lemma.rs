//! For a proof, the whole cut behind a clause of `strays`.
//!
//! The clause leaves out what goes without saying: the crosses that are facts, and the other walls of
//! a post that has two. A checker is given them all, and has only to see that they part the board.

use super::Rules;
use super::vars::{Meaning, drawn, visited};
use crate::grid::Topology;
use crate::search::kernel::Lit;

impl<T: Topology> Rules<T> {
    /// The cut, with a post of its traced side first if it names one; and the facts among its walls.
    pub(super) fn cut_behind(&self, clause: &[Lit]) -> (Vec<Lit>, Vec<Lit>) {
        let (layout, trace) = (self.layout, &self.trace);
        let post_of = |lit: &Lit| match Meaning::of(lit.var()) {
            Meaning::Visited(post) => Some(post),
            Meaning::Drawn(_) if !lit.value() => Some(trace.posts[0]),
            _ => None,
        };
        let mut needed = Vec::from_iter(clause.iter().filter_map(post_of));
        needed.sort_by_key(|&post| !trace.has(post));
        needed.dedup();
        let side = if trace.far.is_empty() { &trace.posts } else { &trace.far };
        let ways = side.iter().flat_map(|&post| layout.ways(post));
        let cut = ways.filter(|&(wall, next)| trace.parts(side[0], next) && layout.has_wall(wall));
        let facts = cut.clone().filter(|&(_, next)| !trace.far.is_empty() && !trace.has(next));
        let posts = needed.into_iter().map(|post| !visited(post));
        (
            posts.chain(cut.map(|(wall, _)| drawn(wall))).collect(),
            facts.map(|(wall, _)| !drawn(wall)).collect(),
        )
    }
}
