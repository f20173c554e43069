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
