//! A deduction as data. Words and pictures are made from it.

use std::fmt;

use super::places::Places;
use super::technique::Technique;
use crate::board::{Mark, Wall};

/// One deduction. It holds in every loop that agrees with the marks before it, and prints as its
/// text.
///
/// ```
/// use zombie_fences::{Board, Cell, Hint, Technique};
/// let Hint::Step(step) = Board::parse("0--\n---")?.query().hint() else { unreachable!() };
/// assert_eq!(step.technique, Technique::Count);
/// assert_eq!((&step.premises.cells[..], step.crosses.len()), (&[Cell::new(0, 0)][..], 4));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// One or two sentences, counting rows and columns from 1.
    pub text: String,
    /// What it starts from. The walls are earlier marks, crosses among them.
    pub premises: Places,
    /// The walls that it draws.
    pub walls: Vec<Wall>,
    /// The walls that it rules out.
    pub crosses: Vec<Wall>,
    /// For a what-if: the supposition, the steps that would follow, and last the contradiction,
    /// which has premises only. Their marks are not to be kept. Empty for any other step.
    pub chain: Vec<Step>,
}

impl Step {
    /// Its walls and its crosses.
    pub fn marks(&self) -> impl Iterator<Item = (Wall, Mark)> + '_ {
        let walls = self.walls.iter().map(|&wall| (wall, Mark::Wall));
        walls.chain(self.crosses.iter().map(|&wall| (wall, Mark::Cross)))
    }

    /// The places of its [`marks`](Self::marks), for a picture to point at.
    pub fn conclusions(&self) -> Places {
        Places::new().walls(self.marks().map(|(wall, _)| wall))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
