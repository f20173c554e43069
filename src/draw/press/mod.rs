//! PNG and PDF. Unlike an SVG they carry their own letters, so they need fonts.
//!
//! A page is only shapes and lines of text, so it goes straight to a rasteriser and a PDF writer. The
//! crates that convert SVG would parse back what we already have, at several times the build.

mod error;
mod fonts;
mod pdf;
mod png;

use super::page::Page;
pub use error::PressError;
use fonts::Fonts;

/// Writes pages as PNG or PDF, with the feature `press`. It uses no installed font, and the same
/// pages always give the same bytes.
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Book, Picture, Press};
/// let board = Board::parse("33\n--")?;
/// let (picture, press) = (Picture::new(&board), Press::new());
/// assert!(press.png(&picture.page(), 192.0)?.starts_with(b"\x89PNG"));
/// assert!(press.pdf(Book::new([picture; 8]).pages())?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Press<'a> {
    fonts: Fonts<'a>,
}

impl<'a> Press<'a> {
    /// A press with DejaVu Sans Condensed: Latin, Greek, Cyrillic, Hebrew, Arabic and more.
    pub fn new() -> Press<'a> {
        Press { fonts: Fonts::new() }
    }

    /// Adds the content of a font file. Each letter comes from the first added font that has it, or
    /// else from the press's own.
    pub fn with_font(mut self, font: &'a [u8]) -> Result<Press<'a>, PressError> {
        self.fonts.add(font).ok_or(PressError::Font)?;
        Ok(self)
    }

    /// The characters on a page that no font has. Each is drawn as a box; a PDF still holds it as
    /// text, to be searched or copied.
    ///
    /// ```
    /// use zombie_fences::Board;
    /// use zombie_fences::draw::{Picture, Press};
    /// let page = Picture::new(&Board::blank(1, 1)?).caption(Some("Петля 輪")).page();
    /// assert_eq!(Press::new().missing(&page), ['輪']);
    /// # Ok::<(), zombie_fences::BoardError>(())
    /// ```
    pub fn missing(&self, page: &Page) -> Vec<char> {
        let runs = Vec::from_iter(page.texts.iter().flat_map(|text| self.fonts.set(text).runs));
        runs.iter().flat_map(fonts::Run::missing).collect()
    }

    /// A page as a PNG, with `dpi` pixels to the inch. At 96 it is as large as the SVG.
    pub fn png(&self, page: &Page, dpi: f32) -> Result<Vec<u8>, PressError> {
        png::write(page, dpi, &self.fonts)
    }

    /// Pages as a PDF, whose words can be searched and copied. It embeds as much of each font as it
    /// uses.
    pub fn pdf(&self, pages: impl IntoIterator<Item = Page>) -> Result<Vec<u8>, PressError> {
        pdf::write(&Vec::from_iter(pages), &self.fonts)
    }
}

impl Default for Press<'_> {
    fn default() -> Self {
        Press::new()
    }
}

impl std::fmt::Debug for Press<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Press").finish_non_exhaustive()
    }
}
