//! The engines' view of a board: flat arrays with a margin, so that no neighbour needs a check.
//!
//! A *site* is a post together with the cell at its bottom right and the walls on its right and
//! below it. Sites are numbered by rows, with an odd stride, so that a post's chessboard colour is
//! the parity of its site. The margin's cells are blank and its walls are crosses.

use super::{Board, Cell, Clue, Loop, Mark, Marks, Post, Wall};

/// The number of a post, and of the cell at its bottom right.
pub type Site = usize;

/// The number of a wall: `2 * site` runs right from its site, and `2 * site + 1` down.
pub type WallId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
}

impl Layout {
    /// Rows of margin above the first posts, and below the last.
    const MARGIN: usize = 2;

    pub fn new(rows: usize, cols: usize) -> Layout {
        Layout { rows, cols, stride: (cols + 1) | 1 }
    }

    /// The number of sites, with the margin.
    pub fn sites(self) -> usize {
        (self.rows + 1 + 2 * Self::MARGIN) * self.stride
    }

    pub fn site(self, row: usize, col: usize) -> Site {
        (row + Self::MARGIN) * self.stride + col
    }

    pub fn post(self, site: Site) -> Post {
        let (site, stride) = (site as u32, self.stride as u32);
        Post::new((site / stride) as usize - Self::MARGIN, (site % stride) as usize)
    }

    pub fn cell(self, site: Site) -> Cell {
        let Post { row, col } = self.post(site);
        Cell::new(row, col)
    }

    pub fn id(self, wall: Wall) -> WallId {
        let [start, _] = wall.ends();
        2 * self.site(start.row, start.col) + usize::from(wall.is_vertical())
    }

    pub fn wall(self, id: WallId) -> Wall {
        if id & 1 == 0 { Wall::right_of(self.post(id / 2)) } else { Wall::below(self.post(id / 2)) }
    }

    /// Whether a site's cell is on the board.
    pub fn has_cell(self, site: Site) -> bool {
        (self.site(0, 0)..self.site(self.rows, 0)).contains(&site) && site % self.stride < self.cols
    }

    /// What a loop makes of each of the board's walls, row by row.
    pub fn marks_of(self, fence: &Loop) -> Vec<(WallId, Mark)> {
        let mut marks = vec![Mark::Cross; 2 * self.sites()];
        fence.walls().for_each(|wall| marks[self.id(wall)] = Mark::Wall);
        self.walls().map(|(wall, _)| (wall, marks[wall])).collect()
    }

    /// The sites of the board's posts, row by row.
    pub fn posts(self) -> impl DoubleEndedIterator<Item = Site> + Clone {
        (0..=self.rows).flat_map(move |row| self.site(row, 0)..self.site(row, self.cols) + 1)
    }

    /// The sites of the board's cells, row by row.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Site> + Clone {
        (0..self.rows).flat_map(move |row| self.site(row, 0)..self.site(row, self.cols))
    }

    /// The board's walls, row by row.
    pub fn walls(self) -> impl Iterator<Item = (WallId, Wall)> {
        self.posts().flat_map(move |site| {
            let post = self.post(site);
            let right = (post.col < self.cols).then(|| (2 * site, Wall::right_of(post)));
            right
                .into_iter()
                .chain((post.row < self.rows).then(|| (2 * site + 1, Wall::below(post))))
        })
    }

    /// A post's walls: right, down, left, up.
    pub fn post_walls(self, post: Site) -> [WallId; 4] {
        [2 * post, 2 * post + 1, 2 * (post - 1), 2 * (post - self.stride) + 1]
    }

    /// The posts at the far ends of [`post_walls`](Self::post_walls).
    pub fn neighbours(self, post: Site) -> [Site; 4] {
        [post + 1, post + self.stride, post - 1, post - self.stride]
    }

    /// A cell's walls: top, left, bottom, right.
    pub fn cell_walls(self, cell: Site) -> [WallId; 4] {
        [2 * cell, 2 * cell + 1, 2 * (cell + self.stride), 2 * (cell + 1) + 1]
    }

    /// A wall's two posts.
    pub fn ends(self, wall: WallId) -> [Site; 2] {
        [wall / 2, wall / 2 + if wall & 1 == 0 { 1 } else { self.stride }]
    }

    /// The two cells that a wall parts.
    pub fn sides(self, wall: WallId) -> [Site; 2] {
        [wall / 2, wall / 2 - if wall & 1 == 0 { self.stride } else { 1 }]
    }
}

/// A post's colour on the chessboard, 0 or 1. A loop's posts alternate.
pub fn colour(post: Site) -> usize {
    post & 1
}

/// A board, with what is known of its walls.
#[derive(Clone, Debug)]
pub struct Grid {
    pub layout: Layout,
    /// By site.
    pub clues: Vec<Option<Clue>>,
    /// By wall.
    pub known: Vec<Option<Mark>>,
}

impl Grid {
    /// The marks must lie on the board.
    pub fn new(board: &Board, marks: &Marks) -> Grid {
        let layout = Layout::new(board.rows(), board.cols());
        let mut clues = vec![None; layout.sites()];
        let mut known = vec![Some(Mark::Cross); 2 * layout.sites()];
        for row in 0..=layout.rows {
            let (first, last) = (layout.site(row, 0), layout.site(row, layout.cols));
            if row < layout.rows {
                clues[first..last].copy_from_slice(board.row(row));
                known[2 * first..2 * last].fill(None);
                known[2 * last + 1] = None;
            } else {
                (first..last).for_each(|site| known[2 * site] = None);
            }
        }
        for (wall, mark) in marks.iter() {
            known[layout.id(wall)] = Some(mark);
        }
        Grid { layout, clues, known }
    }

    /// Whether a loop may use the wall.
    pub fn is_possible(&self, wall: WallId) -> bool {
        self.known[wall] != Some(Mark::Cross)
    }

    /// Whether a loop may visit the post.
    pub fn is_live(&self, post: Site) -> bool {
        self.layout.post_walls(post).iter().filter(|&&wall| self.is_possible(wall)).count() >= 2
    }

    /// The posts of each colour that a loop may visit.
    pub fn live_posts(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        self.layout
            .posts()
            .for_each(|post| counts[colour(post)] += usize::from(self.is_live(post)));
        counts
    }

    /// A loop alternates colours, so it has at most twice the posts of the scarcer one.
    pub fn colour_bound(&self) -> usize {
        let [even, odd] = self.live_posts();
        2 * even.min(odd)
    }
}
