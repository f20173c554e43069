//! The loops that `--solution` draws: the one that comes with a board, or else one found for it.
//! For `--by-wall`, the count of all its loops.

use zombie_fences::draw::{Picture, heat_legend};
use zombie_fences::{Breakdown, Cancel, Census, Limits, Loop, Solution, Stop};

use super::{Args, Failure};
use crate::batch::Job as _;
use crate::input::Job;
use crate::interrupt;
use crate::options::Options;
use crate::output::say;
use crate::progress::Commentary;

pub enum Found {
    Given(Loop),
    Solved(Solution),
    /// With the words that tell how to read its heat map.
    Counted(Census, String),
    Uncounted(Stop),
}

impl Found {
    pub fn draw_on<'a>(&'a self, picture: Picture<'a>) -> Picture<'a> {
        let picture = picture.note(self.note());
        match self {
            Found::Given(fence) => picture.with_loop(Some(fence)),
            Found::Solved(solution) => picture.with_loop(solution.first()),
            Found::Counted(census, key) => picture.with_heat(census).note(Some(key)),
            Found::Uncounted(_) => picture,
        }
    }

    /// What a reader must be told, who would take the picture for the one solution.
    fn note(&self) -> Option<&'static str> {
        match self {
            Found::Given(_) | Found::Solved(Solution::Unique(_)) | Found::Counted(..) => None,
            Found::Uncounted(_) => Some("not counted"),
            Found::Solved(Solution::Multiple(..)) => Some("one of several loops"),
            Found::Solved(Solution::NoLoop) => Some("no loop"),
            Found::Solved(Solution::Limit { found: Some(_), .. }) => {
                Some("perhaps not the only loop")
            }
            Found::Solved(Solution::Limit { found: None, .. }) => Some("not solved"),
        }
    }

    pub fn is_cut_short(&self) -> bool {
        matches!(self, Found::Solved(Solution::Limit { .. }) | Found::Uncounted(_))
    }
}

pub fn find(
    jobs: &[Job],
    args: &Args,
    options: &Options,
    cancel: &Cancel,
) -> Result<Vec<Found>, Failure> {
    let limits = options.resources().limits().cancel(cancel.clone());
    let given = jobs
        .iter()
        .map(|job| if args.by_wall { Ok(None) } else { given_loop(job) })
        .collect::<Result<Vec<_>, _>>()?;
    interrupt::set_idle(false);
    let find = |(job, given): (&Job, Option<Loop>)| {
        let commentary = Commentary::about(|| job.name());
        match given {
            Some(fence) => Found::Given(fence),
            None if args.by_wall => count(job, &commentary.follow(&limits), args.mono),
            None => solve(job, &commentary.follow(&limits)),
        }
    };
    let pending = jobs.iter().zip(given).take_while(|_| !cancel.is_cancelled());
    let found: Vec<Found> = pending.map(find).collect();
    interrupt::set_idle(true);
    if cancel.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    if !options.quiet {
        jobs.iter().zip(&found).for_each(|(job, found)| remark(job, found));
    }
    Ok(found)
}

fn given_loop(job: &Job) -> Result<Option<Loop>, String> {
    let fence = job.entry.loop_posts.clone().map(|posts| Loop::new(&job.entry.board, posts));
    fence.transpose().map_err(|error| format!("{}: its `loop` is wrong: {error}", place(job)))
}

fn solve(job: &Job, limits: &Limits) -> Found {
    Found::Solved(job.entry.board.query().limits(limits).solve())
}

fn count(job: &Job, limits: &Limits, mono: bool) -> Found {
    let census = match job.entry.board.query().limits(limits).census(Breakdown::new().by_wall(true))
    {
        Ok(census) => census,
        Err(stop) => return Found::Uncounted(stop),
    };
    let words = heat_legend(&census, if mono { "black" } else { "blue" });
    Found::Counted(census, words)
}

fn remark(job: &Job, found: &Found) {
    let Some(note) = found.note() else { return };
    match found {
        Found::Solved(Solution::Limit { stop, .. }) | Found::Uncounted(stop) => {
            say(&format!("{}: {note}: {stop}", place(job)))
        }
        _ => say(&format!("{}: {note}", place(job))),
    }
}

pub fn place(Job { index, input, entry }: &Job) -> String {
    format!("{input}: line {}: board {}", entry.line, index + 1)
}
