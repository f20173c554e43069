//! The rules of one node: counting at a clue, two walls or none at a post, and corner pairs.
//!
//! A corner belongs to a cell and to a post, so a ban that one of them finds is news to the other.
//! That is how "at least one of these two" crosses a post, and runs down a diagonal of 2s.

use super::fact::{Broken, Cause, Fact};
use super::features::{ALL, CROSSES, NodeState, Pair, SIDES, twin};
use super::rule::Rule;
use super::slate::Slate;
use crate::bits::members;
use crate::board::Mark;
use crate::grid::Node;

impl Slate {
    pub(super) fn count_at_clues(&mut self, fact: Fact) -> Result<(), Broken> {
        match fact {
            Fact::Clue(cell) => self.count(Node::cell(cell)),
            Fact::Mark(wall, _) => self
                .layout
                .sides(wall)
                .into_iter()
                .try_for_each(|cell| self.count(Node::cell(cell))),
            _ => Ok(()),
        }
    }

    pub(super) fn count_at_posts(&mut self, fact: Fact) -> Result<(), Broken> {
        let Fact::Mark(wall, _) = fact else { return Ok(()) };
        self.layout.ends(wall).into_iter().try_for_each(|post| self.count(Node::post(post)))
    }

    /// Makes every cross that counting gives, the nearest to the marks first, and no wall. The
    /// slate must have a loop.
    pub fn cross_off(&mut self) {
        let mut time = 0;
        while let Some(&(fact, _)) = self.trail().get(time) {
            let nodes = match fact {
                Fact::Clue(cell) => &[(Node::cell(cell), 0)][..],
                Fact::Mark(wall, _) => &Node::around(wall, self.layout),
                _ => &[],
            };
            for &(node, _) in nodes {
                let state = self.state(node).only(SIDES);
                for side in members(state.implied() & CROSSES & !state.0) {
                    self.mark(node.wall(side, self.layout), Mark::Cross, Cause::Count(node));
                }
            }
            time += 1;
        }
    }

    pub(super) fn weigh_pairs(&mut self, fact: Fact) -> Result<(), Broken> {
        let layout = self.layout;
        match fact {
            Fact::Clue(cell) => {
                let cell = Node::cell(cell);
                self.weigh(cell)?;
                (0..4).try_for_each(|corner| self.weigh(cell.at_corner(corner, layout)))
            }
            Fact::Mark(wall, _) => {
                Node::around(wall, layout).into_iter().try_for_each(|(node, _)| self.weigh(node))
            }
            Fact::Ban(cell, feature) => {
                let (cell, pair) = (Node::cell(cell), Pair::of(feature.into()));
                self.weigh(cell)?;
                if pair.is_corner() { self.weigh(cell.at_corner(pair.0, layout)) } else { Ok(()) }
            }
            Fact::Merge(_) => Ok(()),
        }
    }

    /// Shows `Pairs` the whole trail, newest first, until it marks a wall. A person, too, looks
    /// first where the last mark went.
    pub fn review_pairs(&mut self) -> Result<(), Broken> {
        let open = self.open();
        self.skip_to_end(Rule::Pairs);
        for time in (0..self.trail().len()).rev() {
            if self.open() < open {
                break;
            }
            self.weigh_pairs(self.trail()[time].0)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn count(&mut self, node: Node) -> Result<(), Broken> {
        let state = self.state(node).only(SIDES);
        if state.implied() & SIDES == state.bans() {
            return Ok(());
        }
        self.conclude(node, state, Cause::Count(node))
    }

    #[inline(always)]
    fn weigh(&mut self, node: Node) -> Result<(), Broken> {
        let state = self.state(node);
        let implied = state.implied();
        if state.is_blank() || (implied != ALL && implied & state.open() & !state.0 == 0) {
            return Ok(());
        }
        self.conclude(node, state, Cause::Pairs(node))?;
        self.ban_pairs(node, implied);
        Ok(())
    }

    /// Marks the sides that a state forces.
    fn conclude(&mut self, node: Node, state: NodeState, cause: Cause) -> Result<(), Broken> {
        let implied = state.implied();
        if implied == ALL {
            return Err(cause);
        }
        for feature in members(implied & SIDES & !state.0) {
            let mark = if feature < 4 { Mark::Cross } else { Mark::Wall };
            self.mark(node.wall(feature, self.layout), mark, cause);
        }
        Ok(())
    }

    /// Records the bans that someone can use: those on two open sides of a clue.
    fn ban_pairs(&mut self, node: Node, implied: u32) {
        let state = self.state(node);
        for feature in members(implied & state.open() & !state.0) {
            let pair = Pair::of(feature);
            if !node.is_post() {
                self.ban(node.as_cell(), feature, Cause::Pairs(node));
            } else if pair.is_corner() {
                let cell = node.at_corner(pair.0, self.layout);
                if self.state(cell).clue().is_some() {
                    self.ban(cell.as_cell(), twin(feature), Cause::Pairs(node));
                }
            }
        }
    }
}
