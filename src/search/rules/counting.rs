//! The rules of posts and clues where there may be any number of walls: by counting them.
//!
//! A rule that forces a wall settles all of its walls. So when the reason is asked for, the walls
//! with the other value are still just those that were to blame.

use super::vars::{self, Meaning, drawn, post_var, visited, wall_var};
use super::{Findings, RuleKind, Rules, Tag};
use crate::grid::{CellId, PostId, Topology, WallId};
use crate::search::kernel::{Assignment, Conflict, Lit, OPEN, Reason};

/// How many of some walls are drawn, and how many are not crossed.
#[inline(always)]
fn tally(walls: impl Iterator<Item = WallId>, values: &Assignment) -> (usize, usize) {
    walls.map(|wall| values.code(wall_var(wall))).fold((0, 0), |(drawn, possible), code| {
        (drawn + usize::from(code == 1), possible + usize::from(code != 0))
    })
}

/// For each of the walls that has this value, its false literal.
fn having(
    value: bool,
    walls: impl Iterator<Item = WallId>,
    values: &Assignment,
) -> impl Iterator<Item = Lit> {
    walls.map(move |wall| drawn(wall).is(!value)).filter(|&lit| values.is_false(lit))
}

impl Findings<'_> {
    /// Gives this value to those of the walls that are open.
    fn settle(&mut self, value: bool, walls: impl Iterator<Item = WallId>, reason: Reason) {
        for lit in walls.map(|wall| drawn(wall).is(value)) {
            if self.values.is_open(lit.var()) {
                self.values.assign(lit, reason);
            }
        }
    }

    /// So many of the walls may not have this value.
    fn refuse(
        &mut self,
        count: usize,
        value: bool,
        walls: impl Iterator<Item = WallId>,
    ) -> Result<(), Conflict> {
        self.conflict.extend(having(value, walls, self.values).take(count));
        Err(Conflict::Cheap)
    }
}

impl<T: Topology> Rules<T> {
    #[inline]
    pub(super) fn count_at_clue(
        &self,
        cell: CellId,
        clue: usize,
        found: &mut Findings,
    ) -> Result<(), Conflict> {
        let walls = self.layout.cell_walls(cell);
        let (drawn, possible) = tally(walls.clone(), found.values);
        if drawn > clue {
            return found.refuse(clue + 1, true, walls);
        } else if possible < clue {
            return found.refuse(walls.clone().count() + 1 - clue, false, walls);
        } else if drawn < possible && (drawn == clue || possible == clue) {
            found.settle(possible == clue, walls, Tag::new(RuleKind::Clue, cell, 0).reason());
        }
        Ok(())
    }

    /// A post has two walls if it is visited, and none if not.
    #[inline]
    pub(super) fn count_at_post(&self, post: PostId, found: &mut Findings) -> Result<(), Conflict> {
        let walls = self.layout.post_walls(post);
        let (count, possible) = tally(walls.clone(), found.values);
        if found.values.code(post_var(post)) == OPEN && (count > 0 || possible < 2) {
            // A drawn wall is to blame; or else all but one that may be.
            let rank = |&wall: &WallId| [0, 2, 1][usize::from(found.values.code(wall_var(wall)))];
            let spoke = walls.clone().max_by_key(rank).expect("a post with none is settled");
            let reason = Tag::new(RuleKind::Spoke, spoke, 0).reason();
            found.values.assign(visited(post).is(count > 0), reason);
        }
        let reason = |is_visited| Tag::new(RuleKind::Post, post, is_visited).reason();
        match (found.values.code(post_var(post)), count) {
            (OPEN, _) => {}
            (0, 0) if possible > 0 => found.settle(false, walls, reason(0)),
            (0, 1..) => {
                found.conflict.push(visited(post));
                return found.refuse(1, true, walls);
            }
            (1, 3..) => return found.refuse(3, true, walls),
            (1, _) if possible < 2 => {
                found.conflict.push(!visited(post));
                return found.refuse(walls.clone().count() - 1, false, walls);
            }
            (1, _) if count < possible && (count == 2 || possible == 2) => {
                found.settle(possible == 2, walls, reason(1))
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn explain_count(
        &self,
        lit: Lit,
        tag: Tag,
        values: &Assignment,
        clause: &mut Vec<Lit>,
    ) {
        let layout = self.layout;
        match (tag.rule, Meaning::of(lit.var())) {
            (RuleKind::Clue, _) => {
                clause.extend(having(!lit.value(), layout.cell_walls(tag.place()), values))
            }
            (_, Meaning::Visited(_)) if lit.value() => clause.push(!drawn(tag.place())),
            (_, Meaning::Visited(_)) => {
                let walls = layout.post_walls(vars::post_of(lit.var()));
                clause.extend(walls.filter(|&wall| wall != tag.place()).map(drawn));
            }
            _ if tag.why == 0 => clause.push(visited(tag.place())),
            _ => {
                clause.extend(having(!lit.value(), layout.post_walls(tag.place()), values));
                clause.extend(lit.value().then(|| !visited(tag.place())));
            }
        }
    }
}
