//! Whole rows of the sweep as tables, for boards up to six cells wide.
//!
//! A loop is the border of its inside, so a row of cells is a *mask* of those inside, and the loop
//! is a mask for each row. There are 64 masks at most, so a set of masks is one word, and 128
//! frontiers at most, so a state is one byte. The tables are worked out on first use from
//! [`Frontier::pass`], and know nothing of clues.

use std::sync::OnceLock;

use crate::Board;
use crate::bits::members;
use crate::sweep::frontier::{Event, Frontier, Pairing};

pub const MAX_WIDTH: usize = 6;
const MASKS: usize = 1 << MAX_WIDTH;
pub const STATES: usize = 128;

/// A set of masks: bit `m` stands for mask `m`.
pub type MaskSet = u64;

/// Above the loop.
pub const UNSTARTED: u8 = 0;
/// Below the loop.
const FINISHED: u8 = 1;

/// Far enough below zero to stay there whatever a board adds.
const HOPELESS: i16 = i16::MIN / 2;

const LOSS_DIGITS: usize = 3;
const MOST_LOSS: usize = (1 << LOSS_DIGITS) - 1;

pub struct RowTable {
    /// The masks that can follow a state.
    successors: [MaskSet; STATES],
    /// For a state and the next row's mask: the next state, and the walls gained.
    moves: [[(u8, u8); MASKS]; STATES],
    outlooks: [OnceLock<Box<Outlook>>; Board::MAX_SIDE + 2],
}

/// What each state could still gain, if the rest of the board were blank.
pub struct Outlook {
    pub walls: [i16; STATES],
    /// The next masks with which the loop can still be finished.
    pub viable: [MaskSet; STATES],
    /// The pairs of walls by which each next mask falls short of `walls`, as a set of masks for each
    /// binary digit, highest first. Only closing the loop can lose more than fits, and counts as that.
    losses: [[MaskSet; LOSS_DIGITS]; STATES],
}

impl Outlook {
    /// Those of the masks that lose nothing.
    #[inline]
    pub fn lossless(&self, state: u8, masks: MaskSet) -> MaskSet {
        self.losses[usize::from(state) % STATES].iter().fold(masks, |masks, digit| masks & !digit)
    }

    /// Those of the masks that lose the least.
    #[inline]
    pub fn cheapest(&self, state: u8, masks: MaskSet) -> MaskSet {
        let narrow = |masks: MaskSet, digit: &MaskSet| match masks & !digit {
            0 => masks,
            lower => lower,
        };
        self.losses[usize::from(state) % STATES].iter().fold(masks, narrow)
    }
}

impl RowTable {
    pub fn of_width(width: usize) -> &'static RowTable {
        static TABLES: [OnceLock<Box<RowTable>>; MAX_WIDTH] =
            [const { OnceLock::new() }; MAX_WIDTH];
        TABLES[width - 1].get_or_init(|| RowTable::build(width as u32))
    }

    #[inline]
    pub fn follow(&self, state: u8, mask: u8) -> (u8, u8) {
        self.moves[usize::from(state) % STATES][usize::from(mask) % MASKS]
    }

    /// The outlook with so many rows of posts to come. Asking in rising order keeps the stack flat.
    pub fn outlook(&self, post_rows: usize) -> &Outlook {
        self.outlooks[post_rows].get_or_init(|| {
            let mut outlook = Outlook {
                walls: [HOPELESS; STATES],
                viable: [0; STATES],
                losses: [[0; LOSS_DIGITS]; STATES],
            };
            match post_rows.checked_sub(1) {
                None => outlook.walls[usize::from(FINISHED)] = 0,
                Some(fewer) => self.look_back(self.outlook(fewer), &mut outlook),
            }
            Box::new(outlook)
        })
    }

    fn look_back(&self, later: &Outlook, outlook: &mut Outlook) {
        for state in 0..STATES {
            let gains = || {
                members(self.successors[state]).map(|mask| {
                    let mask = mask as u8;
                    let (next, gain) = self.follow(state as u8, mask);
                    (mask, later.walls[usize::from(next)] + i16::from(gain))
                })
            };
            let Some(most @ 0..) = gains().map(|(_, walls)| walls).max() else { continue };
            let mut by_loss = [0; MOST_LOSS + 1];
            for (mask, walls) in gains().filter(|&(_, walls)| walls >= 0) {
                let loss = (most - walls) as usize / 2;
                assert!(loss < MOST_LOSS || mask == 0, "only closing the loop loses so much");
                by_loss[loss.min(MOST_LOSS)] |= 1 << mask;
            }
            let with = |bits: usize| {
                let losses = (0..=MOST_LOSS).filter(|loss| loss & bits == bits);
                losses.fold(0, |masks, loss| masks | by_loss[loss])
            };
            outlook.walls[state] = most;
            outlook.viable[state] = with(0);
            outlook.losses[state] =
                std::array::from_fn(|digit| with(1 << (LOSS_DIGITS - 1 - digit)));
        }
    }

    fn build(width: u32) -> Box<RowTable> {
        let mut table = Box::new(RowTable {
            successors: [0; STATES],
            moves: [[(0, 0); MASKS]; STATES],
            outlooks: [const { OnceLock::new() }; Board::MAX_SIDE + 2],
        });
        table.successors[usize::from(FINISHED)] = 1;
        table.moves[usize::from(FINISHED)][0] = (FINISHED, 0);

        let mut states = Numbering::new();
        let (mut partial, mut spare) = (Vec::new(), Vec::new());
        let mut state = 0;
        while let Some(&above) = states.frontiers.get(state) {
            if state != usize::from(FINISHED) {
                pass_row(above, width, &mut partial, &mut spare);
                for row in &partial {
                    let next = if row.closed { FINISHED } else { states.number(row.frontier) };
                    let mask = inside_of(row.frontier.plugs);
                    table.successors[state] |= 1 << mask;
                    table.moves[state][mask] = (next, row.visited);
                }
            }
            state += 1;
        }
        table
    }
}

/// Part of the way along a row of posts.
#[derive(Clone, Copy)]
struct Passage {
    frontier: Frontier,
    visited: u8,
    closed: bool,
}

/// Leaves in `ways` every way to pass one row of posts.
fn pass_row(above: Frontier, width: u32, ways: &mut Vec<Passage>, spare: &mut Vec<Passage>) {
    let frontier = Frontier { plugs: above.plugs << 1, ..above };
    ways.clear();
    ways.push(Passage { frontier, visited: 0, closed: false });
    for col in 0..=width {
        std::mem::swap(ways, spare);
        for (way, down) in spare.drain(..).flat_map(|way| [(way, false), (way, true)]) {
            let Some((frontier, event)) = way.frontier.pass(col, 0, down) else { continue };
            let closed = way.closed || event == Event::Closed;
            if !closed || frontier.ends.is_empty() {
                let visited = way.visited + u8::from(event != Event::Missed);
                ways.push(Passage { frontier, visited, closed });
            }
        }
    }
    ways.retain(|way| !way.frontier.plug(width + 1));
}

/// The cells inside, from the walls that cross a row: a running parity, in three doublings.
fn inside_of(plugs: u32) -> usize {
    [1, 2, 4].iter().fold(plugs as usize, |parity, step| parity ^ parity << step) % MASKS
}

/// Gives frontiers their state numbers, in the order in which they are met.
struct Numbering {
    frontiers: Vec<Frontier>,
    /// By mask and brackets. Of six brackets the first opens and the last closes: four bits tell.
    numbers: [[u8; 16]; MASKS],
}

impl Numbering {
    fn new() -> Numbering {
        Numbering { frontiers: vec![Frontier::default(); 2], numbers: [[UNSTARTED; 16]; MASKS] }
    }

    fn number(&mut self, frontier: Frontier) -> u8 {
        let number = &mut self.numbers[inside_of(frontier.plugs)][frontier.ends.0 as usize >> 1];
        if *number == UNSTARTED && frontier.plugs != 0 {
            *number = self.frontiers.len() as u8;
            self.frontiers.push(frontier);
        }
        *number
    }
}
