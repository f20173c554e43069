//! What the sweep must know at each post: its walls that are still to come, and their clues.
//!
//! A post holds a *slot* of the state from when a wall first comes to it until it is passed, and a
//! clue from its first open wall to its last. Slots are used again, so a state is only as long as
//! the frontier is wide.

use crate::board::Mark;
use crate::grid::{ByCell, ByPost, CellId, Grid, Planar, PostId, Topology, WallId};

pub type Slot = u32;

/// A possible wall from the post in hand to one that is not yet passed.
pub struct Exit {
    pub wall: WallId,
    pub far: Slot,
    /// The clues beside it that it counts for.
    pub clues: [Option<Slot>; 2],
}

/// A clue that some exit counts for. Its slot holds the walls that it still needs.
pub struct Tally {
    pub slot: Slot,
    /// What it needs at first, if this is its first post; and otherwise 0.
    pub opening: u32,
    /// Its open walls after this post.
    pub left: u32,
}

pub struct Station {
    pub post: PostId,
    /// `None` if no wall can have come to it.
    pub slot: Option<Slot>,
    /// The first `drawn` of them are walls of every loop.
    pub exits: Vec<Exit>,
    pub drawn: usize,
    pub tallies: Vec<Tally>,
    /// Whether no later post brings a wall or a clue that a loop closed here would fail.
    pub may_close: bool,
}

impl Station {
    /// Of one state: no exit, or one, or two.
    pub fn most_choices(&self) -> usize {
        let exits = self.exits.len();
        (exits.saturating_mul(exits.saturating_sub(1)) / 2 + 1).max(exits)
    }
}

/// Posts and clues number their slots apart, each from 0.
pub struct Route {
    pub stations: Vec<Station>,
    pub post_slots: u32,
    pub clue_slots: u32,
    /// The most that a clue needs.
    pub most_needed: u32,
}

/// A clue, less its marked walls.
#[derive(Clone, Copy)]
struct Need {
    walls: u32,
    open: u32,
    slot: Option<Slot>,
}

impl Route {
    /// Through `posts`, which are all that have a possible wall. `None` if the marks break a clue.
    pub fn new(grid: &Grid<Planar>, posts: &[PostId]) -> Option<Route> {
        let (layout, mut needs) = (grid.layout, needs(grid)?);
        let most_needed = needs.iter().flatten().map(|need| need.walls).max().unwrap_or(0);
        let (mut post_slots, mut clue_slots) = (Slots::default(), Slots::default());
        let (mut slots, mut is_passed) = (ByPost::new(layout, None), ByPost::new(layout, false));
        let mut stations = Vec::with_capacity(posts.len());
        for &post in posts {
            is_passed[post] = true;
            post_slots.free.extend(slots[post]);
            let ways =
                layout.ways(post).filter(|&(it, far)| grid.is_possible(it) && !is_passed[far]);
            let (mut exits, mut met) = (Vec::new(), Vec::<(CellId, u32)>::new());
            for (wall, far) in ways {
                let clues = layout.sides(wall).map(|cell| {
                    let need = needs[cell].as_mut().filter(|_| grid.known[wall].is_none())?;
                    met.push((cell, if need.slot.is_none() { need.walls } else { 0 }));
                    need.open -= 1;
                    Some(*need.slot.get_or_insert_with(|| clue_slots.take()))
                });
                let far = *slots[far].get_or_insert_with(|| post_slots.take());
                exits.push(Exit { wall, far, clues });
            }
            met.sort_by_key(|&(cell, _)| cell);
            met.dedup_by_key(|&mut (cell, _)| cell);
            let tallies = Vec::from_iter(met.into_iter().filter_map(|(cell, opening)| {
                needs[cell].and_then(|it| Some(Tally { slot: it.slot?, opening, left: it.open }))
            }));
            clue_slots.free.extend(tallies.iter().filter(|it| it.left == 0).map(|it| it.slot));
            exits.sort_by_key(|exit| grid.known[exit.wall].is_none());
            let drawn = exits.partition_point(|exit| grid.known[exit.wall].is_some());
            let slot = slots[post];
            stations.push(Station { post, slot, exits, drawn, tallies, may_close: false });
        }
        for station in stations.iter_mut().rev() {
            station.may_close = true;
            if station.drawn > 0 || station.tallies.iter().any(|tally| tally.opening > 0) {
                break;
            }
        }
        let (post_slots, clue_slots) = (post_slots.count, clue_slots.count);
        Some(Route { stations, post_slots, clue_slots, most_needed })
    }
}

fn needs(grid: &Grid<Planar>) -> Option<ByCell<Option<Need>>> {
    let mut needs = ByCell::new(grid.layout, None);
    for cell in grid.layout.cells() {
        let Some(clue) = grid.clue(cell) else { continue };
        let having = |mark| grid.layout.cell_walls(cell).filter(move |&it| grid.known[it] == mark);
        let [drawn, open] = [Some(Mark::Wall), None].map(|mark| having(mark).count() as u32);
        let walls = u32::from(clue).checked_sub(drawn).filter(|&walls| walls <= open)?;
        needs[cell] = Some(Need { walls, open, slot: None });
    }
    Some(needs)
}

#[derive(Default)]
struct Slots {
    free: Vec<Slot>,
    count: u32,
}

impl Slots {
    fn take(&mut self) -> Slot {
        self.free.pop().unwrap_or_else(|| {
            self.count += 1;
            self.count - 1
        })
    }
}
