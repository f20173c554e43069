//! A few clues that no loop meets: the fewest that are found in the smallest windows that have any.
//!
//! It is the first step of a repair, without the search for a cure, which needs loops of the whole board.

use super::finding::Finding;
use super::inquiry::{Core, Inquiry, sides};
use crate::board::Post;
use crate::budget::Stop;
use crate::grid::Window;

/// A conflict of so few clues ends the search for a smaller one.
const PLAIN: usize = 2;

pub fn find(inquiry: &mut Inquiry, findings: &mut Vec<Finding>) -> Result<(), Stop> {
    inquiry.start_stage();
    for side in sides() {
        // If the small windows have had all the work, the whole board still gets its share.
        let is_last = inquiry.is_covered_by(side);
        if is_last {
            inquiry.start_stage();
        }
        for window in Window::tiles(inquiry.layout, side, side / 2) {
            let smallest = findings.first().map_or(usize::MAX, |it| it.blame.len());
            if smallest <= PLAIN || inquiry.is_spent() {
                break;
            }
            let middle = Post::new(window.top + side / 2, window.left + side / 2);
            let (_, premises) = inquiry.turn_to(middle, side)?;
            if !premises.is_empty()
                && let Some(Core { blame, .. }) = inquiry.core(&[], &premises)?
                && blame.len() < smallest
            {
                *findings = vec![inquiry.keep(Finding::new(Vec::new(), 0, blame))?];
            }
        }
        if is_last || !findings.is_empty() {
            break;
        }
    }
    Ok(())
}
