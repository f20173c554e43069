//! `fences longest --why`: where posts must be missed, as a picture and sentences.

use std::io::{self, Write};
use std::slice;
use std::time::{Duration, Instant};

use zombie_fences::{AnyBoard, Limits, Longest, Query, Reason, ReasonKind, Why};

use crate::batch::Sheet;
use crate::input::Entry;
use crate::options::{Look, Options};

/// The cells that the picture of one reason shows round it.
const MARGIN: usize = 1;
/// Each such picture costs as much as the whole board's.
const MOST_DRAWN: usize = 200;
/// One part in so many of a time limit is for the reasons, so that an unproved answer has some too.
const KEPT_BACK: u32 = 5;

#[derive(Clone, Copy)]
pub struct Explainer {
    /// Whether each reason has a picture of its own.
    draws_each: bool,
    time: Option<Duration>,
}

impl Explainer {
    pub fn new(draws_each: bool, options: &Options) -> Explainer {
        Explainer { draws_each, time: options.time_limit }
    }

    /// What `find` gives in its share of the time, and the reasons for that answer in the rest.
    pub fn ask<T>(
        self,
        board: &AnyBoard,
        limits: &Limits,
        find: impl FnOnce(Query) -> (Longest, T),
    ) -> (Longest, T, Why) {
        let within = |time: Option<Duration>| time.into_iter().fold(limits.clone(), Limits::time);
        let (start, share) = (Instant::now(), self.time.map(|time| time - time / KEPT_BACK));
        let (answer, more) = find(board.query().limits(&within(share)));
        let rest = self.time.map(|time| time.saturating_sub(start.elapsed()));
        let why = board.query().limits(&within(rest)).why(&answer);
        (answer, more, why.expect("it is this board's answer"))
    }

    pub fn print(
        self,
        entry: &Entry,
        answer: &Longest,
        why: &Why,
        look: Look,
        out: &mut Sheet,
    ) -> io::Result<()> {
        let picture = look.picture(entry).numbered(true);
        write!(out, "{}", picture.with_loop(answer.best()).with_reasons(&why.reasons))?;
        let has_its_own = |reason: &&Reason| {
            self.draws_each && !matches!(reason.kind, ReasonKind::Tangled | ReasonKind::Conflict)
        };
        for reason in why.reasons.iter().filter(has_its_own).take(MOST_DRAWN) {
            let alone = picture.caption(None).with_reasons(slice::from_ref(reason));
            write!(out, "\n{}", alone.cropped(MARGIN))?;
        }
        writeln!(out, "\n{}", why.text)
    }
}
