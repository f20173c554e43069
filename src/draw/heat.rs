//! A heat map's walls, each in a band by the share of the loops that use it.

use crate::board::Wall;
use crate::count::Census;

/// In how many loops a wall lies, if in any. "All" is exact, however many loops there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    /// The band of its share, from 0.
    Some(u8),
    All,
}

/// The walls that some loop uses, with the shares between none and all cut into equal `bands`.
pub fn walls(census: Option<&Census>, bands: u8) -> impl Iterator<Item = (Wall, Heat)> {
    census.into_iter().flat_map(move |census| {
        let used = census.by_wall().into_iter().flatten().filter(|(_, loops)| !loops.is_zero());
        used.map(move |(wall, loops)| {
            let band = (loops.share_of(census.total()) * f64::from(bands)) as u8;
            let is_in_all = loops == census.total();
            (*wall, if is_in_all { Heat::All } else { Heat::Some(band.min(bands - 1)) })
        })
    })
}

/// The words that tell how to read the [heat map](super::Picture::with_heat) of a census.
///
/// ```
/// use zombie_fences::{Board, Breakdown, draw::heat_legend};
/// let census = Board::blank(1, 2)?.query().census(Breakdown::new().by_wall(true))?;
/// assert!(heat_legend(&census, "blue").starts_with("3 loops; thin walls are in few"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn heat_legend(census: &Census, loop_colour: &str) -> String {
    /// A longer number is rounded, to fit under a picture.
    const MOST_DIGITS: usize = 15;
    let key = format!("thin walls are in few, wide ones in most, and {loop_colour} ones in all");
    match census.total().to_string().as_str() {
        "0" => "no loop".to_owned(),
        "1" => "one loop".to_owned(),
        digits if digits.len() <= MOST_DIGITS => format!("{digits} loops; {key}"),
        digits => {
            format!("about {}.{}e{} loops; {key}", &digits[..1], &digits[1..3], digits.len() - 1)
        }
    }
}
