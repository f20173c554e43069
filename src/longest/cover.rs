//! Which posts are scarce, on a map where colours cannot tell.
//!
//! Give each post a *rate* of 0, 1 or 2. A visited post has two walls, so for any rates and any loop
//!
//! ```text
//! 2 × length = Σ visited posts (2 × rate) + Σ walls (2 - rate - rate of the other end)
//! ```
//!
//! and a ledger may count that in place of the posts. All 1s count every post; 2s and 0s by colour
//! count one colour. The rates with the lowest bound are the dual of the most walls that can be drawn
//! with two at each post, a fractional 2-matching. They see at once that some posts are too few to
//! link all the others, which cores alone could find only by trying every way.
//!
//! The matching is a flow in which each post sends two units and takes two, one at most along a wall.

use crate::board::Mark;
use crate::budget::{Budget, Stop};
use crate::grid::{ByPost, ByWall, Grid, PostId, Topology, WallId};

pub type Rates = ByPost<u8>;

/// A post as it sends, and as it takes.
const SENDER: usize = 0;
const TAKER: usize = 1;

/// The rates of a least cut, if this is a map and they give a lower bound than its live posts do.
pub fn rates<T: Topology>(grid: &Grid<T>, budget: &Budget) -> Result<Option<Rates>, Stop> {
    let layout = grid.layout;
    if layout.squares().is_some() {
        return Ok(None);
    }
    let mut flow = Flow {
        grid,
        room: ByPost::new(layout, [2; 2]),
        is_used: ByWall::new(layout, [false; 2]),
        came: ByPost::new(layout, [None; 2]),
    };
    for wall in layout.wall_ids().filter(|&wall| grid.known[wall] == Some(Mark::Wall)) {
        for post in layout.ends(wall) {
            flow.room[post] = flow.room[post].map(|room| room.saturating_sub(1));
        }
    }
    while flow.augment() {
        budget.check()?;
    }
    let halves = layout.posts().map(|post| 2 - usize::from(flow.room[post][SENDER])).sum::<usize>();
    let rate =
        |[sender, taker]: [Option<_>; 2]| u8::from(sender.is_none()) + u8::from(taker.is_some());
    Ok((halves / 2 < grid.colour_bound())
        .then(|| ByPost::from_fn(layout, |it| rate(flow.came[it]))))
}

/// How a path came to a post.
#[derive(Clone, Copy)]
enum Step {
    Start,
    From(WallId, PostId),
}

struct Flow<'a, T: Topology> {
    grid: &'a Grid<T>,
    /// What each post may still send, and take.
    room: ByPost<[u8; 2]>,
    /// Whether a unit runs from the wall's lower post to its higher, and the other way.
    is_used: ByWall<[bool; 2]>,
    /// How the last search came to each post, as sender and as taker.
    came: ByPost<[Option<Step>; 2]>,
}

impl<T: Topology> Flow<'_, T> {
    /// Grows a tree from every sender with room, all at once, and sends a unit along one path of each
    /// tree that meets a taker with room. Says whether any did.
    fn augment(&mut self) -> bool {
        let (layout, mut queue) = (self.grid.layout, Vec::new());
        self.came.fill([None; 2]);
        for root in layout.posts().filter(|&post| self.room[post][SENDER] > 0) {
            self.came[root][SENDER] = Some(Step::Start);
            queue.push((root, SENDER, root));
        }
        let (mut is_spent, mut done) = (ByPost::new(layout, false), 0);
        while let Some(&(post, role, root)) = queue.get(done) {
            done += 1;
            if is_spent[root] {
                continue;
            } else if role == TAKER && self.room[post][TAKER] > 0 {
                is_spent[root] = true;
                self.send_to(post);
                continue;
            }
            for (wall, next) in layout.ways(post).filter(|way| self.grid.known[way.0].is_none()) {
                // A sender goes on by a wall that it does not use; a taker sends a unit back.
                let is_open = self.is_used[wall][way(post, role, next)] == (role == TAKER);
                if is_open && self.came[next][1 - role].is_none() {
                    self.came[next][1 - role] = Some(Step::From(wall, post));
                    queue.push((next, 1 - role, root));
                }
            }
        }
        is_spent.contains(&true)
    }

    fn send_to(&mut self, mut post: PostId) {
        let mut role = TAKER;
        self.room[post][TAKER] -= 1;
        while let Some(Step::From(wall, before)) = self.came[post][role] {
            self.is_used[wall][way(post, role, before)] ^= true;
            (post, role) = (before, 1 - role);
        }
        self.room[post][SENDER] -= 1;
    }
}

/// Which way a unit runs on the wall between a post in this role and another.
fn way(post: PostId, role: usize, other: PostId) -> usize {
    usize::from(post > other) ^ role
}
