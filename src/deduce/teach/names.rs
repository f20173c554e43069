//! What things are called in a sentence. Rows and columns count from 1.

use crate::board::Mark;
use crate::deduce::ladder::{Cause, Fact, Slate};
use crate::deduce::places::Places;
use crate::grid::{Node, WallId};

pub const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
pub const WAYS: [&str; 4] = ["up", "right", "down", "left"];
pub const NEIGHBOURS: [&str; 4] = ["upper", "right", "lower", "left"];
pub const CORNERS: [&str; 4] = ["top right", "bottom right", "bottom left", "top left"];
pub const NUMBERS: [&str; 5] = ["no", "one", "two", "three", "four"];

/// `post (2, 3)`, `the 3 at row 2, column 3`, or `the cell at row 2, column 3`.
pub fn name(slate: &Slate, node: Node) -> String {
    match slate.state(node).clue() {
        _ if node.is_post() => slate.layout.post(node.as_post()).to_string(),
        Some(clue) => format!("the {clue} at {}", slate.layout.cell(node.as_cell())),
        None => format!("the cell at {}", slate.layout.cell(node.as_cell())),
    }
}

/// The cell by which a wall is named, one with a clue if it has one, and which side of it it is.
pub fn owner(slate: &Slate, wall: WallId) -> (Node, usize) {
    let cells = Node::around(wall, slate.layout).into_iter().take(2);
    let cells = cells.filter(|(cell, _)| slate.layout.has_cell(cell.as_cell()));
    cells.min_by_key(|&(cell, _)| slate.state(cell).is_blank()).expect("a wall has a cell")
}

/// `the left side of the 3 at row 2, column 3`.
pub fn wall_name(slate: &Slate, wall: WallId) -> String {
    let (cell, side) = owner(slate, wall);
    format!("the {} side of {}", SIDES[side], name(slate, cell))
}

pub fn noun(mark: Mark) -> &'static str {
    if mark == Mark::Wall { "wall" } else { "cross" }
}

/// What some facts say of a node's sides, as in `its top and left sides are walls`, or for a post
/// `the way up is a cross`.
pub fn sides_are(slate: &Slate, node: Node, facts: &[Fact]) -> String {
    let clause = |mark: Mark| {
        let is_marked =
            |&side: &usize| facts.contains(&Fact::Mark(node.wall(side, slate.layout), mark));
        let names = if node.is_post() { WAYS } else { SIDES };
        let sides: Vec<&str> = (0..4).filter(is_marked).map(|side| names[side]).collect();
        let (list, one, many) = (listed(&sides), noun(mark), plural(mark));
        Some(match (sides.len(), node.is_post()) {
            (0, _) => return None,
            (1, true) => format!("the way {list} is a {one}"),
            (_, true) => format!("the ways {list} are {many}"),
            (1, false) => format!("its {list} side is a {one}"),
            (4, false) => format!("all its sides are {many}"),
            (_, false) => format!("its {list} sides are {many}"),
        })
    };
    listed(&[Mark::Wall, Mark::Cross].into_iter().filter_map(clause).collect::<Vec<_>>())
}

/// What is wrong in a contradiction, as a clause.
pub fn trouble(slate: &Slate, cause: Cause) -> String {
    match cause {
        Cause::Count(node) | Cause::Pairs(node) => {
            let (state, name) = (slate.state(node), name(slate, node));
            let is_plain = matches!(cause, Cause::Count(_));
            match (node.is_post(), is_plain) {
                (true, true) if state.walls() > 2 => format!("the line would branch at {name}"),
                (true, true) => format!("the line would come to a dead end at {name}"),
                (true, false) => format!("the line would branch or end at {name}"),
                (false, true) if Some(state.walls()) > state.clue() => {
                    format!("{name} would have too many walls")
                }
                (false, true) => format!("{name} would be short of walls"),
                (false, false) => format!("{name} could not be met"),
            }
        }
        Cause::Closing(_) => "the loop would close too early".to_owned(),
        Cause::Empty => "there would be no loop at all".to_owned(),
        Cause::Clash(_) => "the loop would enter a region and never leave it".to_owned(),
        _ => "one part of the loop would be cut off from the rest".to_owned(),
    }
}

/// `a wall`, `two crosses`.
pub fn spelled(count: usize, mark: Mark) -> String {
    match count {
        1 => format!("a {}", noun(mark)),
        _ => format!("{} {}", NUMBERS[count], plural(mark)),
    }
}

/// A node as users see it.
pub fn place(slate: &Slate, node: Node) -> Places {
    match node.is_post() {
        true => Places::new().posts([slate.layout.post(node.as_post())]),
        false => Places::new().cells([slate.layout.cell(node.as_cell())]),
    }
}

fn plural(mark: Mark) -> &'static str {
    if mark == Mark::Wall { "walls" } else { "crosses" }
}

/// `a`, `a and b`, `a, b and c`. Items with commas of their own are parted by semicolons.
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    let has_commas = items.iter().any(|item| item.contains(','));
    match &items[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first, last] => format!("{first} and {last}"),
        [most @ .., last] if has_commas => format!("{}; and {last}", most.join("; ")),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
