//! Makes anybody's text fit its place: more lines first, then smaller type, and last a cut.
//!
//! The font of an SVG is its viewer's choice, so widths here are estimates that err on the wide side.

use unicode_width::UnicodeWidthChar;

use super::shape::Size;
use super::style::Style;
use crate::harmless::harmless;

/// The sizes to try, as shares of the one asked for.
const SHRINKS: [f32; 3] = [1.0, 0.85, 0.7];

#[derive(Clone, Debug)]
pub struct Wrapped {
    pub lines: Vec<String>,
    pub room: f32,
    pub style: Style,
    /// Whether the text goes on where the last line ends in `…`.
    pub is_cut: bool,
}

impl Wrapped {
    /// At most `most` lines, each no wider than `room`. A blank text has none.
    pub fn new(text: &str, style: Style, room: f32, most: usize) -> Wrapped {
        Wrapped::fit(text, style, room, |_| most)
    }

    /// As many lines as fit in a box, but one at least.
    pub fn within(text: &str, style: Style, room: Size) -> Wrapped {
        let most = |style: Style| (room.height / style.line_height()) as usize;
        Wrapped::fit(text, style, room.width, |style| most(style).max(1))
    }

    fn fit(text: &str, style: Style, room: f32, most: impl Fn(Style) -> usize) -> Wrapped {
        let text = printable(text);
        let mut fitted = Wrapped { lines: Vec::new(), room, style, is_cut: false };
        for shrink in SHRINKS {
            fitted.style.size = shrink * style.size;
            fitted.lines.clear();
            let mut rest = text.trim();
            while !rest.is_empty() && fitted.lines.len() < most(fitted.style) {
                let (line, more) = rest.split_at(line_end(rest, fitted.style, room));
                fitted.lines.push(line.trim_end().to_owned());
                rest = more.trim_start();
            }
            if rest.is_empty() {
                return fitted;
            }
        }
        if let Some(last) = fitted.lines.last_mut() {
            last.truncate(line_end(last, fitted.style, room - advance('…', fitted.style)));
            last.push('…');
        }
        Wrapped { is_cut: true, ..fitted }
    }

    pub fn width(&self) -> f32 {
        let width = |line: &String| line.chars().map(|c| advance(c, self.style)).sum();
        self.lines.iter().map(width).fold(0.0, f32::max).min(self.room)
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }
}

/// The text with a visible escape for each character that steers a line or that XML forbids.
pub fn printable(text: &str) -> String {
    harmless(text).replace('\u{fffe}', r"\u{fffe}").replace('\u{ffff}', r"\u{ffff}")
}

/// Where the first line ends: at a space or an ideograph if it can, and never at 0.
fn line_end(text: &str, style: Style, room: f32) -> usize {
    let (mut width, mut gap) = (0.0, None);
    for (index, c) in text.char_indices() {
        width += advance(c, style);
        if index > 0 && (c == ' ' || c.width() == Some(2)) {
            gap = Some(index);
        }
        if index > 0 && width > room {
            return gap.unwrap_or(index);
        }
    }
    text.len()
}

fn advance(c: char, style: Style) -> f32 {
    let ems = match (c, c.width()) {
        // Not nothing, so that a line holds only so many accents.
        (_, Some(0)) => 0.02,
        ('m' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—', _) | (_, Some(2)) => 0.94,
        (' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | '·', _) => 0.3,
        ('f' | 'r' | 't' | '(' | ')' | '-' | '/', _) => 0.38,
        _ if c.is_uppercase() => 0.72,
        _ => 0.59,
    };
    ems * style.size * if style.bold { 1.08 } else { 1.0 }
}
