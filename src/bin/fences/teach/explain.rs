//! `fences explain` and `fences grade`: one answer, told in full or in a line.

use std::io::{self, Write};

use zombie_fences::draw::Highlight;
use zombie_fences::format::{Entry, Json};
use zombie_fences::{Explanation, Grade, Limits, Marks, Places, Solution, Step, Stop, Technique};

use super::lesson::Lesson;
use crate::batch::Question;
use crate::options::{Inputs, Look, Options, techniques};

/// Easy passages share a picture, so many at a time.
const EASY_PASSAGES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Show only the steps that use this technique, each with its picture
    #[arg(long, value_name = "TECHNIQUE", value_parser = techniques(), conflicts_with = "json")]
    pub only: Option<Technique>,
    #[command(flatten)]
    pub inputs: Inputs,
}

pub enum Explain {
    Json,
    Grade,
    Steps(Look, Option<Technique>),
}

impl Explain {
    pub fn steps(only: Option<Technique>, options: &Options) -> Explain {
        options.pictures().map_or(Explain::Json, |look| Explain::Steps(look, only))
    }

    pub fn grade(options: &Options) -> Explain {
        if options.json { Explain::Json } else { Explain::Grade }
    }
}

impl Question for Explain {
    type Answer = Explanation;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Explanation {
        entry.board.query().limits(limits).explain()
    }

    fn stop(answer: &Explanation) -> Option<Stop> {
        if let Solution::Limit { stop, .. } = answer.solution() { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        matches!(self, Explain::Steps(..))
    }

    fn print(&self, entry: &Entry, answer: &Explanation, out: &mut Vec<u8>) -> io::Result<()> {
        match *self {
            Explain::Json => {
                Json::new(&entry.board)
                    .title(entry.title.as_deref())
                    .explanation(answer)
                    .append_to(out);
                writeln!(out)
            }
            Explain::Grade => write_verdict(answer, out),
            Explain::Steps(look, only) => {
                look.write_title(entry, out)?;
                let lesson = Lesson { entry, look, marks: Marks::new(), margin: 1 };
                match only {
                    Some(technique) => write_only(technique, lesson, answer, out),
                    None => write_all(lesson, answer, out),
                }
            }
        }
    }
}

fn write_verdict(answer: &Explanation, out: &mut Vec<u8>) -> io::Result<()> {
    let names: Vec<&str> =
        answer.techniques().iter().map(|(technique, _)| technique.name()).collect();
    match (answer.grade(), answer.solution()) {
        (Some(grade), _) => writeln!(out, "{grade} ({})", names.join(", ")),
        (None, Solution::Multiple(..)) => writeln!(out, "multiple"),
        (None, Solution::NoLoop) => writeln!(out, "none"),
        (None, _) => writeln!(out, "unknown"),
    }
}

fn write_only(
    technique: Technique,
    mut lesson: Lesson,
    answer: &Explanation,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    for step in answer.steps() {
        lesson.take(step);
        if step.technique == technique {
            writeln!(out, "{step}")?;
            lesson.show(step, out)?;
        }
    }
    match (answer.grade(), answer.steps().iter().any(|step| step.technique == technique)) {
        (None, _) => write_verdict(answer, out),
        (_, false) => writeln!(out, "No step uses `{technique}`."),
        (_, true) => Ok(()),
    }
}

/// Each idea has a sentence, and the routine after it a line. A picture follows each idea that is
/// more than easy, and each handful of easy ones.
fn write_all(mut lesson: Lesson, answer: &Explanation, out: &mut Vec<u8>) -> io::Result<()> {
    let (mut unshown, mut easy_passages) = (Places::new(), 0);
    for (number, passage) in (1..).zip(answer.passages()) {
        let (idea, routine) = passage.split_at(usize::from(!passage[0].technique.is_routine()));
        if let [step] = idea {
            writeln!(out, "{number}. {}: {step}", step.technique)?;
            lesson.take(step);
            if step.technique.grade() > Grade::Easy {
                lesson.show(step, out)?;
                (unshown, easy_passages) = (Places::new(), 0);
            } else {
                (unshown, easy_passages) =
                    (unshown.walls(step.conclusions().walls), easy_passages + 1);
            }
        }
        if !routine.is_empty() {
            let opening =
                if idea.is_empty() { format!("{number}. To begin,") } else { "   Then".into() };
            writeln!(out, "{opening} counting at clues and posts gives {}.", tally(routine))?;
            routine.iter().for_each(|step| lesson.take(step));
            unshown = unshown.walls(routine.iter().flat_map(|step| step.conclusions().walls));
        }
        if easy_passages == EASY_PASSAGES {
            write!(
                out,
                "{}",
                lesson.picture(&lesson.marks).highlight(&unshown, Highlight::Effect)
            )?;
            (unshown, easy_passages) = (Places::new(), 0);
        }
    }
    match answer.solution() {
        Solution::Unique(only) => {
            write!(out, "The solution:\n{}", lesson.picture(&Marks::new()).with_loop(Some(only)))?
        }
        _ if answer.steps().is_empty() => {}
        _ => write!(out, "The steps go this far:\n{}", lesson.picture(&lesson.marks))?,
    }
    write_verdict(answer, out)
}

/// `1 wall and 3 crosses`.
fn tally(steps: &[Step]) -> String {
    let walls: usize = steps.iter().map(|step| step.walls.len()).sum();
    let crosses: usize = steps.iter().map(|step| step.crosses.len()).sum();
    let counts = [(walls, "wall", "walls"), (crosses, "cross", "crosses")].into_iter();
    let parts = counts.filter(|&(count, ..)| count > 0);
    let parts =
        parts.map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }));
    parts.collect::<Vec<_>>().join(" and ")
}
