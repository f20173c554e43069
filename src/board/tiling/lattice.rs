//! A periodic tiling is a lattice of sites, and a motif of tiles that is laid at each.
//!
//! Lengths are in walls, and bearings in degrees clockwise from the east; y runs down.

use rustc_hash::FxHashMap;

use crate::board::Board;

/// Corners are rounded to one part in so many, which makes one post of those that meet.
const GRAIN: f64 = 1000.0;

/// The neighbours of a site, as bits. A lattice with a stagger has six of them.
pub mod compass {
    pub const N: u8 = 1;
    pub const NE: u8 = 1 << 1;
    pub const E: u8 = 1 << 2;
    pub const SE: u8 = 1 << 3;
    pub const S: u8 = 1 << 4;
    pub const SW: u8 = 1 << 5;
    pub const W: u8 = 1 << 6;
    pub const NW: u8 = 1 << 7;
}

pub struct Lattice {
    /// From one column to the next, and from one row to the next.
    pub step: [f64; 2],
    pub stagger: Stagger,
    /// A row of sites is gone through once for each of these.
    pub motifs: &'static [&'static [Tile]],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stagger {
    None,
    /// The odd rows lie half a step to the right.
    Rows,
    /// The odd columns lie half a step lower.
    Columns,
}

#[derive(Clone, Copy)]
pub struct Site {
    pub row: usize,
    pub col: usize,
    pub rows: usize,
    pub cols: usize,
    stagger: Stagger,
}

impl Site {
    /// Whether all these neighbours are on the board.
    pub fn has(self, neighbours: u8) -> bool {
        const STEPS: [[isize; 2]; 8] =
            [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
        // Of two slanting neighbours in a staggered line, one has the site's own index.
        let slant = |step: isize, line: usize| (step - 1) / 2 + (line % 2) as isize;
        let is_there = |[down, right]: [isize; 2]| {
            let [down, right] = match self.stagger {
                Stagger::Rows if down != 0 => [down, slant(right, self.row)],
                Stagger::Columns if right != 0 => [slant(down, self.col), right],
                _ => [down, right],
            };
            self.row.wrapping_add_signed(down) < self.rows
                && self.col.wrapping_add_signed(right) < self.cols
        };
        (0..8).all(|bit| neighbours >> bit & 1 == 0 || is_there(STEPS[bit]))
    }
}

/// One cell of a motif.
#[derive(Clone, Copy)]
pub struct Tile {
    outline: Outline,
    /// The outline is turned by this, and then moved by `offset` as seen along `bearing`.
    turn: f64,
    offset: [f64; 2],
    bearing: f64,
    beside: u8,
    when: fn(Site) -> bool,
}

#[derive(Clone, Copy)]
enum Outline {
    Regular { sides: usize },
    Corners { corners: &'static [[f64; 2]], first: usize },
}

impl Tile {
    /// A regular polygon round the site, clockwise from the corner at this bearing.
    pub const fn regular(sides: usize, first_corner: f64) -> Tile {
        Tile::new(Outline::Regular { sides }, first_corner)
    }

    /// Any polygon, from its corner number `first`, and turned round the site.
    pub const fn turned(corners: &'static [[f64; 2]], first: usize, turn: f64) -> Tile {
        Tile::new(Outline::Corners { corners, first }, turn)
    }

    const fn new(outline: Outline, turn: f64) -> Tile {
        Tile { outline, turn, offset: [0.0; 2], bearing: 0.0, beside: 0, when: |_| true }
    }

    /// Moved right and down.
    pub const fn at(self, x: f64, y: f64) -> Tile {
        Tile { offset: [x, y], ..self }
    }

    /// Moved along a bearing.
    pub const fn out(self, distance: f64, bearing: f64) -> Tile {
        Tile { offset: [distance, 0.0], bearing, ..self }
    }

    /// It fills the room between the site and these neighbours, and is left out without them.
    pub const fn beside(self, beside: u8) -> Tile {
        Tile { beside, ..self }
    }

    /// It is laid at some sites only. The test may tell only the first, the last, and odd from even.
    pub const fn when(self, when: fn(Site) -> bool) -> Tile {
        Tile { when, ..self }
    }

    fn is_at(&self, site: Site) -> bool {
        (self.when)(site) && site.has(self.beside)
    }

    /// As seen from the site.
    fn corners(&self) -> Vec<[f64; 2]> {
        let outline: Vec<[f64; 2]> = match self.outline {
            Outline::Regular { sides } => {
                let angle = 360.0 / sides as f64;
                let radius = 0.5 / (angle / 2.0).to_radians().sin();
                (0..sides).map(|corner| turned([radius, 0.0], angle * corner as f64)).collect()
            }
            Outline::Corners { corners, first } => [&corners[first..], &corners[..first]].concat(),
        };
        let [right, down] = turned(self.offset, self.bearing);
        let corners = outline.into_iter().map(|corner| turned(corner, self.turn));
        corners.map(|[x, y]| [x + right, y + down]).collect()
    }
}

fn turned([x, y]: [f64; 2], degrees: f64) -> [f64; 2] {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// A lattice of some size.
#[derive(Clone, Copy)]
pub struct Patch {
    pub lattice: &'static Lattice,
    pub rows: usize,
    pub cols: usize,
}

impl Patch {
    /// In constant time, since all the odd lines between the first and the last are alike, as are
    /// all the even ones.
    pub fn cell_count(self) -> usize {
        let kinds = |lines: usize| {
            let inner = lines.saturating_sub(2);
            let last = (lines - 1, usize::from(lines > 1));
            [(0, 1), (1, inner.div_ceil(2)), (2, inner / 2), last].into_iter().filter(|it| it.1 > 0)
        };
        let tiles = |site| {
            self.lattice.motifs.iter().copied().flatten().filter(|tile| tile.is_at(site)).count()
        };
        let in_row = |row| -> usize {
            kinds(self.cols).map(|(col, alike)| alike * tiles(self.site(row, col))).sum()
        };
        kinds(self.rows).map(|(row, alike)| alike * in_row(row)).sum()
    }

    /// Each patch of a lattice that has so many cells.
    pub fn with_cells(lattice: &'static Lattice, cells: usize) -> impl Iterator<Item = Patch> {
        // With more rows, it takes no more columns.
        let mut cols = Board::MAX_SIDE.min(cells + 1);
        let widest = move |rows| {
            while cols > 0 && (Patch { lattice, rows, cols }).cell_count() > cells {
                cols -= 1;
            }
            (cols > 0).then_some(Patch { lattice, rows, cols })
        };
        (1..=Board::MAX_SIDE).map_while(widest).filter(move |patch| patch.cell_count() == cells)
    }

    /// The posts, in the order in which the cells first meet them, and the cells.
    pub fn polygons(self) -> (Vec<[f64; 2]>, Vec<Vec<usize>>) {
        let (mut points, mut cells) = (Vec::new(), Vec::with_capacity(self.cell_count()));
        self.lay(&mut points, &mut |cell| {
            cells.push(cell.to_vec());
            true
        });
        let least = |axis: usize| points.iter().map(|point| point[axis]).min().unwrap_or(0);
        let (left, top) = (least(0), least(1));
        let post = |&[x, y]: &[i32; 2]| [f64::from(x - left) / GRAIN, f64::from(y - top) / GRAIN];
        (points.iter().map(post).collect(), cells)
    }

    /// Shows each cell's posts to `take`, until that says no. It says whether all were taken.
    pub fn lay(self, points: &mut Vec<[i32; 2]>, take: &mut dyn FnMut(&[usize]) -> bool) -> bool {
        let outlines = |motif: &&[Tile]| motif.iter().map(|&tile| (tile, tile.corners())).collect();
        let motifs: Vec<Vec<_>> = self.lattice.motifs.iter().map(outlines).collect();
        let (mut numbers, mut cell) = (FxHashMap::default(), Vec::new());
        let mut lay_motif = |motif: &[(Tile, Vec<[f64; 2]>)], site: Site| {
            let [left, top] = self.position(site);
            motif.iter().filter(|(tile, _)| tile.is_at(site)).all(|(_, corners)| {
                cell.clear();
                for [x, y] in corners {
                    let point = [left + x, top + y].map(|it| (it * GRAIN).round() as i32);
                    cell.push(*numbers.entry(point).or_insert_with(|| {
                        points.push(point);
                        points.len() - 1
                    }));
                }
                take(&cell)
            })
        };
        (0..self.rows).all(|row| {
            motifs.iter().all(|it| (0..self.cols).all(|col| lay_motif(it, self.site(row, col))))
        })
    }

    fn site(self, row: usize, col: usize) -> Site {
        Site { row, col, rows: self.rows, cols: self.cols, stagger: self.lattice.stagger }
    }

    fn position(self, Site { row, col, stagger, .. }: Site) -> [f64; 2] {
        let [across, down] = self.lattice.step;
        let half =
            |of: Stagger, line: usize| if stagger == of { (line % 2) as f64 / 2.0 } else { 0.0 };
        [
            across * (col as f64 + half(Stagger::Rows, row)),
            down * row as f64 + down.abs() * half(Stagger::Columns, col),
        ]
    }
}
