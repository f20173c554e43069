//! A canvas as characters: lines of posts and lines of cells by turns.

use std::fmt;

use super::canvas::{Canvas, Site, Tone, WallLook};
use super::glyphs::{Glyphs, junction};
use super::pen::{BOLD, Escape, FAINT, HEAT, PLAIN, Pen, TINT};
use crate::board::{Cell, Mark, Post};
use crate::draw::frame::Frame;

pub struct Lines<'a> {
    pub canvas: Canvas<'a>,
    pub frame: Frame,
    pub glyphs: &'static Glyphs,
    pub is_numbered: bool,
    pub ascii: bool,
}

impl Lines<'_> {
    pub fn write(&self, pen: &mut Pen) -> fmt::Result {
        if self.is_numbered {
            self.numbers(pen)?;
        }
        for row in self.frame.first.row..self.frame.last.row {
            self.posts(pen, row)?;
            self.cells(pen, row)?;
        }
        self.posts(pen, self.frame.last.row)
    }

    fn numbers(&self, pen: &mut Pen) -> fmt::Result {
        self.gutter(pen, None)?;
        for col in self.frame.first.col..self.frame.last.col {
            pen.write(&format!("{:>3}", col + 1), FAINT)?;
            pen.write(" ", FAINT)?;
        }
        // Lest anybody, or our own reader, take it for the whole board.
        if self.frame != Frame::whole(self.canvas.board) {
            pen.write(" (part)", FAINT)?;
        }
        pen.end_line()
    }

    fn posts(&self, pen: &mut Pen, row: usize) -> fmt::Result {
        let Lines { canvas, frame, glyphs, .. } = self;
        self.gutter(pen, None)?;
        for col in frame.first.col..=frame.last.col {
            let post = Post::new(row, col);
            let around @ [_, right, ..] = canvas.around(post);
            let walls = around.into_iter().filter(|wall| wall.mark == Some(Mark::Wall));
            let Site { post: tone, sign, post_link, .. } = canvas.site(post);
            match (sign, tone, walls.max_by_key(|wall| wall.tone)) {
                _ if post_link.is_some() => self.or_number(pen, "", PLAIN, post_link)?,
                (Some(sign), ..) => pen.write(&glyphs.sign(sign), sign.ink())?,
                (_, Tone::Plain, Some(boldest)) if self.ascii => pen.write("+", boldest.ink())?,
                (_, Tone::Plain, Some(boldest)) => pen.write(junction(around), boldest.ink())?,
                _ => pen.write(glyphs.post[tone as usize], tone.ink(FAINT))?,
            }
            if col == frame.last.col {
                break;
            } else if right.mark == Some(Mark::Wall) {
                let third = glyphs.across[right.tone as usize];
                pen.write(third, right.ink())?;
                self.or_number(pen, third, right.ink(), right.link)?;
                pen.write(third, right.ink())?;
            } else {
                let side = if right.shade().is_some() { glyphs.short(right) } else { " " };
                self.or_number(pen, side, right.ink(), right.link)?;
                pen.write(glyphs.short(right), right.ink())?;
                pen.write(side, right.ink())?;
            }
        }
        pen.end_line()
    }

    fn cells(&self, pen: &mut Pen, row: usize) -> fmt::Result {
        let Lines { canvas, frame, glyphs, .. } = self;
        self.gutter(pen, Some(row))?;
        for col in frame.first.col..=frame.last.col {
            let Site { walls: [_, down], cell: tone, tint, cell_link, .. } =
                canvas.site(Post::new(row, col));
            self.or_number(pen, glyphs.short(down), down.ink(), down.link)?;
            if col == frame.last.col {
                break;
            }
            let tint = tint.map(usize::from).filter(|_| tone != Tone::Fault);
            let brackets = [[" ", " "], ["(", ")"], ["<", ">"], ["[", "]"]][tone as usize];
            let ([open, close], ink) =
                tint.map_or((brackets, tone.ink(PLAIN)), |it| ([glyphs.tints[it]; 2], TINT[it]));
            self.or_number(pen, open, ink, cell_link)?;
            match canvas.board.clue(Cell::new(row, col)) {
                Some(clue) => {
                    pen.write(["0", "1", "2", "3", "4"][clue as usize], tone.ink(PLAIN))?
                }
                None => pen.write(if tint.is_some() { close } else { " " }, ink)?,
            }
            pen.write(close, ink)?;
        }
        pen.end_line()
    }

    /// Starts a line, with the number of its row if it has one.
    fn gutter(&self, pen: &mut Pen, row: Option<usize>) -> fmt::Result {
        let number = || row.map_or(String::new(), |row| (row + 1).to_string());
        if self.is_numbered {
            pen.write(&format!("{:>3}", number()), FAINT)?;
            pen.write(" ", FAINT)?;
        }
        Ok(())
    }

    /// Writes a character, or in its place the number of a link.
    fn or_number(&self, pen: &mut Pen, text: &str, ink: Escape, link: Option<u8>) -> fmt::Result {
        match link.and_then(|link| self.glyphs.number(link)) {
            Some(number) => pen.write(number, BOLD),
            None => pen.write(text, ink),
        }
    }
}

pub fn key_to_heat(pen: &mut Pen, glyphs: &Glyphs) -> fmt::Result {
    let meanings = [" under 1/3 of the loops  ", " under 2/3  ", " more  ", " all"];
    let shades =
        (0..HEAT.len() as u8).map(|band| WallLook { band: Some(band), ..WallLook::default() });
    let line = WallLook { mark: Some(Mark::Wall), ..WallLook::default() };
    for (wall, meaning) in shades.chain([line]).zip(meanings) {
        pen.write(glyphs.short(wall), wall.ink())?;
        pen.write(meaning, FAINT)?;
    }
    pen.end_line()
}
