//! The options of `fences draw`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, value_parser};
use zombie_fences::draw::Paper;

use crate::options::Inputs;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_help_heading = "Drawing")]
pub struct Args {
    /// The file to write: .svg, .png or .pdf, or .txt for steps; `-` is standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,

    /// Write this kind of file, whatever its name [default: by its extension; with none, svg]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<Kind>,

    /// Draw the loop: on a lone board, or at the back of a book
    #[arg(long)]
    pub solution: bool,

    /// Draw a heat map of how many loops use each wall, where `--solution` would draw the loop
    #[arg(long, conflicts_with = "solution")]
    pub by_wall: bool,

    /// Draw the steps in the JSON of `hint` or `explain`, each with its words; also as text
    #[arg(long, conflicts_with_all = ["solution", "by_wall", "per_page"])]
    pub steps: bool,

    /// Head the picture or the book with this
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,

    /// Lay the boards out on this paper [default: a4 for a PDF]
    #[arg(long, value_parser = papers(), ignore_case = true)]
    pub paper: Option<Paper>,

    /// Put this many puzzles on a page [default: up to 6, as their size allows]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=100))]
    pub per_page: Option<u16>,

    /// Draw in black and white
    #[arg(long)]
    pub mono: bool,

    /// Pixels to the inch of a PNG [default: 192; 96 for a very large picture]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(10..=2400))]
    pub dpi: Option<u16>,

    /// Set the words of a PNG or PDF in this TrueType or OpenType font; may be repeated
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,

    #[command(flatten, next_help_heading = "Arguments")]
    pub inputs: Inputs,
}

const EXAMPLES: &str = "\
Examples:
  fences draw -o puzzle.png puzzle.txt
  fences longest --json board.txt | fences draw --solution -o loop.svg
  fences explain --json puzzle.txt | fences draw --steps -o walk-through.pdf
  fences draw --by-wall -o loose.png draft.txt
  fences draw --solution --title 'Sunday loops' --per-page 4 -o book.pdf puzzles.txt";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    #[value(alias = "txt")]
    Text,
}

impl Args {
    pub fn kind(&self) -> Result<Kind, String> {
        match self.named_kind()? {
            Kind::Text if !self.steps => {
                Err("only `--steps` are drawn as text; for a board, write \
                 .svg, .png or .pdf, or use `fences solve`"
                    .to_owned())
            }
            kind => Ok(kind),
        }
    }

    fn named_kind(&self) -> Result<Kind, String> {
        match (self.to, self.output.extension()) {
            (Some(kind), _) => Ok(kind),
            (None, None) => Ok(Kind::Svg),
            (None, Some(extension)) => {
                Kind::from_str(&extension.to_string_lossy(), true).map_err(|_| {
                    let name = &self.output;
                    format!(
                        "{name:?} does not end in .svg, .png or .pdf; rename it, or use `--to KIND`"
                    )
                })
            }
        }
    }
}

fn papers() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}
