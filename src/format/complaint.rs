//! All that can be wrong with a text, or doubtful about it, in words.

use std::io;

use super::Format;
use crate::board::{Board, MapError};
use crate::harmless::harmless;
use crate::name::NameError;

/// The characters shown on each side of a spot.
pub(super) const REACH: usize = 40;

/// What is wrong with some text, and how many bytes into it.
pub(super) type Flaw = (Complaint, usize);

#[derive(Debug, thiserror::Error)]
pub(super) enum Complaint {
    #[error("{0}")]
    Io(io::Error),
    #[error("the input is empty: it holds no board")]
    Empty,
    #[error("more than 64 MiB of text for one board")]
    TooMuchText,
    #[error(
        "more than {} MiB of {what} for one board: the memory limit allows no more",
        *bytes as f64 / f64::from(1 << 20)
    )]
    OverMemory { what: &'static str, bytes: usize },
    #[error("a board has 1 to {} cells a side", Board::MAX_SIDE)]
    Size,
    #[error("short row: it has {found} of the board's {cols} cells")]
    ShortRow { found: usize, cols: usize },
    #[error("long row: it has {found} cells, and the board is {cols} wide")]
    LongRow { found: usize, cols: usize },
    #[error("missing row: the board from line {start} ends after {found} of its {rows} rows")]
    MissingRow { start: u64, found: usize, rows: usize },
    #[error(
        "the header says {rows} rows of {cols} cells, and this row has {rows}: the header fits with \
         its numbers swapped, as `{cols} {rows}`, since rows come first"
    )]
    Swapped { rows: usize, cols: usize },
    #[error("a row where a header should be: an extra row, or a board with no header")]
    ExtraRow,
    #[error("clue over 4: a cell has only four walls")]
    BigClue,
    #[error("stray character {0:?}: a cell is a clue from 0 to 4, or `-` for a blank")]
    Stray(char),
    #[error("two cells with no separator, in a row that has separators")]
    Crowded,
    #[error("the board mixes rows that have separators with rows that have none")]
    MixedRows,
    #[error("this could be a damaged row or header; if it is a title, start it with `#`")]
    DoubtfulTitle,
    #[error(
        "this is a header if each line ends in a spare separator, and a row if not; name the format"
    )]
    HeaderOrRow,
    #[error(
        "this line holds a board among other text: put the board on a line of its own, or if it is \
         a title, start it with `#`"
    )]
    BoardInTitle,
    #[error("no board follows this text, so it is skipped")]
    Skipped,
    #[error("no board follows this text")]
    LoneTitle,
    #[error("this input is in the `icpc` format, where a header is one number")]
    NotIcpc,
    #[error("this input is in the `sized` format, where a header is `ROWS COLS`")]
    NotSized,
    #[error("more input after the final `0` on line {0}")]
    AfterEnd(u64),
    #[error("a second board starts on line {0}, where only one is expected")]
    SecondBoard(u64),
    #[error("this is in the `{0}` format, and the input is not: a file has one format")]
    OtherFormat(&'static str),
    #[error("this could be a damaged board; if it is a title, start it with `#`")]
    DoubtfulLine,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("bad JSON: {}", harmless(.0))]
    Json(String),
    #[error("`{field}` is {stated}, but `clues` has {found}")]
    SizeMismatch { field: &'static str, stated: String, found: usize },
    #[error("this is not the size of the picture, {rows}x{cols}")]
    PictureSize { rows: usize, cols: usize },
    #[error(
        "stray character {0:?}: this is no board, and a picture has only `#` for a cell and `.` for a gap"
    )]
    StrayInSilhouette(char),
    #[error("this row is out of line with the one above: a space is no gap, so write `.` for each")]
    SpaceAsGap,
    #[error("{0}: draw the shape with `#` for a cell and `.` for a gap")]
    Shapeless(&'static str),
    #[error("this wall is off the board")]
    WallOffBoard,
    #[error("this wall is in both `walls` and `crosses`")]
    WallAndCross,
    #[error("the loop has far more posts than any board")]
    EndlessLoop,
    #[error(
        "expected an address that holds its puzzle, such as `https://puzz.link/p?slither/3/2/3ch`: \
         nothing is fetched. If this is a title, start it with `#`"
    )]
    NoAddress,
    #[error("expected a Loopy ID, such as `3x3t0:3b2e`. If this is a title, start it with `#`")]
    NoId,
    #[error("this puzzle is `{0}`, not Slitherlink")]
    OtherPuzzle(String),
    #[error("`f` asks that the loop visit every post: that is another puzzle, with other answers")]
    EveryPost,
    #[error("`{0}` marks a variant with rules of its own, not plain Slitherlink")]
    Variant(String),
    #[error(
        "the tiling is {0}, which is not periodic: such a board is read as JSON, and not as an ID"
    )]
    Aperiodic(&'static str),
    #[error("this is no tiling of Loopy's that is known here: those are `t0` to `t17`")]
    UnknownTiling,
    #[error("this board is a map of polygons, where only a rectangle of squares will do")]
    NotSquares,
    #[error("{0}")]
    Map(MapError),
    #[error("{0}")]
    Name(NameError),
    #[error("{0} {1}: expected {2}")]
    ExpectedIn(&'static str, usize, &'static str),
    #[error("a map has {0} {1} at most")]
    TooMany(usize, &'static str),
    #[error("this ID names no tiling, so it could be of another game; Loopy's squares are `t0`")]
    NoTiling,
    #[error(
        "this ID has no clues, only a size and perhaps a seed: in Loopy, copy the ID with a `:` \
         from Game > Specific"
    )]
    NoClues,
    #[error("stray character {0:?}: the cells are spelled with {1}")]
    StrayInBody(char, &'static str),
    #[error("this goes beyond the board's {0} cells")]
    LongBody(usize),
    #[error("the ID ends after {found} of the board's {count} cells")]
    ShortBody { found: usize, count: usize },
    #[error("a row of {section} has {wanted} items, and this has {found}")]
    RowLength { section: &'static str, found: usize, wanted: usize },
    #[error("missing row: the game from line {start} has {found} of its {rows} rows of {section}")]
    ShortSection { start: u64, section: &'static str, found: usize, rows: usize },
    #[error("expected a list of rows, and this is a list of cells: put brackets round the rows")]
    FlatList,
    #[error("the record has no `clues`, and no field that is a puzzle's address or ID")]
    NoBoardInRecord,
    #[error("this is a second puzzle in one record, which has no `clues` to say which is meant")]
    TwoBoardsInRecord,
    #[error("bad XML: {}", harmless(.0))]
    Xml(String),
    #[error("in the text that this address holds, {0}")]
    Within(Box<Complaint>),
    #[error(
        "the address ends early, after {found} of the board's {count} cells: the rest are taken for blanks"
    )]
    ShortAddress { found: usize, count: usize },
    #[error("this Penpa+ address is cut short or damaged: {0}")]
    DamagedDrawing(&'static str),
    #[error("this address is cut short or damaged")]
    DamagedPacking,
    #[error("this address unpacks to more than {} MiB", *.0 as f64 / f64::from(1 << 20))]
    Inflated(usize),
    #[error(
        "the drawing has {0}, and so may be a variant with rules of its own: only plain Slitherlink is read"
    )]
    ForeignDrawing(String),
    #[error("the drawing has things that are no part of Slitherlink's rules: {0}")]
    Decorated(String),
    #[error(
        "{0:?} may be of Sheep and Wolves, a variant with rules of its own, not plain Slitherlink"
    )]
    SheepAndWolves(char),
    #[error("stray character {0:?} in a picture: {1} belongs here")]
    StrayInPicture(char, &'static str),
    #[error(
        "this could be a picture's row of posts, but it starts no picture that can be read here: a \
         file has one format, and in a picture rows of posts and of cells take turns"
    )]
    NoPicture,
    #[error("this picture shows only a part of its board")]
    Cropped,
    #[error(
        "this empty line is taken for a row of the picture; if it parts two pictures, add a second \
         empty line or a title"
    )]
    EmptyRowOrGap,
    #[error("this is taken for a board of one row, but it could be a picture's row of posts")]
    RowOfPosts,
    #[error(
        "this is taken for a row of blanks, but it could be the title's underline: if so, delete it"
    )]
    Underline,
    #[error(
        "this starts with `#`, as a comment does, but it fits as a row: if it is a comment, move it \
         above the board"
    )]
    HashRow,
    #[error("this is taken for a title, since it starts with `#`, but it would fit as the top row")]
    HashTitle,
    #[error(
        "the board has an index row or an index column, as pandas writes them: save it without, by \
         `header=False, index=False`"
    )]
    Labels,
    #[error(
        "the top row or the left column counts up, as an index does, and is taken for clues; pandas \
         leaves an index out under `header=False, index=False`"
    )]
    LabelsAsClues,
    #[error(
        "this is a header, and the rows below do not fit it; if it is a row, put a header above it"
    )]
    HeaderWithX,
    #[error(
        "this is taken for a row, since the rows below would not fit it as a header, `ROWS COLS`"
    )]
    HeaderAsRow,
    #[error("the board has no blank, and spaces that are taken for spacing")]
    Spaces,
    #[error("the board has no blank, and two 4s, which cannot both hold")]
    TwoFours,
    /// The cause, unless this is how the text writes a blank.
    #[error("{0}")]
    UnlessBlank(Box<Complaint>, String),
}

/// A way to tell the [`Reader`](super::Reader) what a text means, where it reads two ways.
///
/// ```
/// use zombie_fences::{Board, format::Setting};
/// let advice = Board::parse("53\n25").unwrap_err().advice().unwrap();
/// assert_eq!(advice.case, "If `5` stands for a blank");
/// assert_eq!(advice.setting, Setting::Blank("5".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// When it applies: the start of a sentence.
    pub case: String,
    /// What to set then.
    pub setting: Setting,
}

/// What a [`Reader`](super::Reader) can be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::format`](super::Reader::format).
    Format(Format),
    /// [`Reader::blank`](super::Reader::blank). It has no control character.
    Blank(String),
}

impl Advice {
    pub(super) fn format(case: &str, format: Format) -> Advice {
        Advice { case: case.to_owned(), setting: Setting::Format(format) }
    }

    fn blank(sign: &str) -> Advice {
        let name = if sign == " " { "a space".to_owned() } else { format!("`{sign}`") };
        Advice {
            case: format!("If {name} stands for a blank"),
            setting: Setting::Blank(sign.into()),
        }
    }
}

impl Complaint {
    pub fn other_puzzle(name: &str) -> Complaint {
        Complaint::OtherPuzzle(excerpt(name))
    }

    pub fn variant(flag: &str) -> Complaint {
        Complaint::Variant(excerpt(flag))
    }

    /// The same, with the advice that `sign` may be a blank, if anybody would write one so.
    pub fn unless_blank(self, sign: &str) -> Complaint {
        let has_clue = sign.len() > 2 && sign.contains(|c| ('0'..='4').contains(&c));
        let is_drawn = ["|", "+"].contains(&sign);
        match sign.chars().count() <= 8 && harmless(sign) == sign && !has_clue && !is_drawn {
            true => Complaint::UnlessBlank(Box::new(self), sign.to_owned()),
            false => self,
        }
    }

    pub fn advice(&self) -> Option<Advice> {
        Some(match self {
            Complaint::UnlessBlank(_, sign) => Advice::blank(sign),
            Complaint::HashRow | Complaint::HashTitle => Advice::blank("#"),
            Complaint::Spaces => Advice::blank(" "),
            Complaint::TwoFours => Advice::blank("4"),
            Complaint::NoTiling => Advice::format("If it is Loopy's", Format::Loopy),
            Complaint::Underline | Complaint::HeaderAsRow => {
                Advice::format("If it is a row", Format::Grid)
            }
            Complaint::RowOfPosts => Advice::format("If it is a board", Format::Grid),
            Complaint::Labels | Complaint::LabelsAsClues => {
                Advice::format("If they are clues", Format::Grid)
            }
            _ => return None,
        })
    }
}

/// The start of a text, fit to print.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(REACH) {
        Some((cut, _)) => format!("{}...", harmless(&text[..cut])),
        None => harmless(text),
    }
}
