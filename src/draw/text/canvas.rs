//! What a text picture shows at each post, before any character is chosen.

use super::pen::{CYAN, Escape, FAINT, GREEN, HEAT, MAGENTA, RED};
use crate::board::{Board, Cell, Mark, Post, Wall};
use crate::deduce::Places;

/// A highlight, or none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    Cause,
    Effect,
    Fault,
}

impl Tone {
    pub fn ink(self, plain: Escape) -> Escape {
        [plain, CYAN, MAGENTA, RED][self as usize]
    }
}

/// How a wall is drawn.
#[derive(Clone, Copy, Default)]
pub struct WallLook {
    pub mark: Option<Mark>,
    pub tone: Tone,
    /// Its band in a heat map, if only some loops use it.
    pub band: Option<u8>,
    /// The link of a step that is numbered here, from 0.
    pub link: Option<u8>,
}

impl WallLook {
    pub fn ink(self) -> Escape {
        let plain = if self.mark == Some(Mark::Wall) { GREEN } else { FAINT };
        self.tone.ink(self.shade().map_or(plain, |band| HEAT[band]))
    }

    /// Its band, unless a mark or a highlight hides that.
    pub fn shade(self) -> Option<usize> {
        self.band.filter(|_| self.mark.is_none() && self.tone == Tone::Plain).map(usize::from)
    }
}

/// What a reason puts on a post.
#[derive(Clone, Copy)]
pub enum Sign {
    Cross,
    /// In ASCII.
    Letter(u8),
}

impl Sign {
    pub fn ink(self) -> Escape {
        if let Sign::Cross = self { RED } else { MAGENTA }
    }
}

/// A post, the cell at its bottom right, and the walls on its right and below it.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub post: Tone,
    /// What stands in place of the post.
    pub sign: Option<Sign>,
    pub cell: Tone,
    /// The list of a step's shades that has the cell.
    pub tint: Option<u8>,
    /// The links of a step that are numbered at the post and in the cell.
    pub post_link: Option<u8>,
    pub cell_link: Option<u8>,
    pub walls: [WallLook; 2],
}

/// What is drawn at each post. It ignores whatever is off the board.
pub struct Canvas<'a> {
    pub board: &'a Board,
    sites: Vec<Site>,
}

impl Canvas<'_> {
    pub fn new(board: &Board) -> Canvas<'_> {
        Canvas { board, sites: vec![Site::default(); (board.rows() + 1) * (board.cols() + 1)] }
    }

    fn index(&self, Post { row, col }: Post) -> usize {
        row * (self.board.cols() + 1) + col
    }

    pub fn site(&self, post: Post) -> Site {
        self.sites[self.index(post)]
    }

    fn site_mut(&mut self, post: Post) -> &mut Site {
        let index = self.index(post);
        &mut self.sites[index]
    }

    pub fn edit_wall(&mut self, wall: Wall, edit: impl FnOnce(&mut WallLook)) {
        if self.board.has_wall(wall) {
            edit(&mut self.site_mut(wall.ends()[0]).walls[usize::from(wall.is_vertical())]);
        }
    }

    fn edit_cell(&mut self, cell: Cell, edit: impl FnOnce(&mut Site)) {
        if self.board.has_cell(cell) {
            edit(self.site_mut(Post::new(cell.row, cell.col)));
        }
    }

    fn edit_post(&mut self, post: Post, edit: impl FnOnce(&mut Site)) {
        if self.board.has_post(post) {
            edit(self.site_mut(post));
        }
    }

    pub fn paint(&mut self, Places { cells, posts, walls }: &Places, tone: Tone) {
        cells.iter().for_each(|&cell| self.edit_cell(cell, |site| site.cell = tone));
        posts.iter().for_each(|&post| self.edit_post(post, |site| site.post = tone));
        walls.iter().for_each(|&wall| self.edit_wall(wall, |stroke| stroke.tone = tone));
    }

    pub fn number(&mut self, Places { cells, posts, walls }: &Places, link: u8) {
        cells.iter().for_each(|&cell| self.edit_cell(cell, |site| site.cell_link = Some(link)));
        posts.iter().for_each(|&post| self.edit_post(post, |site| site.post_link = Some(link)));
        walls.iter().for_each(|&wall| self.edit_wall(wall, |stroke| stroke.link = Some(link)));
    }

    pub fn tint(&mut self, cell: Cell, tint: u8) {
        self.edit_cell(cell, |site| site.tint = Some(tint));
    }

    pub fn sign(&mut self, post: Post, sign: Sign) {
        self.edit_post(post, |site| site.sign = Some(sign));
    }

    /// Up, right, down and left.
    pub fn around(&self, post @ Post { row, col }: Post) -> [WallLook; 4] {
        let [right, down] = self.site(post).walls;
        let up = row.checked_sub(1).map(|row| self.site(Post::new(row, col)).walls[1]);
        let left = col.checked_sub(1).map(|col| self.site(Post::new(row, col)).walls[0]);
        [up.unwrap_or_default(), right, down, left.unwrap_or_default()]
    }
}
