//! From the cells inside a loop to its posts, in the order that a `Loop` keeps.

use super::rows::MASKS;
use crate::board::Post;

/// A row of posts is a word, with a byte for each.
pub const ROW: usize = 8;
const ONES: u64 = u64::MAX / 255;

/// A mask with a byte for each cell.
static SPREAD: [u64; MASKS] = {
    let mut words = [0; MASKS];
    let mut mask = 1;
    while mask < MASKS {
        words[mask] = words[mask / 2] << 8 | mask as u64 & 1;
        mask += 1;
    }
    words
};

/// `masks` has the board's rows, or its columns if `transposed`, between two empty ones. `steps` is
/// a buffer.
pub fn posts(masks: &[u8], transposed: bool, steps: &mut Vec<[u8; ROW]>) -> Vec<Post> {
    // Clockwise on the board, the inside is on the right hand; in its mirror image, on the left.
    let mirror = u64::from(transposed) * ONES;
    let (mut length, mut all) = (0, 0);
    steps.clear();
    steps.extend(masks.windows(2).map(|pair| {
        let cells = |mask: u8| SPREAD[usize::from(mask) % MASKS];
        let [top_right, bottom_right] = [pair[0], pair[1]].map(|mask| cells(mask) ^ mirror);
        let [top_left, bottom_left] = [pair[0], pair[1]].map(|mask| cells(mask) << 8 ^ mirror);
        let (right, down) = (bottom_right & !top_right, bottom_left & !bottom_right);
        let (left, up) = (top_left & !bottom_left, top_right & !top_left);
        length += ((right | down | left | up).wrapping_mul(ONES) >> 56) as usize;
        all |= pair[1];
        // From each post to the next, plus `ROW`, so that no byte borrows.
        (ROW as u64 * (ONES + down - up) + right - left).to_le_bytes()
    }));

    // The first cell in reading order is the lowest of the first mask, or the first of the lowest.
    let wanted = if transposed { all & all.wrapping_neg() } else { all };
    let top = masks.iter().position(|mask| mask & wanted != 0).unwrap_or(1);
    let mut at = (top - 1) * ROW + masks[top].trailing_zeros() as usize;
    let steps = steps.as_flattened();
    let places = (0..length).map(|_| {
        let here = at;
        at = here + usize::from(steps[here]) - ROW;
        (here / ROW, here % ROW)
    });
    match transposed {
        true => places.map(|(col, row)| Post::new(row, col)).collect(),
        false => places.map(|(row, col)| Post::new(row, col)).collect(),
    }
}
