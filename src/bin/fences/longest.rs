//! `fences longest`: the length of the longest loop, as a contest judge expects it.

use std::io::{self, Write};

use zombie_fences::format::Json;
use zombie_fences::{Certificate, Limits, Longest as Answer, Query, Stats, Stop, Tuning, Why};

use crate::batch::{Question, Sheet};
use crate::certify::{Certify, Proofs};
use crate::input::Entry;
use crate::options::{Inputs, Look, Options};
use crate::progress::Range;
use crate::why::Explainer;

#[derive(clap::Args)]
pub struct Args {
    /// Draw each board with its longest loop
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub inside: Inside,
    #[command(flatten)]
    pub proofs: Proofs,
    #[command(flatten)]
    pub inputs: Inputs,
}

/// The options that look behind the answer.
#[derive(clap::Args)]
pub struct Inside {
    /// Show where posts must be missed, and the clues to blame; with --show, also each reason alone
    #[arg(long)]
    why: bool,
    /// Tell which tactic gave the loop and the bound, and the work of each
    #[arg(long)]
    stats: bool,
    #[arg(long, hide = true)]
    tuning: Option<Tuning>,
}

impl Inside {
    pub fn and(self, more: Inside) -> Inside {
        Inside {
            why: self.why || more.why,
            stats: self.stats || more.stats,
            tuning: more.tuning.or(self.tuning),
        }
    }
}

pub struct Longest {
    form: Form,
    explainer: Option<Explainer>,
    stats: bool,
    tuning: Tuning,
}

enum Form {
    Length,
    Picture(Look),
    Json,
}

impl Longest {
    pub fn new(show: bool, Inside { why, stats, tuning }: Inside, options: &Options) -> Longest {
        let form = match (options.json, show || why) {
            (true, _) => Form::Json,
            (false, true) => Form::Picture(options.look()),
            (false, false) => Form::Length,
        };
        let explainer = why.then(|| Explainer::new(show, options));
        Longest { form, explainer, stats, tuning: tuning.unwrap_or_default() }
    }

    /// What `find` gives, and the reasons if they are wanted.
    fn explained<T>(
        &self,
        Entry { board, .. }: &Entry,
        limits: &Limits,
        find: impl FnOnce(Query) -> (Answer, T),
    ) -> (Answer, T, Option<Why>) {
        let Some(explainer) = self.explainer else {
            let (answer, more) = find(board.query().limits(limits));
            return (answer, more, None);
        };
        let (answer, more, why) = explainer.ask(board, limits, find);
        (answer, more, Some(why))
    }
}

impl Question for Longest {
    type Answer = (Answer, Stats, Option<Why>);

    fn ask(&self, entry: &Entry, limits: &Limits) -> Self::Answer {
        self.explained(entry, limits, |query| query.longest_tuned(&self.tuning))
    }

    fn stop((answer, _, why): &Self::Answer) -> Option<Stop> {
        if let Answer::Limit { stop, .. } = answer { Some(*stop) } else { why.as_ref()?.stop }
    }

    fn draws(&self) -> bool {
        matches!(self.form, Form::Picture(_))
    }

    fn print(
        &self,
        entry: &Entry,
        all @ (answer, stats, why): &Self::Answer,
        out: &mut Sheet,
    ) -> io::Result<()> {
        let stats = self.stats.then_some(stats);
        match self.form {
            Form::Length => print_length(answer, out)?,
            Form::Picture(look) => {
                match self.explainer.zip(why.as_ref()) {
                    Some((explainer, why)) => explainer.print(entry, answer, why, look, out)?,
                    None => write!(out, "{}", look.picture(entry).with_loop(answer.best()))?,
                }
                print_length(answer, out)?;
            }
            Form::Json => return out.json(self.json(entry, all)),
        }
        stats.iter().try_for_each(|stats| write!(out, "\n{stats}"))?;
        out.write_all(b"\n")
    }
}

impl Certify for Longest {
    fn certify(&self, entry: &Entry, limits: &Limits) -> (Self::Answer, Certificate) {
        let (answer, (stats, certificate), why) = self.explained(entry, limits, |query| {
            let (answer, stats, certificate) = query.certify_longest_tuned(&self.tuning);
            (answer, (stats, certificate))
        });
        ((answer, stats, why), certificate)
    }

    fn json<'a>(&self, entry: &'a Entry, (answer, stats, why): &'a Self::Answer) -> Json<'a> {
        let json = Json::of(&entry.board).title(entry.title.as_deref());
        json.longest(answer).stats(self.stats.then_some(stats)).why(why.as_ref())
    }
}

fn print_length(answer: &Answer, out: &mut Sheet) -> io::Result<()> {
    match answer {
        Answer::Optimal(best) => {
            out.write_all(itoa::Buffer::new().format(best.length()).as_bytes())
        }
        Answer::NoLoop => out.write_all(b"-1"),
        &Answer::Limit { bound, .. } => write!(out, "{}", Range { length: answer.length(), bound }),
    }
}
