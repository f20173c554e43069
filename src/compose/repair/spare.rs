//! The clues that a puzzle can do without.
//!
//! Trials that differ in one clue share their work by halving, as the generator's do. If any way of
//! solving will do, a clue that the ladder misses is put to the search.

use super::editor::{Editor, Sketch};
use super::pool::Patience;
use crate::budget::Stop;
use crate::deduce::Grade;
use crate::deduce::ladder::Terrain;
use crate::grid::CellId;

#[derive(Clone, Copy)]
pub struct Sieve {
    /// Whether a clue that is not needed is gone for the trials after it.
    pub takes_away: bool,
    /// With none, there is no search. Brief searches end when the work is spent.
    pub patience: Option<Patience>,
}

impl<T: Terrain> Editor<'_, T> {
    /// Those of the orbits that a puzzle does not need, as their cells. Each is given by its first.
    pub fn spare(
        &mut self,
        puzzle: &mut Sketch<T>,
        orbits: &[CellId],
        sieve: Sieve,
    ) -> Result<Vec<CellId>, Stop> {
        let (mut others, mut spare) = (puzzle.clues.clone(), Vec::new());
        if !orbits.is_empty() {
            self.cells_of(orbits).into_iter().for_each(|cell| others[cell] = None);
            self.gauge.load(&others);
            self.sift(puzzle, orbits, sieve, &mut spare)?;
        }
        spare.sort_unstable();
        Ok(spare)
    }

    /// Takes away the clues that were added and are not needed: of all, or of so many round a cell.
    pub fn prune(
        &mut self,
        puzzle: &mut Sketch<T>,
        round: Option<(CellId, usize)>,
        patience: Option<Patience>,
    ) -> Result<(), Stop> {
        let terms = self.terms;
        let is_added = |&cell: &CellId| {
            terms.can_spare(&puzzle.clues, cell)
                && terms.orbit(cell).iter().all(|&image| terms.draft[image].is_none())
        };
        let mut added = Vec::from_iter(terms.layout.cells().filter(is_added));
        if let Some((centre, count)) = round {
            added = terms.by_distance(centre, added.into_iter());
            added.truncate(count);
        }
        self.shuffle(&mut added);
        self.spare(puzzle, &added, Sieve { takes_away: true, patience }).map(drop)
    }

    pub fn cells_of(&self, orbits: &[CellId]) -> Vec<CellId> {
        orbits.iter().flat_map(|&first| self.terms.orbit(first)).copied().collect()
    }

    /// The gauge has all the puzzle's clues but those of these orbits.
    fn sift(
        &mut self,
        puzzle: &mut Sketch<T>,
        orbits: &[CellId],
        sieve: Sieve,
        spare: &mut Vec<CellId>,
    ) -> Result<(), Stop> {
        let ceiling = self.ceiling;
        let is_solved = self.gauge.solves(ceiling.unwrap_or(Grade::Hard))?;
        if !is_solved && orbits.len() > 1 {
            let ((first, second), before) =
                (orbits.split_at(orbits.len() / 2), self.gauge.checkpoint());
            for (tried, given) in [(first, second), (second, first)] {
                self.gauge.rewind(&before);
                self.gauge.give(&puzzle.clues, self.cells_of(given));
                self.sift(puzzle, tried, sieve, spare)?;
            }
            return Ok(());
        }
        let cells = self.cells_of(orbits);
        puzzle.clear(&cells);
        let is_spare = match sieve.patience.filter(|_| !is_solved && ceiling.is_none()) {
            Some(Patience::Brief) if self.is_spent() => false,
            Some(patience) => self.is_unique(puzzle, patience)?,
            None => is_solved,
        };
        if !(is_spare && sieve.takes_away) {
            puzzle.fill(&cells);
        }
        spare.extend(cells.iter().filter(|_| is_spare));
        Ok(())
    }
}
