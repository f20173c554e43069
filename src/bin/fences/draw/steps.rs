//! The lessons that `--steps` draws: a board's marks, and the steps or faults that come with it.

use zombie_fences::draw::Lesson;
use zombie_fences::{Fault, Marks, Step};

use crate::input::Job;
use crate::options::{Look, Options};
use crate::output::say;

pub struct Matter {
    steps: Vec<Step>,
    faults: Vec<Fault>,
    /// A loop that was checked and found wrong, as walls.
    offered: Option<Marks>,
}

/// That of each board. One that has none is drawn as it stands, with a remark.
pub fn read(jobs: &[Job], options: &Options) -> Result<Vec<Matter>, String> {
    let read = |job: &Job| {
        let placed = |error| job.about(error);
        let (steps, faults) =
            (job.entry.steps().map_err(placed)?, job.entry.faults().map_err(placed)?);
        if steps.is_empty() && faults.is_empty() && !options.quiet {
            let source = "they come from `hint`, `explain` or `check`, with `--json`";
            say(&job.about(format!("no step or fault; {source}")));
        }
        let offered = job.entry.loop_posts.as_deref().filter(|_| !faults.is_empty());
        Ok(Matter { offered: offered.map(Marks::along), steps, faults })
    };
    jobs.iter().map(read).collect()
}

pub fn lessons<'a>(jobs: &'a [Job], matters: &'a [Matter], look: Look) -> Vec<Lesson<'a>> {
    let each = |(Job { entry, .. }, matter): (&'a Job, &'a Matter)| {
        let lesson = Lesson::new(&entry.board, matter.offered.as_ref().unwrap_or(&entry.marks));
        let lesson = lesson.caption(entry.title.as_deref()).color(look.color).ascii(look.ascii);
        lesson.steps(&matter.steps).faults(&matter.faults)
    };
    jobs.iter().zip(matters).map(each).collect()
}
