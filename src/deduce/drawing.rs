//! The faults that a person can see: a rule is broken, and no further mark can mend it.
//!
//! An open end or a clue that is short of walls is no fault while there is room to go on. There is
//! none where crosses or the rim are in the way, or once the drawing is *closed*: it has walls, and
//! no end to draw from.

use std::collections::BTreeSet;

use super::faults::{Fault, FaultKind, counted};
use super::labels::{cell_name, post_name};
use super::places::Places;
use crate::board::{Cell, Loop, Mark, Marks, Post, Wall};
use crate::grid::{CellId, Grid, PostId, Tiled, Topology, WallId};

/// A board and the marks on it.
pub(super) struct Drawing<B: Tiled> {
    board: B,
    grid: Grid<B::Layout>,
    /// In reading order of their first posts.
    components: Vec<Component>,
}

/// Walls that hang together.
#[derive(Default)]
struct Component {
    /// In the order of a walk, if the component is a ring.
    posts: Vec<Post>,
    walls: Vec<Wall>,
    /// The posts with one wall, and whether any has more than two.
    ends: Vec<Post>,
    branches: bool,
}

impl Component {
    fn is_ring(&self) -> bool {
        self.ends.is_empty() && !self.branches
    }

    /// A fault of a ring.
    fn fault(&self, kind: FaultKind, remark: &str) -> Fault {
        let (length, post) = (self.walls.len(), post_name(self.posts[0]));
        let detail = format!("the loop of {length} walls through {post} {remark}");
        kind.fault(detail, Places::new().walls(self.walls.clone()))
    }
}

impl<B: Tiled> Drawing<B> {
    pub fn new(board: B, marks: &Marks) -> Drawing<B> {
        let mut drawing = Drawing { board, grid: Grid::new(board, marks), components: Vec::new() };
        let mut seen = BTreeSet::new();
        for (wall, _) in marks.iter().filter(|&(_, mark)| mark == Mark::Wall) {
            let [start, _] = wall.ends();
            if !seen.contains(&start) {
                let component = drawing.trace(start, &mut seen);
                drawing.components.push(component);
            }
        }
        drawing
    }

    /// The component at a post, depth first.
    fn trace(&self, start: Post, seen: &mut BTreeSet<Post>) -> Component {
        let (mut component, mut stack) = (Component::default(), vec![start]);
        while let Some(post) = stack.pop() {
            if seen.insert(post) {
                let walls = self.marked(self.walls_at(self.grid.layout.post_id(post)), Mark::Wall);
                component.posts.push(post);
                component.walls.extend(walls.iter().filter(|wall| wall.ends()[0] == post));
                component.ends.extend((walls.len() == 1).then_some(post));
                component.branches |= walls.len() > 2;
                stack.extend(walls.iter().flat_map(|wall| wall.ends()));
            }
        }
        component
    }

    pub fn is_closed(&self) -> bool {
        !self.components.is_empty()
            && self.components.iter().all(|component| component.ends.is_empty())
    }

    /// The loop, if the walls are one that solves the board.
    pub fn solution(&self) -> Option<Loop> {
        let [only] = &self.components[..] else { return None };
        self.as_loop(only)
    }

    fn as_loop(&self, component: &Component) -> Option<Loop> {
        component.is_ring().then(|| self.board.either().verify(component.posts.clone()).ok())?
    }

    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::from_iter(self.closed_early());
        faults.extend(self.wrong_counts(self.is_closed() && faults.is_empty()));
        let mut posts: Vec<Post> = self.components.iter().flat_map(|p| &p.posts).copied().collect();
        posts.sort_unstable();
        faults.extend(posts.into_iter().filter_map(|post| self.fault_at(post)));
        faults.extend(self.beside_a_ring());
        faults
    }

    /// Rings that have not yet come to some clue have one fault, and not one at each clue that is
    /// short. Rings that come to every clue are a finished attempt, whose counts show its slips.
    fn closed_early(&self) -> Option<Fault> {
        let ring = self.main_ring().filter(|_| self.components.iter().all(Component::is_ring))?;
        let short = self.clues().filter_map(|(cell, clue)| {
            let walls = self.round(cell, Mark::Wall).len();
            (walls < clue).then_some(walls)
        });
        let short = Vec::from_iter(short);
        let remark = format!("leaves {} clues short of walls", short.len());
        (short.len() > 1 && short.contains(&0)).then(|| ring.fault(FaultKind::ClosedEarly, &remark))
    }

    /// The first of the longest, which is taken to be the one meant.
    fn main_ring(&self) -> Option<&Component> {
        let rings = self.components.iter().filter(|component| component.is_ring());
        rings.rev().max_by_key(|ring| ring.walls.len())
    }

    /// If the drawing `is_final`, a clue must have all its walls by now.
    pub fn wrong_counts(&self, is_final: bool) -> Vec<Fault> {
        self.clues().filter_map(|(cell, clue)| self.miscount(cell, clue, is_final)).collect()
    }

    fn miscount(&self, id: CellId, wanted: usize, is_final: bool) -> Option<Fault> {
        let (cell, sides) = (self.grid.layout.cell(id), self.grid.layout.cell_walls(id).count());
        let [walls, crosses] = [Mark::Wall, Mark::Cross].map(|mark| self.round(id, mark));
        let (state, marks) = if walls.len() > wanted || (is_final && walls.len() < wanted) {
            (format!("has {}", counted(walls.len(), "wall")), walls)
        } else if sides - crosses.len() < wanted {
            (format!("has room for {}", counted(sides - crosses.len(), "wall")), crosses)
        } else {
            return None;
        };
        let places = Places::new().cells([cell]).walls(marks);
        Some(FaultKind::Count.fault(format!("{} {state}", cell_name(cell, Some(wanted))), places))
    }

    /// A branch, or an end with no way on.
    fn fault_at(&self, post: Post) -> Option<Fault> {
        let around = || self.walls_at(self.grid.layout.post_id(post));
        let (walls, places) = (self.marked(around(), Mark::Wall), Places::new().posts([post]));
        if walls.len() > 2 {
            let detail = format!("{} walls meet at {}", walls.len(), post_name(post));
            Some(FaultKind::Branch.fault(detail, places.walls(walls)))
        } else if walls.len() == 1 && around().all(|wall| self.grid.known[wall].is_some()) {
            let detail =
                format!("the line ends at {}, and every way on is crossed out", post_name(post));
            Some(
                FaultKind::LooseEnd
                    .fault(detail, places.walls(around().map(|it| self.grid.layout.wall(it)))),
            )
        } else {
            None
        }
    }

    /// Nothing can join a ring, so it must be alone.
    fn beside_a_ring(&self) -> Vec<Fault> {
        let Some(main) = self.main_ring() else { return Vec::new() };
        let others = self.components.iter().filter(|other| other.posts[0] != main.posts[0]);
        let (rings, lines): (Vec<&Component>, Vec<&Component>) =
            others.partition(|it| it.is_ring());
        let apart = format!("is apart from the one through {}", post_name(main.posts[0]));
        let mut faults =
            Vec::from_iter(rings.iter().map(|ring| ring.fault(FaultKind::SecondLoop, &apart)));
        if self.as_loop(main).is_some() {
            faults.extend(lines.into_iter().map(stray_line));
        } else if !lines.is_empty() {
            let remark = "closes early, and the other walls cannot join it";
            faults.push(main.fault(FaultKind::SecondLoop, remark));
        }
        faults
    }

    /// The clues that have just the walls they ask for. A 0 is finished once it is crossed out.
    pub fn finished(&self) -> Vec<Cell> {
        let Grid { layout, known, .. } = &self.grid;
        let finished = self.clues().filter(|&(cell, clue)| match clue {
            0 => layout.cell_walls(cell).all(|wall| known[wall] == Some(Mark::Cross)),
            _ => self.round(cell, Mark::Wall).len() == clue,
        });
        finished.map(|(cell, _)| layout.cell(cell)).collect()
    }

    fn clues(&self) -> impl Iterator<Item = (CellId, usize)> {
        self.grid.layout.cells().filter_map(|cell| Some((cell, self.grid.clue(cell)?.into())))
    }

    fn walls_at(&self, post: PostId) -> impl Iterator<Item = WallId> {
        self.grid.layout.post_walls(post).filter(|&wall| self.grid.layout.has_wall(wall))
    }

    fn round(&self, cell: CellId, mark: Mark) -> Vec<Wall> {
        self.marked(self.grid.layout.cell_walls(cell), mark)
    }

    /// In order.
    fn marked(&self, walls: impl Iterator<Item = WallId>, mark: Mark) -> Vec<Wall> {
        let marked = walls.filter(|&wall| self.grid.known[wall] == Some(mark));
        let mut marked = Vec::from_iter(marked.map(|wall| self.grid.layout.wall(wall)));
        marked.sort_unstable();
        marked
    }
}

fn stray_line(line: &Component) -> Fault {
    let detail =
        format!("the line through {} is no part of the finished loop", post_name(line.posts[0]));
    let places = Places::new().posts(line.ends.clone()).walls(line.walls.clone());
    FaultKind::LooseEnd.fault(detail, places)
}
