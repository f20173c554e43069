//! What a press refuses.

pub const MAX_SIDE: u32 = 1 << 16;
pub const MAX_PIXELS: u64 = 300_000_000;

/// Why a [`Press`](super::Press) could not do as it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PressError {
    #[error("this is no TrueType or OpenType font with outlines")]
    Font,
    #[error(
        "a PNG has 1 to {} pixels a side and {} million in all, not {width}×{height}",
        MAX_SIDE,
        MAX_PIXELS / 1_000_000
    )]
    #[non_exhaustive]
    Pixels { width: u32, height: u32 },
    #[error("a PDF needs a page")]
    NoPages,
    #[error("a font cannot be embedded: {cause}")]
    #[non_exhaustive]
    Embedding { cause: String },
}
