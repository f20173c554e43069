//! The options of `fences generate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use zombie_fences::format::Format;
use zombie_fences::{Board, Grade, Symmetry, Technique, Tiling};

use crate::options::{formats, one_of, techniques};

#[derive(clap::Args)]
#[command(next_help_heading = "Composing")]
pub struct Args {
    /// The size, such as 10x10 [default: that of the shape, the mask or the loop]
    #[arg(value_name = "ROWSxCOLS", value_parser = size, help_heading = "Arguments")]
    #[arg(required_unless_present_any = ["board", "shape", "mask", "hidden"])]
    pub size: Option<(usize, usize)>,

    /// Make this many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub puzzles: usize,

    /// Make them yield to this grade and resist the one below [default: medium, where it can be]
    #[arg(long, value_parser = one_of(Grade::ALL, Grade::name))]
    pub grade: Option<Grade>,

    /// Give them this score, or scores in a range such as 220-260; the hundreds are the grade
    #[arg(long, value_name = "RANGE", value_parser = scores, allow_negative_numbers = true)]
    pub score: Option<RangeInclusive<u32>>,

    /// Make the series rise evenly through its scores, or its grade, or else from easy to hard
    #[arg(long)]
    pub rising: bool,

    /// Make their solution call for this technique; may be repeated
    #[arg(long, value_name = "TECHNIQUE", value_parser = techniques())]
    pub needs: Vec<Technique>,

    /// Hide this loop: a picture of its inside, or a board with a loop, its walls or one solution
    #[arg(long = "loop", value_name = "FILE")]
    pub hidden: Option<PathBuf>,

    /// Write this format [default: sized; json if the board is no rectangle of squares]
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub to: Option<Format>,

    /// Lay this tiling [default: squares]
    #[arg(long, value_name = "NAME", value_parser = one_of(Tiling::ALL, Tiling::name))]
    #[arg(help_heading = "The board")]
    pub tiling: Option<Tiling>,

    /// Take the cells of this board, such as a map in JSON; its clues play no part
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "tiling"])]
    #[arg(help_heading = "The board")]
    pub board: Option<PathBuf>,

    /// Cut the board to this outline: a picture with `#` where cells stay and `.` where they go
    #[arg(long, value_name = "FILE", help_heading = "The board")]
    pub shape: Option<PathBuf>,

    /// Place the clues with this symmetry; with no value, `rotate`
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), num_args = 0..=1)]
    #[arg(default_missing_value = "rotate", help_heading = "Style")]
    pub symmetry: Option<Symmetry>,

    /// Put clues exactly where this picture has `#` or `x`, or where this board has clues
    #[arg(long, value_name = "FILE", help_heading = "Style")]
    pub mask: Option<PathBuf>,

    /// Give this share of the cells a clue, such as 0.4 or 40%; with a range, 0.35-0.5, each differs
    #[arg(long, value_name = "D", value_parser = shares, allow_negative_numbers = true)]
    #[arg(help_heading = "Style")]
    pub density: Option<RangeInclusive<f64>>,

    /// Make the loop visit this share of the posts, or a share in this range
    #[arg(long, value_name = "F", value_parser = shares, allow_negative_numbers = true)]
    #[arg(help_heading = "Style")]
    pub fill: Option<RangeInclusive<f64>>,

    /// Give some clues these shares of all the clues, such as 0=0.15,3=0.2-0.3
    #[arg(long, value_name = "CLUE=SHARE", value_parser = clue_and_shares, value_delimiter = ',')]
    #[arg(help_heading = "Style")]
    pub mix: Vec<(u8, RangeInclusive<f64>)>,

    /// Vary the density, the fill and the share of 0s as published puzzles do
    #[arg(long, help_heading = "Style")]
    pub vary: bool,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    let (rows, cols) = sides.ok_or("expected rows and columns, such as 10x10")?;
    Board::blank(rows, cols).map(|_| (rows, cols)).map_err(|error| error.to_string())
}

/// One value, or two with `-` or `..` between them.
fn range<N>(text: &str, parse: impl Fn(&str) -> Option<N>) -> Option<RangeInclusive<N>> {
    let (least, most) =
        text.split_once("..").or(text.split_once(['-', '–'])).unwrap_or((text, text));
    Some(parse(least.trim())?..=parse(most.trim())?)
}

fn scores(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    range(text, |end| end.parse().ok())
        .ok_or("expected a score such as 240, or a range such as 220-260")
}

fn shares(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    let whole = if text.ends_with('%') { 100.0 } else { 1.0 };
    range(text, |end| Some(end.trim_end_matches('%').parse::<f64>().ok()? / whole))
        .ok_or("expected a share such as 0.4 or 40%, or a range such as 0.35-0.5")
}

fn clue_and_shares(text: &str) -> Result<(u8, RangeInclusive<f64>), &'static str> {
    let parts = text
        .split_once(['=', ':'])
        .and_then(|(clue, rest)| Some((clue.trim().parse().ok()?, rest)));
    let (clue, rest) = parts.ok_or("expected a clue and its share, such as 0=0.15")?;
    Ok((clue, shares(rest)?))
}
