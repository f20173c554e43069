//! `fences solve`: a loop, and whether it is the only one.

use std::collections::BTreeSet;
use std::io::{self, Write};

use zombie_fences::format::Json;
use zombie_fences::{AnyBoard, Certificate, Limits, Loop, Solution, Stop, Wall};

use crate::batch::{Question, Sheet};
use crate::certify::{Certify, Proofs};
use crate::input::Entry;
use crate::options::{Inputs, Look, Options};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub proofs: Proofs,
    #[command(flatten)]
    pub inputs: Inputs,
}

pub enum Solve {
    Picture(Look),
    Json,
}

impl Solve {
    pub fn new(options: &Options) -> Solve {
        if options.json { Solve::Json } else { Solve::Picture(options.look()) }
    }
}

impl Question for Solve {
    type Answer = Solution;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Solution {
        entry.board.query().limits(limits).solve()
    }

    fn stop(answer: &Solution) -> Option<Stop> {
        if let Solution::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        matches!(self, Solve::Picture(_))
    }

    fn print(&self, entry: &Entry, answer: &Solution, out: &mut Sheet) -> io::Result<()> {
        let &Solve::Picture(look) = self else {
            return out.json(self.json(entry, answer));
        };
        let picture = look.picture(entry).with_loop(answer.first());
        match answer {
            Solution::Unique(_) => writeln!(out, "{picture}unique"),
            Solution::NoLoop => writeln!(out, "{picture}none"),
            Solution::Limit { found: Some(_), .. } => writeln!(out, "{picture}unknown"),
            Solution::Limit { found: None, .. } => writeln!(out, "unknown"),
            Solution::Multiple(first, second) => {
                write!(out, "{}", picture.compared_with(second).advice(""))?;
                let drawn = match entry.board {
                    AnyBoard::Map(_) => "",
                    _ if look.ascii => ", drawn with = and #",
                    _ => ", drawn heavy",
                };
                writeln!(
                    out,
                    "A second loop differs in {} walls{drawn}:",
                    distance(first, second)
                )?;
                let picture = picture.caption(None).with_loop(Some(second)).compared_with(first);
                writeln!(out, "{picture}multiple")
            }
        }
    }
}

impl Certify for Solve {
    fn certify(&self, entry: &Entry, limits: &Limits) -> (Solution, Certificate) {
        entry.board.query().limits(limits).certify_solution()
    }

    fn json<'a>(&self, entry: &'a Entry, answer: &'a Solution) -> Json<'a> {
        Json::of(&entry.board).title(entry.title.as_deref()).solution(answer)
    }
}

/// The number of walls that only one of two loops has.
fn distance(first: &Loop, second: &Loop) -> usize {
    let [first, second] = [first, second].map(|fence| fence.walls().collect::<BTreeSet<Wall>>());
    first.symmetric_difference(&second).count()
}
