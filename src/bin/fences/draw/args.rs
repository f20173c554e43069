//! The options of `fences draw`.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{ValueEnum, value_parser};
use zombie_fences::draw::{Palette, Trim};

use super::book::BookArgs;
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

    /// Draw the steps or faults in the JSON of `hint`, `explain` or `check`, with their words; also as text
    #[arg(long, conflicts_with_all = ["solution", "by_wall", "per_page"])]
    pub steps: bool,

    /// Head the picture or the book with this
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,

    /// Lay the boards out on this paper, or any such as 6x9in or 148x210mm [default: a4 for a PDF]
    #[arg(long, value_parser = Papers)]
    pub paper: Option<Trim>,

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

    #[command(flatten, next_help_heading = "Books")]
    pub book: BookArgs,

    #[command(flatten, next_help_heading = "Arguments")]
    pub inputs: Inputs,
}

const EXAMPLES: &str = "\
Examples:
  fences draw -o puzzle.png puzzle.txt
  fences longest --json board.txt | fences draw --solution -o loop.svg
  fences explain --json puzzle.txt | fences draw --steps -o walk-through.pdf
  fences draw --by-wall -o loose.png draft.txt
  fences draw --solution --title 'Sunday loops' --per-page 4 -o book.pdf puzzles.txt
  fences draw --book --paper 6x9in --gutter 6mm --mono -o book.pdf puzzles.txt";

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

    pub fn palette(&self) -> Palette {
        if self.mono { Palette::Mono } else { Palette::Color }
    }

    /// Whether an option asks for paper, whatever the kind of file.
    pub fn wants_pages(&self) -> bool {
        self.paper.is_some() || self.per_page.is_some() || self.book.wants_pages()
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

/// Takes any size, and offers the named ones to the help and to a shell.
#[derive(Clone)]
struct Papers;

impl TypedValueParser for Papers {
    type Value = Trim;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Trim, clap::Error> {
        str::parse::<Trim>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Trim::names().map(PossibleValue::new)))
    }
}
