//! `fences draw`: a picture of one board, a book of several, or a walk through their steps.
//!
//! A file is one answer for all the boards, so this is no batch: it reads them all, finds their loops,
//! makes the file in memory and only then saves it. Whatever goes wrong, there is no half a book.

mod args;
mod book;
mod save;
mod steps;
mod study;

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::{fs, process};

use zombie_fences::draw::{
    Book, Lesson, Page, Picture, Press, PressError, Study, Trim, Walkthrough, Words,
};

pub use args::Args;
use args::Kind;
use save::Destination;

use crate::input::{Input, Job};
use crate::options::{Inputs, Options};
use crate::output::say;
use crate::{Exit, interrupt};

/// How many characters or captions a warning names.
const EXAMPLES: usize = 5;

/// Why no file was written.
enum Failure {
    Bad(String),
    Interrupted,
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Bad(message)
    }
}

/// Draws the boards of the inputs, and ends the process.
pub fn run(mut args: Args, inputs: Inputs, options: &Options) -> ! {
    let inputs = inputs.and(Inputs { paths: std::mem::take(&mut args.inputs.paths) });
    let exit = match draw(&args, inputs, options) {
        Ok(exit) => exit,
        Err(Failure::Interrupted) => Exit::Limit,
        Err(Failure::Bad(message)) => {
            say(&message);
            Exit::BadInput
        }
    };
    process::exit(exit.code())
}

fn draw(args: &Args, inputs: Inputs, options: &Options) -> Result<Exit, Failure> {
    let cancel = interrupt::listen();
    interrupt::set_idle(true);

    // What is wrong with the command is found before any time is spent on the boards.
    if options.json {
        let advice = "for JSON, use `fences solve --json` or `fences convert --to json`";
        return Err(format!("`draw` writes pictures and takes no `--json`; {advice}").into());
    }
    let kind = args.kind()?;
    let (trim, words) = (args.book.trim(args.paper)?, args.book.words()?);
    let cannot_write = |error| format!("cannot write {:?}: {error}", args.output);
    let destination = Destination::find(&args.output).map_err(cannot_write)?;
    if matches!(kind, Kind::Png | Kind::Pdf) && destination.is_terminal() {
        return Err("a PNG or PDF would garble the terminal; use `-o FILE`".to_owned().into());
    }
    let read_font = |path| fs::read(path).map_err(|error| format!("{path:?}: {error}"));
    let fonts = args.font.iter().map(read_font).collect::<Result<Vec<_>, _>>()?;
    let press = fonts.iter().zip(&args.font).try_fold(Press::new(), |press, (font, path)| {
        press.with_font(font).map_err(|error| format!("{path:?}: {error}"))
    })?;

    let jobs = Input::new(inputs, options).read_all("draw")?;
    let studies = study::each(&jobs, args, &words, options, &cancel)?;
    let mut printer = Printer { args, kind, trim, words: &words, press, losses: Losses::default() };
    let file = if args.steps {
        let mut look = options.look();
        look.color &= destination.is_terminal();
        printer.walk_through(steps::lessons(&jobs, &steps::read(&jobs, options)?, look))?
    } else {
        printer.print(&jobs, &studies)?
    };
    if cancel.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    destination.write(&file).map_err(cannot_write)?;
    if !options.quiet {
        printer.losses.report();
    }
    Ok(if studies.iter().any(|it| it.stop().is_some()) { Exit::Limit } else { Exit::Answered })
}

struct Printer<'a> {
    args: &'a Args,
    kind: Kind,
    trim: Trim,
    words: &'a Words,
    press: Press<'a>,
    losses: Losses,
}

impl Printer<'_> {
    /// `studies` has one for each job.
    fn print(&mut self, jobs: &[Job], studies: &[Study]) -> Result<Vec<u8>, String> {
        let Args { title, per_page, book: options, .. } = self.args;
        let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
        for (Job { entry, .. }, study) in jobs.iter().zip(studies) {
            let picture = Picture::of(&entry.board).caption(entry.title.as_deref());
            puzzles.push(study.graded(picture).with_marks(&entry.marks));
            solutions.extend(study.solved(picture));
        }
        if solutions.len() == 1 && per_page.is_none() && !options.has_parts() {
            puzzles = std::mem::take(&mut solutions);
        }

        let has_pages = self.kind == Kind::Pdf || self.args.wants_pages();
        let has_words = title.is_some() || options.caption.is_some() || options.has_parts();
        if let ([lone], false) = (&puzzles[..], has_pages || has_words) {
            return self.encode([lone.page()].into_iter());
        }
        let book = Book::new(puzzles).solutions(solutions).title(title.as_deref());
        let book = options.apply(book).words(self.words);
        if !has_pages {
            return self.encode([book.sheet()].into_iter());
        }
        let per_page = per_page.and_then(|count| NonZeroUsize::new(count.into()));
        self.encode(book.trim(self.trim).per_page(per_page).pages())
    }

    fn walk_through(&mut self, lessons: Vec<Lesson>) -> Result<Vec<u8>, String> {
        let title = self.args.title.as_deref();
        let walkthrough = Walkthrough::new(lessons).title(title).words(self.words);
        match (self.kind, self.args.wants_pages()) {
            (Kind::Text, _) => Ok(walkthrough.to_text().into_bytes()),
            (Kind::Svg | Kind::Png, false) => self.encode([walkthrough.sheet()].into_iter()),
            _ => self.encode(walkthrough.pages(self.trim)),
        }
    }

    fn encode(&mut self, pages: impl Iterator<Item = Page>) -> Result<Vec<u8>, String> {
        let Printer { args, kind, press, losses, .. } = self;
        let pages = pages.map(|page| page.palette(args.palette())).inspect(|page| {
            losses.shortened.extend(page.shortened().map(str::to_owned));
            if *kind != Kind::Svg {
                losses.missing.extend(press.missing(page));
            }
        });
        match kind {
            Kind::Pdf => press.pdf(pages).map_err(|error| error.to_string()),
            Kind::Text => unreachable!("text has no pages"),
            Kind::Svg => Ok(only_page(pages)?.to_svg().into_bytes()),
            Kind::Png => png(press, &only_page(pages)?, args.dpi)
                .map_err(|error| format!("{error}; choose another `--dpi`, or write a PDF")),
        }
    }
}

fn only_page(mut pages: impl Iterator<Item = Page>) -> Result<Page, String> {
    match (pages.next(), pages.count()) {
        (Some(page), 0) => Ok(page),
        (_, more) => Err(format!(
            "the book has {} pages, which takes a PDF; \
             without `--paper`, `--per-page` and the options of a book it is one picture",
            more + 1
        )),
    }
}

/// By default a picture is sharp on a dense screen, unless that makes it too large to open with ease.
fn png(press: &Press, page: &Page, dpi: Option<u16>) -> Result<Vec<u8>, PressError> {
    const LARGE_SQUARE_INCHES: f32 = 30.0 * 30.0;
    let is_large = page.width() * page.height() / (72.0 * 72.0) > LARGE_SQUARE_INCHES;
    press.png(page, dpi.unwrap_or(if is_large { 96 } else { 192 }).into())
}

/// What the pages could not show of the words that they were given.
#[derive(Default)]
struct Losses {
    shortened: BTreeSet<String>,
    missing: BTreeSet<char>,
}

impl Losses {
    fn report(&self) {
        if !self.shortened.is_empty() {
            let list = list(self.shortened.iter().map(|text| format!("\"{text}\"")));
            say(&format!("too long for its place, and cut short: {list}"));
        }
        if !self.missing.is_empty() {
            let list = list(self.missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))));
            say(&format!("drawn as a box, for want of a font: {list}; add one with `--font FILE`"));
        }
    }
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(EXAMPLES);
    let named = items.take(EXAMPLES).collect::<Vec<_>>().join(", ");
    if more == 0 { named } else { format!("{named} and {more} more") }
}
