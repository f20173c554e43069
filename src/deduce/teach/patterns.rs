//! The words for the patterns that players know by sight.

use super::argument::Inference;
use super::names::{CORNERS, listed, name, sides_are};
use crate::board::Mark;
use crate::deduce::ladder::{Pattern, Slate};
use crate::deduce::technique::Technique;
use crate::grid::Node;

/// `k` is the side or the corner of the cell at which the pattern is.
pub fn tell(
    slate: &Slate,
    main: &Inference,
    pattern: Pattern,
    cell: Node,
    k: usize,
) -> (Technique, String) {
    let other = main.nodes[1];
    let (this, corner, far) = (name(slate, cell), CORNERS[k], CORNERS[k ^ 2]);
    let so = sides_are(slate, cell, &main.conclusions);
    let pair = || {
        let [a, b] =
            [cell.min(other), cell.max(other)].map(|cell| slate.layout.cell(cell.as_cell()));
        format!("the 3s at {a} and {b}")
    };
    match (pattern, slate.state(cell).clue()) {
        (Pattern::AdjacentThrees, _) => {
            let is_ring_possible = slate.mark_on(cell.wall(k, slate.layout)) != Some(Mark::Wall);
            let so = match is_ring_possible {
                true => "or runs round both. Either way their far sides are walls",
                false => "like an S. Their far sides and the side between them are walls",
            };
            let text = format!(
                "{} are side by side, so the loop winds through them {so}, and the line \
                 between them goes no further.",
                pair()
            );
            (Technique::AdjacentThrees, text)
        }
        (Pattern::DiagonalThrees, _) => {
            let text = format!(
                "{} touch at a post, which has only one wall to spare for each. So each has \
                 walls on its two far sides.",
                pair()
            );
            (Technique::DiagonalThrees, text)
        }
        (Pattern::Corner, Some(2)) => {
            let exit = |next: usize| {
                let so = sides_are(slate, cell.at_corner(next, slate.layout), &main.conclusions);
                (!so.is_empty()).then(|| format!("at its {} corner {so}", CORNERS[next % 4]))
            };
            let text = format!(
                "{this} has no way out at its {corner} corner, so the line goes round either \
                 that corner or the {far} one. Either way it leaves by the other two, so {}.",
                listed(&Vec::from_iter([k + 3, k + 1].into_iter().filter_map(exit)))
            );
            (Technique::Corner, text)
        }
        (Pattern::Corner, Some(3)) if !other.is_post() => {
            let text = format!(
                "{this} touches a 0 at its {corner} corner, so the two sides there are both \
                 walls or both crosses. A 3 cannot spare two, so {so}."
            );
            (Technique::ThreeByZero, text)
        }
        (Pattern::Corner, clue) => {
            let cannot = if clue == Some(1) { "1 cannot take" } else { "3 cannot spare" };
            let text = format!(
                "{this} has no way out at its {corner} corner, so the two sides there are both \
                 walls or both crosses. A {cannot} two, so {so}."
            );
            (Technique::Corner, text)
        }
        (Pattern::IntoThree, _) => {
            let away = sides_are(slate, other, &main.conclusions);
            let so = match (so.is_empty(), away.is_empty()) {
                (false, false) => format!("{so}, and at that corner {away}"),
                (true, _) => format!("at that corner {away}"),
                (_, true) => so,
            };
            let text = format!(
                "a line runs into the {corner} corner of {this}, and must go on along exactly \
                 one of the two sides there. So {so}."
            );
            (Technique::LineIntoThree, text)
        }
        (Pattern::IntoOne, _) => {
            let text = format!(
                "a line runs into the {corner} corner of {this} and cannot turn away, so the \
                 1 gets its wall there. That means {so}."
            );
            (Technique::LineIntoOne, text)
        }
    }
}
