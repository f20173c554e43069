//! Works out the tables that `src/sweep/narrow/rows.rs` describes, from [`Frontier::pass`].

use crate::frontier::{Event, Frontier, Pairing};
use crate::rows::{GREAT_LOSS, LOSS_DIGITS, MASKS, Outlook, STATES};

/// Below the loop.
const FINISHED: usize = 1;

/// For each mask that can follow a state: the next state, and the walls gained.
type Moves = [Option<(usize, usize)>; MASKS];

/// For each state, the most walls that some rows can add, if they can finish the loop.
type Walls = Vec<Option<usize>>;

/// A `RowTable`, as Rust.
pub fn row_table(width: usize) -> String {
    let moves = moves(width as u32);
    let mut walls =
        vec![Walls::from_iter((0..moves.len()).map(|it| (it == FINISHED).then_some(0)))];
    let mut outlooks = vec![vec![Outlook::default(); moves.len()]];
    let mut closings = vec![vec![0; moves.len()]];
    while !has_settled(&walls, &outlooks, width) {
        let later = &walls[walls.len() - 1];
        let totals = moves
            .iter()
            .map(|moves| moves.map(|step| step.and_then(|(next, gain)| Some(later[next]? + gain))));
        let most = Walls::from_iter(totals.clone().map(|it| it.into_iter().flatten().max()));
        let losses =
            totals.zip(&most).map(|(it, &most)| it.map(|total| Some((most? - total?) / 2)));
        outlooks.push(losses.clone().map(outlook).collect());
        closings.push(losses.map(|losses| losses[0].unwrap_or(0)).collect());
        walls.push(most);
    }
    let moves = Vec::from_iter(moves.iter().map(|it| it.map(|step| step.map_or(0, |it| it.0))));
    let (outlooks, closings) = (slices(&outlooks), slices(&closings));
    format!(
        "RowTable {{ width: {width}, moves: &{moves:?}, outlooks: {outlooks}, closings: {closings} }}"
    )
}

fn slices(rows: &[impl std::fmt::Debug]) -> String {
    format!("&[{}]", Vec::from_iter(rows.iter().map(|row| format!("&{row:?}"))).join(",\n"))
}

/// Whether each of the last two rows is like the one two before it, and has gained a wall for every
/// post between. Each row follows from the one before, so then all later ones do the same.
fn has_settled(walls: &[Walls], outlooks: &[Vec<Outlook>], width: usize) -> bool {
    let repeats = |row: usize| {
        let mut pairs = walls[row].iter().zip(&walls[row - 2]).enumerate();
        outlooks[row] == outlooks[row - 2]
            && pairs.all(|(state, (&now, before))| {
                state == FINISHED || now == before.map(|walls| walls + 2 * (width + 1))
            })
    };
    walls.len() > 3 && (walls.len() - 2..walls.len()).all(repeats)
}

fn outlook(losses: [Option<usize>; MASKS]) -> Outlook {
    let mut outlook = Outlook::default();
    for (mask, loss) in losses.into_iter().enumerate().filter_map(|(mask, it)| Some((mask, it?))) {
        assert!(loss < GREAT_LOSS || mask == 0, "only closing the loop loses so much");
        outlook.viable |= 1 << mask;
        for (place, digit) in (0..LOSS_DIGITS).rev().zip(&mut outlook.losses) {
            *digit |= (loss.min(GREAT_LOSS) as u64 >> place & 1) << mask;
        }
    }
    outlook
}

/// The moves of every state. States are numbered as they are met, after the two with no plugs.
fn moves(width: u32) -> Vec<Moves> {
    let (mut frontiers, mut moves) = (vec![Frontier::default(); 2], Vec::new());
    while let Some(&above) = frontiers.get(moves.len()) {
        let mut own: Moves = [None; MASKS];
        let is_finished = moves.len() == FINISHED;
        for way in pass_row(above, width).into_iter().filter(|it| !is_finished || it.visited == 0) {
            if !frontiers.contains(&way.frontier) {
                frontiers.push(way.frontier);
            }
            let number = frontiers.iter().position(|&it| it == way.frontier).expect("it is there");
            let next = if way.closed || is_finished { FINISHED } else { number };
            own[inside_of(way.frontier.plugs)] = Some((next, way.visited));
        }
        moves.push(own);
    }
    assert!(moves.len() <= STATES);
    moves
}

/// Part of the way along a row of posts.
#[derive(Clone, Copy)]
struct Passage {
    frontier: Frontier,
    visited: usize,
    closed: bool,
}

/// Every way to pass one row of posts.
fn pass_row(above: Frontier, width: u32) -> Vec<Passage> {
    let frontier = Frontier { plugs: above.plugs << 1, ..above };
    let mut ways = vec![Passage { frontier, visited: 0, closed: false }];
    for col in 0..=width {
        let pass = |way: &Passage, down| {
            let (frontier, event) = way.frontier.pass(col, 0, down)?;
            let closed = way.closed || event == Event::Closed;
            let visited = way.visited + usize::from(event != Event::Missed);
            (!closed || frontier.ends.is_empty()).then_some(Passage { frontier, visited, closed })
        };
        ways = ways.iter().flat_map(|way| [pass(way, false), pass(way, true)]).flatten().collect();
    }
    ways.retain(|way| !way.frontier.plug(width + 1));
    ways
}

/// The cells inside, from the walls that cross a row: a running parity, in three doublings.
fn inside_of(plugs: u32) -> usize {
    [1, 2, 4].iter().fold(plugs as usize, |parity, step| parity ^ parity << step) % MASKS
}
