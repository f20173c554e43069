//! The faults that take a search: marks and shades that break no rule yet, and that no solution has.
//!
//! They are the search's assumptions. Where they cannot all hold it names a *core*, which is
//! shrunk until every mark in it is needed. A core of one is a wrong mark, and a larger one a
//! conflict. The core is set aside and the rest tried again, until they have a loop. So no wrong mark
//! is missed: it cannot be in a larger core that is minimal, nor among marks that have a loop.

use std::collections::BTreeMap;

use super::faults::{Fault, FaultKind};
use super::labels::{cell_name, post_name};
use super::places::Places;
use super::shade::Shade;
use super::teach::noun;
use crate::board::{Cell, Mark, Marks, Wall};
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Tiled, Topology};
use crate::search::{Lit, Outcome, Search, inside, marked, shrink_core};

/// The propagations that a search gets when the drawing is already known to be wrong: far more than
/// a published puzzle takes, and little enough that a hard board does not hold up the verdict.
const WORK_FOR_MORE_FAULTS: usize = 1 << 23;

/// What a player says of one place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    Mark(Wall, Mark),
    Shade(Cell, Shade),
}

impl Claim {
    pub fn all(marks: &Marks, shades: impl IntoIterator<Item = (Cell, Shade)>) -> Vec<Claim> {
        let marks = marks.iter().map(|(wall, mark)| Claim::Mark(wall, mark));
        marks.chain(shades.into_iter().map(|(cell, shade)| Claim::Shade(cell, shade))).collect()
    }

    fn name(self) -> String {
        match self {
            Claim::Mark(wall, mark) => {
                let [from, to] = wall.ends().map(post_name);
                format!("the {} between {from} and {to}", noun(mark))
            }
            Claim::Shade(cell, shade) => {
                format!("{} {} the loop", cell_name(cell, None), shade.name())
            }
        }
    }
}

pub(super) struct Refuter<'a, 'b, T: Topology> {
    layout: T,
    search: Search<'a, T>,
    /// For each search.
    work: usize,
    budget: &'b Budget<'a>,
}

impl<'a, 'b, T: Topology> Refuter<'a, 'b, T> {
    pub fn new(board: impl Tiled<Layout = T>, budget: &'b Budget<'a>) -> Result<Self, Stop> {
        let grid = Grid::new(board, &Marks::new());
        let search = Search::new(&grid, budget)?;
        Ok(Refuter { layout: grid.layout, search, work: usize::MAX, budget })
    }

    /// Whether some loop agrees with all the claims.
    pub fn admits(&mut self, claims: &[Claim]) -> Result<bool, Stop> {
        let assumed = Vec::from_iter(claims.iter().map(|&claim| self.assumption(claim)));
        Ok(self.core_among(&assumed)?.is_none())
    }

    /// Adds the faults among the claims, in order of their places. At a limit, those found so far
    /// are there.
    pub fn refute(&mut self, claims: &[Claim], faults: &mut Vec<Fault>) -> Result<(), Stop> {
        let known = faults.len();
        if known > 0 {
            self.work = WORK_FOR_MORE_FAULTS;
        }
        let outcome = self.set_cores_aside(claims, faults);
        faults[known..].sort_by_cached_key(|Fault { places, .. }| {
            (places.walls.is_empty(), places.walls.clone(), places.cells.clone())
        });
        outcome
    }

    fn set_cores_aside(&mut self, claims: &[Claim], faults: &mut Vec<Fault>) -> Result<(), Stop> {
        let mut assumed: BTreeMap<Lit, Claim> =
            claims.iter().map(|&claim| (self.assumption(claim), claim)).collect();
        let mut has_loop = false;
        while let Some(core) = self.core_among(&Vec::from_iter(assumed.keys().copied()))? {
            has_loop = has_loop || self.admits(&[])?;
            if !has_loop {
                let detail = "nothing meets this board's clues, whatever is drawn";
                faults.push(FaultKind::NoLoop.fault(detail, Places::new()));
                break;
            }
            // The last marks are tried first, so that a conflict is named by the earliest.
            let core = shrink_core(core.into_iter().rev().collect(), |needed, doubted| {
                self.core_among(&Vec::from_iter(needed.iter().chain(doubted.iter().rev()).copied()))
            })?;
            faults.push(fault_of(core.iter().filter_map(|lit| assumed.remove(lit)).collect()));
        }
        Ok(())
    }

    fn assumption(&self, claim: Claim) -> Lit {
        match claim {
            Claim::Mark(wall, mark) => marked(self.layout.wall_id(wall), mark),
            Claim::Shade(cell, shade) => {
                inside(self.layout.cell_id(cell)).is(shade == Shade::Inside)
            }
        }
    }

    /// A core, sorted; or `None` if some loop has all the assumptions.
    fn core_among(&mut self, assumed: &[Lit]) -> Result<Option<Vec<Lit>>, Stop> {
        self.budget.check()?;
        match self.search.solve(assumed, self.work, self.budget)? {
            Outcome::Model => Ok(None),
            Outcome::Core(core) => Ok(Some(core)),
            Outcome::Fitted | Outcome::Paused => Err(Stop::Time),
        }
    }
}

/// The fault of claims that no loop has together, and of which each is needed for that.
pub(super) fn fault_of(mut claims: Vec<Claim>) -> Fault {
    /// A conflict among more marks than this names only the first few.
    const MOST_NAMED: usize = 3;

    claims.sort_unstable();
    let places = claims.iter().fold(Places::new(), |places, &claim| match claim {
        Claim::Mark(wall, _) => places.walls([wall]),
        Claim::Shade(cell, _) => places.cells([cell]),
    });
    if let [only] = claims[..] {
        let is_mark = matches!(only, Claim::Mark(..));
        let kind = if is_mark { FaultKind::WrongMark } else { FaultKind::WrongShade };
        return kind.fault(format!("no solution has {}", only.name()), places);
    }
    let mut names = Vec::from_iter(claims.iter().take(MOST_NAMED).map(|claim| claim.name()));
    names
        .extend((claims.len() > MOST_NAMED).then(|| format!("{} more", claims.len() - MOST_NAMED)));
    let (count, names) = (claims.len(), names.join("; "));
    let detail = format!("these {count} marks are each possible, but not together: {names}");
    FaultKind::Conflict.fault(detail, places)
}
