//! The rule that there is only one loop.
//!
//! A path may not close while anything else is drawn. The obvious reason for that is the path's own
//! walls, but it is too particular: there are countless other ways through the same posts. The
//! reason that covers them all is the *cut*, the crosses that shut those posts off from the rest.

use super::paths::Joined;
use super::vars::{self, Meaning, drawn, visited};
use super::{Findings, RuleKind, Rules, Tag};
use crate::grid::{ByPost, Id, PostId, Topology, WallId};
use crate::search::kernel::{Assignment, Conflict, Lit};

/// A path of fewer walls is its own reason: its cut would be longer.
const SHORT_PATH: usize = 12;

/// The path or loop that was last traced, and the far side of its cut.
pub struct Trace {
    /// A post of the path has `stamp`, and one on the far side the next number.
    stamps: ByPost<u32>,
    stamp: u32,
    pub posts: Vec<PostId>,
    walls: Vec<WallId>,
    /// Empty if it is all that is off the trace.
    pub far: Vec<PostId>,
}

/// Which sides of a cut have room for a loop that is wanted. A loop that does not cross the cut
/// cannot be on any other, so no visited post need be named to keep it out.
struct Fits {
    near: bool,
    far: bool,
}

impl Trace {
    pub fn new(layout: impl Topology) -> Trace {
        let (posts, walls, far) = Default::default();
        Trace { stamps: ByPost::new(layout, 0), stamp: 0, posts, walls, far }
    }

    fn clear(&mut self) {
        if self.stamp > u32::MAX - 4 {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 2;
        self.posts.clear();
        self.walls.clear();
        self.far.clear();
    }

    fn add(&mut self, post: PostId) {
        if std::mem::replace(&mut self.stamps[post], self.stamp) != self.stamp {
            self.posts.push(post);
        }
    }

    pub fn has(&self, post: PostId) -> bool {
        self.stamps[post] == self.stamp
    }

    /// Whether another post lies apart from one of the path, or from one of `far`.
    pub fn parts(&self, post: PostId, other: PostId) -> bool {
        self.stamps[post] != self.stamps[other]
    }
}

impl<T: Topology> Rules<T> {
    /// Takes in a wall that has been drawn.
    #[inline]
    pub(super) fn extend_path(
        &mut self,
        index: usize,
        wall: WallId,
        found: &mut Findings,
    ) -> Result<(), Conflict> {
        match self.paths.join(index, self.layout.ends(wall)) {
            Joined::Path { ends: [a, b], walls } => {
                if let Some(gap) = self.layout.wall_between(a, b)
                    && walls < self.paths.walls().min(self.longest_stray)
                {
                    self.forbid(gap, found.values);
                }
                Ok(())
            }
            // One that closed among the facts would never be looked at again.
            Joined::Loop { walls } if walls > self.longest_stray && found.values.level() > 0 => {
                Ok(())
            }
            Joined::Loop { .. } => self.close_loop(self.layout.ends(wall)[0], found),
        }
    }

    /// Crosses the wall that would close a path. The path may grow at both ends before the reason is
    /// asked for, so the tag notes the wall by which it leaves the gap's first post.
    fn forbid(&self, gap: WallId, values: &mut Assignment) {
        if values.is_open(vars::wall_var(gap)) {
            let mut exits = self.exits(self.layout.ends(gap)[0], values);
            if let (Some((first, _)), None) = (exits.next(), exits.next()) {
                drop(exits);
                values.assign(!drawn(gap), Tag::new(RuleKind::Early, first, 0).reason());
            }
        }
    }

    pub(super) fn explain_early(
        &mut self,
        cross: Lit,
        first: WallId,
        values: &Assignment,
        clause: &mut Vec<Lit>,
    ) {
        let gap = vars::wall_of(cross.var());
        let [from, to] = self.layout.ends(gap);
        self.follow((from, Some(first)), to, values);
        let walls = &self.trace.walls;
        if walls.len() < SHORT_PATH {
            clause.extend(walls.iter().map(|&wall| !drawn(wall)));
            let is_drawn = |wall: WallId| wall == gap || values.is_true(drawn(wall));
            if walls.len() + 1 >= self.shortest && !self.misses_a_clue(is_drawn) {
                let witness = self.oldest_elsewhere(values).expect("another path was drawn before");
                clause.push(!visited(witness));
            }
        } else {
            // With the closing wall, these two would leave the end posts no way out either.
            clause.extend([walls[0], walls[walls.len() - 1]].map(|wall| !drawn(wall)));
            let witness = self.oldest_elsewhere(values).expect("another path was drawn before");
            let (inner, implied) = (1..self.trace.posts.len() - 1, Some(cross));
            let fits = self.write_cut(witness, inner, implied, values, clause);
            clause.extend(fits.near.then_some(!visited(witness)));
        }
    }

    /// The loop through `start` has shut `post` out.
    pub(super) fn explain_late(
        &mut self,
        start: PostId,
        post: PostId,
        values: &Assignment,
        clause: &mut Vec<Lit>,
    ) {
        self.follow((start, None), start, values);
        let (all, implied) = (0..self.trace.posts.len(), Some(!visited(post)));
        let fits = self.write_cut(post, all, implied, values, clause);
        clause.extend(fits.far.then(|| !visited(self.oldest_traced(values))));
    }

    /// Either the loop through `start` is a stray, or nothing else may be visited.
    #[cold]
    fn close_loop(&mut self, start: PostId, found: &mut Findings) -> Result<(), Conflict> {
        self.follow((start, None), start, found.values);
        self.check_alone(found.values, found.conflict)?;
        let reason = Tag::new(RuleKind::Late, start, 0).reason();
        for post in self.layout.posts() {
            if found.values.is_open(vars::post_var(post)) && !self.trace.has(post) {
                found.values.assign(!visited(post), reason);
            }
        }
        Ok(())
    }

    /// Crosses may part two visited posts long before a loop closes on either side.
    pub(super) fn find_split(
        &mut self,
        values: &Assignment,
        clause: &mut Vec<Lit>,
    ) -> Result<(), Conflict> {
        self.trace.clear();
        let is_strict = self.longest_stray == usize::MAX;
        let Some(first) = self.oldest_elsewhere(values).filter(|_| is_strict) else {
            return Ok(());
        };
        self.trace.add(first);
        let mut done = 0;
        while let Some(&post) = self.trace.posts.get(done) {
            done += 1;
            for (wall, next) in self.layout.ways(post) {
                if !values.is_false(drawn(wall)) {
                    self.trace.add(next);
                }
            }
        }
        self.check_alone(values, clause)
    }

    /// The traced posts are shut in by crosses, and one is visited. So no other post may be.
    fn check_alone(&mut self, values: &Assignment, clause: &mut Vec<Lit>) -> Result<(), Conflict> {
        let Some(witness) = self.oldest_elsewhere(values) else { return Ok(()) };
        let fits = self.write_cut(witness, 0..self.trace.posts.len(), None, values, clause);
        clause.extend(fits.near.then_some(!visited(witness)));
        clause.extend(fits.far.then(|| !visited(self.oldest_traced(values))));
        Err(Conflict::Costly)
    }

    /// The walls that a post has, each with its far end.
    #[inline]
    fn exits(&self, post: PostId, values: &Assignment) -> impl Iterator<Item = (WallId, PostId)> {
        self.layout.ways(post).filter(|&(wall, _)| values.is_true(drawn(wall)))
    }

    /// Traces the walls from a post, by the given one or else its first, as far as `end`.
    fn follow(
        &mut self,
        (start, first): (PostId, Option<WallId>),
        end: PostId,
        values: &Assignment,
    ) {
        self.trace.clear();
        self.trace.add(start);
        let mut way = self.exits(start, values).find(|way| first.is_none_or(|it| it == way.0));
        loop {
            let (wall, post) = way.expect("the path goes on");
            self.trace.walls.push(wall);
            self.trace.add(post);
            if post == end {
                return;
            }
            way = self.exits(post, values).find(|way| way.0 != wall);
        }
    }

    /// Whether the traced loop, on its own, leaves some clue short of walls.
    fn misses_a_clue(&self, is_drawn: impl Fn(WallId) -> bool) -> bool {
        let is_own = |&wall: &WallId| {
            self.layout.ends(wall).iter().all(|&post| self.trace.has(post)) && is_drawn(wall)
        };
        self.needy.iter().any(|&cell| {
            let walls = self.layout.cell_walls(cell).filter(is_own).count();
            self.clue(cell).is_some_and(|clue| walls < clue)
        })
    }

    /// The post off the trace that has been known longest to be visited.
    fn oldest_elsewhere(&mut self, values: &Assignment) -> Option<PostId> {
        let sites = self.clues.len();
        let post_of = |lit: &Lit| match Meaning::of(lit.var()) {
            Meaning::Visited(post) if lit.value() && post.index() < sites => Some(post),
            _ => None,
        };
        let trail = values.trail();
        self.unvisited += trail[self.unvisited..].iter().position(|lit| post_of(lit).is_some())?;
        trail[self.unvisited..].iter().filter_map(post_of).find(|&post| !self.trace.has(post))
    }

    fn oldest_traced(&self, values: &Assignment) -> PostId {
        let posts = self.trace.posts.iter().copied().filter(|&post| values.is_true(visited(post)));
        let oldest = posts.min_by_key(|&post| values.level_of(vars::post_var(post)));
        oldest.expect("the trace is visited")
    }

    /// Writes the crosses from some of the traced posts to the side on which `witness` lies.
    fn write_cut(
        &mut self,
        witness: PostId,
        posts: std::ops::Range<usize>,
        implied: Option<Lit>,
        values: &Assignment,
        clause: &mut Vec<Lit>,
    ) -> Fits {
        let (layout, all) = (self.layout, self.layout.post_count());
        // The far side is all that is off the trace; or, if the trace is long enough to pay for
        // finding out, just what the witness can reach. That rests on facts, so it cannot explain one.
        let flooded =
            self.trace.posts.len() * 16 > all && !implied.is_some_and(|lit| values.is_fact(lit));
        if flooded {
            self.flood(witness, values);
        }
        let trace = &self.trace;
        let is_far =
            |post: PostId| trace.stamps[post] > trace.stamp || !flooded && !trace.has(post);
        for &post in &trace.posts[posts] {
            let ways = layout.ways(post);
            clause.extend(ways.filter(|&(_, next)| is_far(next)).map(|(wall, _)| drawn(wall)));
        }
        let far_posts = if flooded { trace.far.len() } else { all - trace.posts.len() };
        Fits { near: all - far_posts >= self.shortest, far: far_posts >= self.shortest }
    }

    /// Finds the posts that `start` can reach without touching the trace.
    fn flood(&mut self, start: PostId, values: &Assignment) {
        let (layout, trace) = (self.layout, &mut self.trace);
        trace.stamps[start] = trace.stamp + 1;
        trace.far.push(start);
        let mut done = 0;
        while let Some(&post) = trace.far.get(done) {
            done += 1;
            for (wall, next) in layout.ways(post) {
                if trace.stamps[next] < trace.stamp && !values.is_fact(!drawn(wall)) {
                    trace.stamps[next] = trace.stamp + 1;
                    trace.far.push(next);
                }
            }
        }
    }
}
