//! How a text is set.

use super::ink::Ink;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Style {
    pub const fn bold(size: f32) -> Style {
        Style { size, bold: true, ink: Ink::Text, align: Align::Left }
    }

    pub const fn faint(size: f32) -> Style {
        Style { size, bold: false, ink: Ink::Faint, align: Align::Left }
    }

    pub const fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub fn line_height(self) -> f32 {
        1.28 * self.size
    }
}

impl Align {
    /// How much of a line lies left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}
