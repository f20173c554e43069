//! The options of `fences draw` that design a book.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use clap::ArgGroup;
use zombie_fences::draw::{Book, Captions, Length, Trim, Words};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("parts").multiple(true).conflicts_with("steps"))]
pub struct BookArgs {
    /// Make a whole book: as the next six options together
    #[arg(long, group = "parts")]
    book: bool,

    /// Open with a title page
    #[arg(long, group = "parts")]
    title_page: bool,

    /// Add a table of contents
    #[arg(long, group = "parts")]
    contents: bool,

    /// Add a page of rules, with a worked example
    #[arg(long, group = "parts")]
    rules: bool,

    /// Sort the puzzles into chapters by grade
    #[arg(long, group = "parts")]
    chapters: bool,

    /// Give a PDF a bookmark for each part, puzzle and solution
    #[arg(long, group = "parts")]
    bookmarks: bool,

    /// Print the solutions, and by each puzzle the page of its own
    #[arg(long, group = "parts")]
    solution_pages: bool,

    /// Put this under the title, on a title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, group = "parts")]
    subtitle: Option<String>,

    /// Name the author, on a title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, group = "parts")]
    author: Option<String>,

    /// Write this over each board, with fields in braces: number, title, name, seed, grade, score,
    /// size, clues, solution-page [default: {name}, the title without its seed]
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, conflicts_with = "steps")]
    pub caption: Option<Captions>,

    /// Leave this much along each edge, such as 12mm or 0.5in [default: 15mm; less below a4]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    margin: Option<Length>,

    /// Mirror the pages for binding, with this much more margin at the spine
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    gutter: Option<Length>,

    /// Replace fixed words by those of this JSON object, for another language
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// Replace one fixed word, as in `solutions=Answers`; may be repeated
    #[arg(long, value_name = "KEY=TEXT")]
    word: Vec<String>,
}

impl BookArgs {
    pub fn apply<'a>(&'a self, book: Book<'a>) -> Book<'a> {
        book.title_page(self.has_title_page())
            .subtitle(self.subtitle.as_deref())
            .author(self.author.as_deref())
            .contents(self.book || self.contents)
            .rules(self.book || self.rules)
            .chapters(self.book || self.chapters)
            .bookmarks(self.book || self.bookmarks)
            .solution_pages(self.wants_solutions())
            .captions(self.caption.clone().unwrap_or_default())
    }

    pub fn wants_solutions(&self) -> bool {
        self.book || self.solution_pages
    }

    pub fn wants_pages(&self) -> bool {
        self.margin.or(self.gutter).is_some() || self.has_paged_parts()
    }

    /// Whether it is a book even of one board.
    pub fn has_parts(&self) -> bool {
        self.chapters || self.has_paged_parts()
    }

    fn has_paged_parts(&self) -> bool {
        self.has_title_page()
            || self.contents
            || self.rules
            || self.bookmarks
            || self.solution_pages
    }

    fn has_title_page(&self) -> bool {
        self.book || self.title_page || self.subtitle.is_some() || self.author.is_some()
    }

    pub fn trim(&self, paper: Option<Trim>) -> Result<Trim, String> {
        let trim = paper.unwrap_or_default();
        let trim = self.margin.map_or(Ok(trim), |margin| trim.margin(margin));
        let trim = self.gutter.into_iter().fold(trim, |trim, gutter| trim?.gutter(gutter));
        trim.map_err(|error| format!("{error}; choose another `--margin`, `--gutter` or `--paper`"))
    }

    pub fn words(&self) -> Result<Words, String> {
        let read = |path: &PathBuf| -> Result<Words, Box<dyn std::error::Error>> {
            let text = fs::read_to_string(path)?;
            let texts: BTreeMap<String, String> =
                serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                    format!("this is no JSON object of keys and texts: {error}")
                })?;
            Ok(texts.iter().try_fold(Words::new(), |words, (key, text)| words.with(key, text))?)
        };
        let words = match &self.words {
            Some(path) => read(path).map_err(|error| format!("{path:?}: {error}"))?,
            None => Words::new(),
        };
        self.word.iter().try_fold(words, |words, word| {
            let pair = word.split_once('=');
            let (key, text) =
                pair.ok_or_else(|| format!("`--word` takes KEY=TEXT, not {word:?}"))?;
            words.with(key, text).map_err(|error| format!("`--word`: {error}"))
        })
    }
}
