//! Boards to text, in any format, with an account of what the format cannot hold.

use std::borrow::Cow;
use std::fmt;

use super::{
    Entry, Format, Json, array, games, janko, link, loopy, penpa, picture, savefile, title, url,
};
use crate::answer::Solution;
use crate::board::{Board, BoardRef, Marks, Paving, Post, Tiling, Wall};
use crate::budget::Limits;
use crate::harmless::harmless;

/// One board as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Whole lines. The texts of several boards, and then [`Format::ending`], make a file.
    pub text: String,
    /// Each way in which the text says less than its entry did.
    pub losses: Vec<Loss>,
}

/// Something that did not come through [`Format::write`] as it was. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The format has no titles.
    Title,
    /// The format cannot hold the title exactly.
    TitleSpelling,
    /// The format has no marks.
    Marks,
    /// The format has no place for the loop.
    Loop,
    /// The loop is there, but as a player's walls.
    LoopAsWalls,
    /// The `?` clues of an address or a saved game, which constrain nothing, are blanks.
    UnknownClues,
    /// The cell shades of a saved game are not kept.
    Shades,
    /// The rows are all there, but the first looks like a header to a reader not told the format.
    Recognition,
    /// The address checks no answer, since the board was not found to have exactly one loop.
    AnswerCheck,
    /// The loop is there, but only as the answer that is checked for.
    LoopAsAnswer,
    /// The map has the cells of one of Loopy's tilings, but its posts stood elsewhere.
    Positions,
    /// Marks, shades or the loop lay in a part of the board that was [cut](Entry::cut) away.
    CutAway,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Loss::Title => "the title is left out, since the format has no place for it",
            Loss::TitleSpelling => "the title is changed to fit the format; `json` holds any title",
            Loss::Marks => "the marks are left out; `json` holds them",
            Loss::Loop => "the loop is left out; `json` holds it",
            Loss::LoopAsWalls => "the loop is written as a player's walls",
            Loss::UnknownClues => "the `?` clues are written as blanks, which have the same loops",
            Loss::Shades => "the cell shades are left out",
            Loss::Recognition => {
                "if it is first in a file, its top row looks like a header: name the format to read it"
            }
            Loss::AnswerCheck => "no answer is checked, since the board was not found to have exactly one loop",
            Loss::LoopAsAnswer => "the loop is hidden, as the answer to check",
            Loss::Positions => "the posts are moved to where Loopy draws them; `json` holds any places",
            Loss::CutAway => "marks, shades or a loop are left out, since their places are cut away",
        })
    }
}

/// Why a board cannot be written in a format at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WriteError {
    #[error("`icpc` holds square boards only, and this is {rows}x{cols}; `sized` holds any")]
    #[non_exhaustive]
    NotSquare { rows: usize, cols: usize },
    #[error(
        "Loopy opens no board with a side under {}, and this is {rows}x{cols}",
        loopy::LEAST_SIDE
    )]
    #[non_exhaustive]
    TooSmallForLoopy { rows: usize, cols: usize },
    #[error(
        "Penpa+ opens no board with a side over {}, and this is {rows}x{cols}",
        penpa::MOST_SIDE
    )]
    #[non_exhaustive]
    TooLargeForPenpa { rows: usize, cols: usize },
    #[error("{0} is off the board")]
    OffBoard(Wall),
    #[error(
        "`{0}` holds only rectangles of squares, and this is a map of polygons; `json` holds any board"
    )]
    NoMaps(Format),
    #[error(
        "Loopy has only whole tilings, with their cells in its own order; `json` holds any board"
    )]
    NotLoopys,
    #[error(
        "Loopy opens no board of {tiling} under {}x{}, and this is {rows}x{cols}; `json` holds any board",
        loopy::least_sides(*tiling)[0],
        loopy::least_sides(*tiling)[1]
    )]
    #[non_exhaustive]
    TilingTooSmallForLoopy { tiling: Tiling, rows: usize, cols: usize },
}

impl Format {
    /// An entry as text in this format.
    ///
    /// ```
    /// use zombie_fences::format::{Entry, Format, Loss};
    /// let mut entry = Entry::new("32-\n---".parse()?);
    /// assert_eq!(Format::Url.write(&entry)?.text, "https://puzz.link/p?slither/3/2/3ch\n");
    /// assert!(Format::Icpc.write(&entry).is_err());
    /// entry.title = Some("Monday".into());
    /// assert_eq!(Format::Sized.write(&entry)?.text, "# Monday\n2 3\n32-\n---\n\n");
    /// assert_eq!(Format::Pzprv3.write(&entry)?.losses, [Loss::Title]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write<B>(self, entry: &Entry<B>) -> Result<Written, WriteError>
    where
        for<'a> &'a B: Into<BoardRef<'a>>,
    {
        self.write_within(entry, &Limits::new())
    }

    /// The same, with limits for a format that needs the board solved, as `penpa` does.
    pub fn write_within<B>(self, entry: &Entry<B>, limits: &Limits) -> Result<Written, WriteError>
    where
        for<'a> &'a B: Into<BoardRef<'a>>,
    {
        let Entry { title, marks, loop_posts, passed_over, .. } = entry;
        let game = Game { title: title.as_deref(), marks, loop_posts: loop_posts.as_deref() };
        let board = (&entry.board).into();
        if let Some((wall, _)) = marks.iter().find(|&(wall, _)| !board.has_wall(wall)) {
            return Err(WriteError::OffBoard(wall));
        }
        let mut written = Written { text: String::new(), losses: Vec::new() };
        match (self, board) {
            (Format::Json, _) => written.text = format!("{}\n", Json::entry(entry)),
            (Format::Loopy | Format::LoopySave, _) => written.loopy(self, board, game)?,
            (_, BoardRef::Squares(board)) => written.squares(self, board, game, limits)?,
            (_, BoardRef::Map(_)) => return Err(WriteError::NoMaps(self)),
        }
        written.lose(Loss::UnknownClues, passed_over.unknown_clues);
        let loses_shades = self != Format::Json && !entry.shades.is_empty();
        written.lose(Loss::Shades, passed_over.shades || loses_shades);
        written.lose(Loss::CutAway, passed_over.cut_away);
        Ok(written)
    }

    /// What follows the last board of a file.
    ///
    /// ```
    /// use zombie_fences::format::Format;
    /// assert_eq!((Format::Icpc.ending(), Format::Grid.ending()), ("0\n", ""));
    /// ```
    pub fn ending(self) -> &'static str {
        if self == Format::Icpc { "0\n" } else { "" }
    }
}

/// What an entry has beside its board.
#[derive(Clone, Copy)]
struct Game<'a> {
    title: Option<&'a str>,
    marks: &'a Marks,
    loop_posts: Option<&'a [Post]>,
}

impl Written {
    fn squares(
        &mut self,
        format: Format,
        board: &Board,
        game: Game,
        limits: &Limits,
    ) -> Result<(), WriteError> {
        let (rows, cols) = (board.rows(), board.cols());
        match format {
            Format::Icpc if rows != cols => return Err(WriteError::NotSquare { rows, cols }),
            Format::Penpa if rows.max(cols) > penpa::MOST_SIDE => {
                return Err(WriteError::TooLargeForPenpa { rows, cols });
            }
            Format::Penpa => self.drawing(board, game, limits),
            Format::Pzprv3 | Format::Pencilbox | Format::Duplicate | Format::Picture => {
                self.game(format, board, game)
            }
            _ => self.clues(format, board, game),
        }
        Ok(())
    }

    fn loopy(&mut self, format: Format, board: BoardRef, game: Game) -> Result<(), WriteError> {
        let paving @ Paving { tiling, rows, cols, .. } = match board {
            BoardRef::Squares(board) => Tiling::Squares.paving(board.rows(), board.cols()),
            BoardRef::Map(map) => loopy::paving(map).ok_or(WriteError::NotLoopys)?,
        };
        match tiling {
            _ if loopy::opens(paving) => {}
            Tiling::Squares => return Err(WriteError::TooSmallForLoopy { rows, cols }),
            _ => return Err(WriteError::TilingTooSmallForLoopy { tiling, rows, cols }),
        }
        self.title(format, game.title);
        let id = loopy::spell(board, paving);
        if format == Format::LoopySave {
            let marks = self.marks(board, game);
            savefile::write(board, &id, &marks, &mut self.text);
        } else {
            self.text += &(id.join(":") + "\n");
            self.lose_all_drawn(game);
        }
        self.lose(Loss::Positions, matches!(board, BoardRef::Map(map) if !paving.is_drawn_as(map)));
        Ok(())
    }

    /// A `#` line, in the formats whose peers would not stumble over one.
    fn title(&mut self, format: Format, title: Option<&str>) {
        let Some(title) = title else { return };
        if matches!(format, Format::Pzprv3 | Format::Pencilbox | Format::Array | Format::LoopySave)
        {
            return self.losses.push(Loss::Title);
        }
        let line = format!("# {}", harmless(title));
        self.lose(Loss::TitleSpelling, title.is_empty() || title::comment(&line) != Some(title));
        self.text = line + "\n";
    }

    /// For the formats that hold only the clues.
    fn clues(&mut self, format: Format, board: &Board, game: Game) {
        self.title(format, game.title);
        match format {
            Format::Url => url::write(board, &mut self.text),
            Format::Array => array::write(board, &mut self.text),
            Format::Janko => janko::write(board, &mut self.text),
            Format::Icpc => self.rows(&format!("{}\n", board.rows()), board),
            Format::Sized => self.rows(&format!("{} {}\n", board.rows(), board.cols()), board),
            _ => {
                self.rows("", board);
                // A wider board has no header that its own rows would fit.
                let is_misread = || Board::parse(&self.text).ok().as_ref() != Some(board);
                self.lose(Loss::Recognition, board.cols() == 1 && is_misread());
            }
        }
        self.lose_all_drawn(game);
    }

    fn lose_all_drawn(&mut self, game: Game) {
        self.lose(Loss::Marks, !game.marks.is_empty());
        self.lose(Loss::Loop, game.loop_posts.is_some());
    }

    fn rows(&mut self, header: &str, board: &Board) {
        self.text += header;
        for row in board.cells().chunks(board.cols()) {
            let cells = row.iter().map(|clue| clue.map_or(b'-', |clue| b'0' + clue.walls()));
            self.text.extend(cells.map(char::from).chain(['\n']));
        }
        self.text.push('\n');
    }

    /// The marks to write. A loop takes their place if there are none, and each of its steps is a
    /// new wall.
    fn marks<'a>(
        &mut self,
        board: BoardRef,
        Game { marks, loop_posts, .. }: Game<'a>,
    ) -> Cow<'a, Marks> {
        let mut marks = Cow::Borrowed(marks);
        if let Some(posts) = loop_posts {
            let walls = Marks::along(posts);
            let on_board = walls.iter().filter(|&(wall, _)| board.has_wall(wall)).count();
            if marks.is_empty() && on_board == posts.len() && on_board > 0 {
                marks = Cow::Owned(walls);
                self.losses.push(Loss::LoopAsWalls);
            } else {
                self.losses.push(Loss::Loop);
            }
        }
        marks
    }

    /// For the formats that hold marks.
    fn game(&mut self, format: Format, board: &Board, game: Game) {
        self.title(format, game.title);
        let marks = self.marks(board.into(), game);
        match format {
            Format::Picture => {
                self.lose(Loss::Marks, picture::is_ruling(board, &marks));
                picture::write(board, &marks, &mut self.text);
            }
            Format::Duplicate => {
                link::write_duplicate(&games::spell(format, board, &marks), &mut self.text)
            }
            _ => self.text = games::spell(format, board, &marks),
        }
        self.lose(Loss::Recognition, format == Format::Pencilbox && board.cols() == 1);
    }

    fn drawing(&mut self, board: &Board, Game { title, marks, loop_posts }: Game, limits: &Limits) {
        let answer = match board.query().limits(limits).solve() {
            Solution::Unique(only) => Some(only),
            _ => None,
        };
        let kept = title.map(penpa::title_as_kept);
        self.lose(Loss::TitleSpelling, kept.as_deref().filter(|it| !it.is_empty()) != title);
        self.lose(Loss::AnswerCheck, answer.is_none());
        self.lose(Loss::Marks, !marks.is_empty());
        if let Some(posts) = loop_posts {
            let is_answer =
                answer.as_ref().is_some_and(|it| Marks::along(it.posts()) == Marks::along(posts));
            self.losses.push(if is_answer { Loss::LoopAsAnswer } else { Loss::Loop });
        }
        self.text = penpa::write(board, &kept.unwrap_or_default(), answer.as_ref());
    }

    fn lose(&mut self, loss: Loss, is_lost: bool) {
        self.losses.extend(is_lost.then_some(loss));
    }
}
