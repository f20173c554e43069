//! No early closing: a line may meet itself only when it is the whole loop.

use super::node::Node;
use super::{Broken, Cause, Fact, Slate};
use crate::Mark;
use crate::board::grid::{Layout, Site, WallId};

/// The lines drawn so far, as seen from their ends. A post with no wall is a line of length 0.
pub struct Lines {
    ends: Vec<End>,
    /// What each join overwrote.
    history: Vec<[(Site, End); 2]>,
}

#[derive(Clone, Copy)]
struct End {
    other: u32,
    length: u32,
}

impl Lines {
    pub fn new(layout: Layout) -> Lines {
        let ends = (0..layout.sites() as u32).map(|other| End { other, length: 0 }).collect();
        Lines { ends, history: Vec::new() }
    }

    pub fn joins(&self) -> usize {
        self.history.len()
    }

    pub fn rewind(&mut self, joins: usize) {
        for (post, end) in self.history.drain(joins..).rev().flatten() {
            self.ends[post] = end;
        }
    }

    /// The other end and the length of the line that ends at a post.
    fn from(&self, post: Site) -> (Site, usize) {
        (self.ends[post].other as usize, self.ends[post].length as usize)
    }

    /// Joins the ends of two lines, and returns an end of the whole.
    fn join(&mut self, posts: [Site; 2]) -> Site {
        let [a, b] = posts.map(|post| self.ends[post]);
        let (first, last) = (a.other as usize, b.other as usize);
        self.history.push([first, last].map(|post| (post, self.ends[post])));
        let length = a.length + b.length + 1;
        self.ends[first] = End { other: b.other, length };
        self.ends[last] = End { other: a.other, length };
        first
    }
}

impl Slate {
    pub(super) fn keep_open(&mut self, fact: Fact) -> Result<(), Broken> {
        match fact {
            Fact::Mark(wall, Mark::Wall) => self.extend_line(wall),
            Fact::Mark(..) if self.open() + self.tally.drawn == 0 => Err(Cause::Empty),
            Fact::Clue(_) => {
                self.look_again();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn extend_line(&mut self, wall: WallId) -> Result<(), Broken> {
        let posts @ [start, end] = self.layout.ends(wall);
        let (other, length) = self.lines.from(start);
        if other != end {
            let end = self.lines.join(posts);
            self.look_again();
            self.forbid_closing(end);
        } else if length + 1 < self.tally.drawn || self.tally.owed != 0 {
            return Err(Cause::Closing(Node::post(start)));
        } else {
            for (wall, _) in self.layout.walls() {
                self.mark(wall, Mark::Cross, Cause::Closed(Node::post(start)));
            }
        }
        Ok(())
    }

    /// A line that could close may not once there is a new wall or clue, however far away.
    fn look_again(&mut self) {
        if let Some(end) = self.tally.may_close.take() {
            self.forbid_closing(end);
        }
    }

    fn forbid_closing(&mut self, end: Site) {
        let (other, length) = self.lines.from(end);
        let gap = match end.abs_diff(other) {
            1 => 2 * end.min(other),
            apart if apart == self.layout.stride => 2 * end.min(other) + 1,
            _ => return,
        };
        if self.mark_on(gap).is_some() {
            return;
        }
        if length == self.tally.drawn && self.tally.owed == self.clues_beside(gap) {
            self.tally.may_close = Some(end);
        } else {
            self.mark(gap, Mark::Cross, Cause::Closing(Node::post(end)));
        }
    }
}
