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
mod walk;

use std::cell::RefCell;

use crate::board::{Board, Post};
use crate::budget::{Budget, Stop};
use clues::RowClues;
use rows::{GREAT_LOSS, MASKS, MAX_WIDTH, MaskSet, Outlook, RowTable, STATES, UNSTARTED};
use view::View;

static TABLES: [RowTable; MAX_WIDTH] = include!(concat!(env!("OUT_DIR"), "/row_tables.rs"));

pub fn is_narrow(board: &Board) -> bool {
    board.rows().min(board.cols()) <= MAX_WIDTH
}

/// The posts of the longest loop of a board that [`is_narrow`].
pub fn longest(board: &Board, budget: &Budget) -> Result<Option<Vec<Post>>, Stop> {
    thread_local! {
        // A board takes about as long as a dozen allocations, so the buffers are kept.
        static SEARCH: RefCell<RowSearch> = RefCell::default();
    }
    SEARCH.with_borrow_mut(|search| {
        let width = board.rows().min(board.cols());
        let table = &TABLES[width - 1];
        let view = LAY_OUT[width - 1](search, board, table);
        let found = search.run(table, budget).map(|found| found.then(|| search.posts(view)));
        if search.nodes.capacity() > POLL_NODES || view.length > KEPT_LENGTH {
            *search = RowSearch::default();
        }
        found
    })
}

/// One row's share of the search.
struct Level {
    clues: RowClues,
    /// For each state, before this row's mask is chosen.
    outlooks: &'static [Outlook],
}

/// The masks chosen for the rows above `row`.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The node after it in its bucket.
    next: u32,
    row: u16,
    /// In pairs of walls.
    loss: u16,
    state: u8,
    /// Of the row just above.
    mask: u8,
    /// The masks for `row` that the clues allow, and that are still to be tried.
    waiting: MaskSet,
    outlook: &'static Outlook,
}

const NO_NODE: u32 = u32::MAX;

/// The budget is polled each time this many more nodes have been made.
const POLL_NODES: usize = 1 << 13;

/// The buffers of a longer board are not kept, lest the next pay for clearing them.
const KEPT_LENGTH: usize = 32;

#[derive(Default)]
struct RowSearch {
    levels: Vec<Level>,
    /// For each level and state, the masks that some node has taken on. Later nodes lose no less.
    claimed: Vec<[MaskSet; STATES]>,
    nodes: Vec<Node>,
    /// The nodes with waiting moves, in a list for each loss that their cheapest may come to.
    buckets: Vec<u32>,
    /// The loop's masks, once it is found, between two empty rows.
    masks: Vec<u8>,
    steps: Vec<[u8; walk::ROW]>,
}

/// With the width known, the loops along a row are unrolled, and have no end to mispredict.
const LAY_OUT: [fn(&mut RowSearch, &Board, &RowTable) -> View; MAX_WIDTH] = [
    RowSearch::lay_out::<1>,
    RowSearch::lay_out::<2>,
    RowSearch::lay_out::<3>,
    RowSearch::lay_out::<4>,
    RowSearch::lay_out::<5>,
    RowSearch::lay_out::<6>,
];

impl RowSearch {
    fn lay_out<const WIDTH: usize>(&mut self, board: &Board, table: &RowTable) -> View {
        let view = View::of::<WIDTH>(board);
        let level = |clues, post_rows| Level { clues, outlooks: table.outlooks(post_rows) };
        self.levels.clear();
        let rows = view.rows::<WIDTH>(board).enumerate();
        self.levels.extend(rows.map(|(row, it)| level(RowClues::of(it), view.length + 1 - row)));
        self.levels.push(level(RowClues::of([]), 1));
        for node in self.nodes.drain(..) {
            self.claimed[usize::from(node.row)][usize::from(node.state) % STATES] = 0;
        }
        self.claimed.resize(self.claimed.len().max(view.length + 1), [0; STATES]);
        self.buckets.clear();
        self.buckets.resize((view.length + 1) * (WIDTH + 1) / 2 + 2, NO_NODE);
        view
    }

    /// Whether there is a loop. If so, the last node ends the longest.
    fn run(&mut self, table: &RowTable, budget: &Budget) -> Result<bool, Stop> {
        let (mut memory, mut next_poll) = (budget.memory(), POLL_NODES);
        let first = &self.levels[0];
        let outlook = &first.outlooks[usize::from(UNSTARTED)];
        let waiting = outlook.viable & first.clues.fitting(0);
        let root = Node {
            parent: 0,
            next: 0,
            row: 0,
            state: UNSTARTED,
            mask: 0,
            waiting,
            loss: 0,
            outlook,
        };
        self.nodes.push(root);
        self.file(table, 0, root);
        let mut loss = 0;
        while let Some(step) = self.buckets[loss..].iter().position(|&head| head != NO_NODE) {
            loss += step;
            let index = self.buckets[loss];
            let node = self.nodes[index as usize];
            self.buckets[loss] = node.next;
            if self.advance(table, index, node, loss as u16) {
                return Ok(true);
            }
            if self.nodes.len() >= next_poll {
                next_poll += POLL_NODES;
                budget.check()?;
                memory.resize(4 * size_of_val(&self.nodes[..]))?;
            }
        }
        Ok(false)
    }

    /// Tries a node's cheapest moves, which come to `loss`, until one leads to a node with a move that
    /// loses nothing; and so on down. True if that reaches the bottom.
    #[inline(always)]
    fn advance(&mut self, table: &RowTable, mut index: u32, mut node: Node, loss: u16) -> bool {
        let (mut masks, _) = node.outlook.cheapest(node.waiting);
        while let Some(child) = self.next_child(table, &mut node, &mut masks) {
            let child = Node { parent: index, loss, ..child };
            let child_index = self.nodes.len() as u32;
            self.nodes.push(child);
            match child.outlook.lossless(child.waiting) {
                _ if usize::from(child.row) + 1 == self.levels.len() => return true,
                0 => self.file(table, child_index, child),
                lossless => {
                    self.file(table, index, node);
                    (index, node, masks) = (child_index, child, lossless);
                }
            }
        }
        self.file(table, index, node);
        false
    }

    /// Tries moves until one leads to some that no other node has claimed, and claims those.
    #[inline(always)]
    fn next_child(
        &mut self,
        table: &RowTable,
        node: &mut Node,
        masks: &mut MaskSet,
    ) -> Option<Node> {
        let row = usize::from(node.row);
        let (below, level) = (&self.levels[row + 1], &self.levels[row]);
        let (moves, claimed) = (&table.moves[usize::from(node.state)], &mut self.claimed[row + 1]);
        node.waiting ^= *masks;
        while *masks != 0 {
            let mask = masks.trailing_zeros() as u8;
            *masks &= *masks - 1;
            let state = moves[usize::from(mask) % MASKS];
            let claimed = &mut claimed[usize::from(state) % STATES];
            let outlook = &below.outlooks[usize::from(state)];
            let waiting = level.clues.allow_below(node.mask, mask)
                & below.clues.fitting(mask)
                & outlook.viable
                & !*claimed;
            if waiting != 0 {
                *claimed |= waiting;
                node.waiting |= *masks;
                return Some(Node { row: node.row + 1, state, mask, waiting, outlook, ..*node });
            }
        }
        None
    }

    /// Queues a node for the loss that its cheapest waiting moves come to, if it has any.
    #[inline(always)]
    fn file(&mut self, table: &RowTable, index: u32, node: Node) {
        if node.waiting == 0 {
            return;
        }
        let post_rows = self.levels.len() - usize::from(node.row);
        let lost = match node.outlook.cheapest(node.waiting) {
            (_, GREAT_LOSS) => table.closing(post_rows, node.state),
            (_, lost) => lost,
        };
        let next = std::mem::replace(&mut self.buckets[usize::from(node.loss) + lost], index);
        let filed = &mut self.nodes[index as usize];
        (filed.next, filed.waiting) = (next, node.waiting);
    }

    /// The loop that the last node ends.
    fn posts(&mut self, view: View) -> Vec<Post> {
        self.masks.clear();
        self.masks.resize(view.length + 2, 0);
        let mut node = self.nodes[self.nodes.len() - 1];
        while node.row > 0 {
            let row = usize::from(node.row);
            self.masks[if view.flipped { view.length + 1 - row } else { row }] = node.mask;
            node = self.nodes[node.parent as usize];
        }
        walk::posts(&self.masks, view.transposed, &mut self.steps)
    }
}
