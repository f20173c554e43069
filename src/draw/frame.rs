//! The part of a board that a picture shows.

use crate::board::{Board, Cell, Post};
use crate::deduce::Places;

/// The posts at its top left and bottom right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub first: Post,
    pub last: Post,
}

impl Frame {
    pub fn whole(board: &Board) -> Frame {
        Frame { first: Post::new(0, 0), last: Post::new(board.rows(), board.cols()) }
    }

    pub fn has_post(self, Post { row, col }: Post) -> bool {
        let Frame { first, last } = self;
        (first.row..=last.row).contains(&row) && (first.col..=last.col).contains(&col)
    }

    pub fn has_cell(self, Cell { row, col }: Cell) -> bool {
        let Frame { first, last } = self;
        (first.row..last.row).contains(&row) && (first.col..last.col).contains(&col)
    }

    /// Row by row.
    pub fn posts(self) -> impl Iterator<Item = Post> + Clone {
        let Frame { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Post::new(row, col)))
    }

    /// Those of the places that are on the board, and `margin` cells round them. `None` if none is.
    pub fn around<'a>(
        board: &Board,
        places: impl Iterator<Item = &'a Places>,
        margin: usize,
    ) -> Option<Frame> {
        let walls_of = |places: &'a Places| {
            let cells = places.cells.iter().filter(|it| board.has_post(Post::new(it.row, it.col)));
            cells.flat_map(|cell| cell.walls()).chain(places.walls.iter().copied())
        };
        let posts = places.flat_map(|places| {
            walls_of(places).flat_map(|wall| wall.ends()).chain(places.posts.iter().copied())
        });
        let frames = posts.filter(|&post| board.has_post(post)).map(|Post { row, col }| Frame {
            first: Post::new(row.saturating_sub(margin), col.saturating_sub(margin)),
            last: Post::new(
                row.saturating_add(margin).min(board.rows()),
                col.saturating_add(margin).min(board.cols()),
            ),
        });
        frames.reduce(|a, b| Frame {
            first: Post::new(a.first.row.min(b.first.row), a.first.col.min(b.first.col)),
            last: Post::new(a.last.row.max(b.last.row), a.last.col.max(b.last.col)),
        })
    }
}
