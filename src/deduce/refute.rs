//! The faults that take a search: marks that break no rule yet, and that no solution has.
//!
//! The marks are the search's assumptions. Where they cannot all hold it names a *core*, which is
//! shrunk until every mark in it is needed. A core of one is a wrong mark, and a larger one a
//! conflict. The core is set aside and the rest tried again, until they have a loop. So no wrong mark
//! is missed: it cannot be in a larger core that is minimal, nor among marks that have a loop.

use std::collections::BTreeMap;

use super::{Fault, FaultKind, Places};
use crate::board::Budget;
use crate::board::grid::Grid;
use crate::search::{Lit, Outcome, Search, drawn};
use crate::{Board, Mark, Marks, Stop, Wall};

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
        Some((if mark == Mark::Wall { drawn(id) } else { !drawn(id) }, (wall, mark)))
    };
    let mut standing: BTreeMap<Lit, _> = grid.layout.walls().filter_map(as_assumption).collect();
    let work = if faults.is_empty() { usize::MAX } else { WORK_FOR_MORE_FAULTS };
    let mut cores = Cores { search: Search::new(&grid, budget)?, work, budget };
    let mut has_loop = false;
    while let Some(core) = cores.among(&standing.keys().copied().collect::<Vec<_>>())? {
        has_loop = has_loop || cores.among(&[])?.is_none();
        if !has_loop {
            let detail = "nothing meets this board's clues, whatever is drawn";
            faults.push(FaultKind::NoLoop.fault(detail, Places::new()));
            break;
        }
        let core = cores.minimise(core)?;
        faults.push(fault_of(core.iter().filter_map(|lit| standing.remove(lit)).collect()));
    }
    Ok(())
}

struct Cores<'a, 'b> {
    search: Search<'a>,
    /// For each search.
    work: usize,
    budget: &'b Budget<'a>,
}

impl Cores<'_, '_> {
    /// A core, sorted; or `None` if some loop has all the assumptions.
    fn among(&mut self, assumed: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        self.budget.check()?;
        match self.search.solve(assumed, self.work, self.budget)? {
            Outcome::Model => Ok(None),
            Outcome::Core(mut core) => {
                core.sort_unstable();
                Ok(Some(core))
            }
            Outcome::Paused => Err(Stop::Time),
        }
    }

    /// Drops every assumption that a core does not need. The board must have a loop.
    fn minimise(&mut self, mut doubted: Vec<Lit>) -> Result<Vec<Lit>, Stop> {
        let mut needed = Vec::new();
        while needed.len() + doubted.len() > 1
            && let Some(lit) = doubted.pop()
        {
            match self.among(&[&needed[..], &doubted].concat())? {
                Some(smaller) => doubted.retain(|lit| smaller.binary_search(lit).is_ok()),
                None => needed.push(lit),
            }
        }
        Ok([needed, doubted].concat())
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
