//! The characters of a text picture, in box drawing and in ASCII.

use super::canvas::{Sign, Tone, WallLook};
use crate::board::Mark;

/// Each thing in each [`Tone`].
pub struct Glyphs {
    pub across: [&'static str; 4],
    down: [&'static str; 4],
    cross: [&'static str; 4],
    pub post: [&'static str; 4],
    /// By band of a heat map, not by tone.
    shades: [&'static str; 3],
    /// By the lists of a step's shades.
    pub tints: [&'static str; 4],
    /// For a step's links. None can be taken for a clue or a mark.
    pub numbers: &'static str,
}

pub const BOX_DRAWING: Glyphs = Glyphs {
    across: ["─", "═", "━", "━"],
    down: ["│", "║", "┃", "┃"],
    cross: ["×", "⊗", "╳", "╳"],
    post: ["·", "○", "●", "●"],
    shades: ["░", "▒", "▓"],
    tints: ["▓", "░", "╱", "╲"],
    numbers: "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
};

pub const ASCII: Glyphs = Glyphs {
    across: ["-", "~", "=", "="],
    down: ["|", "!", "#", "#"],
    cross: ["x", "%", "X", "X"],
    post: [".", "o", "@", "@"],
    shades: [":", "*", "#"],
    tints: ["*", ":", "/", "\\"],
    numbers: "ABCDEFGHIJKLMNOPQRST",
};

impl Glyphs {
    pub fn sign(&self, sign: Sign) -> String {
        match sign {
            Sign::Cross => self.cross[Tone::Plain as usize].to_owned(),
            Sign::Letter(letter) => char::from(letter).to_string(),
        }
    }

    /// For a link, counted from 0, if there is a character for it.
    pub fn number(&self, index: impl Into<usize>) -> Option<&'static str> {
        self.numbers.split_inclusive(|_| true).nth(index.into())
    }

    /// A stroke in one character, which is all that a vertical one has.
    pub fn short(&self, stroke @ WallLook { mark, tone, .. }: WallLook) -> &'static str {
        match mark {
            Some(Mark::Wall) => self.down[tone as usize],
            Some(Mark::Cross) => self.cross[tone as usize],
            None if tone == Tone::Plain => stroke.shade().map_or(" ", |band| self.shades[band]),
            None => "?",
        }
    }
}

/// The character for a post with these strokes up, right, down and left.
pub fn junction(around: [WallLook; 4]) -> &'static str {
    /// Each arm is absent, light or heavy. A line for each up and right; along it, each down and left.
    const JUNCTIONS: [&str; 9] = [
        " ╴╸╷┐┑╻┒┓",
        "╶─╾┌┬┭┎┰┱",
        "╺╼━┍┮┯┏┲┳",
        "╵┘┙│┤┥╽┧┪",
        "└┴┵├┼┽┟╁╅",
        "┕┶┷┝┾┿┢╆╈",
        "╹┚┛╿┦┩┃┨┫",
        "┖┸┹┞╀╃┠╂╉",
        "┗┺┻┡╄╇┣╊╋",
    ];
    let [up, right, down, left] =
        around.map(
            |WallLook { mark, tone, .. }| {
                if mark == Some(Mark::Wall) { 1 + usize::from(tone > Tone::Cause) } else { 0 }
            },
        );
    JUNCTIONS[3 * up + right].split_inclusive(|_| true).nth(3 * down + left).unwrap_or(" ")
}
