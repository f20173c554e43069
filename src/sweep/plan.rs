//! The steps of a sweep over a rectangle of posts, and what each step does to a state.
//!
//! A state is a [`Frontier`] and one bit for each clue that the frontier cuts. Three walls of such
//! a cell are behind the frontier, and the bit says whether the bottom wall is still *owed*.

use super::aim::Aim;
use super::frontier::{Ends, Event, Frontier, Pairing, bits_below};
use crate::board::{Clue, Mark};
use crate::grid::{Axes, CellId, Cycle, Grid, Layout, PostId, WallId, Window, colour};

/// What a partial loop has given up: fields that compare in this order, and add all at once.
///
/// ```text
/// │g│ even posts missed 18 │g│ odd posts missed 18 │ tie-break 18 │
/// ```
///
/// The guard bits `g` let one subtraction compare every field with its ceiling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    const MISSED: [u32; 2] = [37, 18];
    const GUARDS: u64 = 1 << 55 | 1 << 36;
    pub const TIE_BREAKS: u64 = (1 << 18) - 1;

    pub fn ceiling(missed: [usize; 2]) -> Cost {
        let [even, odd] = [0, 1].map(|colour| (missed[colour] as u64) << Self::MISSED[colour]);
        Cost(even | odd | Self::TIE_BREAKS)
    }

    pub fn is_within(self, ceiling: Cost) -> bool {
        ((ceiling.0 | Self::GUARDS) - self.0) & Self::GUARDS == Self::GUARDS
    }
}

impl std::ops::Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

/// A state in one word. From the low end, for a width of `w` posts: `w + 1` plugs, `w - 1` owed
/// walls, then the brackets.
pub type Key = u64;

/// The state once the last loop has closed: no other wall may follow.
pub const FINISHED: Key = 1 << 63;

#[derive(Clone, Copy, Debug)]
pub enum PlanStep {
    Post(PostStep),
    /// Joins the last plug, which leaves the window, to the path outside: the end after it.
    Leave {
        plug: u32,
        earlier: u32,
    },
    /// Starts a row; `enters` if a path from outside comes to its first post.
    NewRow {
        enters: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct PostStep {
    col: u32,
    /// The ends that come before the first plug.
    earlier: u32,
    /// Bit `down + 2 * right` is set if the post may go on with those walls.
    allowed: u8,
    /// Whether the wall on the right is the bottom of a clue, owed or not.
    settles: bool,
    /// The clue whose third wall is the one below this post.
    left_clue: Option<Clue>,
    /// Bit `owed` is set if that clue's bottom wall may be so.
    may_owe: u8,
    miss_cost: Cost,
    down_cost: Cost,
}

impl PostStep {
    /// Whether the marks and the clues let the post go on with or without the wall below it; and if
    /// so, whether the clue on its left then owes its bottom wall. The three low bits of `plugs`
    /// are that clue's left and top walls and the wall above the post; `owed` is of the clue there.
    #[inline(always)]
    pub fn admits(&self, plugs: u32, owed: bool, down: bool) -> Option<bool> {
        let [beside, left, up] = [0, 1, 2].map(|index| plugs >> index & 1 == 1);
        let right = left ^ up ^ down;
        if !self.allows(down, right) || self.settles && owed != right {
            return None;
        }
        self.left_clue.map_or(Some(false), |clue| Some(self.owes(clue, [beside, left, down])? == 1))
    }

    #[inline(always)]
    fn allows(&self, down: bool, right: bool) -> bool {
        self.allowed >> (u8::from(down) + 2 * u8::from(right)) & 1 == 1
    }

    /// The bottom wall, 0 or 1, that the clue on the left needs after its other three, if it may.
    #[inline(always)]
    fn owes(&self, clue: Clue, [left, top, right]: [bool; 3]) -> Option<u8> {
        let owes = clue.walls().wrapping_sub(u8::from(left) + u8::from(top) + u8::from(right));
        (owes <= 1 && self.may_owe >> owes & 1 == 1).then_some(owes)
    }
}

#[derive(Debug, Default)]
pub struct Plan {
    pub steps: Vec<PlanStep>,
    /// The paths that come from outside, before the first step.
    pub start: Frontier,
    axes: Axes,
    /// In posts. As a rule, the sweep's rows lie along the rectangle's shorter side.
    pub width: usize,
    pub height: usize,
}

impl Plan {
    /// The steps for a whole board, along its longer side.
    pub fn whole(grid: &Grid) -> Plan {
        Plan::whole_by(grid, grid.layout.cols <= grid.layout.rows)
    }

    /// The same, row by row or else column by column.
    pub fn whole_by(grid: &Grid, by_rows: bool) -> Plan {
        let mut plan = Plan::default();
        plan.frame_by(grid.layout, Window::whole(grid.layout), by_rows);
        plan.add_steps(grid, |_| false, &Aim::default());
        plan
    }

    /// Clears the plan and lays it over a window.
    pub fn frame(&mut self, layout: Layout, window: Window) {
        self.frame_by(layout, window, window.cols <= window.rows);
    }

    fn frame_by(&mut self, layout: Layout, window: Window, by_rows: bool) {
        self.steps.clear();
        self.start = Frontier::default();
        self.axes = Axes::new(layout, layout.post_at(window.top, window.left), !by_rows);
        (self.width, self.height) =
            if by_rows { (window.cols, window.rows) } else { (window.rows, window.cols) };
    }

    /// The post in a row and column of the sweep.
    pub fn post(&self, row: usize, col: usize) -> PostId {
        self.axes.post(row, col)
    }

    /// The indices in [`Layout::post_walls`] of the sweep's right, down, left and up.
    pub fn directions(&self) -> [usize; 4] {
        self.axes.ways()
    }

    /// The most ends that a state has room for.
    pub fn room_for_ends(&self) -> usize {
        64 - 2 * self.width
    }

    /// Adds the steps for every post. Walls outside the window are held as `drawn` says.
    pub fn add_steps(&mut self, grid: &Grid, drawn: impl Fn(WallId) -> bool, aim: &Aim) {
        let [right, down, left, _] = self.directions();
        let leads_out = |plan: &Plan, row, col, direction: usize| {
            drawn(grid.layout.post_walls(plan.post(row, col))[direction])
        };
        let mut earlier =
            (0..self.height).filter(|&row| leads_out(self, row, 0, left)).count() as u32;
        for row in 0..self.height {
            let enters = leads_out(self, row, 0, left);
            earlier -= u32::from(enters);
            self.steps.push(PlanStep::NewRow { enters });
            for col in 0..self.width {
                let step = self.post_step(grid, &drawn, aim, (row, col));
                self.steps.push(PlanStep::Post(PostStep { earlier, ..step }));
            }
            if leads_out(self, row, self.width - 1, right) {
                self.steps.push(PlanStep::Leave { plug: self.width as u32, earlier });
            }
        }
        for col in (0..self.width).rev() {
            if leads_out(self, self.height - 1, col, down) {
                self.steps.push(PlanStep::Leave { plug: col as u32, earlier });
            }
        }
    }

    fn post_step(
        &self,
        grid: &Grid,
        drawn: impl Fn(WallId) -> bool,
        aim: &Aim,
        (row, col): (usize, usize),
    ) -> PostStep {
        let (last_row, last_col) = (self.height - 1, self.width - 1);
        // Bit `v` is set if the wall may be `v`. It is held if it leaves the window, or if it is the
        // only wall in the window of a clue outside.
        let values = |wall: WallId, leaves: bool, outer_cell: Option<CellId>| {
            let outer_clue = outer_cell.and_then(|cell| grid.clues[cell]);
            match grid.known[wall] {
                _ if leaves || outer_clue.is_some() => 1 << u8::from(drawn(wall)),
                Some(mark) => 1 << u8::from(mark == Mark::Wall),
                None => 0b11_u8,
            }
        };
        let rim = |wall: WallId, index: usize, last: usize| {
            let [after, before] = grid.layout.sides(wall);
            (index == 0).then_some(before).or((index == last).then_some(after))
        };
        let rights = |row: usize, col: usize| {
            let wall = WallId::new(self.post(row, col), self.axes.is_swapped());
            values(wall, col == last_col, rim(wall, row, last_row))
        };
        let post = self.post(row, col);
        let below = WallId::new(post, !self.axes.is_swapped());
        let downs = values(below, row == last_row, rim(below, col, last_col));
        let clue = |row: usize, col: usize| {
            (row < last_row && col < last_col)
                .then(|| grid.clues[self.post(row, col).cell()])
                .flatten()
        };
        // The first two walls of a clue must leave it between none and two to come.
        let within_reach = clue(row, col).map_or(0b1111, |clue| {
            [0b0001, 0b0111, 0b1111, 0b1110, 0b1000][usize::from(clue.walls())]
        });
        let left_clue = clue(row, col.wrapping_sub(1));
        let missed = u64::from(grid.is_live(post)) << Cost::MISSED[colour(post)];
        let (miss_tie, down_tie) = aim.tie_breaks(grid.layout, post);
        PostStep {
            col: col as u32,
            earlier: 0,
            allowed: (downs * [0, 0b0001, 0b0100, 0b0101][usize::from(rights(row, col))])
                & within_reach,
            settles: clue(row.wrapping_sub(1), col).is_some(),
            left_clue,
            may_owe: left_clue.map_or(0, |_| rights(row + 1, col - 1)),
            miss_cost: Cost(missed + miss_tie),
            down_cost: Cost(down_tie),
        }
    }

    pub fn start_key(&self) -> Key {
        u64::from(self.start.plugs) | self.start.ends.0 << (2 * self.width)
    }

    fn frontier(&self, key: Key) -> Frontier {
        let plugs = (key & bits_below::<Key>(self.width as u32 + 1)) as u32;
        Frontier { plugs, ends: Ends((key & !FINISHED) >> (2 * self.width)) }
    }

    /// The new state; `None` if a loop has closed while other paths are open.
    #[inline(always)]
    fn pack(&self, frontier: Frontier, rest: Key, event: Event) -> Option<Key> {
        let key = u64::from(frontier.plugs) | rest | frontier.ends.0 << (2 * self.width);
        match event {
            Event::Closed => frontier.ends.is_empty().then_some(key | FINISHED),
            _ => Some(key),
        }
    }

    /// What a key holds besides its frontier.
    fn rest(&self, key: Key) -> Key {
        let width = self.width as u32;
        key & (FINISHED | bits_below::<Key>(2 * width) ^ bits_below::<Key>(width + 1))
    }

    /// Passes a post, with or without the wall below it. `None` if that breaks a rule.
    #[inline(always)]
    pub fn pass(&self, step: &PostStep, key: Key, down: bool) -> Option<(Key, Cost)> {
        let (before, col) = (self.frontier(key), step.col);
        let (rest, owed_bit) = (self.rest(key), self.width as u32 + 1 + col);
        let owes = step.admits(before.plugs << 1 >> col, rest >> owed_bit & 1 == 1, down)?;
        let rest = rest & !(1 << owed_bit) | u64::from(owes) << (owed_bit - 1);
        if down && key & FINISHED != 0 {
            return None;
        }
        let (after, event) = before.pass(col, step.earlier, down)?;
        let cost = match event {
            Event::Missed => step.miss_cost,
            _ if down => step.down_cost,
            _ => Cost(0),
        };
        Some((self.pack(after, rest, event)?, cost))
    }

    pub fn leave(&self, plug: u32, earlier: u32, key: Key) -> Option<Key> {
        let before = self.frontier(key);
        let plugs = before.plugs & !(1 << plug);
        let (ends, event) = before.ends.join(earlier + plugs.count_ones());
        self.pack(Frontier { plugs, ends }, self.rest(key), event)
    }

    /// Moves every plug up by one, to make room for the one that comes from the left.
    pub fn new_row(&self, enters: bool, key: Key) -> Key {
        key + u64::from(self.frontier(key).plugs) + u64::from(enters)
    }

    /// Redraws the window, given for each post whether the wall below it is drawn.
    pub fn draw(&self, downs: &[bool], cycle: &mut Cycle) {
        let [right, down, left, up] = self.directions();
        for (index, &drawn) in downs.iter().enumerate() {
            let walls = cycle.layout.post_walls(self.post(index / self.width, index % self.width));
            cycle.set(walls[down], drawn);
            cycle.set(walls[right], drawn ^ cycle.has(walls[left]) ^ cycle.has(walls[up]));
        }
    }
}
