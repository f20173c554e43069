//! The sentences. Rows and columns count from 1.

use super::reason::{Reason, ReasonKind};
use super::tally::{Colours, Tally};
use crate::answer::Longest;
use crate::board::Clue;
use crate::deduce::{Places, counted, listed};

pub const ONLY_SQUARES: &str = "Reasons are drawn only on a rectangle of squares. A certificate proves the answer on any board.";

/// Of more places than this, a sentence gives only the number and the rectangle.
const MOST_NAMED: usize = 6;
/// So many clues are named in full, with their numbers.
const MOST_SPELT: usize = 2;

/// `clues` are those in the cells of the places.
pub fn claim(kind: ReasonKind, missed: usize, places: &Places, clues: &[Clue]) -> String {
    let posts = named("post", places.posts.iter().map(|post| [post.row, post.col]).collect());
    let cause = match blame(places, clues) {
        blame if blame.is_empty() => "whatever the clues".to_owned(),
        blame => format!("because of {blame}"),
    };
    match kind {
        ReasonKind::Forced => format!("No loop visits {posts}, {cause}."),
        ReasonKind::Tangled => {
            format!("No loop visits {posts}, {cause}: a reason that is too large to draw.")
        }
        ReasonKind::Pocket => format!(
            "A loop that visits any of {posts} is shut in them, {cause}. It has at most {missed} walls."
        ),
        ReasonKind::Group => format!("Every loop misses at least {missed} of {posts}, {cause}."),
        ReasonKind::Conflict if places.cells.len() + places.walls.len() == 1 => {
            format!("No loop meets {}.", blame(places, clues))
        }
        ReasonKind::Conflict => format!("No loop meets {} together.", blame(places, clues)),
    }
}

fn blame(Places { cells, walls, .. }: &Places, clues: &[Clue]) -> String {
    let spelt = cells.iter().zip(clues).map(|(cell, it)| format!("the {} at {cell}", it.walls()));
    let mut parts = match cells.len() {
        ..=MOST_SPELT => spelt.collect(),
        _ => vec![named("clue", cells.iter().map(|cell| [cell.row, cell.col]).collect())],
    };
    parts.extend((!walls.is_empty()).then(|| counted(walls.len(), "mark")));
    listed(&parts)
}

/// `the post at (1, 2)`, `the posts at (1, 2) and (2, 1)`, or `9 posts between (1, 1) and (4, 6)`.
fn named(noun: &str, spots: Vec<[usize; 2]>) -> String {
    let name = |[row, col]: [usize; 2]| format!("({}, {})", row + 1, col + 1);
    let corner = |pick: fn(usize, usize) -> usize| {
        let corner = spots.iter().copied().reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]);
        name(corner.unwrap_or_default())
    };
    match spots[..] {
        [] => String::new(),
        [only] => format!("the {noun} at {}", name(only)),
        [ref most @ .., last] if spots.len() <= MOST_NAMED => {
            let most = Vec::from_iter(most.iter().copied().map(name)).join(", ");
            format!("the {noun}s at {most} and {}", name(last))
        }
        _ => {
            let (first, last) = (corner(usize::min), corner(usize::max));
            format!("{} between {first} and {last}", counted(spots.len(), noun))
        }
    }
}

/// The count, and how far it goes. A line for each sentence.
pub fn conclusion(
    answer: &Longest,
    reasons: &[Reason],
    tally: Option<Tally>,
    is_complete: bool,
    was_stopped: bool,
) -> String {
    let rest = match (answer, tally) {
        _ if is_complete => None,
        _ if was_stopped => Some("A limit ended the search for reasons.".to_owned()),
        (Longest::Optimal(best), Some(Tally { bound, .. })) => Some(format!(
            "The longest has {}. For the other {}, no reason was found that is small enough to draw.",
            best.length(),
            bound.saturating_sub(best.length()),
        )),
        (Longest::NoLoop, _) => {
            Some("There is no loop, but no reason was found that is small enough to draw.".into())
        }
        _ => Some("The loop that was found is shorter, and may not be the longest.".to_owned()),
    };
    let lines = match (tally, &rest) {
        (Some(tally), _) => count(tally, reasons.iter().any(|it| it.kind == ReasonKind::Pocket)),
        (None, Some(_)) => Vec::new(),
        (None, None) => vec!["There is no loop, whatever the other clues are.".to_owned()],
    };
    Vec::from_iter(lines.into_iter().chain(rest)).join("\n")
}

fn count(Tally { colours, posts, missed, bound }: Tally, has_pocket: bool) -> Vec<String> {
    const CHESSBOARD: &str = "Colour the posts like a chessboard, with the top left one dark.";
    let (left, colour) = (posts - missed, colours.name());
    let (noun, rule) = match colours {
        Colours::Both => ("posts".to_owned(), "has one wall for each post that it visits".into()),
        _ => (
            format!("{colour} posts"),
            format!("takes the colours in turn, so it has two walls for each {colour} post"),
        ),
    };
    let it = if has_pocket { "Unless it is shut in, it" } else { "It" };
    let sum = match missed {
        0 => format!("There are {posts} {noun}."),
        _ => format!("{it} misses at least {missed} of the {posts} {noun}, which leaves {left}."),
    };
    let parity = "Its length is even, since it takes the colours of a chessboard in turn.";
    let lines = [
        (colours != Colours::Both).then(|| CHESSBOARD.to_owned()),
        Some(format!("A loop {rule}.")),
        Some(sum),
        (bound < left).then(|| parity.to_owned()),
        Some(format!("So no loop has more than {bound} walls.")),
    ];
    lines.into_iter().flatten().collect()
}
