//! `fences check`: is this drawing right? And with `--mistakes`: which marks are not?

use std::io::{self, Write};
use std::path::PathBuf;

use zombie_fences::format::Json;
use zombie_fences::{BoardRef, Fault, Grade, Limits, Marks, Mistake, Query, Stop, Verdict};

use crate::batch::{self, Question, Sheet};
use crate::input::Entry;
use crate::options::{Inputs, Look, Options, one_of};
use crate::teach::{ADVICE, follows};

#[derive(clap::Args)]
pub struct Args {
    /// Name every mark and shade that no solution has, in place of the rules that they break
    #[arg(long)]
    mistakes: bool,
    /// Say whether each mark follows by a technique of at most this grade, or is a guess
    #[arg(long, value_name = "GRADE", value_parser = one_of(Grade::ALL, Grade::name), conflicts_with = "mistakes")]
    follows: Option<Grade>,
    /// The marks from which they must follow: one board for all inputs, or one for each in turn
    #[arg(long, value_name = "FILE", requires = "follows")]
    position: Option<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
}

/// Checks every board of the inputs, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let (inputs, look) = (inputs.and(args.inputs), options.pictures());
    match args.follows {
        Some(grade) => follows::run(grade, args.position, inputs, options),
        None if args.mistakes => batch::ask(Mistakes(look), inputs, options),
        None => batch::ask(Check(look), inputs, options),
    }
}

/// A question about what the player has drawn.
pub fn query<'a>(entry: &'a Entry, limits: &'a Limits) -> Query<'a> {
    let query = entry.board.query().limits(limits).marks(&entry.marks);
    query.and_then(|it| it.shades(&entry.shades)).expect("the readers keep all on the board")
}

/// `None` for JSON.
struct Check(Option<Look>);

impl Question for Check {
    type Answer = Verdict;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Verdict {
        match &entry.loop_posts {
            Some(posts) => BoardRef::from(&entry.board).check_loop(posts),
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
        self.0.is_some()
    }

    fn print(&self, entry: &Entry, verdict: &Verdict, out: &mut Sheet) -> io::Result<()> {
        let Some(look) = self.0 else {
            return out.json(Json::entry(entry).verdict(verdict));
        };
        let offered = entry.loop_posts.as_deref().map(Marks::along);
        show(entry, offered.as_ref().unwrap_or(&entry.marks), verdict.faults(), look, out)?;
        let word = match verdict {
            Verdict::Solved(_) => "solved",
            Verdict::Unfinished => "right so far",
            Verdict::Wrong(_) => "wrong",
            Verdict::Limit { .. } => "unknown",
        };
        writeln!(out, "{word}")
    }
}

/// `None` for JSON.
struct Mistakes(Option<Look>);

impl Question for Mistakes {
    type Answer = Mistake;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Mistake {
        query(entry, limits).mistake(&[]).expect("no move is off the board")
    }

    fn stop(answer: &Mistake) -> Option<Stop> {
        if let Mistake::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn finds_fault(answer: &Mistake) -> bool {
        matches!(answer, Mistake::Wrong { .. } | Mistake::NoLoop)
    }

    fn draws(&self) -> bool {
        self.0.is_some()
    }

    fn print(&self, entry: &Entry, answer: &Mistake, out: &mut Sheet) -> io::Result<()> {
        let Some(look) = self.0 else {
            return out.json(Json::entry(entry).mistake(answer));
        };
        show(entry, &entry.marks, answer.faults(), look, out)?;
        let word = if Self::stop(answer).is_some() { "unknown" } else { answer.status().name() };
        writeln!(out, "{word}")
    }
}

fn show(
    entry: &Entry,
    marks: &Marks,
    faults: &[Fault],
    look: Look,
    out: &mut Sheet,
) -> io::Result<()> {
    let picture = look.picture(entry).with_marks(marks).with_faults(faults);
    let list = |out: &mut Sheet| faults.iter().try_for_each(|fault| writeln!(out, "{fault}"));
    match BoardRef::from(&entry.board) {
        BoardRef::Squares(_) => write!(out, "{picture}").and_then(|()| list(out)),
        // In place of a picture there is a key to the letters, which comes after them.
        BoardRef::Map(_) => {
            let advice = if faults.is_empty() { "" } else { ADVICE };
            look.write_title(entry, out)?;
            list(out).and_then(|()| write!(out, "{}", picture.caption(None).advice(advice)))
        }
    }
}
