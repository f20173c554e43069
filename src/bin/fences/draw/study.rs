//! What must be found out about a board before it is drawn. For `--solution`, the loop that comes with
//! it, or else one found for it; for `--by-wall`, the count of all its loops; for a book, its grade.

use zombie_fences::draw::{Picture, Words};
use zombie_fences::{BoardRef, Breakdown, Cancel, Census, Grading, Limits, Loop, Solution, Stop};

use super::{Args, Failure};
use crate::batch::Job as _;
use crate::input::Job;
use crate::interrupt;
use crate::options::Options;
use crate::output::say;
use crate::progress::Commentary;

/// Each is there if it was asked for.
pub struct Study {
    found: Option<Found>,
    /// What goes with the picture of `found`.
    note: Option<String>,
    grading: Option<Result<Grading, Stop>>,
}

enum Found {
    Given(Loop),
    Solved(Solution),
    Counted(Result<Census, Stop>),
}

impl Study {
    pub fn graded<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        picture.grade(self.grading.and_then(|grading| grading.ok()?.grade()))
    }

    pub fn solved<'a>(&'a self, picture: Picture<'a>) -> Option<Picture<'a>> {
        let picture = picture.note(self.note.as_deref());
        Some(match self.found.as_ref()? {
            Found::Given(fence) => picture.with_loop(Some(fence)),
            Found::Solved(solution) => picture.with_loop(solution.first()),
            Found::Counted(census) => census.iter().fold(picture, Picture::with_heat),
        })
    }

    pub fn is_cut_short(&self) -> bool {
        let is_unsolved = matches!(
            self.found,
            Some(Found::Solved(Solution::Limit { .. }) | Found::Counted(Err(_)))
        );
        is_unsolved || matches!(self.grading, Some(Err(_)))
    }

    /// For standard error, and so in English.
    fn remarks(&self) -> impl Iterator<Item = String> {
        let found = match &self.found {
            Some(Found::Solved(solution @ Solution::Limit { stop, .. })) => {
                Words::new().verdict(solution).map(|verdict| format!("{verdict}: {stop}"))
            }
            Some(Found::Solved(solution)) => Words::new().verdict(solution),
            Some(Found::Counted(Err(stop))) => Some(format!("not counted: {stop}")),
            _ => None,
        };
        let graded = match self.grading {
            Some(Err(stop)) => Some(format!("not graded: {stop}")),
            Some(Ok(Grading::Multiple)) => Some("no grade: it has several loops".to_owned()),
            Some(Ok(Grading::NoLoop)) => Some("no grade: it has no loop".to_owned()),
            _ => None,
        };
        found.into_iter().chain(graded)
    }
}

pub fn each(
    jobs: &[Job],
    args: &Args,
    words: &Words,
    options: &Options,
    cancel: &Cancel,
) -> Result<Vec<Study>, Failure> {
    let limits = options.resources().limits().cancel(cancel.clone());
    let wants_loops = (args.solution || args.book.wants_solutions()) && !args.by_wall;
    let wants_grades = args.book.wants_grades();
    let given = jobs
        .iter()
        .map(|job| if wants_loops { given_loop(job) } else { Ok(None) })
        .collect::<Result<Vec<_>, _>>()?;
    let study = |job: &Job, given: Option<Loop>, limits: &Limits| {
        let query = job.entry.board.query().limits(limits);
        let (note, found) = match given {
            Some(fence) => (None, Some(Found::Given(fence))),
            None if args.by_wall => {
                let census = query.census(Breakdown::new().by_wall(true));
                let legend = words.heat_legend(census.as_ref().ok(), args.palette());
                (Some(legend), Some(Found::Counted(census)))
            }
            None if wants_loops => {
                let solution = query.solve();
                (words.verdict(&solution), Some(Found::Solved(solution)))
            }
            None => (None, None),
        };
        Study { found, note, grading: wants_grades.then(|| query.grade()) }
    };
    interrupt::set_idle(false);
    let pending = jobs.iter().zip(given).take_while(|_| !cancel.is_cancelled());
    let studies = Vec::from_iter(pending.map(|(job, given)| {
        let commentary = Commentary::about(|| job.name());
        study(job, given, &commentary.follow(&limits))
    }));
    interrupt::set_idle(true);
    if cancel.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    for (job, study) in jobs.iter().zip(&studies).filter(|_| !options.quiet) {
        study.remarks().for_each(|remark| say(&format!("{}: {remark}", place(job))));
    }
    Ok(studies)
}

fn given_loop(job: &Job) -> Result<Option<Loop>, String> {
    let fence =
        job.entry.loop_posts.clone().map(|posts| BoardRef::from(&job.entry.board).verify(posts));
    fence.transpose().map_err(|error| format!("{}: its `loop` is wrong: {error}", place(job)))
}

pub fn place(Job { index, input, entry }: &Job) -> String {
    format!("{input}: line {}: board {}", entry.line, index + 1)
}
