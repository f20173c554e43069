//! Where did I go wrong? A player's moves are taken back until nothing is wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::check::{Verdict, check};
use super::places::Places;
use crate::answer::Solution;
use crate::board::{Board, Cell, Loop, Mark, Marks, Wall};
use crate::budget::{Budget, Limits, Stop};
use crate::solve;

/// The side of the loop that a player takes a cell to be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Shade {
    Inside,
    Outside,
}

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
/// let mistake = board.query().mistake(&[(cell, Shade::Inside)], &undo)?;
/// let Mistake::Wrong { back, places, .. } = mistake else { unreachable!() };
/// assert_eq!((back, places.cells), (Some(1), vec![cell]));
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
        /// How many moves lie after the last right position; `None` if no position was right.
        back: Option<usize>,
        /// The marks and shades that spoiled it; or if there was none, those that are wrong now.
        places: Places,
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

pub fn mistake(
    board: &Board,
    marks: &Marks,
    shades: &[(Cell, Shade)],
    undo: &[Vec<Stroke>],
    limits: &Limits,
) -> Result<Mistake, Stop> {
    let budget = Budget::new(limits);
    let mut position = match solve::solve(board, &Marks::new(), limits) {
        Solution::Unique(only) => Position::against(&only),
        Solution::Multiple(..) => Position::default(),
        Solution::NoLoop => return Ok(Mistake::NoLoop),
        Solution::Limit { stop, .. } => return Err(stop),
    };
    marks.iter().for_each(|(wall, mark)| position.draw(Stroke::Mark(wall, Some(mark))));
    shades.iter().for_each(|&(cell, shade)| position.draw(Stroke::Shade(cell, Some(shade))));
    let Some(now) = position.blame(board, &budget)? else { return Ok(Mistake::Right) };
    let mut latest = now.clone();
    for (back, strokes) in (1..).zip(undo) {
        budget.check()?;
        strokes.iter().for_each(|&stroke| position.draw(stroke));
        match position.blame(board, &budget)? {
            Some(places) => latest = places,
            None => return Ok(Mistake::Wrong { back: Some(back), places: latest }),
        }
    }
    Ok(Mistake::Wrong { back: None, places: now })
}

/// What is drawn and may be wrong: with a key to compare it with, only what is wrong.
#[derive(Default)]
struct Position {
    key: Option<AnswerKey>,
    marks: Marks,
    shades: BTreeMap<Cell, Shade>,
}

/// The walls and the inside of a board's only loop.
struct AnswerKey {
    walls: BTreeSet<Wall>,
    inside: BTreeSet<Cell>,
}

impl Position {
    fn against(only: &Loop) -> Position {
        let key = AnswerKey { walls: only.walls().collect(), inside: only.inside().collect() };
        Position { key: Some(key), ..Position::default() }
    }

    fn draw(&mut self, stroke: Stroke) {
        match (stroke, &self.key) {
            (Stroke::Mark(wall, mark), None) => self.marks.set(wall, mark),
            (Stroke::Mark(wall, mark), Some(key)) => {
                let right = if key.walls.contains(&wall) { Mark::Wall } else { Mark::Cross };
                self.marks.set(wall, mark.filter(|&mark| mark != right));
            }
            (Stroke::Shade(..), None) => {}
            (Stroke::Shade(cell, shade), Some(key)) => {
                let right = if key.inside.contains(&cell) { Shade::Inside } else { Shade::Outside };
                match shade.filter(|&shade| shade != right) {
                    Some(wrong) => self.shades.insert(cell, wrong),
                    None => self.shades.remove(&cell),
                };
            }
        }
    }

    /// The places to blame, if no loop agrees with the position.
    fn blame(&self, board: &Board, budget: &Budget) -> Result<Option<Places>, Stop> {
        if self.key.is_some() {
            let walls = self.marks.iter().map(|(wall, _)| wall);
            let wrong = Places::new().walls(walls).cells(self.shades.keys().copied());
            return Ok(Some(wrong).filter(|wrong| *wrong != Places::new()));
        }
        match check(board, &self.marks, &budget.rest()) {
            Verdict::Wrong(faults) => {
                let walls = faults.into_iter().flat_map(|fault| fault.places.walls);
                Ok(Some(Places::new().walls(BTreeSet::from_iter(walls))))
            }
            Verdict::Limit { stop } => Err(stop),
            Verdict::Solved(_) | Verdict::Unfinished => Ok(None),
        }
    }
}
