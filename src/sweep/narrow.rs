//! The longest loop on a board up to six cells wide: A* over the row tables.
//!
//! A path through the tables *loses* the walls by which it falls short of the blank board's
//! outlook. Paths are extended in order of loss, so the first to reach the bottom is the longest
//! loop, and the first use of a move is its best: no move is made twice, and time is linear in the
//! board's length. Moves that lose nothing are followed depth first, so a board with few clues is
//! over in a few dozen steps, and on a board with many, few moves are legal at all.

use std::cell::RefCell;

use super::rows::{MAX_WIDTH, MaskSet, Outlook, RowTable, STATES, UNSTARTED, members};
use crate::board::Budget;
use crate::{Board, Clue, Post, Stop};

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
        if search.nodes.capacity() > POLL_NODES {
            *search = Search::default();
        }
        found
    })
}

/// How the board is turned, so that its rows are short.
#[derive(Clone, Copy)]
struct View {
    width: usize,
    length: usize,
    transposed: bool,
}

impl View {
    fn of(board: &Board) -> View {
        let (rows, cols) = (board.rows(), board.cols());
        View { width: rows.min(cols), length: rows.max(cols), transposed: cols > rows }
    }

    fn turn(self, row: usize, col: usize) -> (usize, usize) {
        if self.transposed { (col, row) } else { (row, col) }
    }
}

/// The clues of one row, a bit a cell, so that all are checked at once.
#[derive(Clone, Copy)]
struct RowClues {
    clued: u8,
    /// The bits of each clue's number, lowest first.
    digits: [u8; 3],
    /// The masks whose side walls leave each clue within reach.
    fitting: MaskSet,
}

/// For a mask `m`, the set of masks that have no bit of `m`.
static DISJOINT: [MaskSet; 64] = {
    let mut sets = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (mask, other) = (pair / 64, pair % 64);
        sets[mask] |= ((mask & other == 0) as u64) << other;
        pair += 1;
    }
    sets
};

impl RowClues {
    const BLANK: RowClues = RowClues { clued: 0, digits: [0; 3], fitting: !0 };

    fn add(&mut self, col: usize, clue: Clue) {
        self.clued |= 1 << col;
        for (place, digit) in self.digits.iter_mut().enumerate() {
            *digit |= (clue.walls() >> place & 1) << col;
        }
        let inside = |cell: usize| !DISJOINT[cell % 64];
        let cell = 1 << col;
        let (left, right) = (inside(cell) ^ inside(cell >> 1), inside(cell) ^ inside(cell << 1));
        let by_clue = [!(left | right), !(left & right), !0, left | right, left & right];
        self.fitting &= by_clue[usize::from(clue.walls())];
    }

    /// The masks that may lie below this row, given its own and the one above.
    #[inline]
    fn allow_below(&self, above: u8, mask: u8) -> MaskSet {
        // A full adder sums three walls for every cell at once. Parity gives the fourth.
        let (top, left, right) = (above ^ mask, mask ^ mask << 1, mask ^ mask >> 1);
        let (ones, twos) = (top ^ left ^ right, top & left | right & (top ^ left));
        let bottom = ones ^ self.digits[0];
        let carry = ones & bottom;
        let unmet = (twos ^ carry ^ self.digits[1] | twos & carry ^ self.digits[2]) & self.clued;
        // Adding the forced bits to each mask that is clear of the clues shifts the whole set.
        let allowed = DISJOINT[usize::from(self.clued) % 64] << ((mask ^ bottom) & self.clued);
        if unmet == 0 { allowed } else { 0 }
    }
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
    state: u8,
    /// Of the row just above.
    mask: u8,
    /// The masks for `row` that the clues allow and that wait for a greater loss.
    waiting: MaskSet,
}

/// The budget is polled each time this many more nodes have been made.
const POLL_NODES: usize = 1 << 13;

#[derive(Default)]
struct Search {
    levels: Vec<Level>,
    nodes: Vec<Node>,
    /// Moves as (node, mask), by half their total loss; the front is the loss in hand.
    queue: Vec<Vec<(u32, u8)>>,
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
            let (row, col) = view.turn(cell.row, cell.col);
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
        if self.dive(table, Node { parent: 0, row: 0, state: UNSTARTED, mask: 0, waiting }) {
            return Ok(true);
        }
        let (mut queued, mut loss) = (0, 0);
        loop {
            self.enqueue(table, queued, loss);
            queued = self.nodes.len();
            let Some(moves) = self.queue[loss..].iter().position(|moves| !moves.is_empty()) else {
                return Ok(false);
            };
            loss += moves;
            while let Some((parent, mask)) = self.queue[loss].pop() {
                let node = self.nodes[parent as usize];
                if self.step(table, parent, node, mask).is_some_and(|next| self.dive(table, next)) {
                    return Ok(true);
                }
                if self.nodes.len() >= next_poll {
                    next_poll += POLL_NODES;
                    budget.check()?;
                    memory.resize(8 * size_of_val(&self.nodes[..]))?;
                }
            }
        }
    }

    /// Follows every move from a new node that loses nothing. True if one reaches the bottom.
    fn dive(&mut self, table: &RowTable, node: Node) -> bool {
        let (index, row) = (self.nodes.len() as u32, usize::from(node.row));
        let best = self.levels[row].outlook.best[usize::from(node.state) % STATES];
        self.nodes.push(Node { waiting: node.waiting & !best, ..node });
        row + 1 == self.levels.len()
            || members(node.waiting & best).any(|mask| {
                self.step(table, index, node, mask).is_some_and(|next| self.dive(table, next))
            })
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
        let next = Node { parent, row: node.row + 1, state, mask, waiting };
        (waiting != 0 || rest.is_empty()).then_some(next)
    }

    /// Files the waiting moves of the nodes from `first` on, which all have lost `2 * loss` walls.
    fn enqueue(&mut self, table: &RowTable, first: usize, loss: usize) {
        if self.queue.is_empty() {
            self.queue.push(Vec::new());
        }
        for (index, node) in self.nodes.iter().enumerate().skip(first) {
            let (row, state) = (usize::from(node.row), usize::from(node.state));
            let (level, below) = (&self.levels[row], &self.levels[row + 1]);
            for mask in members(node.waiting) {
                let (next, gain) = table.follow(node.state, mask);
                let kept = i16::from(gain) + below.outlook.walls[usize::from(next)];
                let total = loss + (level.outlook.walls[state] - kept) as usize / 2;
                if total >= self.queue.len() {
                    self.queue.resize_with(total + 1, Vec::new);
                }
                self.queue[total].push((index as u32, mask));
            }
        }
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
            let (turned_row, turned_col) = view.turn(row, col);
            posts.push(Post::new(turned_row, turned_col));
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
