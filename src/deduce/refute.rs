//! The faults that take a search: marks that break no rule yet, and that no solution has.
//!
//! The marks are the search's assumptions. Where they cannot all hold it names a *core*, which is
//! shrunk until every mark in it is needed. A core of one is a wrong mark, and a larger one a
//! conflict. The core is set aside and the rest tried again, until they have a loop. So no wrong mark
//! is missed: it cannot be in a larger core that is minimal, nor among marks that have a loop.

use std::collections::BTreeMap;

use super::faults::{Fault, FaultKind};
use super::places::Places;
use crate::board::{Board, Mark, Marks, Wall};
use crate::budget::{Budget, Stop};
use crate::grid::Grid;
use crate::search::{Lit, Outcome, Search, marked, shrink_core};

/// The propagations that a search gets when the drawing is already known to be wrong: far more than
/// a published puzzle takes, and little enough that a hard board does not hold up the verdict.
const WORK_FOR_MORE_FAULTS: usize = 1 << 23;

/// Adds the faults among `marks`. At a limit, those found so far are there.
pub(super) fn refute(
    board: &Board,
    marks: &Marks,
    budget: &Budget,
    faults: &mut Vec<Fault>,
) -> Result<(), Stop> {
    let grid = Grid::new(board, &Marks::new());
    let as_assumption = |(id, wall)| {
        let mark = marks.get(wall)?;
        Some((marked(id, mark), (wall, mark)))
    };
    let mut assumed_marks: BTreeMap<Lit, _> =
        grid.layout.walls().filter_map(as_assumption).collect();
    let work = if faults.is_empty() { usize::MAX } else { WORK_FOR_MORE_FAULTS };
    let mut refuter = Refuter { search: Search::new(&grid, budget)?, work, budget };
    let mut has_loop = false;
    while let Some(core) = refuter.among(&assumed_marks.keys().copied().collect::<Vec<_>>())? {
        has_loop = has_loop || refuter.among(&[])?.is_none();
        if !has_loop {
            let detail = "nothing meets this board's clues, whatever is drawn";
            faults.push(FaultKind::NoLoop.fault(detail, Places::new()));
            break;
        }
        // The last marks are tried first, so that a conflict is named by the earliest.
        let core = shrink_core(core.into_iter().rev().collect(), |needed, doubted| {
            refuter.among(&Vec::from_iter(needed.iter().chain(doubted.iter().rev()).copied()))
        })?;
        faults.push(fault_of(core.iter().filter_map(|lit| assumed_marks.remove(lit)).collect()));
    }
    Ok(())
}

struct Refuter<'a, 'b> {
    search: Search<'a>,
    /// For each search.
    work: usize,
    budget: &'b Budget<'a>,
}

impl Refuter<'_, '_> {
    /// A core, sorted; or `None` if some loop has all the assumptions.
    fn among(&mut self, assumed: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        self.budget.check()?;
        match self.search.solve(assumed, self.work, self.budget)? {
            Outcome::Model => Ok(None),
            Outcome::Core(core) => Ok(Some(core)),
            Outcome::Fitted | Outcome::Paused => Err(Stop::Time),
        }
    }
}

fn fault_of(mut marks: Vec<(Wall, Mark)>) -> Fault {
    /// A conflict among more marks than this names only the first few.
    const MOST_NAMED: usize = 3;

    marks.sort_unstable();
    let places = Places::new().walls(marks.iter().map(|&(wall, _)| wall));
    let name = |&(wall, mark): &(Wall, Mark)| {
        let [from, to] = wall.ends();
        let noun = if mark == Mark::Wall { "wall" } else { "cross" };
        format!("the {noun} between {from} and {to}")
    };
    let mut names: Vec<String> = marks.iter().take(MOST_NAMED).map(name).collect();
    if let [only] = &names[..] {
        return FaultKind::WrongMark.fault(format!("no solution has {only}"), places);
    }
    names.extend((marks.len() > MOST_NAMED).then(|| format!("{} more", marks.len() - MOST_NAMED)));
    let (count, names) = (marks.len(), names.join("; "));
    let detail = format!("these {count} marks are each possible, but not together: {names}");
    FaultKind::Conflict.fault(detail, places)
}
