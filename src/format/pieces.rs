//! Where a piece of a line stands, in the formats whose lines are cut after a bracket.

use super::error::Place;
use super::lines::Line;

#[derive(Default)]
pub(super) struct Pieces {
    /// The line of the last piece, and the characters before and in that piece.
    pub line: u64,
    pub column: usize,
    length: usize,
    is_aside: bool,
}

impl Pieces {
    /// Moves on to a piece, and says whether its line is no part of any board. That is for
    /// `sets_aside` to say, when the line starts.
    pub fn is_aside(&mut self, piece: Line, text: &str, sets_aside: impl FnOnce() -> bool) -> bool {
        if piece.number == self.line {
            self.column += self.length;
        } else {
            (self.line, self.column, self.is_aside) = (piece.number, 0, sets_aside());
        }
        self.length = text.chars().count();
        self.is_aside
    }

    /// The rest of the line is no part of any board.
    pub fn set_aside(&mut self) {
        self.is_aside = true;
    }

    /// The spot `offset` bytes into the text of the last piece.
    pub fn place(&self, text: &str, offset: usize) -> Place {
        Place::new(self.line, text, offset).after(self.column)
    }
}
