//! The words for the patterns that players know by sight.

use super::argument::Inference;
use super::names::{CORNERS, corner_name, listed, name, sides_are};
use crate::board::Mark;
use crate::deduce::ladder::{Nodes, Pattern, Slate, Terrain};
use crate::deduce::technique::Technique;
use crate::grid::Node;

/// `k` is the side or the corner of the cell at which the pattern is.
pub fn tell(
    slate: &Slate<impl Terrain>,
    main: &Inference,
    pattern: Pattern,
    cell: Node,
    k: usize,
) -> (Technique, String) {
    let other = main.nodes[1];
    let (this, corner) = (name(slate, cell), corner_name(slate, cell, k));
    let the = if slate.layout.squares().is_some() { "the " } else { "" };
    let so = sides_are(slate, cell, &main.conclusions);
    let pair = || {
        let [a, b] =
            [cell.min(other), cell.max(other)].map(|cell| slate.layout.cell(cell.as_cell()));
        format!("the 3s at {a} and {b}")
    };
    match (pattern, slate.clue(cell.as_cell()).expect("a pattern has a clue")) {
        (Pattern::AdjacentThrees, _) => {
            let is_ring_possible = slate.mark_on(slate.nodes.wall(cell, k)) != Some(Mark::Wall);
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
        (Pattern::Corner, 2) if slate.layout.squares().is_some() => {
            let exit = |next: usize| {
                let so = sides_are(slate, slate.nodes.corner(cell, next % 4).0, &main.conclusions);
                (!so.is_empty())
                    .then(|| format!("at its {} {so}", corner_name(slate, cell, next % 4)))
            };
            let text = format!(
                "{this} has no way out at its {corner}, so the line goes round either \
                 that corner or the {} one. Either way it leaves by the other two, so {}.",
                CORNERS[k ^ 2],
                listed(&Vec::from_iter([k + 3, k + 1].into_iter().filter_map(exit)))
            );
            (Technique::Corner, text)
        }
        (Pattern::Corner, 3) if !other.is_post() => {
            let text = format!(
                "{this} touches a 0 at its {corner}, so the two sides there are both \
                 walls or both crosses. A 3 cannot spare two, so {so}."
            );
            (Technique::ThreeByZero, text)
        }
        (Pattern::Corner, clue) => {
            let cannot = if clue == 1 { "cannot take" } else { "cannot spare" };
            let a = if matches!(clue, 8 | 11) { "An" } else { "A" };
            let text = format!(
                "{this} has no way out at its {corner}, so the two sides there are both \
                 walls or both crosses. {a} {clue} {cannot} two, so {so}."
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
            let (technique, which) = match slate.nodes.sides(cell) {
                4 => (Technique::LineIntoThree, ""),
                _ => (Technique::Corner, " which has one side to spare,"),
            };
            let text = format!(
                "a line runs into {the}{corner} of {this},{which} and must go on along exactly \
                 one of the two sides there. So {so}."
            );
            (technique, text)
        }
        (Pattern::IntoOne, _) => {
            let text = format!(
                "a line runs into {the}{corner} of {this} and cannot turn away, so the \
                 1 gets its wall there. That means {so}."
            );
            (Technique::LineIntoOne, text)
        }
    }
}
