//! The rules of one node: counting at a clue, two walls or none at a post, and corner pairs.
//!
//! A corner belongs to a cell and to a post, so a ban that one of them finds is news to the other.
//! That is how "at least one of these two" crosses a post, and runs down a diagonal of 2s.

use super::fact::{Broken, Cause, Fact};
use super::features::{Features, Pair};
use super::nodes::{Counted, Nodes, Terrain};
use super::rule::Rule;
use super::slate::Slate;
use crate::bits::members;
use crate::board::Mark;
use crate::grid::Node;

impl<T: Terrain> Slate<T> {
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
                Fact::Mark(wall, _) => &self.nodes.around(wall),
                _ => &[],
            };
            for &(node, _) in nodes {
                if self.nodes.count(node) == Counted::Rest(Mark::Cross) {
                    self.mark_the_rest(node, Mark::Cross);
                }
            }
            time += 1;
        }
    }

    pub(super) fn weigh_pairs(&mut self, fact: Fact) -> Result<(), Broken> {
        match fact {
            Fact::Clue(cell) => {
                let cell = Node::cell(cell);
                self.weigh(cell)?;
                (0..self.nodes.sides(cell))
                    .try_for_each(|it| self.weigh(self.nodes.corner(cell, it).0))
            }
            Fact::Mark(wall, _) => {
                self.nodes.around(wall).into_iter().try_for_each(|(node, _)| self.weigh(node))
            }
            Fact::Ban(cell, feature) => {
                let (cell, pair) = (Node::cell(cell), Pair::<T::Features>::of(feature.into()));
                self.weigh(cell)?;
                if pair.is_corner() {
                    self.weigh(self.nodes.corner(cell, pair.0).0)
                } else {
                    Ok(())
                }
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
        match self.nodes.count(node) {
            Counted::Nothing => {}
            Counted::Rest(mark) => self.mark_the_rest(node, mark),
            Counted::Broken => return Err(Cause::Count(node)),
        }
        Ok(())
    }

    #[inline(always)]
    fn mark_the_rest(&mut self, node: Node, mark: Mark) {
        for side in self.nodes.open_sides(node) {
            self.mark(self.nodes.wall(node, side), mark, Cause::Count(node));
        }
    }

    #[inline(always)]
    fn weigh(&mut self, node: Node) -> Result<(), Broken> {
        let state = self.state(node);
        if state.is_blank() {
            return Ok(());
        }
        let implied = state.implied();
        if implied == Features::ALL {
            return Err(Cause::Pairs(node));
        } else if implied.meets(state.open() & !state.bans) {
            self.conclude(node, implied & !state.bans);
        }
        Ok(())
    }

    /// Marks the sides that new bans force, and records those of the others that someone can use:
    /// those on two open sides of a clue.
    fn conclude(&mut self, node: Node, news: T::Features) {
        let (cause, room) = (Cause::Pairs(node), T::Features::ROOM);
        for feature in members(news & Features::SIDES) {
            let mark = if feature < room { Mark::Cross } else { Mark::Wall };
            self.mark(self.nodes.wall(node, feature % room), mark, cause);
        }
        for feature in members(news & self.state(node).open() & !T::Features::SIDES) {
            if !node.is_post() {
                self.ban(node.as_cell(), feature, cause);
            } else if Pair::<T::Features>::of(feature).is_corner() {
                let (cell, twin) = self.nodes.twin(node, feature);
                if !self.state(cell).is_blank() {
                    self.ban(cell.as_cell(), twin, cause);
                }
            }
        }
    }
}
