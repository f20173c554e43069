//! The longest loop on a board up to six cells wide: A* over the row tables.
//!
//! A path through the tables *loses* the walls by which it falls short of the blank board's
//! outlook. Paths are extended in order of loss, so the first to reach the bottom is the longest
//! loop, and the first use of a move is its best: no move is made twice, and time is linear in the
//! board's length. Moves that lose nothing are followed depth first, so a board with few clues is
//! over in a few dozen steps, and on a board with many, few moves are legal at all.

mod clues;
mod rows;
mod view;

use std::cell::RefCell;

use crate::bits::members;
use crate::board::Budget;
use crate::{Board, Post, Stop};
use clues::RowClues;
use rows::{MAX_WIDTH, MaskSet, Outlook, RowTable, STATES, UNSTARTED};
use view::View;

pub fn is_narrow(board: &Board) -> bool {
    board.rows().min(board.cols()) <= MAX_WIDTH
}

/// The posts of the longest loop of a board that [`is_narrow`].
pub fn longest(board: &Board, budget: &Budget) -> Result<Option<Vec<Post>>, Stop> {
    thread_local! {
        // A board takes about as long as a dozen allocations, so the buffers are kept.
        static SEARCH: RefCell<Search> = RefCell::default();
    }
    SEARCH.with_borrow_mut(|search| {
        let view = View::of(board);
        let table = RowTable::of_width(view.width);
        search.lay_out(board, view, table);
        let found = search.run(table, budget).map(|found| found.then(|| search.posts(view)));
        if search.nodes.capacity() > POLL_NODES || view.length > KEPT_LENGTH {
            *search = Search::default();
        }
        found
    })
}

/// One row's share of the search.
struct Level {
    clues: RowClues,
    /// Before this row's mask is chosen.
    outlook: &'static Outlook,
    /// For each state, the masks that some node has taken on. Later nodes have lost no less.
    claimed: [MaskSet; STATES],
}

/// The masks chosen for the rows above `row`.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    row: u16,
    /// In pairs of walls.
    loss: u16,
    state: u8,
    /// Of the row just above.
    mask: u8,
    /// The masks for `row` that the clues allow and that wait for a greater loss.
    waiting: MaskSet,
}

/// The budget is polled each time this many more nodes have been made.
const POLL_NODES: usize = 1 << 13;

/// The buffers of a longer board are not kept, lest the next pay for clearing them.
const KEPT_LENGTH: usize = 32;

#[derive(Default)]
struct Search {
    levels: Vec<Level>,
    nodes: Vec<Node>,
    /// The nodes with waiting moves, by the loss that the cheapest come to.
    queue: Vec<Vec<u32>>,
    /// The loop's masks, once it is found, between two empty rows.
    masks: Vec<u8>,
}

impl Search {
    fn lay_out(&mut self, board: &Board, view: View, table: &'static RowTable) {
        self.levels.clear();
        self.levels.extend((0..view.length + 2).map(|post_rows| Level {
            clues: RowClues::BLANK,
            outlook: table.outlook(post_rows),
            claimed: [0; STATES],
        }));
        self.levels.reverse();
        board.clues().for_each(|(cell, clue)| {
            let (row, col) = view.cell(cell);
            self.levels[row].clues.add(col, clue);
        });
        self.nodes.clear();
        self.queue.iter_mut().for_each(Vec::clear);
    }

    /// Whether there is a loop. If so, the last node ends the longest.
    fn run(&mut self, table: &RowTable, budget: &Budget) -> Result<bool, Stop> {
        let (mut memory, mut next_poll) = (budget.memory(), POLL_NODES);
        let first = &self.levels[0];
        let waiting = first.outlook.viable[usize::from(UNSTARTED)] & first.clues.fitting;
        if self.dive(table, Node { parent: 0, row: 0, state: UNSTARTED, mask: 0, waiting, loss: 0 })
        {
            return Ok(true);
        }
        let mut loss = 0;
        while loss < self.queue.len() {
            while let Some(index) = self.queue[loss].pop() {
                let node = self.nodes[index as usize];
                let masks =
                    self.levels[usize::from(node.row)].outlook.cheapest(node.state, node.waiting);
                if self.take(table, index, masks, loss as u16) {
                    return Ok(true);
                }
                if self.nodes.len() >= next_poll {
                    next_poll += POLL_NODES;
                    budget.check()?;
                    memory.resize(4 * size_of_val(&self.nodes[..]))?;
                }
            }
            loss += 1;
        }
        Ok(false)
    }

    /// Follows every move from a new node that loses nothing. True if one reaches the bottom.
    fn dive(&mut self, table: &RowTable, node: Node) -> bool {
        let (index, row) = (self.nodes.len() as u32, usize::from(node.row));
        let masks = self.levels[row].outlook.lossless(node.state, node.waiting);
        self.nodes.push(node);
        row + 1 == self.levels.len() || self.take(table, index, masks, node.loss)
    }

    /// Makes some of a node's moves, which all come to `loss`, and files it for the rest.
    #[inline(always)]
    fn take(&mut self, table: &RowTable, index: u32, masks: MaskSet, loss: u16) -> bool {
        let node = &mut self.nodes[index as usize];
        node.waiting &= !masks;
        let node = *node;
        for mask in members(masks).map(|mask| mask as u8) {
            if let Some(next) = self.step(table, index, node, mask)
                && self.dive(table, Node { loss, ..next })
            {
                return true;
            }
        }
        if node.waiting != 0 {
            self.file(table, index, node);
        }
        false
    }

    /// The node after a move, unless it leads to nothing new.
    #[inline(always)]
    fn step(&mut self, table: &RowTable, parent: u32, node: Node, mask: u8) -> Option<Node> {
        let row = usize::from(node.row);
        let [level, below, rest @ ..] = &mut self.levels[row..] else { return None };
        let (state, _) = table.follow(node.state, mask);
        let slot = usize::from(state) % STATES;
        let waiting = level.clues.allow_below(node.mask, mask)
            & below.clues.fitting
            & below.outlook.viable[slot]
            & !below.claimed[slot];
        below.claimed[slot] |= waiting;
        let next = Node { parent, row: node.row + 1, state, mask, waiting, ..node };
        (waiting != 0 || rest.is_empty()).then_some(next)
    }

    /// Queues a node for the loss that its cheapest waiting moves come to.
    #[inline(always)]
    fn file(&mut self, table: &RowTable, index: u32, node: Node) {
        let row = usize::from(node.row);
        let (here, below) = (self.levels[row].outlook, self.levels[row + 1].outlook);
        let mask = here.cheapest(node.state, node.waiting).trailing_zeros() as u8;
        let (next, gain) = table.follow(node.state, mask);
        let kept = i16::from(gain) + below.walls[usize::from(next) % STATES];
        let lost = here.walls[usize::from(node.state) % STATES] - kept;
        let loss = usize::from(node.loss) + lost as usize / 2;
        if loss >= self.queue.len() {
            self.queue.resize_with(loss + 1, Vec::new);
        }
        self.queue[loss].push(index);
    }

    /// Walks clockwise round the inside that the last node describes.
    fn posts(&mut self, view: View) -> Vec<Post> {
        self.masks.clear();
        self.masks.resize(view.length + 2, 0);
        let mut node = self.nodes[self.nodes.len() - 1];
        while node.row > 0 {
            self.masks[usize::from(node.row)] = node.mask;
            node = self.nodes[node.parent as usize];
        }
        // The step from a post, by its four cells (bits: top left, top right, bottom left, bottom
        // right), that has the inside on its right hand and the outside on its left.
        const STEPS: [(i8, i8); 16] = {
            let (left, up, down, right, none) = ((0, -1), (-1, 0), (1, 0), (0, 1), (0, 0));
            [
                none, left, up, left, down, down, none, down, right, none, up, left, right, right,
                up, none,
            ]
        };
        let top = self.masks.iter().position(|&mask| mask != 0).unwrap_or(1);
        let start = (top - 1, self.masks[top].trailing_zeros() as usize);
        let mut posts = Vec::with_capacity((view.length + 1) * (view.width + 1));
        let (mut row, mut col) = start;
        loop {
            posts.push(view.post(row, col));
            let pair = |mask: u8| usize::from(mask) << 1 >> col & 0b11;
            let (down, right) = STEPS[pair(self.masks[row]) | pair(self.masks[row + 1]) << 2];
            (row, col) =
                (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()));
            if (row, col) == start {
                return posts;
            }
        }
    }
}
