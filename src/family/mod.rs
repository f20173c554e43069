//! The benchmark's families of random boards.

mod plain;

use std::fmt;
use std::str::FromStr;

use crate::board::{Board, BoardError, Clue};
use crate::name::{self, NameError};
use plain::{kind, random};

/// A kind of random board, on which the benchmark and the tests run. A board of it may have any
/// number of loops; for a puzzle, there is [`Recipe`](crate::Recipe).
///
/// ```
/// use zombie_fences::Family;
/// let planted: Family = "planted".parse()?;
/// for (family, board) in Family::boards(&[planted], 6, 8, 1)?.take(3) {
///     assert!(family == planted && board.longest().length().is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Family(usize);

impl Family {
    /// Every family.
    pub fn all() -> impl Iterator<Item = Family> + Clone {
        (0..kind::Family::all().count()).map(Family)
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.kind().name
    }

    /// Boards without end, of each of the `families` in turn. Within a version, a seed gives the
    /// same boards on every platform, and they are the benchmark's for that seed.
    pub fn boards(
        families: &[Family],
        rows: usize,
        cols: usize,
        seed: u64,
    ) -> Result<impl Iterator<Item = (Family, Board)> + use<>, BoardError> {
        Board::blank(rows, cols)?;
        let (mut rng, turns) = (random::seeded(seed), Vec::from(families).into_iter().cycle());
        Ok(turns.map(move |family| {
            let grid = family.kind().board(rows, cols, &mut rng);
            let clues = grid.cells().iter().map(|cell| cell.and_then(Clue::new)).collect();
            (family, Board::new(rows, cols, clues).expect("a blank board has this size"))
        }))
    }

    fn kind(self) -> kind::Family {
        kind::Family::all().nth(self.0).expect("a family is a place in the list")
    }
}

impl FromStr for Family {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Family, NameError> {
        name::find("family", name, &Vec::from_iter(Family::all()), Family::name)
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Family").field(&self.name()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_are_those_of_the_benchmark() {
        let (all, rng) = (Vec::from_iter(Family::all()), &mut testkit::seeded(7));
        let ours = Family::boards(&all, 5, 8, 7).unwrap();
        for (theirs, (family, board)) in testkit::Family::all().cycle().take(40).zip(ours) {
            assert_eq!(family.name(), theirs.name);
            assert_eq!(board, theirs.board(5, 8, rng).to_string().parse().unwrap());
        }
        assert!(Family::boards(&all, 0, 8, 7).is_err());
    }
}
