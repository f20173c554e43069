//! Taking clues from a puzzle that is too easy, until it resists the grade below its aim.
//!
//! One hard spot is enough, so the clues go from one neighbourhood: a single one if that will do, or
//! else one after another. Then those come back that the hard spot does not rest on.

use std::cmp::Ordering;

use super::editor::{Editor, Sketch};
use super::pool::Patience;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::{Checkpoint, Terrain};
use crate::grid::CellId;

/// The orbits of a neighbourhood.
const NEARBY: usize = 48;

/// Some orbits on trial, with the gauge as it is without them.
struct Spot {
    orbits: Vec<CellId>,
    without: Checkpoint,
    below: Grade,
}

impl<T: Terrain> Editor<'_, T> {
    /// Whether the puzzle, which is no harder than the aim, is now no easier either. One that has
    /// no clue to spare first gets some `extra`, in place of which others may go.
    pub fn harden(&mut self, puzzle: &mut Sketch<T>, extra: usize) -> Result<bool, Stop> {
        let terms = self.terms;
        let Some(below) = terms.grade.and_then(Grade::easier) else { return Ok(true) };
        self.gauge.load(&puzzle.clues);
        if !self.gauge.solves(below)? {
            return Ok(true);
        }
        let centre = self.any_of(&[]);
        let near = terms.by_distance(centre, terms.layout.cells());
        let is_blank = |&&cell: &&CellId| puzzle.clues[cell].is_none() && terms.is_free(cell);
        let mut blanks = Vec::from_iter(near.iter().filter(is_blank).take(2 * extra).copied());
        self.shuffle(&mut blanks);
        blanks.truncate(extra);
        puzzle.fill(&self.cells_of(&blanks));

        let orbits = near.into_iter().filter(|&cell| terms.can_spare(&puzzle.clues, cell));
        let mut orbits = Vec::from_iter(orbits.take(NEARBY));
        orbits.sort_by_key(|cell| blanks.contains(cell));
        let cells = self.cells_of(&orbits);
        puzzle.clear(&cells);
        self.gauge.load(&puzzle.clues);
        self.gauge.solves(below)?;
        puzzle.fill(&cells);
        self.harden_at(puzzle, &Spot { orbits, without: self.gauge.checkpoint(), below })
    }

    fn harden_at(&mut self, puzzle: &mut Sketch<T>, spot: &Spot) -> Result<bool, Stop> {
        let (terms, mut loose) = (self.terms, Vec::new());
        for orbit in spot.orbits.iter().map(|&first| terms.orbit(first)) {
            puzzle.clear(orbit);
            match self.compare(puzzle, spot)? {
                Ordering::Less => loose.push(orbit),
                Ordering::Equal => return Ok(true),
                Ordering::Greater => {}
            }
            puzzle.fill(orbit);
        }
        let mut gone: Vec<&[CellId]> = Vec::new();
        for orbit in loose {
            puzzle.clear(orbit);
            match self.compare(puzzle, spot)? {
                Ordering::Less => gone.push(orbit),
                Ordering::Greater => puzzle.fill(orbit),
                Ordering::Equal => {
                    self.shuffle(&mut gone);
                    for orbit in gone {
                        puzzle.fill(orbit);
                        if self.is_too_easy(puzzle, spot)? {
                            puzzle.clear(orbit);
                        }
                    }
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// How hard it is beside the aim. To have several loops is to be too hard.
    fn compare(&mut self, puzzle: &Sketch<T>, spot: &Spot) -> Result<Ordering, Stop> {
        if self.is_too_easy(puzzle, spot)? {
            return Ok(Ordering::Less);
        }
        let is_solved = match self.ceiling {
            Some(grade) => self.gauge.solves(grade)?,
            None => self.is_unique(puzzle, Patience::Brief)?,
        };
        Ok(if is_solved { Ordering::Equal } else { Ordering::Greater })
    }

    fn is_too_easy(&mut self, puzzle: &Sketch<T>, spot: &Spot) -> Result<bool, Stop> {
        self.gauge.rewind(&spot.without);
        self.gauge.give(&puzzle.clues, self.cells_of(&spot.orbits));
        self.gauge.solves(spot.below)
    }
}
