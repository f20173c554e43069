//! Cutting a board to a shape.

use super::{Board, BoardError, Cell, Clue, Map, MapError, Post};

/// An outline for a board, such as a heart or a ring: a small picture, of which some squares are
/// filled. It is stretched over the board, and a cell stays if its centre lies on a filled square.
///
/// ```
/// use zombie_fences::{Tiling, format::Reader};
/// let ring = Reader::new("###\n#.#\n###\n".as_bytes()).shape()?;
/// assert_eq!(Tiling::Squares.map(6, 6)?.cut(&ring)?.cells().len(), 32);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The filled squares have a clue.
    picture: Board,
}

impl Shape {
    /// A picture of this size, with these squares filled.
    pub fn new(
        rows: usize,
        cols: usize,
        filled: impl IntoIterator<Item = Cell>,
    ) -> Result<Shape, BoardError> {
        let mut picture = Board::blank(rows, cols)?;
        for cell in filled {
            if !picture.has_cell(cell) {
                return Err(BoardError::CellOffBoard(cell));
            }
            picture.set_clue(cell, Some(Clue::Zero));
        }
        Ok(Shape { picture })
    }

    /// The rows and columns of its picture.
    pub fn size(&self) -> (usize, usize) {
        (self.picture.rows(), self.picture.cols())
    }

    /// Whether the point is filled that lies these shares of the way across and down. A filled
    /// square has all its edges, so that a symmetric picture cuts a symmetric board evenly.
    fn covers(&self, [across, down]: [f64; 2]) -> bool {
        /// More than the rounding of a tiling's posts, as a share of the board.
        const REACH: f64 = 1e-4;
        let near = |share: f64, lines: usize| {
            [share - REACH, share + REACH].map(|share| (share * lines as f64) as usize)
        };
        let (rows, cols) = (near(down, self.size().0), near(across, self.size().1));
        let is_filled = |row, col| self.picture.clue(Cell::new(row, col)).is_some();
        rows.into_iter().any(|row| cols.into_iter().any(|col| is_filled(row, col)))
    }
}

/// What is left of a map, and the new number of each post and cell that is left.
pub struct Cut {
    pub map: Map,
    posts: Vec<Option<usize>>,
    cells: Vec<Option<usize>>,
}

impl Cut {
    pub fn new(map: &Map, shape: &Shape) -> Result<Cut, MapError> {
        let corners = || map.cells().iter().flatten().map(|&post| map.posts()[post]);
        let extreme = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| corners().map(|it| it[axis]).fold(f64::NAN, pick))
        };
        let (least, most) = (extreme(f64::min), extreme(f64::max));
        let share = |at: [f64; 2]| [0, 1].map(|i| (at[i] - least[i]) / (most[i] - least[i]));
        let stays = |cell: &Vec<usize>| shape.covers(share(centre(cell, map.posts())));
        let cells = numbers(map.cells().iter().map(stays));

        let mut is_used = vec![false; map.posts().len()];
        left(map.cells(), &cells).flatten().for_each(|&post| is_used[post] = true);
        let posts = numbers(is_used.into_iter());
        let renumbered = |cell: &Vec<usize>| cell.iter().filter_map(|&post| posts[post]).collect();
        let polygons = Vec::from_iter(left(map.cells(), &cells).map(renumbered));
        if polygons.is_empty() {
            return Err(MapError::AllCutAway);
        }
        let points = left(map.posts(), &posts).copied().collect();
        let map = Map::new(points, polygons, left(map.clues(), &cells).copied().collect())?;
        Ok(Cut { map, posts, cells })
    }

    pub fn post(&self, old: usize) -> Option<Post> {
        self.posts.get(old)?.map(Post::numbered)
    }

    pub fn cell(&self, old: usize) -> Option<Cell> {
        self.cells.get(old)?.map(Cell::numbered)
    }
}

impl Map {
    /// Without the cells that a shape leaves out, and the posts that only they had. The rest keep
    /// their order, places and clues. They may be in several pieces.
    pub fn cut(&self, shape: &Shape) -> Result<Map, MapError> {
        Ok(Cut::new(self, shape)?.map)
    }
}

/// Counts off those that stay.
fn numbers(stays: impl Iterator<Item = bool>) -> Vec<Option<usize>> {
    let mut next = 0..;
    stays.map(|stays| if stays { next.next() } else { None }).collect()
}

fn left<'a, T>(all: &'a [T], numbers: &[Option<usize>]) -> impl Iterator<Item = &'a T> {
    all.iter().zip(numbers).filter_map(|(it, number)| number.and(Some(it)))
}

/// The centre of gravity, from a fan of triangles.
fn centre(cell: &[usize], points: &[[f64; 2]]) -> [f64; 2] {
    let origin = points[cell[0]];
    let (mut area, mut moment) = (0.0, [0.0; 2]);
    for pair in cell.windows(2) {
        let [a, b] = [pair[0], pair[1]].map(|post| [0, 1].map(|i| points[post][i] - origin[i]));
        let part = a[0] * b[1] - a[1] * b[0];
        area += part;
        moment = [0, 1].map(|i| moment[i] + part * (a[i] + b[i]) / 3.0);
    }
    [0, 1].map(|i| origin[i] + moment[i] / area)
}
