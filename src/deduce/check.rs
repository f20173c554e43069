//! Is this drawing right?
//!
//! Each slip should be named once. So the search judges only the marks that take no part in a fault
//! that can be seen; and none at all of a closed drawing, whose every slip shows as a broken rule.

use std::collections::BTreeMap;

use super::drawing::Drawing;
use super::faults::{Fault, lettered};
use super::refute::{Claim, Refuter};
use super::route;
use super::shade::Shade;
use crate::board::{Board, BoardRef, Cell, Loop, Map, Marks, Post, on_either};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::Tiled;

/// The answer to [`Query::check`](crate::Query::check).
///
/// ```
/// use zombie_fences::{Board, Cell, Mark, Marks, Verdict};
/// let board = Board::parse("3-")?;
/// let check = |marks| board.query().marks(&Marks::from_iter(marks)).map(|query| query.check());
/// let [top, right, ..] = Cell::new(0, 0).walls();
/// assert_eq!(check([(top, Mark::Wall)])?, Verdict::Unfinished);
/// assert!(matches!(check([(right, Mark::Wall)])?, Verdict::Wrong(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The walls are a loop that solves the board. The board may have others.
    Solved(Loop),
    /// Right so far: some solution has every mark.
    Unfinished,
    /// No solution has every mark, and here is why. A limit can cut the list short, but never to
    /// nothing.
    Wrong(Vec<Fault>),
    /// A limit came first. No rule is broken in plain sight.
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        stop: Stop,
    },
}

impl Verdict {
    /// The faults, of which there are none unless it is `Wrong`.
    pub fn faults(&self) -> &[Fault] {
        if let Verdict::Wrong(faults) = self { faults } else { &[] }
    }
}

pub fn check(
    board: impl Tiled,
    marks: &Marks,
    shades: &[(Cell, Shade)],
    limits: &Limits,
) -> Verdict {
    let (budget, drawing) = (Budget::new(limits), Drawing::new(board, marks));
    if let Some(fence) = drawing.solution() {
        return Verdict::Solved(fence);
    }
    let mut faults = drawing.faults();
    let mut unblamed = if drawing.is_closed() { Marks::new() } else { marks.clone() };
    faults.iter().flat_map(|fault| &fault.places.walls).for_each(|&wall| unblamed.set(wall, None));
    let claims = Claim::all(&unblamed, BTreeMap::from_iter(shades.iter().copied()));
    let outcome = Refuter::new(board, &budget).and_then(|mut it| it.refute(&claims, &mut faults));
    match outcome {
        _ if !faults.is_empty() => Verdict::Wrong(lettered(faults)),
        Ok(()) => Verdict::Unfinished,
        Err(stop) => Verdict::Limit { stop },
    }
}

impl Board {
    /// Judges a loop given as its posts in order, the first not repeated: `Solved`, or `Wrong`.
    ///
    /// ```
    /// use zombie_fences::{Board, Post};
    /// let square = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, col)| Post::new(row, col));
    /// assert_eq!(Board::parse("41")?.check_loop(&square).faults().len(), 0);
    /// assert_eq!(Board::parse("33")?.check_loop(&square).faults().len(), 2);
    /// # Ok::<(), zombie_fences::format::ReadError>(())
    /// ```
    pub fn check_loop(&self, posts: &[Post]) -> Verdict {
        BoardRef::Squares(self).check_loop(posts)
    }
}

impl Map {
    /// As [`Board::check_loop`].
    pub fn check_loop(&self, posts: &[Post]) -> Verdict {
        BoardRef::Map(self).check_loop(posts)
    }
}

impl BoardRef<'_> {
    /// As [`Board::check_loop`].
    pub fn check_loop(self, posts: &[Post]) -> Verdict {
        match self.verify(posts.to_vec()) {
            Ok(fence) => Verdict::Solved(fence),
            Err(_) => Verdict::Wrong(lettered(on_either!(self, |it| route::faults(it, posts)))),
        }
    }
}
