//! The stages of a repair, each of which adds to the answer and shows it.

use super::aim::{Aim, Mended, Revision, Unneeded};
use super::editor::{Editor, Sketch};
use super::gauge::Gauge;
use super::improve::Record;
use super::pool::{Fence, Patience};
use super::spare::Sieve;
use super::terms::{Terms, clues_of};
use crate::answer::Solution;
use crate::board::{AnyBoard, BoardError, BoardRef, Cell, Marks, on_either};
use crate::budget::{Budget, Limits, Progress, Stop};
use crate::compose::puzzle::GenerateError;
use crate::deduce::ladder::Terrain;
use crate::deduce::{Grade, Grading};
use crate::grid::{Cycle, Grid, Tiled, Topology};
use crate::solve::solve;

pub fn revise(
    board: impl Tiled<Layout: Terrain>,
    aim: &Aim,
    limits: &Limits,
    show: &mut dyn FnMut(&Revision),
) -> Revision {
    let budget = Budget::new(limits);
    let mut report =
        Report { revision: Revision::default(), draft: board.either(), show, budget: &budget };
    let shortfall = run(board, aim, &budget, &mut report).err();
    Revision { shortfall, ..report.revision }
}

fn run(
    board: impl Tiled<Layout: Terrain>,
    aim: &Aim,
    budget: &Budget,
    report: &mut Report,
) -> Result<(), GenerateError> {
    let (grid, solution) =
        (Grid::new(board, &Marks::new()), solve(board, &Marks::new(), &budget.rest()));
    let verdict = match solution {
        Solution::Limit { stop, .. } => return Err(stop.into()),
        Solution::Unique(_) => {
            Grading::Unique(Gauge::new(grid.layout, budget)?.grade(&clues_of(&grid))?)
        }
        Solution::Multiple(..) => Grading::Multiple,
        Solution::NoLoop => Grading::NoLoop,
    };
    report.add(|it| it.verdict = Some(verdict));

    let terms = match aim.kept.iter().find(|&&cell| !report.draft.has_cell(cell)) {
        Some(&cell) => Err(BoardError::CellOffBoard(cell).to_string()),
        None => Terms::new(&grid, verdict.grade().is_some(), aim),
    };
    let terms = terms.map_err(|reason| GenerateError::Impossible { reason })?;
    let mut editor = Editor::new(&terms, aim.seed, budget)?;
    let fence = match solution.first() {
        Some(fence) => Fence::new(Cycle::of(grid.layout, fence)),
        None => {
            let mut conflicts = Vec::new();
            let fence = editor.inquest().separate(terms.draft.clone(), |conflict| {
                report.add_conflict(conflict.iter().map(|&cell| grid.layout.cell(cell)).collect());
                conflicts.push(conflict);
            });
            editor.conflicts = conflicts;
            fence?
        }
    };

    let first = editor.first_repair(fence)?;
    report.add_repair(&mut editor, &first)?;
    let is_forced = terms.is_proper && terms.start == terms.draft && terms.grade.is_none();
    let least = if is_forced { usize::MAX } else { report.revision.conflicts.len().max(1) };
    let (cost, show) = (terms.cost(&first.clues), &mut |editor: &mut Editor<_>, better: &_| {
        report.add_repair(editor, better)
    });
    let mut record = Record { best: first, cost, least, show };
    editor.improve(&mut record, aim.only_adds)?;
    let mut best = record.best;
    if aim.lists_unneeded {
        let unneeded = unneeded(&mut editor, &mut best)?;
        report.add(|it| it.unneeded = Some(unneeded));
    }
    Ok(())
}

fn unneeded<T: Terrain>(editor: &mut Editor<T>, puzzle: &mut Sketch<T>) -> Result<Unneeded, Stop> {
    let (terms, patience) = (editor.terms, Some(Patience::Endless));
    let mut orbits =
        Vec::from_iter(terms.layout.cells().filter(|&it| terms.can_spare(&puzzle.clues, it)));
    let each = editor.spare(puzzle, &orbits, Sieve { takes_away: false, patience })?;
    orbits.retain(|first| each.binary_search(first).is_ok());
    let together = editor.spare(puzzle, &orbits, Sieve { takes_away: true, patience })?;
    let [each, together] = [each, together]
        .map(|cells| cells.into_iter().map(|cell| terms.layout.cell(cell)).collect());
    Ok(Unneeded { each, together })
}

struct Report<'a> {
    revision: Revision,
    draft: BoardRef<'a>,
    show: &'a mut dyn FnMut(&Revision),
    budget: &'a Budget<'a>,
}

impl Report<'_> {
    fn add(&mut self, news: impl FnOnce(&mut Revision)) {
        news(&mut self.revision);
        let Revision { verdict, conflicts, best, .. } = &self.revision;
        let loops = match verdict {
            Some(Grading::NoLoop) => 0,
            Some(Grading::Unique(_)) => 1,
            _ => 2,
        };
        let changes = best.as_ref().map(|best| best.changes.len());
        self.budget.report(Progress::Repair { loops, conflicts: conflicts.len(), changes });
        (self.show)(&self.revision);
    }

    fn add_conflict(&mut self, set: Vec<Cell>) {
        self.add(|it| it.conflicts.insert(it.conflicts.partition_point(|other| *other < set), set));
    }

    fn add_repair<T: Terrain>(
        &mut self,
        editor: &mut Editor<T>,
        puzzle: &Sketch<T>,
    ) -> Result<(), Stop> {
        let (terms, grade) = (editor.terms, editor.gauge.grade(&puzzle.clues)?);
        let changes =
            terms.changes(&puzzle.clues).map(|it| (terms.layout.cell(it), puzzle.clues[it]));
        let changes = Vec::from_iter(changes);
        // An expert puzzle has been through the search, which shares no reasoning with the ladder.
        let is_unique = grade == Grade::Expert || editor.is_unique(puzzle, Patience::Endless)?;
        assert!(is_unique && terms.grade.is_none_or(|aim| aim == grade), "a repair meets its aim");
        let draft = on_either!(self.draft, |draft| AnyBoard::from(draft.clone()));
        let board = draft.with(changes.iter().copied());
        let solution = BoardRef::from(&board).verify(puzzle.fence.cycle.posts());
        let solution = solution.expect("a repair's loop meets its clues");
        self.add(|it| it.best = Some(Mended { changes, board, solution, grade }));
        Ok(())
    }
}
