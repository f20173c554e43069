//! The symmetries that the places of the clues can have, and the cells that each takes to one another.

use rustc_hash::FxHashMap;

use crate::grid::{CellId, Layout, Topology};
use crate::name::by_name;

/// A symmetry of where the clues stand. Their values and the loop are free. The board must
/// have it, which a map may not.
///
/// ```
/// use zombie_fences::Symmetry;
/// assert_eq!("rotate".parse(), Ok(Symmetry::Rotate));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The same after a half turn, as in most printed puzzles.
    Rotate,
    /// The same after a quarter turn. The board must be square.
    Quarter,
    /// The left mirrors the right.
    Mirror,
    /// The top mirrors the bottom.
    Flip,
    /// Both mirrors.
    Both,
    /// Mirrored in the diagonal from the top left. The board must be square.
    Diagonal,
}

by_name!(Symmetry, "symmetry");

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Symmetry] = {
        use Symmetry::*;
        &[None, Rotate, Quarter, Mirror, Flip, Both, Diagonal]
    };

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["none", "rotate", "quarter", "mirror", "flip", "both", "diagonal"][self as usize]
    }

    /// Every cell, with its images, in order; or why the board lacks the symmetry.
    pub(super) fn orbits<T: Topology>(self, layout: T) -> Result<Vec<Vec<CellId>>, String> {
        if self == Symmetry::None {
            return Ok(layout.cells().map(|cell| vec![cell]).collect());
        }
        let outlines = Outlines::of(layout);
        let Some(images) = self.images(&outlines) else {
            let others = Symmetry::ALL[1..].iter().filter(|it| it.images(&outlines).is_some());
            let others = Vec::from_iter(others.map(|it| format!("`{it}`"))).join(", ");
            let others = if others.is_empty() { "none".to_owned() } else { others };
            return Err(match layout.squares() {
                Some(Layout { rows, cols, .. }) => {
                    format!("the symmetry `{self}` needs a square board, not {rows}x{cols}")
                }
                None => format!("this board lacks the symmetry `{self}`: it has {others}"),
            });
        };
        let cells = Vec::from_iter(layout.cells());
        let orbits = (0..cells.len()).filter_map(|cell| {
            let mut orbit = Vec::from_iter(images.iter().map(|all| all[cell]).chain([cell]));
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == cell).then(|| orbit.into_iter().map(|it| cells[it]).collect())
        });
        Ok(orbits.collect())
    }

    /// For each of its motions, where each cell goes; `None` if one lands on no cell.
    fn images(self, outlines: &Outlines) -> Option<Vec<Vec<usize>>> {
        const HALF_TURN: Motion = |[x, y]| [-x, -y];
        const MIRROR: Motion = |[x, y]| [-x, y];
        const FLIP: Motion = |[x, y]| [x, -y];
        let motions: &[Motion] = match self {
            Symmetry::None => &[],
            Symmetry::Rotate => &[HALF_TURN],
            Symmetry::Quarter => &[|[x, y]| [-y, x], HALF_TURN, |[x, y]| [y, -x]],
            Symmetry::Mirror => &[MIRROR],
            Symmetry::Flip => &[FLIP],
            Symmetry::Both => &[MIRROR, FLIP, HALF_TURN],
            Symmetry::Diagonal => &[|[x, y]| [y, x]],
        };
        motions.iter().map(|&motion| outlines.moved(motion)).collect()
    }
}

type Point = [f64; 2];
/// A turn or a reflection about the origin.
type Motion = fn(Point) -> Point;

/// The cells of a board as shapes. Every symmetry keeps the mean of their middles, which is the origin
/// here. The unit is the distance at which two points count as one: a fiftieth of the shortest wall.
struct Outlines {
    corners: Vec<Vec<Point>>,
    /// The cells, by the square in which their middle lies.
    by_middle: FxHashMap<[i64; 2], Vec<usize>>,
}

impl Outlines {
    fn of<T: Topology>(layout: T) -> Outlines {
        let corners = |cell| Vec::from_iter(layout.corners(cell).map(|post| layout.position(post)));
        let mut corners = Vec::from_iter(layout.cells().map(corners));
        let origin = middle(&Vec::from_iter(corners.iter().map(|it| middle(it))));
        let walls = layout.wall_ids().map(|wall| layout.ends(wall).map(|it| layout.position(it)));
        let unit = walls.map(|[a, b]| distance(a, b)).fold(f64::INFINITY, f64::min) / 50.0;
        for point in corners.iter_mut().flatten() {
            *point = [0, 1].map(|axis| (point[axis] - origin[axis]) / unit);
        }
        let mut by_middle: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (cell, corners) in corners.iter().enumerate() {
            by_middle.entry(square_of(middle(corners))).or_default().push(cell);
        }
        Outlines { corners, by_middle }
    }

    fn moved(&self, motion: Motion) -> Option<Vec<usize>> {
        let image = |corners: &Vec<Point>| {
            let is_same = |&other: &usize| {
                let others = &self.corners[other];
                let is_corner = |point| others.iter().any(|&it| distance(it, point) <= 1.0);
                others.len() == corners.len() && corners.iter().all(|&it| is_corner(motion(it)))
            };
            let [x, y] = motion(middle(corners));
            let near = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].into_iter();
            let near = near
                .filter_map(|[right, down]| self.by_middle.get(&square_of([x + right, y + down])));
            near.flatten().copied().find(is_same)
        };
        self.corners.iter().map(image).collect()
    }
}

fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64)
}

/// Along the axis on which it is greater.
fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

/// They are two units wide, so the four round a point hold all that counts as one with it.
fn square_of(point: Point) -> [i64; 2] {
    point.map(|it| (it / 2.0).floor() as i64)
}
