//! A first repair, however many changes it takes.
//!
//! Added clues cannot always finish the job: two loops can have the same clue in every cell, and a
//! loop can be too hard for a grade with all of its clues. So where the solver is stuck, clues are
//! rubbed out ever more widely, to let the loop move: the new ones, and only then the setter's own.

use super::conflict::Finding;
use super::editor::{Editor, Sketch};
use super::pool::Fence;
use super::single_out::Ending;
use crate::compose::puzzle::GenerateError;
use crate::deduce::ladder::Terrain;
use crate::grid::{ByCell, CellId};

/// The shares of work for a careful first repair, and then for hasty ones.
const CAREFUL: usize = 16;
const HASTY: usize = 80;
/// The setbacks at one place before the setter's clues are touched.
const SPARING: u32 = 6;
/// The most tries on a small board, where work is slow to add up.
const MOST_TRIES: usize = 1500;

impl<T: Terrain> Editor<'_, T> {
    /// The fence is a loop of the draft, or of as much of it as is known to have one.
    pub fn first_repair(&mut self, fence: Fence<T>) -> Result<Sketch<T>, GenerateError> {
        let terms = self.terms;
        let mut cured =
            Sketch { clues: terms.start.clone(), due: terms.lopsided(&terms.start), fence };
        self.allow(CAREFUL);
        self.meet_the_kept(&mut cured)?;
        self.cure(&mut cured)?;
        let mut centre = terms.layout.cells().next().expect("a board has a cell");
        let (mut sketch, mut setbacks) = (cured.clone(), ByCell::new(terms.layout, 0));
        // With nothing in the way, rubbing out comes at worst to a blank board, which one clue mends.
        let cannot_fail = terms.is_plain() && !terms.is_kept.contains(&true);
        let mut too_easy = 0;
        self.allow(CAREFUL);
        for tries in 0.. {
            match self.single_out(&mut sketch, centre, usize::MAX)? {
                Ending::Stuck(cell) => {
                    centre = cell;
                    self.loosen(&mut sketch, centre, &mut setbacks);
                }
                _ => {
                    self.prune(&mut sketch, None, None)?;
                    if self.harden(&mut sketch, too_easy / 4 % 16)? {
                        return Ok(sketch);
                    }
                    (sketch, centre, too_easy) = (cured.clone(), self.any_of(&[]), too_easy + 1);
                }
            }
            self.is_orderly = false;
            if tries == 0 {
                self.allow(HASTY);
            } else if !cannot_fail && (self.is_spent() || tries >= MOST_TRIES) {
                break;
            }
        }
        Err(self.gave_up(too_easy > 0))
    }

    /// Gives the sketch a loop that meets the kept clues, and all the others that stand in no conflict.
    fn meet_the_kept(&mut self, sketch: &mut Sketch<T>) -> Result<(), GenerateError> {
        let (terms, mut clues) = (self.terms, sketch.clues.clone());
        let kept = || terms.layout.cells().filter(|&cell| terms.is_kept[cell]);
        let mut news = self.conflicts.clone();
        while kept().any(|cell| clues[cell].is_some_and(|clue| clue != sketch.fence.clues[cell])) {
            for conflict in news.drain(..) {
                if conflict.iter().all(|&cell| terms.is_kept[cell]) {
                    return Err(self.barred(&conflict));
                }
                conflict
                    .iter()
                    .filter(|&&cell| !terms.is_kept[cell])
                    .for_each(|&cell| clues[cell] = None);
            }
            match self.inquest().hold(&clues)? {
                Finding::Loop(fence) => sketch.fence = fence,
                Finding::Conflict(conflict) => {
                    self.conflicts.push(conflict.clone());
                    news.push(conflict);
                }
            }
        }
        Ok(())
    }

    /// Rubs out the clues round a cell, the more the oftener the solver has been stuck there.
    fn loosen(&mut self, sketch: &mut Sketch<T>, centre: CellId, setbacks: &mut ByCell<u32>) {
        let (terms, level) = (self.terms, setbacks[centre]);
        let near = terms.by_distance(centre, terms.layout.cells());
        self.own_work += near.len();
        let cells_within = |reach: u32| 3 * (reach * reach) as usize;
        let own = cells_within(level.saturating_sub(SPARING).div_ceil(2));
        for (index, &cell) in near.iter().enumerate().take(cells_within(level + 2)) {
            setbacks[cell] = setbacks[cell].max(level + 1);
            if !terms.is_kept[cell] && (terms.start[cell].is_none() || index < own) {
                self.rub_out(sketch, cell);
            }
        }
    }

    fn barred(&self, cells: &[CellId]) -> GenerateError {
        const MOST_NAMED: usize = 6;
        let named = cells.iter().take(MOST_NAMED).map(|&it| self.terms.layout.cell(it).to_string());
        let mut places = Vec::from_iter(named).join("; ");
        if cells.len() > MOST_NAMED {
            places += &format!("; and {} more", cells.len() - MOST_NAMED);
        }
        GenerateError::Impossible { reason: format!("no loop meets the kept clues at {places}") }
    }

    fn gave_up(&self, is_too_easy: bool) -> GenerateError {
        let keeps = self.terms.is_kept.contains(&true);
        let advice = if keeps { "keep fewer cells" } else { "try another seed" };
        let reason = match self.terms.grade {
            Some(grade) if is_too_easy => format!("every repair found is easier than {grade}"),
            Some(grade) => format!("no repair was found that is {grade} with one loop"),
            None => "every repair that was tried leaves several loops".to_owned(),
        };
        GenerateError::GaveUp { reason: format!("gave up: {reason}; {advice}") }
    }
}
