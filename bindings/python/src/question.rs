//! The questions. A limit is an exception: raised, or handed over with what was known by then.

use pyo3::prelude::*;
use zombie_fences::draw::{Lesson, Walkthrough};
use zombie_fences::{
    Aim, Breakdown, Census, Explanation, Grade, Hint, Justification, Length, Longest, Mistake,
    Post, Query, Sampling, Shade, Solution, Stop, Verdict,
};

use crate::certificates::{Answer, Certificate};
use crate::errors::{invalid, named, stopped, unmet};
use crate::limits::Allowance;
use crate::sheet::{Fence, Sheet};
use crate::wire::{self, Ends, Spot};

/// The best loop, the bound, the statistics if they were asked for, and the limit that came first.
type RawLongest = (Option<Fence>, Option<usize>, Py<PyAny>, Option<PyErr>);
/// The status, up to two loops, and the limit that came first.
type RawSolution = (&'static str, Option<Fence>, Option<Fence>, Option<PyErr>);
/// The answer, the best board with its loop, and why the work ended early.
type RawRepair = (Py<PyAny>, Option<(Sheet, Fence)>, Option<PyErr>);
/// The cells shaded as inside, and as outside.
type RawShades = (Vec<Spot>, Vec<Spot>);

#[derive(FromPyObject)]
enum RawLength {
    Exactly(usize),
    Named(String),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct RawAim {
    grade: Option<String>,
    symmetry: String,
    keep: Vec<Spot>,
    seed: u64,
    unneeded: bool,
}

impl RawAim {
    fn aim(self) -> PyResult<Aim> {
        let aim = Aim::new()
            .symmetry(named(&self.symmetry)?)
            .keep(self.keep.into_iter().map(wire::to_cell))
            .seed(self.seed)
            .list_unneeded(self.unneeded);
        Ok(self.grade.as_deref().map(named).transpose()?.into_iter().fold(aim, Aim::grade))
    }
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

    fn longest(&self, py: Python, with_stats: bool) -> PyResult<RawLongest> {
        let (answer, stats) = self.ask(py, |query| query.longest_with_stats())?;
        let stats = wire::form(py, with_stats.then_some(stats))?;
        let limit = match answer {
            Longest::Limit { stop, .. } => Some(stopped(stop)),
            _ => None,
        };
        Ok((answer.best().cloned().map(Fence), answer.bound(), stats, limit))
    }

    /// The answer, with its picture and sentences. `best` is the longest loop, if there is any.
    fn why(&self, py: Python, best: Option<&Fence>) -> PyResult<(Py<PyAny>, String)> {
        let answer = best.map_or(Longest::NoLoop, |best| Longest::Optimal(best.0.clone()));
        let why = self.ask(py, |query| query.why(&answer))?.map_err(invalid)?;
        if let Some(stop) = why.stop {
            return Err(stopped(stop));
        }
        let picture = self.sheet.get().words().numbered(true);
        let picture = picture.with_loop(answer.best()).with_reasons(&why.reasons);
        Ok((wire::form(py, &why)?, format!("{picture}\n{}", why.text)))
    }

    fn solve(&self, py: Python) -> PyResult<RawSolution> {
        let answer = self.ask(py, |query| query.solve())?;
        let (status, first) = (answer.status().name(), answer.first().cloned().map(Fence));
        Ok(match answer {
            Solution::Multiple(_, other) => (status, first, Some(Fence(other)), None),
            Solution::Limit { stop, .. } => (status, first, None, Some(stopped(stop))),
            _ => (status, first, None, None),
        })
    }

    fn certify(&self, py: Python, question: &str) -> PyResult<Certificate> {
        let certify: fn(Query) -> _ = match question {
            "longest" => |query| {
                let (answer, certificate) = query.certify_longest();
                (Answer::Longest(answer), certificate)
            },
            "solve" => |query| {
                let (answer, certificate) = query.certify_solution();
                (Answer::Solution(answer), certificate)
            },
            _ => {
                return Err(invalid(format!(
                    "the question is \"longest\" or \"solve\", not {question:?}"
                )));
            }
        };
        // No first try, whose short limit could pass for the caller's and give only a bound.
        let sheet = self.sheet.get();
        let (answer, certificate) =
            self.allowance.get().run(py, usize::MAX, |limits| certify(sheet.query(limits)))?;
        certificate.stop().map_or(Ok(()), |stop| Err(stopped(stop)))?;
        Ok(Certificate { sheet: self.sheet.clone_ref(py), answer, certificate })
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
        let loop_bytes = size_of::<Fence>() + self.sheet.get().post_count() * size_of::<Post>();
        if loops.saturating_mul(loop_bytes) > self.allowance.get().memory {
            return Err(stopped(Stop::Memory));
        }
        let sampling = Sampling::new(seed).expecting(loops).length(length);
        let draw = |query: Query| -> Result<_, Stop> {
            query.sample(sampling).take(loops).map(|fence| fence.map(Fence)).collect()
        };
        self.ask(py, draw)?.map_err(stopped)
    }

    fn check(&self, py: Python, shades: RawShades) -> PyResult<Py<PyAny>> {
        match self.ask_shaded(py, shades, |query| query.check())? {
            Verdict::Limit { stop, .. } => Err(stopped(stop)),
            verdict => wire::form(py, verdict),
        }
    }

    fn mistakes(&self, py: Python, shades: RawShades) -> PyResult<Py<PyAny>> {
        match self.ask_shaded(py, shades, |query| query.mistake(&[]))?.map_err(invalid)? {
            Mistake::Limit { stop, .. } => Err(stopped(stop)),
            mistake => wire::form(py, mistake),
        }
    }

    fn justify(
        &self,
        py: Python,
        walls: Vec<Ends>,
        crosses: Vec<Ends>,
        grade: &str,
    ) -> PyResult<Py<PyAny>> {
        let claims = wire::to_marks(self.sheet.get().board().query(), walls, crosses)?;
        let grade = named(grade)?;
        match self.ask(py, |query| query.justify(&claims, grade))?.map_err(invalid)? {
            Justification::Limit { stop, .. } => Err(stopped(stop)),
            answer => wire::form(py, answer),
        }
    }

    /// The answer, and its picture if it has steps or faults.
    fn hint(
        &self,
        py: Python,
        until: Option<&str>,
        shades: RawShades,
    ) -> PyResult<(Py<PyAny>, Option<String>)> {
        let hint = match until {
            None => self.ask_shaded(py, shades, |query| query.hint())?,
            Some("wall") => self.ask_shaded(py, shades, |query| query.hint_until_wall())?,
            Some(other) => {
                return Err(invalid(format!("until is None or \"wall\", not {other:?}")));
            }
        };
        let lesson = self.sheet.get().lesson().steps(hint.steps()).faults(hint.faults());
        let picture = match hint {
            Hint::Limit { stop, .. } => return Err(stopped(stop)),
            Hint::Step(_) | Hint::Steps(_) | Hint::Wrong(_) => Some(svg(py, lesson)),
            _ => None,
        };
        Ok((wire::form(py, &hint)?, picture))
    }

    fn explain(&self, py: Python) -> PyResult<Py<PyAny>> {
        wire::form(py, self.explanation(py)?.steps())
    }

    fn walk_through(&self, py: Python) -> PyResult<String> {
        Ok(svg(py, self.sheet.get().lesson().steps(self.explanation(py)?.steps())))
    }

    fn grade(&self, py: Python) -> PyResult<Option<&'static str>> {
        Ok(self.ask(py, |query| query.grade())?.map_err(stopped)?.grade().map(Grade::name))
    }

    fn score(&self, py: Python) -> PyResult<Option<u32>> {
        self.ask(py, |query| query.score())?.map_err(stopped)
    }

    fn repair(&self, py: Python, aim: RawAim) -> PyResult<RawRepair> {
        let aim = aim.aim()?;
        let revision = self.ask(py, |query| query.revise(&aim))?;
        let answer = wire::form(py, &revision)?;
        let best = revision.best.map(|best| (Sheet::bare(best.board), Fence(best.solution)));
        Ok((answer, best, revision.shortfall.map(unmet)))
    }
}

impl Question {
    fn ask<T: Send>(&self, py: Python, question: impl Fn(Query) -> T + Sync) -> PyResult<T> {
        let sheet = self.sheet.get();
        self.allowance.get().run(py, sheet.cell_count(), |limits| question(sheet.query(limits)))
    }

    fn ask_shaded<T: Send>(
        &self,
        py: Python,
        (inside, outside): RawShades,
        question: impl Fn(Query) -> T + Sync,
    ) -> PyResult<T> {
        let lists = [(inside, Shade::Inside), (outside, Shade::Outside)].into_iter();
        let shades = Vec::from_iter(lists.flat_map(|(cells, shade)| {
            cells.into_iter().map(move |cell| (wire::to_cell(cell), shade))
        }));
        self.ask(py, |query| query.shades(&shades).map(&question))?.map_err(invalid)
    }

    fn explanation(&self, py: Python) -> PyResult<Explanation> {
        let explanation = self.ask(py, |query| query.explain())?;
        match explanation.solution() {
            Solution::Limit { stop, .. } => Err(stopped(*stop)),
            _ => Ok(explanation),
        }
    }

    fn census(&self, py: Python, breakdown: Breakdown) -> PyResult<Census> {
        self.ask(py, |query| query.census(breakdown))?.map_err(stopped)
    }
}

fn svg(py: Python, lesson: Lesson) -> String {
    py.detach(|| Walkthrough::new([lesson]).sheet().to_svg())
}
