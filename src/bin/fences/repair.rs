//! `fences repair`: what would make a draft a proper puzzle.

use std::io::{self, Write};

use zombie_fences::draw::Highlight;
use zombie_fences::format::Json;
use zombie_fences::{Board, Cell, Limits, Mend, Places, Repair, Stop};

use crate::batch::{Question, Sheet};
use crate::input::Entry;
use crate::options::Look;

/// `None` for JSON.
pub struct Mender(pub Option<Look>);

impl Question for Mender {
    type Answer = Repair;

    fn ask(&self, entry: &Entry, limits: &Limits) -> Repair {
        entry.board.query().limits(limits).repair()
    }

    fn stop(answer: &Repair) -> Option<Stop> {
        if let Repair::Limit { stop, .. } = answer { Some(*stop) } else { None }
    }

    fn draws(&self) -> bool {
        self.0.is_some()
    }

    fn print(&self, entry: &Entry, answer: &Repair, out: &mut Sheet) -> io::Result<()> {
        let (board, title) = (crate::input::squares(entry), entry.title.as_deref());
        let Some(look) = self.0 else {
            return out.json(Json::new(board).title(title).repair(answer));
        };
        look.write_title(entry, out)?;
        match answer {
            Repair::Unique(_) => {
                writeln!(out, "unique: the board has one loop, and needs no repair.")?
            }
            Repair::Multiple { .. } => writeln!(out, "multiple: the board has several loops.")?,
            Repair::NoLoop { conflict, .. } => {
                match conflict.len() {
                    1 => writeln!(out, "none: no loop meets this clue:")?,
                    all => writeln!(out, "none: no loop meets these {all} clues together:")?,
                }
                conflict
                    .iter()
                    .try_for_each(|&cell| writeln!(out, "  - {}", clue_name(board, cell)))?;
                let places = Places::new().cells(conflict.iter().copied());
                let picture = look.picture(entry).caption(None).numbered(true);
                write!(out, "{}", picture.highlight(&places, Highlight::Fault))?;
            }
            _ => writeln!(out, "unknown")?,
        }
        answer.mend().map_or(Ok(()), |mend| write_mend(board, mend, look, out))
    }
}

fn write_mend(board: &Board, mend: &Mend, look: Look, out: &mut Sheet) -> io::Result<()> {
    match mend.changes.len() {
        1 => writeln!(out, "One change leaves exactly one loop:")?,
        count => writeln!(out, "These {count} changes leave exactly one loop:")?,
    }
    for &(cell, clue) in &mend.changes {
        match board.clue(cell) {
            Some(_) => writeln!(out, "  - make {} a {}", clue_name(board, cell), clue.walls())?,
            None => writeln!(out, "  - add a {} at {cell}", clue.walls())?,
        }
    }
    let (mended, places) =
        (Entry::of(mend.board.clone()), Places::new().cells(mend.changes.iter().map(|it| it.0)));
    let picture = look.picture(&mended).numbered(true).with_loop(Some(&mend.solution));
    write!(out, "{}", picture.highlight(&places, Highlight::Effect))
}

pub fn clue_name(board: &Board, cell: Cell) -> String {
    format!("the {} at {cell}", board.clue(cell).map_or(0, |clue| clue.walls()))
}
