//! The questions. A limit is an exception: raised, or handed over with what was known by then.

use pyo3::prelude::*;
use zombie_fences::{
    Breakdown, Census, Grade, Hint, Length, Longest, Post, Query, Repair, Sampling, Solution, Stop,
    Verdict,
};

use crate::errors::{invalid, stopped};
use crate::limits::Allowance;
use crate::sheet::{Fence, Sheet};
use crate::wire::{self, Ends, RawFault, RawStep, Spot};

type Status = &'static str;
/// The conflict, the changes, and the board that they make with its loop.
type RawRepair = (Status, Vec<Spot>, Vec<(Spot, u8)>, Sheet, Fence);

#[derive(FromPyObject)]
enum RawLength {
    Exactly(usize),
    Named(String),
}

#[pyclass(frozen, module = "zombie_fences._native")]
pub struct Question {
    sheet: Py<Sheet>,
    allowance: Py<Allowance>,
}

#[pymethods]
impl Question {
    #[new]
    fn new(sheet: Py<Sheet>, allowance: Py<Allowance>) -> Question {
        Question { sheet, allowance }
    }

    /// The best loop, the bound, and the limit that came first.
    fn longest(&self, py: Python) -> PyResult<(Option<Fence>, Option<usize>, Option<PyErr>)> {
        let answer = self.ask(py, |query| query.longest())?;
        let limit = match answer {
            Longest::Limit { stop, .. } => Some(stopped(stop)),
            _ => None,
        };
        Ok((answer.best().cloned().map(Fence), answer.bound(), limit))
    }

    /// Up to two loops, and the limit that came first.
    fn solve(&self, py: Python) -> PyResult<(Option<Fence>, Option<Fence>, Option<PyErr>)> {
        Ok(match self.ask(py, |query| query.solve())? {
            Solution::Unique(only) => (Some(Fence(only)), None, None),
            Solution::Multiple(one, other) => (Some(Fence(one)), Some(Fence(other)), None),
            Solution::NoLoop => (None, None, None),
            Solution::Limit { found, stop, .. } => (found.map(Fence), None, Some(stopped(stop))),
        })
    }

    fn count(&self, py: Python) -> PyResult<Py<PyAny>> {
        wire::int(py, self.census(py, Breakdown::new())?.total())
    }

    fn count_by_length(&self, py: Python) -> PyResult<Vec<(usize, Py<PyAny>)>> {
        let census = self.census(py, Breakdown::new().by_length(true))?;
        let counts = census.by_length().into_iter().flatten();
        counts.map(|(length, loops)| Ok((*length, wire::int(py, loops)?))).collect()
    }

    fn count_by_wall(&self, py: Python) -> PyResult<Vec<(Ends, Py<PyAny>)>> {
        let census = self.census(py, Breakdown::new().by_wall(true))?;
        let counts = census.by_wall().into_iter().flatten();
        counts.map(|(wall, loops)| Ok((wire::ends(*wall), wire::int(py, loops)?))).collect()
    }

    fn heat_map(&self, py: Python) -> PyResult<String> {
        let census = self.census(py, Breakdown::new().by_wall(true))?;
        Ok(self.sheet.get().picture().with_heat(&census).page().to_svg())
    }

    fn sample(
        &self,
        py: Python,
        loops: usize,
        length: Option<RawLength>,
        seed: u64,
    ) -> PyResult<Vec<Fence>> {
        let length = match length {
            None => Length::Any,
            Some(RawLength::Exactly(length)) => Length::Exactly(length),
            Some(RawLength::Named(name)) if name == "longest" => Length::Longest,
            Some(RawLength::Named(name)) => {
                return Err(invalid(format!("length is a number or \"longest\", not {name:?}")));
            }
        };
        let board = self.sheet.get().board();
        let loop_bytes =
            size_of::<Fence>() + (board.rows() + 1) * (board.cols() + 1) * size_of::<Post>();
        if loops.saturating_mul(loop_bytes) > self.allowance.get().memory {
            return Err(stopped(Stop::Memory));
        }
        let sampling = Sampling::new(seed).expecting(loops).length(length);
        let draw = |query: Query| -> Result<_, Stop> {
            query.sample(sampling).take(loops).map(|fence| fence.map(Fence)).collect()
        };
        self.ask(py, draw)?.map_err(stopped)
    }

    fn check(&self, py: Python) -> PyResult<(Status, Vec<RawFault>)> {
        let verdict = self.ask(py, |query| query.check())?;
        let status = match verdict {
            Verdict::Solved(_) => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Wrong(_) => "wrong",
            Verdict::Limit { stop, .. } => return Err(stopped(stop)),
        };
        Ok((status, wire::faults(verdict.faults())))
    }

    fn hint(&self, py: Python) -> PyResult<(Status, Option<RawStep>, Vec<RawFault>)> {
        let hint = self.ask(py, |query| query.hint())?;
        let (status, step) = match &hint {
            Hint::Step(step) => ("hint", Some(wire::step(step))),
            Hint::Solved(_) => ("solved", None),
            Hint::Wrong(_) => ("wrong", None),
            Hint::Multiple(..) => ("multiple", None),
            Hint::NoLoop => ("none", None),
            Hint::Limit { stop, .. } => return Err(stopped(*stop)),
            other => unreachable!("{other:?} has no status"),
        };
        Ok((status, step, wire::faults(hint.faults())))
    }

    fn explain(&self, py: Python) -> PyResult<Vec<RawStep>> {
        let explanation = self.ask(py, |query| query.explain())?;
        match explanation.solution() {
            Solution::Limit { stop, .. } => Err(stopped(*stop)),
            _ => Ok(explanation.steps().iter().map(wire::step).collect()),
        }
    }

    fn grade(&self, py: Python) -> PyResult<Option<&'static str>> {
        Ok(self.ask(py, |query| query.grade())?.map_err(stopped)?.grade().map(Grade::name))
    }

    fn repair(&self, py: Python) -> PyResult<RawRepair> {
        let (status, conflict, mend) = match self.ask(py, |query| query.repair())? {
            Repair::Unique(only) => {
                let same = Sheet::bare(self.sheet.get().board().clone());
                return Ok(("unique", Vec::new(), Vec::new(), same, Fence(only)));
            }
            Repair::Multiple { mend, .. } => ("multiple", Vec::new(), mend),
            Repair::NoLoop { conflict, mend, .. } => ("none", conflict, mend),
            Repair::Limit { stop, .. } => return Err(stopped(stop)),
            other => unreachable!("{other:?} has no status"),
        };
        let conflict = wire::each(&conflict, wire::cell);
        let changes = wire::each(&mend.changes, |(cell, clue)| (wire::cell(cell), clue.walls()));
        Ok((status, conflict, changes, Sheet::bare(mend.board), Fence(mend.solution)))
    }
}

impl Question {
    fn ask<T: Send>(&self, py: Python, question: impl Fn(Query) -> T + Sync) -> PyResult<T> {
        let sheet = self.sheet.get();
        let cells = sheet.board().rows() * sheet.board().cols();
        self.allowance.get().run(py, cells, |limits| question(sheet.query(limits)))
    }

    fn census(&self, py: Python, breakdown: Breakdown) -> PyResult<Census> {
        self.ask(py, |query| query.census(breakdown))?.map_err(stopped)
    }
}
