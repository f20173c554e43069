//! A revision in words and pictures.

use std::io::{self, Write};

use zombie_fences::draw::Highlight;
use zombie_fences::{AnyBoard, BoardRef, Cell, Grading, Mended, Places, Revision, Unneeded};

use crate::batch::Sheet;
use crate::input::Entry;
use crate::options::Look;

const ADVICE: &str = "A terminal cannot draw this board. \
    For a picture of the result, add `--to json | fences draw --solution -o board.svg`.";

/// The mended board, with the draft's title.
pub fn mended(draft: &Entry, best: &Mended) -> Entry {
    let mut entry = Entry::of(best.board.clone());
    entry.title.clone_from(&draft.title);
    entry
}

pub struct Account<'a, 'b> {
    pub entry: &'a Entry,
    pub look: Look,
    pub out: &'a mut Sheet<'b>,
}

impl Account<'_, '_> {
    pub fn write(&mut self, revision: &Revision) -> io::Result<()> {
        self.look.write_title(self.entry, self.out)?;
        let is_proper = revision.best.as_ref().is_some_and(|best| best.changes.is_empty());
        match revision.verdict {
            Some(Grading::Unique(grade)) if is_proper => {
                writeln!(
                    self.out,
                    "unique: the board has one loop, and needs no repair.\nIt is {grade}."
                )
            }
            Some(Grading::Unique(grade)) => {
                writeln!(self.out, "unique: the board has one loop, and is {grade}.")
            }
            Some(Grading::Multiple) => writeln!(self.out, "multiple: the board has several loops."),
            Some(_) => self.write_conflicts(&revision.conflicts),
            None => writeln!(self.out, "unknown"),
        }?;
        match &revision.best {
            Some(best) if !is_proper => self.write_changes(best)?,
            None if revision.verdict.is_some() && revision.stop().is_some() => {
                writeln!(self.out, "The limit came before any repair.")?
            }
            _ => {}
        }
        if let (Some(best), Some(unneeded)) = (&revision.best, &revision.unneeded) {
            self.write_unneeded(best, unneeded)?;
        }
        if self.is_map() && revision.best.is_some() && !is_proper {
            writeln!(self.out, "{ADVICE}")?;
        }
        Ok(())
    }

    fn is_map(&self) -> bool {
        matches!(self.entry.board, AnyBoard::Map(_))
    }

    fn write_conflicts(&mut self, conflicts: &[Vec<Cell>]) -> io::Result<()> {
        if conflicts.is_empty() {
            return writeln!(self.out, "none: the board has no loop.");
        }
        for (index, conflict) in conflicts.iter().enumerate() {
            let opening = if index == 0 { "none: no loop meets" } else { "Nor does any meet" };
            match conflict.len() {
                1 => writeln!(self.out, "{opening} this clue:")?,
                all => writeln!(self.out, "{opening} these {all} clues together:")?,
            }
            for &cell in conflict {
                writeln!(self.out, "  - {}", clue_name(&self.entry.board, cell))?;
            }
        }
        self.draw(self.entry, None, conflicts.concat(), Highlight::Fault)
    }

    fn write_changes(&mut self, best: &Mended) -> io::Result<()> {
        match best.changes.len() {
            1 => writeln!(self.out, "One change leaves exactly one loop:")?,
            count => writeln!(self.out, "These {count} changes leave exactly one loop:")?,
        }
        let draft = BoardRef::from(&self.entry.board);
        for &(cell, clue) in &best.changes {
            match (draft.clue(cell), clue) {
                (None, Some(clue)) => writeln!(self.out, "  - add {} {}", a_number(clue), at(cell)),
                (Some(_), Some(clue)) => {
                    writeln!(self.out, "  - make {} {}", clue_name(draft, cell), a_number(clue))
                }
                (_, None) => writeln!(self.out, "  - take away {}", clue_name(draft, cell)),
            }?;
        }
        let cells = best.changes.iter().map(|&(cell, _)| cell).collect();
        self.draw(&mended(self.entry, best), Some(best), cells, Highlight::Effect)?;
        writeln!(self.out, "The mended puzzle is {}.", best.grade)
    }

    fn write_unneeded(&mut self, best: &Mended, unneeded: &Unneeded) -> io::Result<()> {
        let Unneeded { each, together, .. } = unneeded;
        match each.len() {
            0 => return writeln!(self.out, "Every clue that may go is needed."),
            1 => writeln!(self.out, "One clue is not needed:")?,
            count if count == together.len() => {
                writeln!(self.out, "These {count} clues are not needed:")?
            }
            count => writeln!(
                self.out,
                "Any of these {count} clues can go, and those with a star can go together:"
            )?,
        }
        for &cell in each {
            let is_starred = together.len() < each.len() && together.binary_search(&cell).is_ok();
            let star = if is_starred { " *" } else { "" };
            writeln!(self.out, "  - {}{star}", clue_name(&best.board, cell))?;
        }
        self.draw(&mended(self.entry, best), None, together.clone(), Highlight::Effect)
    }

    fn draw(
        &mut self,
        entry: &Entry,
        best: Option<&Mended>,
        cells: Vec<Cell>,
        how: Highlight,
    ) -> io::Result<()> {
        if self.is_map() {
            return Ok(());
        }
        let picture = self.look.picture(entry).caption(None).numbered(true);
        let picture = picture.with_loop(best.map(|best| &best.solution));
        write!(self.out, "{}", picture.highlight(&Places::new().cells(cells), how))
    }
}

fn a_number(clue: u8) -> String {
    let article = if matches!(clue, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    format!("{article} {clue}")
}

pub fn clue_name<'a>(board: impl Into<BoardRef<'a>>, cell: Cell) -> String {
    format!("the {} {}", board.into().clue(cell).unwrap_or(0), at(cell))
}

/// `at row 1, column 2`, or `in cell 3`.
fn at(cell: Cell) -> String {
    format!("{} {cell}", if cell.number().is_some() { "in" } else { "at" })
}
