//! Lines of text in ANSI colours.

use std::fmt::{self, Write};

/// The ANSI escape that selects a colour.
pub type Ink = &'static str;
pub const PLAIN: Ink = "\x1b[0m";
pub const BOLD: Ink = "\x1b[0;1m";
pub const FAINT: Ink = "\x1b[0;2m";
pub const GREEN: Ink = "\x1b[0;32m";
pub const CYAN: Ink = "\x1b[0;1;36m";
pub const MAGENTA: Ink = "\x1b[0;1;35m";
pub const RED: Ink = "\x1b[0;1;31m";
/// Walls that few loops use, more, and most: blue, yellow and red.
pub const HEAT: [Ink; 3] = ["\x1b[0;34m", "\x1b[0;33m", "\x1b[0;31m"];

/// Writes lines with no trailing spaces, and an escape only where the colour changes.
pub struct Pen<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    color: bool,
    ink: Ink,
    /// Spaces that are owed if the line goes on.
    spaces: usize,
}

impl<'a, 'b> Pen<'a, 'b> {
    pub fn new(out: &'a mut fmt::Formatter<'b>, color: bool) -> Pen<'a, 'b> {
        Pen { out, color, ink: PLAIN, spaces: 0 }
    }

    pub fn write(&mut self, text: &str, ink: Ink) -> fmt::Result {
        if text.bytes().all(|byte| byte == b' ') {
            self.spaces += text.len();
            return Ok(());
        }
        (0..std::mem::take(&mut self.spaces)).try_for_each(|_| self.out.write_char(' '))?;
        self.dip(ink)?;
        self.out.write_str(text)
    }

    pub fn end_line(&mut self) -> fmt::Result {
        self.spaces = 0;
        self.dip(PLAIN)?;
        self.out.write_char('\n')
    }

    fn dip(&mut self, ink: Ink) -> fmt::Result {
        if self.color && self.ink != ink {
            self.ink = ink;
            self.out.write_str(ink)?;
        }
        Ok(())
    }
}
