//! The rule that there is only one loop.
//!
//! A short path is kept from closing, and its walls are the reason. For a long one that reason is
//! too particular: there are countless other ways through the same posts. So a long path may close,
//! and the conflict is then the *cut*, the crosses that shut those posts off from the rest.

use super::paths::Joined;
use super::vars::{self, Meaning, drawn, visited};
use super::{Rule, Rules, Step, Tag};
use crate::board::grid::{Site, WallId};
use crate::search::kernel::{Assignment, Conflict, Lit};

/// A set of posts that is emptied in constant time, with the list of its members.
pub struct Marker {
    stamps: Vec<u32>,
    /// Posts on the loop have this stamp, and posts beyond the cut the next.
    stamp: u32,
    on_loop: Vec<Site>,
    beyond: Vec<Site>,
}

impl Marker {
    pub fn new(sites: usize) -> Marker {
        Marker { stamps: vec![0; sites], stamp: 0, on_loop: Vec::new(), beyond: Vec::new() }
    }

    fn clear(&mut self) {
        if self.stamp > u32::MAX - 4 {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 2;
        self.on_loop.clear();
        self.beyond.clear();
    }

    fn add_to_loop(&mut self, post: Site) {
        if std::mem::replace(&mut self.stamps[post], self.stamp) != self.stamp {
            self.on_loop.push(post);
        }
    }

    fn is_on_loop(&self, post: Site) -> bool {
        self.stamps[post] == self.stamp
    }
}

impl Rules {
    /// Takes in a wall that has been drawn.
    #[inline]
    pub(super) fn extend_path(
        &mut self,
        index: usize,
        wall: WallId,
        step: &mut Step,
    ) -> Result<(), Conflict> {
        match self.paths.join(index, self.layout.ends(wall)) {
            Joined::Path { ends: [a, b], walls } => {
                let gap = a.abs_diff(b);
                if (gap == 1 || gap == self.layout.stride)
                    && walls < self.tolerated.min(30)
                    && walls < self.paths.walls()
                {
                    self.forbid(2 * a.min(b) + usize::from(gap != 1), step.values);
                }
                Ok(())
            }
            Joined::Loop { walls } if walls >= self.tolerated => Ok(()),
            Joined::Loop { .. } => self.close_loop(wall / 2, step),
        }
    }

    /// Crosses the wall that would close a path. The path may grow at both ends before the reason is
    /// asked for, so the tag notes which way it leaves the wall's first post.
    fn forbid(&self, wall: WallId, values: &mut Assignment) {
        if values.is_open(vars::wall_var(wall)) {
            let why = self.exits(wall / 2, values);
            if why.is_power_of_two() {
                values.assign(!drawn(wall), Tag { rule: Rule::Early, place: wall, why }.reason());
            }
        }
    }

    /// The path is to blame, and whatever shows that it is not the whole loop.
    pub(super) fn explain_early(&mut self, tag: Tag, values: &Assignment, clause: &mut Vec<Lit>) {
        let [from, to] = self.layout.ends(tag.place);
        self.trace((from, tag.why), to, values, |wall| clause.push(!drawn(wall)));
        let is_drawn = |wall: WallId| wall == tag.place || values.is_true(drawn(wall));
        if self.marker.on_loop.len() >= self.shortest && !self.misses_a_clue(is_drawn) {
            clause.push(!self.oldest_elsewhere(values).expect("another path was drawn before"));
        }
    }

    /// The loop's walls are to blame.
    pub(super) fn explain_late(&mut self, start: Site, values: &Assignment, clause: &mut Vec<Lit>) {
        self.trace((start, self.exits(start, values)), start, values, |wall| {
            clause.push(!drawn(wall))
        });
    }

    /// Either the loop through `start` is a solution and nothing else is visited, or it is a stray.
    #[cold]
    fn close_loop(&mut self, start: Site, step: &mut Step) -> Result<(), Conflict> {
        let values = &*step.values;
        self.trace((start, self.exits(start, values)), start, values, |_| {});
        if let Some(witness) = self.oldest_elsewhere(values) {
            self.write_cut(witness, values, step.conflict);
            return Err(Conflict);
        }
        let too_short = self.marker.on_loop.len() < self.shortest;
        if too_short || self.misses_a_clue(|wall| values.is_true(drawn(wall))) {
            self.explain_late(start, values, step.conflict);
            return Err(Conflict);
        }
        let reason = Tag { rule: Rule::Late, place: start, why: 0 }.reason();
        for post in self.layout.posts() {
            if step.values.is_open(vars::post_var(post)) && !self.marker.is_on_loop(post) {
                step.values.assign(!visited(post), reason);
            }
        }
        Ok(())
    }

    /// A bit for each wall that the post has, in the order of `Layout::post_walls`.
    #[inline]
    fn exits(&self, post: Site, values: &Assignment) -> u8 {
        let walls = self.layout.post_walls(post);
        (0..4).map(|way| u8::from(values.is_true(drawn(walls[way]))) << way).sum()
    }

    /// Follows the walls from a post, by the first of its `exits`, as far as `end`. Marks the posts
    /// on the way, and shows the walls to `each_wall`.
    fn trace(
        &mut self,
        (mut post, mut exits): (Site, u8),
        end: Site,
        values: &Assignment,
        mut each_wall: impl FnMut(WallId),
    ) {
        self.marker.clear();
        self.marker.add_to_loop(post);
        loop {
            let way = exits.trailing_zeros() as usize % 4;
            each_wall(self.layout.post_walls(post)[way]);
            post = self.layout.neighbours(post)[way];
            self.marker.add_to_loop(post);
            if post == end {
                return;
            }
            exits = self.exits(post, values) ^ 1 << (way ^ 2);
        }
    }

    /// Whether the marked loop, on its own, leaves some clue short of walls.
    fn misses_a_clue(&self, is_drawn: impl Fn(WallId) -> bool) -> bool {
        let is_own = |&&wall: &&WallId| {
            self.layout.ends(wall).iter().all(|&post| self.marker.is_on_loop(post))
                && is_drawn(wall)
        };
        self.needy.iter().any(|&cell| {
            let walls = self.layout.cell_walls(cell).iter().filter(is_own).count();
            self.clues[cell].is_some_and(|clue| walls < usize::from(clue.walls()))
        })
    }

    /// The oldest literal that says that a post off the marked loop is visited.
    fn oldest_elsewhere(&self, values: &Assignment) -> Option<Lit> {
        values.trail().iter().copied().find(|&lit| match Meaning::of(lit.var()) {
            Meaning::Visited(post) => {
                lit.value() && post < self.clues.len() && !self.marker.is_on_loop(post)
            }
            _ => false,
        })
    }

    /// Writes the clause: one of the crosses round the marked loop is a wall, or one side is empty.
    /// A side need not be named if the other is too small to hold a loop that is wanted.
    fn write_cut(&mut self, witness: Lit, values: &Assignment, clause: &mut Vec<Lit>) {
        let (layout, marker) = (self.layout, &mut self.marker);
        let posts = (layout.rows + 1) * (layout.cols + 1);
        let oldest =
            marker.on_loop.iter().min_by_key(|&&post| values.level_of(vars::post_var(post)));
        let own = visited(*oldest.expect("a loop has posts"));
        // The far side is all that is off the loop; or, if the loop is long enough to pay for the
        // search, just what the witness can reach.
        let flood = marker.on_loop.len() * 16 > posts;
        let far_posts = if flood {
            let start = witness.var() / vars::PER_SITE;
            marker.stamps[start] = marker.stamp + 1;
            marker.beyond.push(start);
            let mut done = 0;
            while let Some(&post) = marker.beyond.get(done) {
                done += 1;
                for (wall, next) in layout.post_walls(post).into_iter().zip(layout.neighbours(post))
                {
                    if marker.stamps[next] < marker.stamp && !values.is_fact(!drawn(wall)) {
                        marker.stamps[next] = marker.stamp + 1;
                        marker.beyond.push(next);
                    }
                }
            }
            done
        } else {
            posts - marker.on_loop.len()
        };
        let is_far = |post| {
            if flood { marker.stamps[post] > marker.stamp } else { !marker.is_on_loop(post) }
        };
        for &post in &marker.on_loop {
            let ways = layout.post_walls(post).into_iter().zip(layout.neighbours(post));
            clause.extend(ways.filter(|&(_, next)| is_far(next)).map(|(wall, _)| drawn(wall)));
        }
        clause.extend((far_posts >= self.shortest).then_some(!own));
        clause.extend((posts - far_posts >= self.shortest).then_some(!witness));
    }
}
