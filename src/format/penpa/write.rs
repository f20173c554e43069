//! An address that opens in Penpa+ for solving, with its tool for walls and crosses in hand.

use serde_json::{Map, Value, json};

use super::points::Points;
use super::{RULES, packing};
use crate::board::{Board, Loop};
use crate::harmless::harmless;

/// The largest grid of squares that Penpa+ makes.
pub const MOST_SIDE: usize = 100;
/// A cell's side, in pixels.
const CELL: usize = 38;
/// The release of Penpa+ whose way of checking answers this follows.
const VERSION: [u8; 3] = [3, 2, 3];

/// Penpa+ shows a title as HTML, and has an escape only for the comma.
pub fn title_as_kept(title: &str) -> String {
    harmless(title).replace('<', "‹").replace("%2C", ",").trim().to_owned()
}

pub fn write(board: &Board, title: &str, answer: Option<&Loop>) -> String {
    let (rows, cols) = (board.rows(), board.cols());
    let points = Points::new(rows, cols);
    let cell = |row: usize, col: usize| points.number([2 * row + 1, 2 * col + 1]);

    let (width, height, centre) =
        ((cols + 1) * CELL, (rows + 1) * CELL, points.number([rows, cols]));
    let title = title.replace(',', "%2C");
    let header = format!(
        "square,{cols},{rows},{CELL},0,1,1,{width},{height},{centre},{centre},0,0,0,0,\
         Title: {title},Author: ,,{RULES},OFF,false"
    );
    let clues = board.clues().map(|(at, clue)| {
        (cell(at.row, at.col).to_string(), json!([clue.walls().to_string(), 1, "1"]))
    });
    let cells: Vec<i32> =
        (0..rows).flat_map(|row| (0..cols).map(move |col| cell(row, col))).collect();
    let steps: Vec<i32> =
        cells.iter().zip([0].iter().chain(&cells)).map(|(cell, last)| cell - last).collect();
    let lines = [
        header,
        "[0,0,0,0]".to_owned(),
        // Dots with no grid lines or frame; and the tool, which draws in the green that is checked.
        r#"["3","1","2"]~"combi"~["edgex",3]"#.to_owned(),
        layer(clues.collect()).to_string(),
        String::new(),
        json!(steps).to_string(),
        r#"["Surface","Composite"]"#.to_owned(),
        r#"{"sol_loopedge":true}"#.to_owned(),
        // No timer and no contest; the version; then no tools, theme, colours or other answers.
        format!("\"x\"\n\"x\"\n{VERSION:?}\n\n\n\n\n\n"),
        r#"["slitherlink"]"#.to_owned(),
    ];
    let drawing = packing::pack_drawing(&lines.join("\n"));
    let check = answer
        .map_or(String::new(), |answer| format!("&a={}", packing::pack(&spell(answer, points))));
    format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={drawing}{check}\n")
}

/// Penpa+ wants every sort of thing in a layer, even if there is none of it.
fn layer(numbers: Map<String, Value>) -> Value {
    let by_place = "surface numberS symbol line lineE wall cage deletelineE freeline freelineE";
    let in_lists = "thermo arrows direction squareframe polygon killercages nobulbthermo";
    let empty =
        |sorts: &'static str, none: Value| sorts.split(' ').map(move |sort| (sort, none.clone()));
    empty(by_place, json!({}))
        .chain(empty(in_lists, json!([])))
        .chain([("number", numbers.into())])
        .collect()
}

/// Penpa+ compares this text with its own for the player's drawing, in which edges are the third
/// of six sorted lists.
fn spell(answer: &Loop, points: Points) -> String {
    let edge = |[from, to]: [i32; 2]| format!("{from},{to},1");
    let ends = answer
        .walls()
        .map(|wall| wall.ends().map(|post| points.number([2 * post.row, 2 * post.col])));
    let mut edges: Vec<String> = ends.map(edge).collect();
    edges.sort();
    json!([[], [], edges, [], [], []]).to_string()
}
