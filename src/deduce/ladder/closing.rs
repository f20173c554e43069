//! No early closing: a line may meet itself only when it is the whole loop.

use super::fact::{Broken, Cause, Fact};
use super::nodes::Terrain;
use super::slate::Slate;
use crate::board::Mark;
use crate::grid::{Node, PostId, WallId};

impl<T: Terrain> Slate<T> {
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
            for wall in self.layout.wall_ids() {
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

    fn forbid_closing(&mut self, end: PostId) {
        let (other, length) = self.lines.from(end);
        let Some(gap) = self.layout.wall_between(end, other) else { return };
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
