//! The study of each board in turn, before any is drawn, with its progress and its remarks.

use zombie_fences::draw::{Back, Book, Study, Words};
use zombie_fences::{BoardRef, Cancel};

use super::{Args, Failure};
use crate::batch::Job as _;
use crate::input::Job;
use crate::interrupt;
use crate::options::Options;
use crate::output::say;
use crate::progress::Commentary;

pub fn each(
    jobs: &[Job],
    args: &Args,
    words: &Words,
    options: &Options,
    cancel: &Cancel,
) -> Result<Vec<Study>, Failure> {
    let limits = options.resources().limits().cancel(cancel.clone());
    let design = args.book.apply(Book::new([])).words(words);
    let backs = jobs.iter().map(|job| back(job, args)).collect::<Result<Vec<_>, _>>()?;
    interrupt::set_idle(false);
    let pending = jobs.iter().zip(backs).take_while(|_| !cancel.is_cancelled());
    let studies = Vec::from_iter(pending.map(|(job, back)| {
        let commentary = Commentary::about(|| job.name());
        design.study(job.entry.board.query().limits(&commentary.follow(&limits)), back)
    }));
    interrupt::set_idle(true);
    if cancel.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    for (job, study) in jobs.iter().zip(&studies).filter(|_| !options.quiet) {
        study.remarks().for_each(|remark| say(&job.about(remark)));
    }
    Ok(studies)
}

fn back(job: &Job, args: &Args) -> Result<Option<Back>, String> {
    Ok(Some(match &job.entry.loop_posts {
        _ if args.by_wall => Back::Heat(args.palette()),
        _ if !args.solution && !args.book.wants_solutions() => return Ok(None),
        None => Back::Solved,
        Some(posts) => {
            let fence = BoardRef::from(&job.entry.board).verify(posts.clone());
            Back::Given(fence.map_err(|error| job.about(format!("its `loop` is wrong: {error}")))?)
        }
    }))
}
