//! `fences check --follows`: were these marks deduced, or guessed?

use std::io::{self, Write};
use std::path::PathBuf;

use zombie_fences::draw::Highlight;
use zombie_fences::format::Json;
use zombie_fences::{Grade, Justification, Limits, Marks, Places, Status, Step, Stop};

use crate::Exit;
use crate::batch::{self, Manner, Sheet};
use crate::input::{Entry, Input, Job};
use crate::options::{Inputs, Look, Options};
use crate::output::Output;

/// Rules on the marks of every board of the inputs, and ends the process.
pub fn run(grade: Grade, positions: Option<PathBuf>, inputs: Inputs, options: &Options) -> ! {
    let read = |path| Input::new(Inputs { paths: vec![path] }, options).read_all("start from");
    let positions = positions.map_or(Ok(Vec::new()), read);
    let positions = positions.unwrap_or_else(|it| Output::new().end(Exit::BadInput, Some(&it)));
    let look = options.pictures();
    let manner = Manner { draws: look.is_some(), is_serial: false };
    batch::tell_numbered(manner, inputs, options, |number, entry, limits, out| {
        match Case::of(entry, number, &positions).and_then(|it| it.hear(grade, limits)) {
            Ok((case, answer)) => case.print(&answer, look, out),
            Err(cause) => {
                out.remark(format!("line {}: board {number}: {cause}", entry.line));
                out.end_here(Exit::BadInput);
                Ok(None)
            }
        }
    })
}

struct Case<'a> {
    entry: &'a Entry,
    position: &'a Marks,
    claims: Marks,
}

impl<'a> Case<'a> {
    /// The claims are the marks of the entry's steps, or else its loop, or else its own marks.
    fn of(entry: &'a Entry, number: usize, positions: &'a [Job]) -> Result<Case<'a>, String> {
        static EMPTY: Marks = Marks::new();
        let steps = entry.steps().map_err(|error| error.to_string())?;
        let (position, claims) = match &entry.loop_posts {
            _ if !steps.is_empty() => (&entry.marks, steps.iter().flat_map(Step::marks).collect()),
            Some(posts) => (&EMPTY, Marks::along(posts)),
            None => (&EMPTY, entry.marks.clone()),
        };
        let position = match positions.get(if positions.len() == 1 { 0 } else { number - 1 }) {
            None if positions.is_empty() => position,
            None => return Err(format!("`--position` has only {} boards", positions.len())),
            Some(job) if job.entry.board == entry.board => &job.entry.marks,
            Some(Job { entry, input, .. }) => {
                return Err(format!("{input} has another board at line {}", entry.line));
            }
        };
        Ok(Case { entry, position, claims })
    }

    fn hear(self, grade: Grade, limits: &Limits) -> Result<(Case<'a>, Justification), String> {
        let query = self.entry.board.query().limits(limits).marks(self.position);
        let answer = query.and_then(|query| query.justify(&self.claims, grade));
        Ok((self, answer.map_err(|error| error.to_string())?))
    }

    fn print(
        &self,
        answer: &Justification,
        look: Option<Look>,
        out: &mut Sheet,
    ) -> io::Result<Option<Stop>> {
        let stop = if let Justification::Limit { stop, .. } = answer { Some(*stop) } else { None };
        if answer.status() != Status::Follows && stop.is_none() {
            out.note(Exit::Fault);
        }
        let Some(look) = look else {
            return out.json(Json::entry(self.entry).justification(answer)).map(|()| stop);
        };
        let mut unfounded = answer.rulings().iter().filter(|it| it.support.grade().is_none());
        let places = Places::new().walls(unfounded.clone().map(|ruling| ruling.wall));
        let marks = self.position.iter().chain(self.claims.iter()).collect();
        let picture = look.picture(self.entry).with_marks(&marks).advice("");
        write!(out, "{}", picture.highlight(&places, Highlight::Fault))?;
        unfounded.try_for_each(|ruling| writeln!(out, "{ruling}"))?;
        match answer.grade() {
            Some(grade) => writeln!(out, "follows ({grade})")?,
            None if stop.is_some() => writeln!(out, "unknown")?,
            None => writeln!(out, "{}", answer.status().name())?,
        }
        Ok(stop)
    }
}
