//! Pictures of boards and their loops: for a terminal, a screen or a printer.
//!
//! ```
//! use zombie_fences::Board;
//! use zombie_fences::draw::{Picture, TextPicture};
//! let board = Board::parse("3-3")?;
//! let answer = board.longest();
//! println!("{}", TextPicture::new(&board).with_loop(answer.best()));
//! println!("{}", Picture::new(&board).with_loop(answer.best()).page().to_svg());
//! # Ok::<(), zombie_fences::format::ReadError>(())
//! ```

// `chart` says where the places of a board lie, squares or map, so that all else is written once.
// `picture` says what a board looks like, and `book` where boards go. Both end in a
// `page`, a list of shapes and texts that knows nothing of puzzles. `svg` and `press` write pages.
// `scene` says what stands out in a step, and `lesson` shows steps one after another.
mod book;
mod chart;
mod digits;
mod error;
mod frame;
mod guide;
mod heat;
mod ink;
mod leaf;
mod lesson;
mod page;
mod picture;
mod polygon;
#[cfg(feature = "press")]
mod press;
mod scene;
mod shape;
mod stamps;
mod style;
mod svg;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod trim;
mod words;
mod wrap;

#[doc(hidden)]
pub use book::{Back, Study};
pub use book::{Book, Captions};
pub use error::DesignError;
pub use ink::Palette;
pub use lesson::{Lesson, Walkthrough};
pub use page::Page;
pub use picture::Picture;
#[cfg(feature = "press")]
pub use press::{Press, PressError};
pub use text::{Highlight, TextPicture};
pub use trim::{Length, Paper, Trim};
pub use words::Words;
