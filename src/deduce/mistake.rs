//! Where did I go wrong? Every wrong mark is named, and the moves are taken back until there is none.

use std::collections::{BTreeMap, BTreeSet};

use super::faults::{Fault, lettered};
use super::places::Places;
use super::refute::{Claim, Refuter, fault_of};
use super::shade::Shade;
use crate::answer::Solution;
use crate::board::{BoardRef, Cell, Loop, Mark, Marks, Wall};
use crate::budget::{Budget, Limits, Stop};
use crate::grid::{Tiled, Topology};
use crate::solve;

/// What a player puts in one place; `None` erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Stroke {
    Mark(Wall, Option<Mark>),
    Shade(Cell, Option<Shade>),
}

/// The answer to [`Query::mistake`](crate::Query::mistake).
///
/// ```
/// use zombie_fences::{Board, Cell, Mistake, Shade, Stroke};
/// let (board, cell) = (Board::parse("41")?, Cell::new(0, 1));
/// let undo = [vec![Stroke::Shade(cell, None)]];
/// let mistake = board.query().shades(&[(cell, Shade::Inside)])?.mistake(&undo)?;
/// let Mistake::Wrong { faults, back, .. } = mistake else { unreachable!() };
/// assert!(faults[0].text.ends_with("no solution has the cell at row 1, column 2 inside the loop"));
/// assert_eq!(back, Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Some loop agrees with all that is drawn.
    Right,
    /// None does.
    #[non_exhaustive]
    Wrong {
        /// One for each mark or shade that no loop has. On a board with several loops, also one for
        /// each of some conflicts. Without all their places, some loop agrees with the rest.
        faults: Vec<Fault>,
        /// How many moves lie after the last right position; `None` if no position was right.
        back: Option<usize>,
    },
    /// The board has no loop.
    NoLoop,
    /// A limit came first.
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        stop: Stop,
    },
}

impl Mistake {
    /// The faults, of which there are none unless it is `Wrong`.
    pub fn faults(&self) -> &[Fault] {
        if let Mistake::Wrong { faults, .. } = self { faults } else { &[] }
    }

    /// All that there is to erase: the walls of the wrong marks, and the cells of the wrong shades.
    pub fn places(&self) -> Places {
        self.faults().iter().map(|fault| &fault.places).collect()
    }
}

pub fn mistake(
    board: impl Tiled,
    marks: &Marks,
    shades: &[(Cell, Shade)],
    undo: &[Vec<Stroke>],
    limits: &Limits,
) -> Result<Mistake, Stop> {
    let budget = Budget::new(limits);
    let judge = match solve::solve(board, &Marks::new(), limits) {
        Solution::Unique(only) => Judge::key_of(board.either(), &only),
        Solution::Multiple(..) => Judge::Search(Box::new(Refuter::new(board, &budget)?)),
        Solution::NoLoop => return Ok(Mistake::NoLoop),
        Solution::Limit { stop, .. } => return Err(stop),
    };
    let mut position = Position { judge, marks: Marks::new(), shades: BTreeMap::new() };
    marks.iter().for_each(|(wall, mark)| position.draw(Stroke::Mark(wall, Some(mark))));
    shades.iter().for_each(|&(cell, shade)| position.draw(Stroke::Shade(cell, Some(shade))));
    let faults = lettered(position.faults()?);
    if faults.is_empty() {
        return Ok(Mistake::Right);
    }
    for (back, strokes) in (1..).zip(undo) {
        budget.check()?;
        strokes.iter().for_each(|&stroke| position.draw(stroke));
        if position.is_right()? {
            return Ok(Mistake::Wrong { faults, back: Some(back) });
        }
    }
    Ok(Mistake::Wrong { faults, back: None })
}

enum Judge<'a, 'b, T: Topology> {
    /// The walls and the inside of a board's only loop.
    Key {
        walls: BTreeSet<Wall>,
        inside: BTreeSet<Cell>,
    },
    Search(Box<Refuter<'a, 'b, T>>),
}

impl<T: Topology> Judge<'_, '_, T> {
    fn key_of(board: BoardRef, only: &Loop) -> Self {
        let inside = match board {
            BoardRef::Squares(_) => only.inside().collect(),
            BoardRef::Map(map) => map.inside(only).into_iter().collect(),
        };
        Judge::Key { walls: only.walls().collect(), inside }
    }

    /// Whether a claim is known to be right without a search.
    fn vouches_for(&self, claim: Claim) -> bool {
        let Judge::Key { walls, inside } = self else { return false };
        match claim {
            Claim::Mark(wall, mark) => walls.contains(&wall) == (mark == Mark::Wall),
            Claim::Shade(cell, shade) => Shade::of(inside.contains(&cell)) == shade,
        }
    }
}

/// What is drawn and may be wrong: with a key to compare it with, only what is wrong.
struct Position<'a, 'b, T: Topology> {
    judge: Judge<'a, 'b, T>,
    marks: Marks,
    shades: BTreeMap<Cell, Shade>,
}

impl<T: Topology> Position<'_, '_, T> {
    fn draw(&mut self, stroke: Stroke) {
        let is_doubted = |claim| !self.judge.vouches_for(claim);
        match stroke {
            Stroke::Mark(wall, mark) => {
                self.marks.set(wall, mark.filter(|&mark| is_doubted(Claim::Mark(wall, mark))));
            }
            Stroke::Shade(cell, Some(shade)) if is_doubted(Claim::Shade(cell, shade)) => {
                self.shades.insert(cell, shade);
            }
            Stroke::Shade(cell, _) => _ = self.shades.remove(&cell),
        }
    }

    fn claims(&self) -> Vec<Claim> {
        Claim::all(&self.marks, self.shades.clone())
    }

    fn faults(&mut self) -> Result<Vec<Fault>, Stop> {
        let (claims, mut faults) = (self.claims(), Vec::new());
        match &mut self.judge {
            Judge::Key { .. } => faults.extend(claims.iter().map(|&wrong| fault_of(vec![wrong]))),
            Judge::Search(refuter) => refuter.refute(&claims, &mut faults)?,
        }
        Ok(faults)
    }

    fn is_right(&mut self) -> Result<bool, Stop> {
        let claims = self.claims();
        match &mut self.judge {
            Judge::Key { .. } => Ok(claims.is_empty()),
            Judge::Search(refuter) => refuter.admits(&claims),
        }
    }
}
