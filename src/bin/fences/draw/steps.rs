//! The lessons that `--steps` draws: a board's marks, and the steps that come with it.

use zombie_fences::Step;
use zombie_fences::draw::Lesson;

use super::study::place;
use crate::input::Job;
use crate::options::{Look, Options};
use crate::output::say;
use crate::teach::lesson;

/// The steps of each board. One that has none is drawn as it stands, with a remark.
pub fn read(jobs: &[Job], options: &Options) -> Result<Vec<Vec<Step>>, String> {
    let read = |job: &Job| {
        let steps = job.entry.steps().map_err(|error| format!("{}: {error}", place(job)))?;
        if steps.is_empty() && !options.quiet {
            say(&format!(
                "{}: no step; they come from `hint --json` or `explain --json`",
                place(job)
            ));
        }
        Ok(steps)
    };
    jobs.iter().map(read).collect()
}

pub fn lessons<'a>(jobs: &'a [Job], steps: &'a [Vec<Step>], look: Look) -> Vec<Lesson<'a>> {
    let each = |(Job { entry, .. }, steps): (&'a Job, &'a Vec<Step>)| {
        lesson(entry, look).caption(entry.title.as_deref()).steps(steps)
    };
    jobs.iter().zip(steps).map(each).collect()
}
