//! Lines of text in ANSI colours.

use std::fmt::{self, Write};

/// The ANSI escape that selects a colour.
pub type Escape = &'static str;
pub const PLAIN: Escape = "\x1b[0m";
pub const BOLD: Escape = "\x1b[0;1m";
pub const FAINT: Escape = "\x1b[0;2m";
pub const GREEN: Escape = "\x1b[0;32m";
pub const CYAN: Escape = "\x1b[0;1;36m";
pub const MAGENTA: Escape = "\x1b[0;1;35m";
pub const RED: Escape = "\x1b[0;1;31m";
/// Walls that few loops use, more, and most: blue, yellow and red.
pub const HEAT: [Escape; 3] = ["\x1b[0;34m", "\x1b[0;33m", "\x1b[0;31m"];

/// Cells inside the loop, outside it, and on its two sides: blue, yellow, green and magenta.
pub const TINT: [Escape; 4] = ["\x1b[0;34m", "\x1b[0;33m", GREEN, "\x1b[0;35m"];

/// Writes lines with no trailing spaces, and an escape only where the colour changes.
pub struct Pen<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    color: bool,
    ink: Escape,
    /// Spaces that are owed if the line goes on.
    spaces: usize,
}

impl<'a, 'b> Pen<'a, 'b> {
    pub fn new(out: &'a mut fmt::Formatter<'b>, color: bool) -> Pen<'a, 'b> {
        Pen { out, color, ink: PLAIN, spaces: 0 }
    }

    pub fn write(&mut self, text: &str, ink: Escape) -> fmt::Result {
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

    fn dip(&mut self, ink: Escape) -> fmt::Result {
        if self.color && self.ink != ink {
            self.ink = ink;
            self.out.write_str(ink)?;
        }
        Ok(())
    }
}
