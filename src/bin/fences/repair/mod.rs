//! `fences repair`: what would make a draft the puzzle that its setter wants.

mod account;

use std::io::{self, Write};
use std::path::PathBuf;

use zombie_fences::format::{Format, Json, Stencil};
use zombie_fences::{Aim, AnyBoard, GenerateError, Grade, Limits, Mended, Stop, Symmetry};

pub use account::clue_name;
use account::{Account, mended};

use crate::Exit;
use crate::batch::{self, Manner, Sheet};
use crate::input::{self, Job};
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
                out.remark(job.about(format!("the mask of `--keep` does not fit: {why}")));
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
            out.remark(job.about(error));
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

fn write_board(job: &Job, best: &Mended, format: Format, out: &mut Sheet) -> io::Result<()> {
    let first_word = job.entry.title.as_deref().and_then(|title| title.split([',', ' ']).next());
    let titled = first_word.and_then(|word| word.parse::<Grade>().ok());
    match format.write(&mended(&job.entry, best)) {
        Ok(written) => {
            if let Some(titled) = titled.filter(|&grade| grade != best.grade) {
                out.remark(job.about(format!("it is {}, but its title says {titled}", best.grade)));
            }
            written.losses.iter().for_each(|loss| out.remark(job.about(loss)));
            out.write_all(written.text.as_bytes())?;
        }
        Err(error) => {
            out.remark(job.about(error));
            out.end_here(Exit::BadInput);
        }
    }
    Ok(())
}
