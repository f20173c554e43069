//! What things are called in a sentence. On squares rows and columns count from 1, and sides have
//! their directions. On a map, cells and posts have letters, and all else is named by those.

use crate::board::Mark;
use crate::deduce::labels::{cell_name, letter, letters, post_name};
use crate::deduce::ladder::{Cause, Fact, Nodes, Slate, Terrain};
use crate::deduce::places::Places;
use crate::grid::{Node, WallId};

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const WAYS: [&str; 4] = ["up", "right", "down", "left"];
const NEIGHBOURS: [&str; 4] = ["upper", "right", "lower", "left"];
pub const CORNERS: [&str; 4] = ["top right", "bottom right", "bottom left", "top left"];
const NUMBERS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// A post or a cell.
pub fn name(slate: &Slate<impl Terrain>, node: Node) -> String {
    match node.is_post() {
        true => post_name(slate.layout.post(node.as_post())),
        false => cell_name(slate.layout.cell(node.as_cell()), slate.clue(node.as_cell())),
    }
}

/// A cell or a gap, and where to point for it. A gap is known by a cell `beside` it.
pub fn face_name(slate: &Slate<impl Terrain>, face: Node, beside: Node) -> (String, Node) {
    match slate.layout.has_cell(face.as_cell()) {
        true => (name(slate, face), face),
        false => (format!("the gap beside {}", name(slate, beside)), beside),
    }
}

/// `top left corner`, or `corner a`.
pub fn corner_name(slate: &Slate<impl Terrain>, cell: Node, corner: usize) -> String {
    match slate.layout.squares() {
        Some(_) => format!("{} corner", CORNERS[corner]),
        None => format!("corner {}", post_letter(slate, slate.nodes.corner(cell, corner).0)),
    }
}

/// Some sides of a cell, as `top and left sides`, or `sides a-b and b-c`.
pub fn side_names(slate: &Slate<impl Terrain>, cell: Node, sides: &[usize]) -> String {
    let noun = if sides.len() == 1 { "side" } else { "sides" };
    match slate.layout.squares() {
        Some(_) => format!("{} {noun}", list(sides, |side| SIDES[side])),
        None => {
            // A run that passes the first side is told from its own start.
            let start = sides.windows(2).position(|two| two[0] + 1 < two[1]).map_or(0, |it| it + 1);
            let sides = [&sides[start..], &sides[..start]].concat();
            format!("{noun} {}", list(&sides, |side| side_letters(slate, cell, side)))
        }
    }
}

/// What lies beyond them, as `upper and left neighbours`, or `neighbours across a-b and b-c`.
pub fn neighbour_names(slate: &Slate<impl Terrain>, cell: Node, sides: &[usize]) -> String {
    let noun = if sides.len() == 1 { "neighbour" } else { "neighbours" };
    match slate.layout.squares() {
        Some(_) => format!("{} {noun}", list(sides, |side| NEIGHBOURS[side])),
        None => format!("{noun} across {}", list(sides, |side| side_letters(slate, cell, side))),
    }
}

/// Some sides of a post, as `ways up and left`, or `ways to posts b and c`.
fn way_names(slate: &Slate<impl Terrain>, post: Node, sides: &[usize]) -> String {
    let s = if sides.len() == 1 { "" } else { "s" };
    let far = |side| post_letter(slate, slate.nodes.beyond(post, side).0);
    match slate.layout.squares() {
        Some(_) => format!("way{s} {}", list(sides, |side| WAYS[side])),
        None => format!("way{s} to post{s} {}", list(sides, far)),
    }
}

fn post_letter(slate: &Slate<impl Terrain>, post: Node) -> String {
    letter(slate.layout.post(post.as_post()))
}

/// Its posts are mentioned in the cell's own order, so that new letters run round it.
fn side_letters(slate: &Slate<impl Terrain>, cell: Node, side: usize) -> String {
    let sides = slate.nodes.sides(cell);
    let corners = [(side + sides - 1) % sides, side];
    letters(corners.map(|corner| slate.layout.post(slate.nodes.corner(cell, corner).0.as_post())))
}

fn list<S: AsRef<str>>(sides: &[usize], name: impl Fn(usize) -> S) -> String {
    listed(&Vec::from_iter(sides.iter().map(|&side| name(side))))
}

/// The cell by which a wall is named, one with a clue if it has one, and which side of it it is.
pub fn owner(slate: &Slate<impl Terrain>, wall: WallId) -> (Node, usize) {
    let cells = slate.nodes.around(wall).into_iter().take(2);
    let cells = cells.filter(|(cell, _)| slate.layout.has_cell(cell.as_cell()));
    cells.min_by_key(|&(cell, _)| slate.clue(cell.as_cell()).is_none()).expect("a wall has a cell")
}

/// `the left side of the 3 at row 2, column 3`, or `side a-b`.
pub fn wall_name(slate: &Slate<impl Terrain>, wall: WallId) -> String {
    if slate.layout.squares().is_none() {
        return format!("side {}", letters(slate.layout.wall(wall).ends()));
    }
    let (cell, side) = owner(slate, wall);
    format!("the {} side of {}", SIDES[side], name(slate, cell))
}

pub fn noun(mark: Mark) -> &'static str {
    if mark == Mark::Wall { "wall" } else { "cross" }
}

/// What some facts say of a node's sides, as in `its top and left sides are walls`, or for a post
/// `the way up is a cross`.
pub fn sides_are(slate: &Slate<impl Terrain>, node: Node, facts: &[Fact]) -> String {
    /// On a map, so many sides are not named one by one if they are all that were open.
    const MANY: usize = 3;
    let (all, wall) = (slate.nodes.sides(node), |side| slate.nodes.wall(node, side));
    let clause = |mark: Mark| {
        let walls =
            facts.iter().filter_map(|&fact| fact.wall().filter(|&it| fact == Fact::Mark(it, mark)));
        let around = walls.flat_map(|wall| slate.nodes.around(wall));
        let mut sides = Vec::from_iter(around.filter(|it| it.0 == node).map(|it| it.1));
        sides.sort_unstable();
        let is_the_rest = slate.layout.squares().is_none() && sides.len() >= MANY && {
            let first = sides.iter().map(|&side| slate.time_of_mark(wall(side))).min()?;
            let is_older = |it| slate.mark_on(it).is_some() && slate.time_of_mark(it) < first;
            (0..all).filter(|&side| is_older(wall(side))).count() + sides.len() == all
        };
        let (one, many) = (noun(mark), plural(mark));
        Some(match (sides.len(), node.is_post()) {
            (0, _) => return None,
            (1, true) => format!("the {} is a {one}", way_names(slate, node, &sides)),
            (_, true) if is_the_rest => format!("all its open ways are {many}"),
            (_, true) => format!("the {} are {many}", way_names(slate, node, &sides)),
            (1, false) => format!("its {} is a {one}", side_names(slate, node, &sides)),
            (count, false) if count == all => format!("all its sides are {many}"),
            (_, false) if is_the_rest => format!("all its open sides are {many}"),
            (_, false) => format!("its {} are {many}", side_names(slate, node, &sides)),
        })
    };
    listed(&[Mark::Wall, Mark::Cross].into_iter().filter_map(clause).collect::<Vec<_>>())
}

/// What is wrong in a contradiction, as a clause.
pub fn trouble(slate: &Slate<impl Terrain>, cause: Cause) -> String {
    match cause {
        Cause::Count(node) | Cause::Pairs(node) => {
            let (walls, name) = (slate.nodes.drawn(node), name(slate, node));
            let is_plain = matches!(cause, Cause::Count(_));
            match (node.is_post(), is_plain) {
                (true, true) if walls > 2 => format!("the line would branch at {name}"),
                (true, true) => format!("the line would come to a dead end at {name}"),
                (true, false) => format!("the line would branch or end at {name}"),
                (false, true) if Some(walls) > slate.clue(node.as_cell()) => {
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

pub fn number(count: usize) -> String {
    NUMBERS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `a wall`, `two crosses`.
pub fn spelled(count: usize, mark: Mark) -> String {
    match count {
        1 => format!("a {}", noun(mark)),
        _ => format!("{} {}", number(count), plural(mark)),
    }
}

/// A node as users see it.
pub fn place(slate: &Slate<impl Terrain>, node: Node) -> Places {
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
