//! What is known, in what order it came to be known, and how to forget it again.

use super::classes::Classes;
use super::fact::{Broken, Cause, Fact};
use super::features::{Features, NodeState, Pair};
use super::line_ends::LineEnds;
use super::nodes::{Nodes, Terrain};
use super::rule::Rule;
use crate::board::{Mark, Marks};
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{ByWall, CellId, Id, Layout, Node, PostId, Tiled, WallId};

pub struct Slate<T: Terrain = Layout> {
    pub layout: T,
    pub nodes: T::Nodes,
    trail: Vec<(Fact, Cause)>,
    /// Where on the trail each wall's mark is, and each cell's bans; stale for what is not known.
    mark_times: ByWall<u32>,
    ban_times: Vec<u32>,
    /// While it is there, marks go here and not on the slate.
    proposals: Option<Vec<(WallId, Mark, Cause)>>,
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

impl<T: Terrain> Slate<T> {
    /// A slate with no clue and no mark.
    pub fn new(layout: T) -> Slate<T> {
        let last = layout.cells().next_back().expect("a board has a cell");
        Slate {
            layout,
            nodes: layout.nodes(),
            trail: Vec::new(),
            mark_times: ByWall::new(layout, u32::MAX),
            ban_times: vec![0; (last.index() + 1) * Self::bans_per_cell()],
            proposals: None,
            tally: Tally { open: layout.wall_ids().count(), ..Tally::default() },
            lines: LineEnds::new(layout),
            classes: Classes::new(layout),
        }
    }

    /// A slate with a board's clues and these marks on it.
    pub fn of(board: impl Tiled<Layout = T>, marks: &Marks) -> Slate<T> {
        let (layout, clues) = (board.layout(), board.cell_clues());
        let mut slate = Slate::new(layout);
        let given = layout.cells().filter_map(|cell| Some((cell, clues[cell]?)));
        given.for_each(|(cell, clue)| slate.give(cell, clue));
        marks.iter().for_each(|(wall, mark)| slate.mark(layout.wall_id(wall), mark, Cause::Given));
        slate
    }

    /// Claims the memory of a full slate.
    pub fn reserve<'a>(layout: T, budget: &Budget<'a>) -> Result<Lease<'a>, Stop> {
        let mut memory = budget.memory();
        memory.resize(layout.sites() * T::BYTES_PER_SITE)?;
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
    pub fn state(&self, node: Node) -> NodeState<T::Features> {
        self.nodes.state(node)
    }

    #[inline]
    pub fn clue(&self, cell: CellId) -> Option<usize> {
        self.nodes.clue(cell)
    }

    /// Whether a cell has a side with no mark.
    #[inline]
    pub fn is_open(&self, cell: CellId) -> bool {
        self.nodes.is_open(Node::cell(cell))
    }

    /// Off the board, a cross.
    #[inline]
    pub fn mark_on(&self, wall: WallId) -> Option<Mark> {
        self.nodes.mark_on(wall)
    }

    /// Where on the trail a marked wall is; `None` if it is off the board.
    pub fn time_of_mark(&self, wall: WallId) -> Option<usize> {
        Some(self.mark_times[wall]).filter(|&time| time != u32::MAX).map(|time| time as usize)
    }

    /// Where on the trail a banned feature of a node is; `None` if it is off the board.
    pub fn time_of(&self, node: Node, feature: usize) -> Option<usize> {
        if feature < T::Features::FIRST_OF_A_PAIR {
            return self.time_of_mark(self.nodes.wall(node, feature % T::Features::ROOM));
        }
        let (cell, feature) =
            if node.is_post() { self.nodes.twin(node, feature) } else { (node, feature) };
        Some(self.ban_times[Self::ban_slot(cell.as_cell(), feature)] as usize)
    }

    /// Writes a clue in a blank cell.
    pub fn give(&mut self, cell: CellId, clue: T::Clue) {
        let walls = T::walls_of(clue);
        self.nodes.set_clue(cell, Some(walls));
        self.tally.owed += isize::from(walls) - self.nodes.drawn(Node::cell(cell)) as isize;
        self.trail.push((Fact::Clue(cell), Cause::Given));
    }

    /// Marks a wall, unless it has a mark.
    #[inline]
    pub fn mark(&mut self, wall: WallId, mark: Mark, cause: Cause) {
        if self.mark_on(wall).is_some() {
            return;
        } else if self.is_proposing() {
            return self.propose(wall, mark, cause);
        }
        self.nodes.toggle_mark(wall, mark);
        self.tally.open -= 1;
        if mark == Mark::Wall {
            self.tally.drawn += 1;
            self.tally.owed -= self.clues_beside(wall);
        }
        self.mark_times[wall] = self.trail.len() as u32;
        self.trail.push((Fact::Mark(wall, mark), cause));
    }

    /// Lets the rules run until they are stuck, and gives the marks that they would have made, some
    /// more than once. They keep the rest of their work, and do not come back to what they have read.
    /// The slate must have a loop.
    pub fn proposals(
        &mut self,
        rules: &[Rule],
        budget: &Budget,
    ) -> Result<Vec<(WallId, Mark, Cause)>, Stop> {
        self.proposals = Some(Vec::new());
        let outcome = self.settle(rules, budget);
        let proposals = self.proposals.take().unwrap_or_default();
        outcome.map(|()| proposals)
    }

    #[inline]
    pub(super) fn is_proposing(&self) -> bool {
        self.proposals.is_some()
    }

    #[cold]
    fn propose(&mut self, wall: WallId, mark: Mark, cause: Cause) {
        self.proposals.get_or_insert_default().push((wall, mark, cause));
    }

    /// Bans a feature of a cell's pair, which must not be banned yet.
    #[inline]
    pub(super) fn ban(&mut self, cell: CellId, feature: usize, cause: Cause) {
        self.toggle_ban(cell, feature);
        self.ban_times[Self::ban_slot(cell, feature)] = self.trail.len() as u32;
        self.trail.push((Fact::Ban(cell, feature as u8), cause));
    }

    pub(super) fn note_merge(&mut self, head: CellId) {
        self.trail.push((Fact::Merge(head), Cause::Given));
    }

    pub(super) fn clues_beside(&self, wall: WallId) -> isize {
        let [near, far] = self.layout.sides(wall);
        isize::from(self.clue(near).is_some()) + isize::from(self.clue(far).is_some())
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { time: self.trail.len(), joins: self.lines.joins(), tally: self.tally }
    }

    pub fn rewind(&mut self, to: &Checkpoint) {
        for time in (to.time..self.trail.len()).rev() {
            match self.trail[time].0 {
                Fact::Clue(cell) => self.nodes.set_clue(cell, None),
                Fact::Mark(wall, mark) => self.nodes.toggle_mark(wall, mark),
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
        read: impl Fn(&mut Self, Fact) -> Result<(), Broken>,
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
    fn toggle_ban(&mut self, cell: CellId, feature: usize) {
        self.nodes.toggle_ban(Node::cell(cell), feature);
        if Pair::<T::Features>::of(feature).is_corner() {
            let (post, twin) = self.nodes.twin(Node::cell(cell), feature);
            self.nodes.toggle_ban(post, twin);
        }
    }

    #[inline(always)]
    fn ban_slot(cell: CellId, feature: usize) -> usize {
        cell.index() * Self::bans_per_cell() + feature - T::Features::FIRST_OF_A_PAIR
    }

    #[inline(always)]
    fn bans_per_cell() -> usize {
        T::Features::COUNT - T::Features::FIRST_OF_A_PAIR
    }
}
