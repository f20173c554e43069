//! How a text picture shows a step: its grounds in words above, and their numbers on the board.

use std::fmt;

use super::canvas::{Canvas, Tone};
use super::glyphs::Glyphs;
use super::pen::{BOLD, FAINT, PLAIN, Pen, TINT};
use crate::deduce::{Link, Step};
use crate::draw::scene::{Scene, TINTS};
use crate::draw::words::Words;
use crate::harmless::harmless;

pub fn paint(canvas: &mut Canvas, scene: &Scene, glyphs: &Glyphs) {
    for (wall, mark) in scene.marks.iter() {
        canvas.edit_wall(wall, |stroke| stroke.mark = Some(mark));
    }
    canvas.paint(&scene.causes, Tone::Cause);
    canvas.paint(&scene.effects, Tone::Effect);
    canvas.paint(&scene.faults, Tone::Fault);
    for (tint, cells) in (0..).zip(scene.shades.lists()) {
        cells.iter().for_each(|&cell| canvas.tint(cell, tint));
    }
    // Where links share a place, the first has it.
    let numbered = (0..glyphs.numbers.chars().count() as u8).zip(scene.links);
    Vec::from_iter(numbered).iter().rev().for_each(|(index, link)| canvas.number(&link.at, *index));
}

pub fn write_grounds(pen: &mut Pen, step: &Step, glyphs: &Glyphs) -> fmt::Result {
    for given in &step.given {
        pen.write(&format!("  Given: {}", harmless(&given.text)), FAINT)?;
        pen.end_line()?;
    }
    for (index, link) in step.links.iter().enumerate() {
        let number = glyphs.number(index).map_or_else(|| (index + 1).to_string(), str::to_owned);
        write_link(pen, link, &format!("  {number} "), 1)?;
    }
    Ok(())
}

fn write_link(pen: &mut Pen, link: &Link, opening: &str, depth: usize) -> fmt::Result {
    pen.write(opening, BOLD)?;
    pen.write(&harmless(&link.text), PLAIN)?;
    pen.end_line()?;
    // The supposition is left out, since the link's own text has it.
    let opening = "  ".repeat(depth + 1) + "- ";
    link.links.iter().skip(1).try_for_each(|inner| write_link(pen, inner, &opening, depth + 1))
}

pub fn write_key(pen: &mut Pen, scene: &Scene, glyphs: &Glyphs) -> fmt::Result {
    for tint in scene.tints() {
        pen.write("    ", PLAIN)?;
        pen.write(glyphs.tints[tint], TINT[tint])?;
        pen.write(&format!(" {}", Words::new().get(TINTS[tint])), FAINT)?;
    }
    if scene.shades.is_empty() { Ok(()) } else { pen.end_line() }
}
