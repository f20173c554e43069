//! A rectangle of a board, for work that should cost no more than the rectangle's size.

use std::ops::Range;

use super::layout::{Layout, PostId};
use crate::board::Post;

/// A post, and one of its walls as an index into [`Layout::post_walls`].
pub type Exit = (PostId, usize);

/// A rectangle of posts, two or more a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    pub fn whole(layout: Layout) -> Window {
        Window { top: 0, left: 0, rows: layout.rows + 1, cols: layout.cols + 1 }
    }

    /// The least that holds both posts. It may be too thin until it has [`grown`](Self::grown).
    pub fn between(a: Post, b: Post) -> Window {
        let (rows, cols) = (a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1);
        Window { top: a.row.min(b.row), left: a.col.min(b.col), rows, cols }
    }

    /// A square round the post, moved and cut as far as it must be to lie on the board.
    pub fn around(layout: Layout, middle: Post, side: usize) -> Window {
        let fit = |middle: usize, posts: usize| {
            let size = side.min(posts);
            (middle.saturating_sub(side / 2).min(posts - size), size)
        };
        let (top, rows) = fit(middle.row, layout.rows + 1);
        let (left, cols) = fit(middle.col, layout.cols + 1);
        Window { top, left, rows, cols }
    }

    /// Squares that cover the board, row by row, each `step` posts or fewer from the last.
    pub fn tiles(layout: Layout, side: usize, step: usize) -> impl Iterator<Item = Window> {
        let starts = move |posts: usize| {
            let last = posts.saturating_sub(side);
            let steps = last.div_ceil(step);
            (0..=steps).map(move |index| index * last / steps.max(1))
        };
        let (rows, cols) = (side.min(layout.rows + 1), side.min(layout.cols + 1));
        starts(layout.rows + 1).flat_map(move |top| {
            starts(layout.cols + 1).map(move |left| Window { top, left, rows, cols })
        })
    }

    /// With so many more posts on each side, where the board has them.
    pub fn grown(self, layout: Layout, by: usize) -> Window {
        let (top, left) = (self.top.saturating_sub(by), self.left.saturating_sub(by));
        let rows = (self.row_range().end + by).min(layout.rows + 1) - top;
        Window { top, left, rows, cols: (self.col_range().end + by).min(layout.cols + 1) - left }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn row_range(self) -> Range<usize> {
        self.top..self.top + self.rows
    }

    pub fn col_range(self) -> Range<usize> {
        self.left..self.left + self.cols
    }

    pub fn posts(self, layout: Layout) -> impl Iterator<Item = PostId> {
        layout.posts_in(self.row_range(), self.col_range())
    }

    /// The first and the last post of each row.
    pub fn row_ends(self, layout: Layout) -> impl Iterator<Item = [PostId; 2]> {
        let cols = [self.left, self.left + self.cols - 1];
        self.row_range().map(move |row| cols.map(|col| layout.post_at(row, col)))
    }

    /// The ways out of it, clockwise from its bottom left.
    pub fn rim(self, layout: Layout) -> impl Iterator<Item = Exit> {
        let (bottom, right) = (self.top + self.rows - 1, self.left + self.cols - 1);
        (self.row_range().rev().map(move |row| (row, self.left, 2)))
            .chain(self.col_range().map(move |col| (self.top, col, 3)))
            .chain(self.row_range().map(move |row| (row, right, 0)))
            .chain(self.col_range().rev().map(move |col| (bottom, col, 1)))
            .map(move |(row, col, way)| (layout.post_at(row, col), way))
    }
}
