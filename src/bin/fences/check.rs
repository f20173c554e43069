//! `fences check`: is this drawing right?

use std::io::{self, Write};

use zombie_fences::draw::Highlight;
use zombie_fences::format::{Entry, Json};
use zombie_fences::{Limits, Marks, Places, Query, Stop, Verdict};

use crate::batch::{Question, Sheet};
use crate::options::{Look, Options};

pub enum Check {
    Picture(Look),
    Json,
}

impl Check {
    pub fn new(options: &Options) -> Check {
        if options.json { Check::Json } else { Check::Picture(options.look()) }
    }
}

/// A question about what the player has drawn.
pub fn query<'a>(entry: &'a Entry, limits: &'a Limits) -> Query<'a> {
    let query = entry.board.query().limits(limits).marks(&entry.marks);
    query.expect("the readers keep marks on the board")
}

impl Question for Check {
    type Answer = Verdict;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Verdict {
        match &entry.loop_posts {
            Some(posts) => entry.board.check_loop(posts),
            None => query(entry, limits).check(),
        }
    }

    fn stop(verdict: &Verdict) -> Option<Stop> {
        if let Verdict::Limit { stop, .. } = verdict { Some(*stop) } else { None }
    }

    fn finds_fault(verdict: &Verdict) -> bool {
        matches!(verdict, Verdict::Wrong(_))
    }

    fn draws(&self) -> bool {
        matches!(self, Check::Picture(_))
    }

    fn print(&self, entry: &Entry, verdict: &Verdict, out: &mut Sheet) -> io::Result<()> {
        let Check::Picture(look) = self else {
            return out.json(Json::entry(entry).verdict(verdict));
        };
        let offered = entry.loop_posts.as_deref().map(Marks::along);
        let places: Places = verdict.faults().iter().map(|fault| &fault.places).collect();
        let picture = look.picture(entry).with_marks(offered.as_ref().unwrap_or(&entry.marks));
        write!(out, "{}", picture.highlight(&places, Highlight::Fault))?;
        verdict.faults().iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
        let word = match verdict {
            Verdict::Solved(_) => "solved",
            Verdict::Unfinished => "right so far",
            Verdict::Wrong(_) => "wrong",
            Verdict::Limit { .. } => "unknown",
        };
        writeln!(out, "{word}")
    }
}
