//! `fences hint`: the next idea from a player's marks, or every idea up to the next wall.

use std::io::{self, Write};

use zombie_fences::format::Json;
use zombie_fences::{Hint, Limits, Stop};

use super::lesson;
use crate::batch::{Question, Sheet};
use crate::check::query;
use crate::input::Entry;
use crate::options::{Inputs, Look};

#[derive(clap::Args)]
pub struct Args {
    /// Give every idea that it takes to get this far
    #[arg(long, value_name = "GOAL")]
    pub until: Option<Until>,
    #[command(flatten)]
    pub inputs: Inputs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Until {
    Wall,
}

pub struct NextStep {
    pub until: Option<Until>,
    /// `None` for JSON.
    pub look: Option<Look>,
}

impl Question for NextStep {
    type Answer = Hint;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Hint {
        match self.until {
            None => query(entry, limits).hint(),
            Some(Until::Wall) => query(entry, limits).hint_until_wall(),
        }
    }

    fn stop(answer: &Hint) -> Option<Stop> {
        if let Hint::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        self.look.is_some()
    }

    fn print(&self, entry: &Entry, answer: &Hint, out: &mut Sheet) -> io::Result<()> {
        let Some(look) = self.look else {
            return out.json(Json::entry(entry).hint(answer));
        };
        look.write_title(entry, out)?;
        match answer {
            Hint::Step(_) | Hint::Steps(_) | Hint::Wrong(_) => {
                let lesson = lesson(entry, look).steps(answer.steps()).faults(answer.faults());
                write!(out, "{}", lesson.to_text())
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
