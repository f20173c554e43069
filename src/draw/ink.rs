//! Colours. A page says what each mark is for, and a palette says what that looks like.

/// The colours of a [`Page`](super::Page).
///
/// ```
/// use zombie_fences::Board;
/// use zombie_fences::draw::{Palette, Picture};
/// let page = Picture::new(&Board::blank(2, 2)?).page();
/// assert!(page.palette(Palette::Mono).to_svg().contains("#000000"));
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Palette {
    /// A blue loop on cream.
    #[default]
    Color,
    /// Black and greys on white, for a plain printer.
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Paper,
    /// What a board stands on.
    Panel,
    PanelEdge,
    /// Of a map: the lines between its cells, and its holes.
    Guide,
    Gap,
    Inside,
    Outside,
    /// The stripes of cells on opposite sides of the loop.
    ThisSide,
    ThatSide,
    /// The glow of what a step starts from, and of what is wrong.
    Cause,
    Fault,
    /// The marks of a step.
    Effect,
    /// Clues and captions.
    Text,
    /// Small print.
    Faint,
    Post,
    Wall,
    Cross,
    /// Numbers and headings' rules.
    Accent,
    /// A wall that some loops use, by its band.
    Heat(u8),
}

/// From rare to common, darkening evenly.
pub const HEAT: [u32; 10] = [
    0xfbd98a, 0xfbc566, 0xf9ae48, 0xf69535, 0xf07a28, 0xe65e22, 0xd54322, 0xbd2c26, 0x9f1b29,
    0x7d1028,
];

impl Palette {
    /// Red, green and blue.
    pub(super) fn rgb(self, ink: Ink) -> [u8; 3] {
        let (color, grey): (u32, u8) = match ink {
            Ink::Paper => (0xffffff, 0xff),
            Ink::Panel => (0xfcf8ef, 0xff),
            Ink::PanelEdge => (0xe9e0cc, 0xb4),
            Ink::Guide => (0xb0aca2, 0xa0),
            Ink::Gap => (0xddd5c2, 0xc4),
            Ink::Inside => (0xcfe6f2, 0xe0),
            Ink::Outside => (0xd5e8bd, 0xb0),
            Ink::ThisSide => (0xc4b2e6, 0xbe),
            Ink::ThatSide => (0x96d6cb, 0xbe),
            Ink::Cause => (0xffdf8e, 0xd2),
            Ink::Fault => (0xf7a199, 0x9b),
            Ink::Effect => (0xb5208c, 0x00),
            Ink::Text => (0x1d2733, 0x00),
            Ink::Faint => (0x66707c, 0x55),
            Ink::Post => (0x4d5866, 0x00),
            Ink::Wall => (0x17608f, 0x00),
            Ink::Cross => (0xcf4a2e, 0x55),
            Ink::Accent => (0xcf4a2e, 0x00),
            Ink::Heat(band) => (HEAT[usize::from(band)], 0xd0 - 0x0e * band),
        };
        let [_, red, green, blue] = color.to_be_bytes();
        match self {
            Palette::Color => [red, green, blue],
            Palette::Mono => [grey; 3],
        }
    }
}
