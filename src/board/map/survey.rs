//! Whether some polygons lie side by side, and which faces they leave, in one sweep.
//!
//! A line moves from left to right, leaning a little so that it meets one post at a time, and holds
//! the walls that it cuts in their order. Before two walls cross they are neighbours on it (Shamos
//! and Hoey), and between two neighbours lies one face. So the cell on one wall's side must be the
//! cell on the other's, or else cells overlap; and if neither has one, their sides are of one gap.
//!
//! ```text
//!      ╲   ┆                a post: the walls that end there leave the line,
//!   ────●──┆───             and those that start there enter it
//!      ╱ ╲ ┆
//! ```
//!
//! Every decision is the exact sign of a determinant, so no rounding can let a bad map through.

use std::cmp::Ordering::{self, Equal, Greater};
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use robust::{Coord, orient2d};

use super::error::MapError;
use super::plan::{Plan, cell_at, round};

/// The side of a wall on which no cell lies.
const VACANT: u32 = u32::MAX;
const FINITE: &str = "the points are finite";

/// Checks a plan, puts its ways in order, and gives each wall its faces.
pub fn survey(mut plan: Plan) -> Result<Plan, MapError> {
    let posts = from_the_left(&plan)?;
    posts.iter().for_each(|&post| sort_ways(&mut plan, post as usize));
    let mut survey = Survey::new(&plan);
    survey.claim_for_cells()?;
    posts.into_iter().try_for_each(|post| survey.pass(post))?;
    let (faces, sides) = (survey.number_the_gaps()?, survey.sides);
    Ok(plan.with_faces(sides, faces))
}

/// The posts that have walls, in the order in which the line meets them.
fn from_the_left(plan: &Plan) -> Result<Vec<u32>, MapError> {
    let point = |post: u32| plan.points[post as usize];
    let mut posts = Vec::from_iter(0..plan.points.len() as u32);
    posts.retain(|&post| !plan.ways[post as usize].is_empty());
    posts.sort_unstable_by(|&a, &b| (point(a), a).partial_cmp(&(point(b), b)).expect(FINITE));
    match posts.windows(2).find(|pair| point(pair[0]) == point(pair[1])) {
        Some(&[other, post]) => {
            let (cell, post, other) = (cell_of(plan, post), post as usize, other as usize);
            Err(MapError::SamePoint { cell, post, other })
        }
        _ => Ok(posts),
    }
}

/// Clockwise: first those that lead to the right, from the top.
fn sort_ways(plan: &mut Plan, post: usize) {
    let here = plan.points[post];
    plan.ways.list_mut(post).sort_unstable_by(|a, b| {
        let [a, b] = [a, b].map(|&(_, far)| plan.points[far as usize]);
        (a < here).cmp(&(b < here)).then_with(|| bend([here, b, a]))
    });
}

fn cell_of(plan: &Plan, post: u32) -> usize {
    cell_at(&plan.cells, post as usize).expect("the post has a wall")
}

/// Which way a path bends at its middle point: `Greater` is clockwise, as y runs down.
fn bend(path: [[f64; 2]; 3]) -> Ordering {
    let [a, b, c] = path.map(|[x, y]| Coord { x, y });
    orient2d(a, b, c).partial_cmp(&0.0).expect(FINITE)
}

/// A wall that the line cuts, from its left end to its right. They rise from top to bottom.
#[derive(Clone, Copy)]
struct Span {
    from: [f64; 2],
    to: [f64; 2],
    /// Its upper side, as an index into all sides: twice the wall, plus 0 or 1.
    upper: u32,
}

impl Span {
    fn wall(self) -> usize {
        self.upper as usize / 2
    }

    /// `Greater` for a point below it.
    fn side_of(self, point: [f64; 2]) -> Ordering {
        bend([self.from, self.to, point])
    }

    fn parts(self, other: Span) -> bool {
        self.side_of(other.from) as i8 * (self.side_of(other.to) as i8) < 0
    }
}

/// By where the later of the two starts, which holds for as long as they have not crossed.
impl Ord for Span {
    fn cmp(&self, other: &Span) -> Ordering {
        let below = |early: &Span, late: &Span| {
            early.side_of(late.from).then_with(|| early.side_of(late.to))
        };
        match self.upper == other.upper {
            true => Equal,
            false if self.from < other.from => below(self, other).reverse(),
            false => below(other, self),
        }
    }
}

impl PartialOrd for Span {
    fn partial_cmp(&self, other: &Span) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Span) -> bool {
        self.cmp(other) == Equal
    }
}

impl Eq for Span {}

struct Survey<'a> {
    plan: &'a Plan,
    line: BTreeSet<Span>,
    sides: Vec<[u32; 2]>,
    /// A union-find of the vacant sides, and last of what lies round the board.
    gaps: Vec<u32>,
    /// It is told last, since it may come of walls that cross, and those are the better clue.
    overlap: Option<MapError>,
}

impl Survey<'_> {
    fn new(plan: &Plan) -> Survey<'_> {
        let (walls, line) = (plan.ends.len(), BTreeSet::new());
        let gaps = (0..=2 * walls as u32).collect();
        Survey { plan, line, sides: vec![[VACANT; 2]; walls], gaps, overlap: None }
    }

    fn point(&self, post: u32) -> [f64; 2] {
        self.plan.points[post as usize]
    }

    /// Side 0 of a wall is that of a cell which, going clockwise, runs from the lower post to the
    /// higher. A polygon bends at its leftmost post the way that it runs.
    fn claim_for_cells(&mut self) -> Result<(), MapError> {
        for (cell, posts) in self.plan.cells.iter().enumerate() {
            let point = |place: usize| self.plan.points[posts[place % posts.len()]];
            let places = 0..posts.len();
            if places.clone().all(|place| bend([point(0), point(1), point(place)]) == Equal) {
                return Err(MapError::Flat { cell });
            }
            let leftmost =
                places.fold(0, |best, it| if point(it) < point(best) { it } else { best });
            let is_clockwise =
                bend([posts.len() - 1, 0, 1].map(|it| point(leftmost + it))) == Greater;
            for [a, b] in round(posts) {
                let side =
                    &mut self.sides[self.plan.between(a, b)][usize::from((a < b) != is_clockwise)];
                if *side != VACANT {
                    self.overlap.get_or_insert(overlap(*side, Plan::face_of(cell) as u32));
                }
                *side = Plan::face_of(cell) as u32;
            }
        }
        Ok(())
    }

    /// Moves the line past a post.
    fn pass(&mut self, post: u32) -> Result<(), MapError> {
        let (here, ways) = (self.point(post), &self.plan.ways[post as usize]);
        for &(wall, far) in ways {
            if self.point(far) < here {
                self.line.remove(&self.span(wall, far, post));
            }
        }
        let dot = Span { from: here, to: here, upper: VACANT };
        if let Some(over) = self.line.get(&dot) {
            return Err(self.over_post(over.wall(), post));
        }
        let mut above = self.line.range(..dot).next_back().copied();
        let below = self.line.range((Excluded(dot), Unbounded)).next().copied();
        for &(wall, far) in ways {
            if self.point(far) > here {
                let span = self.span(wall, post, far);
                if let Some(along) = self.line.replace(span) {
                    let (long, short) =
                        if along.to < span.to { (span, along) } else { (along, span) };
                    let [a, b] = self.plan.ends[short.wall()];
                    return Err(self.over_post(long.wall(), a ^ b ^ post));
                }
                self.meet(above.replace(span), Some(span))?;
            }
        }
        self.meet(above, below)
    }

    fn span(&self, wall: u32, from: u32, to: u32) -> Span {
        Span { from: self.point(from), to: self.point(to), upper: 2 * wall + u32::from(from < to) }
    }

    /// Takes two walls that have become neighbours, or a wall and an end of the line.
    fn meet(&mut self, above: Option<Span>, below: Option<Span>) -> Result<(), MapError> {
        if let Some((a, b)) = above.zip(below).filter(|&(a, b)| a.parts(b) && b.parts(a)) {
            let mut both = [a, b].map(|it| (self.cell_beside(it.wall()), self.ends(it.wall())));
            if both[0] < both[1] {
                both.reverse();
            }
            let [(cell, wall), (other, other_wall)] = both;
            return Err(MapError::Crossing { cell, wall, other, other_wall });
        }
        let outside = self.gaps.len() as u32 - 1;
        let [top, bottom] = [above.map(|it| it.upper ^ 1), below.map(|it| it.upper)]
            .map(|it| it.unwrap_or(outside));
        let face =
            |side: u32| self.sides.as_flattened().get(side as usize).copied().unwrap_or(VACANT);
        match [face(top), face(bottom)] {
            [VACANT, VACANT] => {
                let [top, bottom] = [top, bottom].map(|side| self.gap_of(side));
                self.gaps[top.min(bottom) as usize] = top.max(bottom);
            }
            [upper, lower] if upper == lower => {}
            // A wall lies within a cell that it is no side of, and so do the cells beside it.
            [upper, lower] => {
                let (within, wall) = if upper == VACANT { (lower, top) } else { (upper, bottom) };
                let other = face(wall).min(face(wall ^ 1));
                self.overlap
                    .get_or_insert(overlap(within, if other == VACANT { within } else { other }));
            }
        }
        Ok(())
    }

    fn gap_of(&mut self, mut side: u32) -> u32 {
        while self.gaps[side as usize] != side {
            self.gaps[side as usize] = self.gaps[self.gaps[side as usize] as usize];
            side = self.gaps[side as usize];
        }
        side
    }

    fn number_the_gaps(&mut self) -> Result<usize, MapError> {
        self.overlap.take().map_or(Ok(()), Err)?;
        let (outside, mut faces) = (self.gaps.len() - 1, Plan::face_of(self.plan.cells.len()));
        // A set's root is its last side, so it has its face before the others ask.
        for side in (0..outside).rev() {
            if self.sides.as_flattened()[side] == VACANT {
                let root = self.gap_of(side as u32) as usize;
                let sides = self.sides.as_flattened_mut();
                sides[side] =
                    if root == side { faces as u32 } else { sides.get(root).copied().unwrap_or(0) };
                faces += usize::from(root == side);
            }
        }
        Ok(faces)
    }

    fn ends(&self, wall: usize) -> [usize; 2] {
        self.plan.ends[wall].map(|post| post as usize)
    }

    /// The first of a wall's cells.
    fn cell_beside(&self, wall: usize) -> usize {
        let [near, far] = self.sides[wall];
        near.min(far) as usize - Plan::face_of(0)
    }

    fn over_post(&self, wall: usize, post: u32) -> MapError {
        let (cell, other) = (self.cell_beside(wall), cell_of(self.plan, post));
        MapError::OverPost { cell, wall: self.ends(wall), post: post as usize, other }
    }
}

fn overlap(face: u32, other: u32) -> MapError {
    let [cell, other] = [face.max(other), face.min(other)].map(|it| it as usize - Plan::face_of(0));
    MapError::Overlap { cell, other }
}
