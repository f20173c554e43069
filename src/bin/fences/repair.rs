//! `fences repair`: what would make a draft the puzzle that its setter wants.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use zombie_fences::draw::Highlight;
use zombie_fences::format::{Format, Json, Stencil};
use zombie_fences::{
    Aim, AnyBoard, BoardRef, Cell, GenerateError, Grade, Grading, Limits, Mended, Places, Revision,
    Stop, Symmetry, Unneeded,
};

use crate::Exit;
use crate::batch::{self, Manner, Sheet};
use crate::input::{self, Entry, Job};
use crate::options::{Inputs, Look, Options, formats, one_of};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub inputs: Inputs,

    /// Make it yield to this grade and resist the one below [default: any]
    #[arg(long, value_parser = one_of(Grade::ALL, Grade::name), help_heading = "Composing")]
    grade: Option<Grade>,

    /// Give the places of the clues this symmetry; with no value, `rotate`
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), num_args = 0..=1)]
    #[arg(default_missing_value = "rotate", help_heading = "Composing")]
    symmetry: Option<Symmetry>,

    /// Change no cell where this picture has `#` or `x`, or where this board has a clue
    #[arg(long, value_name = "FILE", help_heading = "Composing")]
    keep: Option<PathBuf>,

    /// List the clues that the result does not need
    #[arg(long, conflicts_with = "to", help_heading = "Composing")]
    unneeded: bool,

    /// Print only the mended board, in this format
    #[arg(long, value_name = "FORMAT", value_parser = formats(), help_heading = "Composing")]
    to: Option<Format>,
}

/// Repairs every board of the inputs, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let mender = Mender::new(&args, options)
        .unwrap_or_else(|why| Output::new().end(Exit::BadInput, Some(&why)));
    let draws = mender.format.is_none() && mender.look.is_some();
    let (manner, ending) = (Manner { draws, is_serial: false }, args.to.map_or("", Format::ending));
    batch::tell_jobs(manner, ending, inputs.and(args.inputs), options, |job, limits, out| {
        mender.answer(job, limits, out)
    })
}

struct Mender {
    aim: Aim,
    kept: Option<Stencil<AnyBoard>>,
    format: Option<Format>,
    /// `None` for JSON.
    look: Option<Look>,
}

impl Mender {
    fn new(args: &Args, options: &Options) -> Result<Mender, String> {
        args.to.map_or(Ok(()), |format| options.agree_with(format))?;
        let kept =
            args.keep.as_deref().map(|path| input::any_stencil(path, options)).transpose()?;
        let aim = Aim::new()
            .symmetry(args.symmetry.unwrap_or_default())
            .seed(options.seed.unwrap_or(0))
            .list_unneeded(args.unneeded);
        let aim = args.grade.into_iter().fold(aim, Aim::grade);
        Ok(Mender { aim, kept, format: args.to, look: options.pictures() })
    }

    fn answer(&self, job: &Job, limits: &Limits, out: &mut Sheet) -> io::Result<Option<Stop>> {
        let entry = &job.entry;
        let aim = match self.aim(&entry.board) {
            Ok(aim) => aim,
            Err(why) => {
                out.remark(about(job, format!("the mask of `--keep` does not fit: {why}")));
                out.end_here(Exit::BadInput);
                return Ok(None);
            }
        };
        let revision = entry.board.query().limits(limits).revise(&aim);
        match (self.format, self.look, &revision.best) {
            (Some(format), _, Some(best)) => write_board(job, best, format, out)?,
            (Some(_), _, None) => {}
            (None, Some(look), _) => Account { entry, look, out }.write(&revision)?,
            (None, None, _) => {
                out.json(Json::of(&entry.board).title(entry.title.as_deref()).revision(&revision))?
            }
        }
        if let Some(error) = revision.shortfall.as_ref().filter(|_| revision.stop().is_none()) {
            out.remark(about(job, error));
            let is_impossible = matches!(error, GenerateError::Impossible { .. });
            out.note(if is_impossible { Exit::BadInput } else { Exit::Limit });
        }
        Ok(revision.stop())
    }

    fn aim(&self, board: &AnyBoard) -> Result<Aim, GenerateError> {
        let kept = self.kept.as_ref().map(|kept| kept.onto(board, None)).transpose()?;
        Ok(self.aim.clone().keep(kept.iter().flat_map(|kept| kept.cells())))
    }
}

fn about(Job { index, input, entry }: &Job, text: impl Display) -> String {
    format!("{input}: line {}: board {}: {text}", entry.line, index + 1)
}

fn write_board(job: &Job, best: &Mended, format: Format, out: &mut Sheet) -> io::Result<()> {
    match format.write(&mended(&job.entry, best)) {
        Ok(written) => {
            written.losses.iter().for_each(|loss| out.remark(about(job, loss)));
            out.write_all(written.text.as_bytes())?;
        }
        Err(error) => {
            out.remark(about(job, error));
            out.end_here(Exit::BadInput);
        }
    }
    Ok(())
}

fn mended(draft: &Entry, best: &Mended) -> Entry {
    let mut entry = Entry::of(best.board.clone());
    entry.title.clone_from(&draft.title);
    entry
}

/// A revision in words and pictures.
struct Account<'a, 'b> {
    entry: &'a Entry,
    look: Look,
    out: &'a mut Sheet<'b>,
}

impl Account<'_, '_> {
    fn write(&mut self, revision: &Revision) -> io::Result<()> {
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
        match (&revision.best, &revision.unneeded) {
            (Some(best), Some(unneeded)) => self.write_unneeded(best, unneeded),
            _ => Ok(()),
        }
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
                (None, Some(clue)) => writeln!(self.out, "  - add {} at {cell}", a_number(clue)),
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
    format!("the {} at {cell}", board.into().clue(cell).unwrap_or(0))
}
