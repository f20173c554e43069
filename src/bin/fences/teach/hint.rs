//! `fences hint`: the easiest next step from a player's marks.

use std::io::{self, Write};

use zombie_fences::draw::Highlight;
use zombie_fences::format::{Entry, Json};
use zombie_fences::{Hint, Limits, Places, Stop};

use super::lesson::Lesson;
use crate::batch::{Question, Sheet};
use crate::options::Look;

/// A board of up to this many cells a side is shown whole, and of a larger one a part.
const SHOWN_WHOLE: usize = 15;

/// `None` for JSON.
pub struct NextStep(pub Option<Look>);

impl Question for NextStep {
    type Answer = Hint;

    fn ask(&self, Entry { board, marks, .. }: &Entry, limits: &Limits) -> Hint {
        let query = board.query().marks(marks).expect("the readers keep marks on the board");
        query.limits(limits).hint()
    }

    fn stop(answer: &Hint) -> Option<Stop> {
        if let Hint::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        self.0.is_some()
    }

    fn print(&self, entry: &Entry, answer: &Hint, out: &mut Sheet) -> io::Result<()> {
        let Some(look) = self.0 else {
            return out.json(Json::entry(entry).hint(answer));
        };
        look.write_title(entry, out)?;
        let is_small = entry.board.rows().max(entry.board.cols()) <= SHOWN_WHOLE;
        let margin = if is_small { SHOWN_WHOLE } else { 3 };
        let mut lesson = Lesson { entry, look, marks: entry.marks.clone(), margin };
        match answer {
            Hint::Step(step) => {
                writeln!(out, "{}: {step}", step.technique)?;
                lesson.take(step);
                lesson.show(step, out)
            }
            Hint::Wrong(faults) => {
                writeln!(out, "wrong: mend this before you go on.")?;
                faults.iter().try_for_each(|fault| writeln!(out, "  - {fault}"))?;
                let places: Places = faults.iter().map(|fault| &fault.places).collect();
                write!(out, "{}", lesson.picture(&entry.marks).highlight(&places, Highlight::Fault))
            }
            Hint::Solved(_) => writeln!(out, "solved"),
            Hint::Multiple(..) => {
                writeln!(
                    out,
                    "multiple: nothing more is forced, for the board has several loops from here."
                )
            }
            Hint::NoLoop => {
                writeln!(out, "none: the board has no loop; `fences repair` shows why.")
            }
            _ => writeln!(out, "unknown"),
        }
    }
}
