//! What is known, in what order it came to be known, and how to forget it again.

use super::classes::Classes;
use super::fact::{Broken, Cause, Fact};
use super::features::{FIRST_PAIR_FEATURE, NodeState, Pair, marked, twin};
use super::line_ends::LineEnds;
use super::rule::Rule;
use crate::board::{Board, Clue, Mark, Marks};
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{ByCell, ById, ByWall, CellId, Layout, Node, PostId, WallId};

pub struct Slate {
    pub layout: Layout,
    nodes: ById<Node, NodeState>,
    trail: Vec<(Fact, Cause)>,
    /// Where on the trail each wall's mark is, and each cell's bans; stale for what is not known.
    mark_times: ByWall<u32>,
    ban_times: ByCell<[u32; 16]>,
    pub(super) tally: Tally,
    pub(super) lines: LineEnds,
    pub(super) classes: Classes,
}

/// What is quicker to copy than to undo.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// How much of the trail each rule has read.
    read: [u32; Rule::ALL.len()],
    open: usize,
    pub drawn: usize,
    /// The walls that the clues still lack, added up.
    pub owed: isize,
    /// The end of a line that could have closed, as the whole loop, when it was last looked at.
    pub may_close: Option<PostId>,
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    pub time: usize,
    joins: usize,
    tally: Tally,
}

impl Slate {
    /// A slate with no clue and no mark.
    pub fn new(layout: Layout) -> Slate {
        let crossed = |node: Node| {
            let state = if node.is_post() { NodeState::POST } else { NodeState::BLANK };
            NodeState(state.0 | 15)
        };
        let mut slate = Slate {
            layout,
            nodes: ById::from_fn(layout, crossed),
            trail: Vec::new(),
            mark_times: ByWall::new(layout, u32::MAX),
            ban_times: ByCell::new(layout, [0; 16]),
            tally: Tally::default(),
            lines: LineEnds::new(layout),
            classes: Classes::new(layout),
        };
        for (wall, _) in layout.walls() {
            slate.toggle_mark(wall, Mark::Cross);
            slate.tally.open += 1;
        }
        slate
    }

    /// A slate with a board's clues and these marks on it.
    pub fn of(board: &Board, marks: &Marks) -> Slate {
        let layout = Layout::of(board);
        let mut slate = Slate::new(layout);
        board.clues().for_each(|(cell, clue)| slate.give(layout.cell_at(cell.row, cell.col), clue));
        marks.iter().for_each(|(wall, mark)| slate.mark(layout.wall_id(wall), mark, Cause::Given));
        slate
    }

    /// Claims the memory of a full slate.
    pub fn reserve<'a>(layout: Layout, budget: &Budget<'a>) -> Result<Lease<'a>, Stop> {
        const BYTES_PER_SITE: usize = 512;
        let mut memory = budget.memory();
        memory.resize(layout.sites() * BYTES_PER_SITE)?;
        Ok(memory)
    }

    pub fn trail(&self) -> &[(Fact, Cause)] {
        &self.trail
    }

    /// The times of the marks from some time on.
    pub fn marks_since(&self, start: usize) -> impl Iterator<Item = usize> {
        (start..self.trail.len()).filter(|&time| self.trail[time].0.wall().is_some())
    }

    /// The number of walls with no mark.
    pub fn open(&self) -> usize {
        self.tally.open
    }

    /// The number of walls drawn.
    pub fn drawn(&self) -> usize {
        self.tally.drawn
    }

    #[inline]
    pub fn state(&self, node: Node) -> NodeState {
        self.nodes[node]
    }

    /// Off the board, a cross.
    #[inline]
    pub fn mark_on(&self, wall: WallId) -> Option<Mark> {
        self.state(Node::post(wall.start())).mark(1 + usize::from(wall.is_vertical()))
    }

    /// Where on the trail a marked wall is; `None` if it is off the board.
    pub fn time_of_mark(&self, wall: WallId) -> Option<usize> {
        Some(self.mark_times[wall]).filter(|&time| time != u32::MAX).map(|time| time as usize)
    }

    /// Where on the trail a banned feature of a node is; `None` if it is off the board.
    pub fn time_of(&self, node: Node, feature: usize) -> Option<usize> {
        if feature < FIRST_PAIR_FEATURE {
            self.time_of_mark(node.wall(feature, self.layout))
        } else if node.is_post() {
            self.time_of(node.at_corner(Pair::of(feature).0, self.layout), twin(feature))
        } else {
            Some(self.ban_times[node.as_cell()][feature - FIRST_PAIR_FEATURE] as usize)
        }
    }

    /// Writes a clue in a blank cell.
    pub fn give(&mut self, cell: CellId, clue: Clue) {
        let state = &mut self.nodes[Node::cell(cell)];
        *state = state.with_clue(Some(clue));
        self.tally.owed += isize::from(clue.walls()) - state.walls() as isize;
        self.trail.push((Fact::Clue(cell), Cause::Given));
    }

    /// Marks a wall, unless it has a mark.
    #[inline]
    pub fn mark(&mut self, wall: WallId, mark: Mark, cause: Cause) {
        if self.mark_on(wall).is_some() {
            return;
        }
        self.toggle_mark(wall, mark);
        self.tally.open -= 1;
        if mark == Mark::Wall {
            self.tally.drawn += 1;
            self.tally.owed -= self.clues_beside(wall);
        }
        self.mark_times[wall] = self.trail.len() as u32;
        self.trail.push((Fact::Mark(wall, mark), cause));
    }

    /// Bans a feature of a cell's pair, which must not be banned yet.
    #[inline]
    pub(super) fn ban(&mut self, cell: CellId, feature: usize, cause: Cause) {
        self.toggle_ban(cell, feature);
        self.ban_times[cell][feature - FIRST_PAIR_FEATURE] = self.trail.len() as u32;
        self.trail.push((Fact::Ban(cell, feature as u8), cause));
    }

    pub(super) fn note_merge(&mut self, head: CellId) {
        self.trail.push((Fact::Merge(head), Cause::Given));
    }

    pub(super) fn clues_beside(&self, wall: WallId) -> isize {
        let has_clue = |cell| isize::from(self.state(Node::cell(cell)).clue().is_some());
        self.layout.sides(wall).map(has_clue).iter().sum()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { time: self.trail.len(), joins: self.lines.joins(), tally: self.tally }
    }

    pub fn rewind(&mut self, to: &Checkpoint) {
        for time in (to.time..self.trail.len()).rev() {
            match self.trail[time].0 {
                Fact::Clue(cell) => {
                    let state = &mut self.nodes[Node::cell(cell)];
                    *state = state.with_clue(None);
                }
                Fact::Mark(wall, mark) => self.toggle_mark(wall, mark),
                Fact::Ban(cell, feature) => self.toggle_ban(cell, feature.into()),
                Fact::Merge(head) => self.classes.split(head),
            }
        }
        self.trail.truncate(to.time);
        self.lines.rewind(to.joins);
        self.tally = to.tally;
    }

    /// Forgets the facts from `time` on, but not what the rules have read. No mark may lie between
    /// `before` and that time.
    pub(super) fn retract(&mut self, time: usize, before: &Checkpoint) {
        let tally = Tally { read: self.tally.read, ..before.tally };
        self.rewind(&Checkpoint { time, joins: before.joins, tally });
    }

    /// Shows a rule the facts that it has not read, until it adds one.
    #[inline]
    pub(super) fn catch_up(
        &mut self,
        rule: Rule,
        read: impl Fn(&mut Slate, Fact) -> Result<(), Broken>,
    ) -> Result<(), Broken> {
        let (known, mut next) = (self.trail.len(), self.tally.read[rule as usize] as usize);
        while next < known && self.trail.len() == known {
            read(self, self.trail[next].0)?;
            next += 1;
        }
        self.tally.read[rule as usize] = next as u32;
        Ok(())
    }

    /// Counts the whole trail as read by a rule. False if it was already.
    pub(super) fn skip_to_end(&mut self, rule: Rule) -> bool {
        let known = self.trail.len() as u32;
        std::mem::replace(&mut self.tally.read[rule as usize], known) < known
    }

    #[inline]
    fn toggle_mark(&mut self, wall: WallId, mark: Mark) {
        for (node, side) in Node::around(wall, self.layout) {
            self.nodes[node].0 ^= marked(side, mark);
        }
    }

    #[inline]
    fn toggle_ban(&mut self, cell: CellId, feature: usize) {
        let (cell, pair) = (Node::cell(cell), Pair::of(feature));
        self.nodes[cell].0 ^= 1 << feature;
        if pair.is_corner() {
            self.nodes[cell.at_corner(pair.0, self.layout)].0 ^= 1 << twin(feature);
        }
    }
}
