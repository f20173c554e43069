//! `fences explain` and `fences grade`: one answer, told in full or in a line.
//!
//! Each step is told as it is found, so the telling counts towards the time limit and holds no steps.

use std::collections::BTreeSet;
use std::io::{self, Write};

use zombie_fences::format::Json;
use zombie_fences::{Grade, Limits, Marks, Solution, Step, Stop, Technique};

use super::story::{Position, Story};
use crate::batch::{self, Manner, Sheet};
use crate::input::Entry;
use crate::options::{Inputs, Options, techniques};

#[derive(clap::Args)]
pub struct Args {
    /// Show only the steps that use this technique, each with its picture
    #[arg(long, value_name = "TECHNIQUE", value_parser = techniques(), conflicts_with = "json")]
    pub only: Option<Technique>,
    #[command(flatten)]
    pub inputs: Inputs,
}

#[derive(clap::Args)]
pub struct GradeArgs {
    /// Print the score instead: from 100 to 499, whose hundreds are the grade
    #[arg(long, conflicts_with = "json")]
    pub score: bool,
    #[command(flatten)]
    pub inputs: Inputs,
}

/// Explains every board of the inputs, and ends the process.
pub fn explain(only: Option<Technique>, inputs: Inputs, options: &Options) -> ! {
    let Some(look) = options.pictures() else { grade(false, inputs, options) };
    batch::tell(Manner { draws: true, is_serial: false }, inputs, options, |entry, limits, out| {
        look.write_title(entry, out)?;
        let position = Position { entry, look, marks: Marks::new() };
        match only {
            Some(technique) => tell_only(technique, position, limits, out),
            None => tell_all(position, limits, out),
        }
    })
}

/// Grades every board of the inputs, and ends the process.
pub fn grade(as_score: bool, inputs: Inputs, options: &Options) -> ! {
    let tell = match options.json {
        true => tell_json,
        false if as_score => tell_score,
        false => tell_grade,
    };
    batch::tell(Manner { draws: false, is_serial: false }, inputs, options, tell)
}

/// The grade stands before the steps, so here their text must be held.
fn tell_json(entry: &Entry, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
    let limits = out.share().into_iter().fold(limits.clone(), Limits::memory);
    let json = Json::of(&entry.board).title(entry.title.as_deref());
    let solution = json.write_explanation(entry.board.query().limits(&limits), out)?;
    writeln!(out).map(|()| stop(&solution))
}

fn tell_grade(entry: &Entry, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
    Upshot::follow(entry, limits, |_| Ok(()))?.write_verdict(out)
}

fn tell_score(entry: &Entry, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
    let query = entry.board.query().limits(limits);
    match query.score() {
        Ok(Some(score)) => writeln!(out, "{score}").map(|()| None),
        Ok(None) => {
            Upshot { solution: query.solve(), techniques: BTreeSet::new() }.write_verdict(out)
        }
        Err(stop) => writeln!(out, "unknown").map(|()| Some(stop)),
    }
}

fn tell_only(
    technique: Technique,
    mut position: Position,
    limits: &Limits,
    out: &mut Sheet,
) -> io::Result<Option<Stop>> {
    let upshot = Upshot::follow(position.entry, limits, |step| {
        if step.technique == technique {
            writeln!(out, "{step}")?;
            position.show(step, out)?;
        }
        position.take(step);
        Ok(())
    })?;
    if upshot.techniques.contains(&technique) {
        position.advise(out)?;
    }
    match (&upshot.solution, upshot.techniques.contains(&technique)) {
        (Solution::Unique(_), true) => Ok(None),
        (Solution::Unique(_), false) => writeln!(out, "No step uses `{technique}`.").map(|()| None),
        _ => upshot.write_verdict(out),
    }
}

fn tell_all(position: Position, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
    let mut story = Story::new(position);
    let upshot = Upshot::follow(story.position.entry, limits, |step| story.tell(step, out))?;
    story.end_passage(out)?;
    let position = story.position;
    match &upshot.solution {
        Solution::Unique(only) => {
            write!(out, "The solution:\n{}", position.picture(&Marks::new()).with_loop(Some(only)))?
        }
        _ if upshot.techniques.is_empty() || position.is_map() => {}
        _ => write!(out, "The steps go this far:\n{}", position.picture(&position.marks))?,
    }
    if !upshot.techniques.is_empty() {
        position.advise(out)?;
    }
    upshot.write_verdict(out)
}

fn stop(solution: &Solution) -> Option<Stop> {
    if let Solution::Limit { stop, .. } = solution { Some(*stop) } else { None }
}

/// Where the steps led, and by which techniques.
struct Upshot {
    solution: Solution,
    techniques: BTreeSet<Technique>,
}

impl Upshot {
    fn follow(
        entry: &Entry,
        limits: &Limits,
        mut tell: impl FnMut(&Step) -> io::Result<()>,
    ) -> io::Result<Upshot> {
        let mut techniques = BTreeSet::new();
        let solution = entry.board.query().limits(limits).explain_each(|step| {
            techniques.insert(step.technique);
            tell(&step)
        })?;
        Ok(Upshot { solution, techniques })
    }

    fn write_verdict(&self, out: &mut Sheet) -> io::Result<Option<Stop>> {
        let grade = Grade::needed_for(self.techniques.iter().copied());
        let names: Vec<&str> = self.techniques.iter().map(|it| it.name()).collect();
        match &self.solution {
            Solution::Unique(_) => writeln!(out, "{grade} ({})", names.join(", "))?,
            Solution::Limit { .. } => writeln!(out, "unknown")?,
            other => writeln!(out, "{}", other.status().name())?,
        }
        Ok(stop(&self.solution))
    }
}
