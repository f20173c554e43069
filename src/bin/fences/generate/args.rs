//! The options of `fences generate`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use zombie_fences::format::Format;
use zombie_fences::{Board, Grade, Symmetry, Technique};

use crate::options::{formats, one_of, techniques};

#[derive(clap::Args)]
#[command(next_help_heading = "Composing")]
pub struct Args {
    /// The size in cells, such as 10x10 [default: that of the mask or the loop]
    #[arg(value_name = "ROWSxCOLS", value_parser = size, required_unless_present_any = ["mask", "hidden"])]
    #[arg(help_heading = "Arguments")]
    pub size: Option<(usize, usize)>,

    /// Make this many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub puzzles: usize,

    /// Make them yield to this grade and resist the one below [default: medium, where it can be]
    #[arg(long, value_parser = one_of(Grade::ALL, Grade::name))]
    pub grade: Option<Grade>,

    /// Place the clues with this symmetry; with no value, `rotate`
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), num_args = 0..=1)]
    #[arg(default_missing_value = "rotate")]
    pub symmetry: Option<Symmetry>,

    /// Put clues exactly where this picture has `#` or `x`, or where this board has clues
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,

    /// Make their solution call for this technique; may be repeated
    #[arg(long, value_name = "TECHNIQUE", value_parser = techniques())]
    pub needs: Vec<Technique>,

    /// Hide this loop: a picture of its inside, or a board with a loop, its walls or one solution
    #[arg(long = "loop", value_name = "FILE")]
    pub hidden: Option<PathBuf>,

    /// Write this format [default: sized]
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub to: Option<Format>,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    let (rows, cols) = sides.ok_or("expected rows and columns, such as 10x10")?;
    Board::blank(rows, cols).map(|_| (rows, cols)).map_err(|error| error.to_string())
}
