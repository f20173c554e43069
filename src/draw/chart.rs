//! Where the places of a board lie in its figure. It is all that a picture knows of the kind of board.
//!
//! A square is [`CELL`] wide. A map is scaled so that its cells are about as large, and so that nearly
//! all of them have room for a clue, and nearly all walls for a cross.

use std::collections::BTreeSet;

use either::Either;

use super::polygon::{Polygon, Room};
use super::shape::{Point, Size, point};
use crate::board::{BoardRef, Cell, Map, Plan, Post, Wall};
use crate::deduce::Places;

/// The side of a square.
pub const CELL: f32 = 100.0;
/// The radius that a digit needs, and the length that a cross does.
pub const CLUE_ROOM: f32 = 40.0;
const CROSS_ROOM: f32 = 55.0;

#[derive(Clone, Copy, Debug)]
pub struct Chart<'a> {
    pub board: BoardRef<'a>,
    /// The figure's size. Its top left is the origin.
    pub size: Size,
    /// Of a map, in its own units: its top left and bottom right, and the length that is one unit of
    /// the figure.
    corners: [[f64; 2]; 2],
    unit: f64,
}

/// A rectangle of a figure, by its top left and bottom right.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub near: Point,
    pub far: Point,
}

impl Window {
    pub fn has(self, Point { x, y }: Point) -> bool {
        (self.near.x..=self.far.x).contains(&x) && (self.near.y..=self.far.y).contains(&y)
    }
}

impl<'a> Chart<'a> {
    pub fn of(board: impl Into<BoardRef<'a>>) -> Chart<'a> {
        let board = board.into();
        match board {
            BoardRef::Squares(squares) => {
                let [width, height] = [squares.cols(), squares.rows()].map(|it| it as f32 * CELL);
                Chart {
                    board,
                    size: Size { width, height },
                    corners: Default::default(),
                    unit: 1.0,
                }
            }
            BoardRef::Map(map) => Chart::of_map(map),
        }
    }

    /// It is first made as long as any figure may be, and then shrunk to suit its cells.
    fn of_map(map: &'a Map) -> Chart<'a> {
        const LONGEST: f64 = 4096.0 * CELL as f64;
        let least = |sign: f64| {
            let along = |axis: usize| map.posts().iter().map(move |post| sign * post[axis]);
            [0, 1].map(|axis| sign * along(axis).fold(f64::INFINITY, f64::min))
        };
        let (corner, far) = (least(1.0), least(-1.0));
        let length = (8.0 * f64::from(CELL) * map.cells().len() as f64).min(LONGEST);
        let [across, down] = [0, 1].map(|axis| far[axis] / length - corner[axis] / length);
        let unit = across.max(down).max(f64::MIN_POSITIVE);
        let chart =
            Chart { board: map.into(), size: Size::default(), corners: [corner, far], unit };
        chart.zoomed(chart.zoom_for_cells(map).min(1.0))
    }

    fn zoom_for_cells(self, map: &Map) -> f32 {
        /// A large map is judged by so many cells, taken at a stride that no tiling repeats.
        const SAMPLE: usize = 400;
        const STRIDE: usize = 1_000_003;
        let count = map.cells().len();
        let sample = (0..count.min(SAMPLE)).map(|index| Cell::numbered(index * STRIDE % count));
        let cells = Vec::from_iter(sample.map(|cell| self.polygon(cell)));
        let quantile = |mut values: Vec<f32>, share: f32| {
            values.sort_by(f32::total_cmp);
            values[(share * values.len() as f32) as usize]
        };
        let areas = Vec::from_iter(cells.iter().map(Polygon::area));
        let mean = areas.iter().sum::<f32>() / areas.len() as f32;
        let rooms = cells.iter().map(|cell| cell.room().radius);
        let sides = cells.iter().flat_map(Polygon::sides).map(|(a, b)| (b - a).length());
        let wishes = [
            CELL / quantile(areas, 0.5).sqrt(),
            CLUE_ROOM / quantile(rooms.collect(), 0.05),
            CROSS_ROOM / quantile(sides.collect(), 0.2),
        ];
        // A few specks must not blow up all the rest.
        wishes.into_iter().fold(0.0, f32::max).min(3.0 * CELL / mean.sqrt())
    }

    /// With larger cells on a map, which leave room for letters beside the clues.
    pub fn roomy(self) -> Chart<'a> {
        const ZOOM: f32 = 1.45;
        self.map().map_or(self, |_| self.zoomed(ZOOM))
    }

    fn zoomed(self, zoom: f32) -> Chart<'a> {
        let chart = Chart { unit: self.unit / f64::from(zoom), ..self };
        let Point { x: width, y: height } = chart.project(self.corners[1]);
        Chart { size: Size { width, height }, ..chart }
    }

    fn project(self, post: [f64; 2]) -> Point {
        let [x, y] =
            [0, 1].map(|axis| (post[axis] / 2.0 - self.corners[0][axis] / 2.0) / self.unit);
        point(2.0 * x as f32, 2.0 * y as f32)
    }

    pub fn map(self) -> Option<&'a Map> {
        if let BoardRef::Map(map) = self.board { Some(map) } else { None }
    }

    pub fn whole(self) -> Window {
        Window { near: Point::default(), far: point(self.size.width, self.size.height) }
    }

    /// Its longer side, in squares.
    pub fn span(self) -> usize {
        (self.size.width.max(self.size.height) / CELL).round().max(1.0) as usize
    }

    /// Those of some places that are on the board.
    pub fn own(self, Places { cells, posts, walls }: &Places) -> Places {
        Places {
            cells: cells.iter().copied().filter(|&it| self.board.has_cell(it)).collect(),
            posts: posts.iter().copied().filter(|&it| self.board.has_post(it)).collect(),
            walls: walls.iter().copied().filter(|&it| self.board.has_wall(it)).collect(),
        }
    }

    /// This and the methods below take only places of the board.
    pub fn place(self, post: Post) -> Point {
        match self.map().zip(post.number()) {
            Some((map, number)) => self.project(map.posts()[number]),
            None => point(post.col as f32 * CELL, post.row as f32 * CELL),
        }
    }

    pub fn ends(self, wall: Wall) -> [Point; 2] {
        wall.ends().map(|post| self.place(post))
    }

    pub fn middle(self, wall: Wall) -> Point {
        let [from, to] = self.ends(wall);
        from.towards(to, 0.5)
    }

    /// In order round the cell.
    pub fn corners(self, cell: Cell) -> impl Iterator<Item = Post> {
        match self.map().zip(cell.number()) {
            Some((map, it)) => Either::Left(map.cells()[it].iter().copied().map(Post::numbered)),
            None => {
                let corner = move |(down, across)| Post::new(cell.row + down, cell.col + across);
                Either::Right([(0, 0), (0, 1), (1, 1), (1, 0)].into_iter().map(corner))
            }
        }
    }

    pub fn polygon(self, cell: Cell) -> Polygon {
        Polygon(self.corners(cell).map(|post| self.place(post)).collect())
    }

    pub fn room(self, cell: Cell) -> Room {
        self.polygon(cell).room()
    }

    /// A post's walls in order round it, each with the post at its far end.
    pub fn ways(self, post: Post) -> impl Iterator<Item = (Wall, Post)> {
        let nexts = match self.map().zip(post.number()) {
            Some((map, number)) => {
                Either::Left(map.plan().ways[number].iter().map(|it| Post::numbered(it.1 as usize)))
            }
            None => {
                let (Post { row, col }, back) = (post, |index: usize| index.saturating_sub(1));
                let ways = [(back(row), col), (row, col + 1), (row + 1, col), (row, back(col))];
                Either::Right(ways.into_iter().map(|(row, col)| Post::new(row, col)))
            }
        };
        let nexts = nexts.filter(move |&next| self.board.has_post(next));
        nexts.filter_map(move |next| Some((Wall::between(post, next)?, next)))
    }

    /// In their order. On squares, the window's corners are posts.
    pub fn posts(self, window: Window) -> impl Iterator<Item = Post> {
        match self.board {
            BoardRef::Map(map) => {
                let posts = (0..map.posts().len()).map(Post::numbered);
                Either::Left(posts.filter(move |&post| window.has(self.place(post))))
            }
            BoardRef::Squares(_) => {
                let [first, last] = [window.near, window.far].map(nearest_post);
                let row = move |row| (first.col..=last.col).map(move |col| Post::new(row, col));
                Either::Right((first.row..=last.row).flat_map(row))
            }
        }
    }

    /// The clues that stand in a window, each with its room.
    pub fn clues(self, window: Window) -> impl Iterator<Item = (Room, u8)> {
        let near = match self.board {
            BoardRef::Map(map) => {
                let cells = (0..).map(Cell::numbered).zip(map.clues());
                let is_in = move |post| window.has(self.place(post));
                let clues = cells.filter_map(|(cell, &clue)| Some((cell, clue?)));
                Either::Left(clues.filter(move |&(cell, _)| self.corners(cell).any(is_in)))
            }
            BoardRef::Squares(board) => {
                let cells = self.posts(window).map(|post| Cell::new(post.row, post.col));
                let cells = cells.filter(|&cell| board.has_cell(cell));
                Either::Right(cells.filter_map(|cell| Some((cell, board.clue(cell)?.walls()))))
            }
        };
        let clues = near.map(move |(cell, clue)| (self.room(cell), clue));
        clues.filter(move |(room, _)| window.has(room.centre))
    }

    /// The holes among the cells of a map. One with islands goes out to each and back the same way.
    pub fn gaps(self) -> impl Iterator<Item = Polygon> {
        self.map().into_iter().flat_map(move |map| {
            let plan = map.plan();
            (Plan::face_of(map.cells().len())..plan.rims.len()).map(move |face| {
                let posts = walk_round(plan, face).into_iter();
                Polygon(posts.map(|post| self.place(Post::numbered(post as usize))).collect())
            })
        })
    }
}

/// The posts of each rim of a face, with the face always on the same hand. Each rim ends where it
/// began, and then where the first did.
fn walk_round(Plan { rims, ends, sides, .. }: &Plan, face: usize) -> Vec<u32> {
    let mut steps = BTreeSet::from_iter(rims[face].iter().map(|&wall| {
        let ([low, high], [near, _]) = (ends[wall as usize], sides[wall as usize]);
        if near as usize == face { (low, high) } else { (high, low) }
    }));
    let mut posts = Vec::new();
    while let Some(&(start, _)) = steps.first() {
        posts.push(start);
        let mut at = start;
        while let Some(&step) = steps.range((at, 0)..(at + 1, 0)).next() {
            steps.remove(&step);
            at = step.1;
            posts.push(at);
        }
        posts.push(posts[0]);
    }
    posts
}

/// On squares.
pub fn nearest_post(Point { x, y }: Point) -> Post {
    Post::new((y / CELL).round() as usize, (x / CELL).round() as usize)
}
