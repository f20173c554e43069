//! Text to boards ([`Reader`]), and boards ([`Format::write`]) and answers ([`Json`]) to text.
//!
//! ```
//! use zombie_fences::format::Reader;
//! let text = "2\n22\n22\n\n1\n-\n\n0\n";
//! for entry in Reader::new(text.as_bytes()) {
//!     assert!(entry?.board.longest().length().is_some());
//! }
//! # Ok::<(), zombie_fences::format::ReadError>(())
//! ```

// `lines` cuts bytes into lines, and `grammars` lists the formats that show a signature in their
// first few. Each of those has a file with a `Parser`, and `preamble` takes what stands between its
// boards. Any other text is for `plain`, once `recognise` has told a header from a row; `header`,
// `row`, `blanks` and `title` say what one line means. `reader` drives it all; `write` goes back.
mod addresses;
mod array;
mod blanks;
mod complaint;
mod context;
#[cfg_attr(target_family = "wasm", path = "undecoded.rs")]
mod decode;
mod draft;
mod entry;
mod error;
mod games;
mod grammars;
mod header;
mod heading;
mod ids;
mod janko;
mod json;
mod kanpen;
mod lines;
mod link;
mod loopy;
mod oddities;
mod pencilbox;
mod penpa;
mod picture;
mod pieces;
mod plain;
mod preamble;
mod reader;
mod recognise;
mod row;
mod rows;
mod savefile;
mod signature;
mod silhouette;
mod stencil;
mod title;
mod url;
mod write;

pub use complaint::{Advice, Setting};
pub use entry::Entry;
pub use error::{ReadError, Warning};
pub use json::{Json, StepError};
pub use reader::{AnyReader, Reader};
pub use stencil::Stencil;
pub use write::{Loss, WriteError, Written};

use crate::board::AnyBoard;
use crate::name::by_name;

/// A way to write boards down.
///
/// ```
/// use zombie_fences::format::Format;
/// assert_eq!("grid".parse(), Ok(Format::Grid));
/// assert!(Format::ALL.iter().any(|format| format.name() == "icpc"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Square boards, each under a line with its side; a line with `0` ends them.
    Icpc,
    /// Boards, each under a line with its rows and columns.
    Sized,
    /// Rows alone; a blank line parts boards.
    Grid,
    /// Addresses of puzz.link and pzv.jp, one on a line. Any other address with a board may stand
    /// among them: Kanpen's, our page's, and those of the formats below.
    Url,
    /// Games saved from those sites, with a player's marks.
    Pzprv3,
    /// Game IDs of Simon Tatham's Loopy, one on a line; it also reads Loopy's saved games.
    Loopy,
    /// Objects as [`Json`] writes them, one after another or in an array.
    Json,
    /// Boards drawn in characters, with a player's marks.
    Picture,
    /// Lists of lists of cells, as JSON, Python and NumPy write them.
    Array,
    /// Addresses from puzz.link's "Duplicate the board", which carry a player's marks.
    Duplicate,
    /// Addresses of Penpa+, which are written with answer checking.
    Penpa,
    /// Games saved from PencilBox, with a player's marks; it also reads their XML.
    Pencilbox,
    /// The blocks of text in the pages of janko.at.
    Janko,
    /// Games as Loopy saves them, with a player's marks.
    LoopySave,
}

by_name!(Format, "format");

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Icpc,
        Format::Sized,
        Format::Grid,
        Format::Url,
        Format::Pzprv3,
        Format::Loopy,
        Format::Json,
        Format::Picture,
        Format::Array,
        Format::Duplicate,
        Format::Penpa,
        Format::Pencilbox,
        Format::Janko,
        Format::LoopySave,
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Format::Icpc => "icpc",
            Format::Sized => "sized",
            Format::Grid => "grid",
            Format::Url => "url",
            Format::Pzprv3 => "pzprv3",
            Format::Loopy => "loopy",
            Format::Json => "json",
            Format::Picture => "picture",
            Format::Array => "array",
            Format::Duplicate => "duplicate",
            Format::Penpa => "penpa",
            Format::Pencilbox => "pencilbox",
            Format::Janko => "janko",
            Format::LoopySave => "loopy-save",
        }
    }

    /// The format that a line shows by itself, as an address or an ID does and a file name does not.
    ///
    /// ```
    /// use zombie_fences::format::Format;
    /// assert_eq!(Format::of_line("https://puzz.link/p?slither/3/3/a"), Some(Format::Url));
    /// assert_eq!(Format::of_line("boards/3x3.txt"), None);
    /// ```
    pub fn of_line(line: &str) -> Option<Format> {
        signature::format_of(line)
    }

    /// Whether a board is one line, as an address is.
    fn is_one_line(self) -> bool {
        matches!(self, Format::Url | Format::Duplicate | Format::Penpa | Format::Loopy)
    }
}

/// What reading some more text leads to: perhaps a board.
type Parsed = Result<Option<Entry<AnyBoard>>, ReadError>;
