//! The linear programme of a board: miss the fewest posts.
//!
//! Each post has a *block* of columns, one for each [`Quad`] that it may have, and each clue one for
//! each [`Plus`]. A loop sets one column of each block to 1; the programme allows any mix. Its
//! equations say that
//!
//! - each post's mix adds up to 1;
//! - the two posts of a wall agree on the cells that it parts;
//! - a clue agrees with each of its posts on the three cells that they share;
//! - convex corners outnumber reflex ones by 4, as on any one loop.
//!
//! Along a line of clues that is too loose: it allows mixes that no real stretch of the loop makes
//! up. So in the *joined* form a clue beside another has a column for each [`Nine`], and the two
//! agree on the six cells that they share. That is exact along the line, at twice the cost or so.

use std::ops::Range;

use super::cuts::EulerCut;
use super::matrix::Programme;
use crate::board::{Clue, Mark};
use crate::grid::{ByCell, ByPost, CellId, Grid, Layout, Nine, Plus, PostId, Quad, Tariff};

/// Prices are held within this, so that no sum of them overflows.
const DEAREST: f32 = 1e5;

/// What a block of columns shades.
#[derive(Clone, Copy)]
pub enum Scope {
    Quad(PostId),
    Plus(CellId),
    Nine(CellId),
}

pub struct Relaxation {
    pub programme: Programme,
    pub layout: Layout,
    /// For each column, the bits of its quad, plus or nine.
    pub shadings: Vec<u16>,
    /// The rows in which two blocks agree. The first block's columns count as 1, the other's as -1.
    pub agreements: Vec<(Range<u32>, [Scope; 2])>,
    post_blocks: ByPost<Range<u32>>,
    /// In reading order.
    clue_blocks: Vec<(CellId, Range<u32>)>,
}

impl Relaxation {
    pub fn new(grid: &Grid, joins_clues: bool) -> Relaxation {
        let layout = grid.layout;
        let mut relaxation = Relaxation {
            programme: Programme::default(),
            layout,
            shadings: Vec::new(),
            agreements: Vec::new(),
            post_blocks: ByPost::new(layout, 0..0),
            clue_blocks: Vec::new(),
        };
        for post in layout.posts() {
            let quads = Quad::all().filter(|&quad| is_allowed(grid, post, quad));
            let columns = quads.map(|quad| (quad.0.into(), i8::from(!quad.is_visited())));
            relaxation.post_blocks[post] = relaxation.add_block(columns);
        }
        layout.posts().for_each(|post| relaxation.add_post_rows(post));
        for cell in layout.cells() {
            match grid.clues[cell] {
                Some(clue) if joins_clues && is_in_line(grid, cell) => {
                    relaxation.add_joined_clue(grid, cell, clue);
                }
                Some(clue) => relaxation.add_clue(cell, clue),
                None => {}
            }
        }
        let quads = layout.posts().flat_map(|post| relaxation.quads(post));
        let bends: Vec<_> = quads.map(|(column, quad)| (column, quad.bend())).collect();
        relaxation.programme.add_row(bends, 4);
        relaxation.programme.equations = relaxation.programme.sides.len();
        relaxation
    }

    fn add_block(&mut self, columns: impl Iterator<Item = (u16, i8)>) -> Range<u32> {
        let start = self.shadings.len() as u32;
        for (shading, cost) in columns {
            self.shadings.push(shading);
            self.programme.costs.push(cost);
        }
        start..self.shadings.len() as u32
    }

    fn quads(&self, post: PostId) -> impl Iterator<Item = (u32, Quad)> {
        self.post_blocks[post].clone().map(|column| (column, quad(self.shadings[column as usize])))
    }

    fn add_post_rows(&mut self, post: PostId) {
        let own = self.post_blocks[post].clone();
        self.programme.add_row(own.clone().map(|column| (column, 1)), 1);
        // To the right and down: which of this post's cells, and which of the next one's.
        for (way, near, far) in [(0, [1, 3], [0, 2]), (1, [2, 3], [0, 1])] {
            let neighbour = self.layout.neighbour(post, way);
            let next = self.post_blocks[neighbour].clone();
            let seen = |cells: [usize; 2]| move |bits| cells.map(|cell| quad(bits).cells()[cell]);
            if !next.is_empty() {
                let scopes = [post, neighbour].map(Scope::Quad);
                self.agree(scopes, (own.clone(), seen(near)), (next, seen(far)));
            }
        }
    }

    fn add_clue(&mut self, cell: CellId, clue: Clue) {
        let posts = self.layout.cell_posts(cell);
        let has_support = |plus: &Plus| {
            let agrees = |corner, quad: Quad| quad.overlap(corner) == plus.overlap(corner);
            (0..4).all(|corner| self.quads(posts[corner]).any(|(_, quad)| agrees(corner, quad)))
        };
        let pluses = Plus::all_with(clue).filter(has_support);
        let columns: Vec<_> = pluses.map(|plus| (plus.0.into(), 0)).collect();
        let block = self.add_block(columns.into_iter());
        for (corner, post) in posts.into_iter().enumerate() {
            self.agree(
                [Scope::Quad(post), Scope::Plus(cell)],
                (self.post_blocks[post].clone(), |bits| quad(bits).overlap(corner)),
                (block.clone(), |bits| Plus(bits as u8).overlap(corner)),
            );
        }
        self.clue_blocks.push((cell, block));
    }

    fn add_joined_clue(&mut self, grid: &Grid, cell: CellId, clue: Clue) {
        let posts = self.layout.cell_posts(cell);
        let has_support = |nine: &Nine| {
            (0..4).all(|corner| self.quads(posts[corner]).any(|(_, it)| it == nine.quad(corner)))
        };
        let columns: Vec<_> =
            Nine::all_with(clue).filter(has_support).map(|it| (it.0, 0)).collect();
        let block = self.add_block(columns.into_iter());
        for (corner, post) in posts.into_iter().enumerate() {
            let seen_by_clue = |bits| Nine(bits).quad(corner).0.into();
            self.agree(
                [Scope::Quad(post), Scope::Nine(cell)],
                (self.post_blocks[post].clone(), |bits| bits),
                (block.clone(), seen_by_clue),
            );
        }
        let [above, left, ..] = self.layout.cells_beside(cell);
        for (previous, is_below) in [(above, true), (left, false)] {
            let found = self.clue_blocks.binary_search_by_key(&previous, |&(cell, _)| cell);
            if let Some(index) = found.ok().filter(|_| is_in_line(grid, previous)) {
                self.agree(
                    [previous, cell].map(Scope::Nine),
                    (self.clue_blocks[index].1.clone(), |it| Nine(it).shared_with_next(is_below)),
                    (block.clone(), |it| Nine(it).shared_with_previous(is_below)),
                );
            }
        }
        self.clue_blocks.push((cell, block));
    }

    /// Two blocks see some of the same cells, and must give each shading of them the same share.
    fn agree<Seen: Ord>(
        &mut self,
        scopes: [Scope; 2],
        (a, seen_by_a): (Range<u32>, impl Fn(u16) -> Seen),
        (b, seen_by_b): (Range<u32>, impl Fn(u16) -> Seen),
    ) {
        let of_a = a.map(|column| (seen_by_a(self.shadings[column as usize]), column, 1));
        let of_b = b.map(|column| (seen_by_b(self.shadings[column as usize]), column, -1));
        let mut terms: Vec<_> = of_a.chain(of_b).collect();
        terms.sort_unstable();
        let first = self.programme.sides.len() as u32;
        for row in terms.chunk_by(|a, b| a.0 == b.0) {
            self.programme.add_row(row.iter().map(|&(_, column, sign)| (column, sign)), 0);
        }
        self.agreements.push((first..self.programme.sides.len() as u32, scopes));
    }

    pub fn set_cuts(&mut self, cuts: &[EulerCut]) {
        self.programme.keep_only_equations();
        for cut in cuts {
            let of_post = |post| {
                let weight = cut.weights(self.layout, post);
                self.quads(post).map(move |(column, quad)| (column, weight(quad)))
            };
            let terms: Vec<_> = cut.posts(self.layout).flat_map(of_post).collect();
            self.programme.add_row(terms, 1);
        }
    }

    fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let of_posts = self.layout.posts().map(|post| &self.post_blocks[post]);
        let blocks = of_posts.chain(self.clue_blocks.iter().map(|(_, block)| block));
        blocks.map(|block| block.start as usize..block.end as usize)
    }

    /// The same share for every column of a block.
    pub fn even_mix(&self) -> Vec<f32> {
        self.blocks()
            .flat_map(|block| block.clone().map(move |_| 1.0 / block.len() as f32))
            .collect()
    }

    pub fn mix_by_post(&self, mix: &[f32]) -> ByPost<[f32; Quad::COUNT]> {
        let mut shares = ByPost::new(self.layout, [0.0; Quad::COUNT]);
        for post in self.layout.posts() {
            self.quads(post).for_each(|(at, quad)| shares[post][quad.index()] = mix[at as usize]);
        }
        shares
    }

    /// Each row's price in the units of a [`Tariff`].
    pub fn rounded(&self, prices: &[f32]) -> impl Iterator<Item = i64> {
        prices.iter().enumerate().map(|(row, price)| {
            let price = (price.clamp(-DEAREST, DEAREST) * Tariff::WALL as f32) as i64;
            if row < self.programme.equations { price } else { price.max(0) }
        })
    }

    /// The purse of a [`Tariff`], and each column's toll. All that is proved is proved here.
    ///
    /// A loop meets every row, so for any prices, those of the cuts not being negative,
    /// `missed ≥ prices · sides + the sum of its columns' reduced costs`. It has one column in each
    /// block, so each block's least reduced cost is taken out of the purse beforehand.
    pub fn tolls(&self, prices: &[f32]) -> (i64, Vec<i64>) {
        let Programme { costs, rows, sides, .. } = &self.programme;
        let mut tolls: Vec<i64> =
            costs.iter().map(|&cost| Tariff::WALL * i64::from(cost)).collect();
        let mut purse = Tariff::WALL * self.layout.post_count() as i64;
        for (row, (entries, price)) in rows.iter().zip(self.rounded(prices)).enumerate() {
            purse -= price * i64::from(sides[row]);
            entries.iter().for_each(|e| tolls[e.column as usize] -= price * e.value as i64);
        }
        for block in self.blocks() {
            let Some(&least) = tolls[block.clone()].iter().min() else { return (0, tolls) };
            tolls[block].iter_mut().for_each(|toll| *toll -= least);
            purse -= least;
        }
        (purse, tolls)
    }

    /// Not of the joined form.
    pub fn tariff(&self, prices: &[f32]) -> Tariff {
        let (purse, tolls) = self.tolls(prices);
        let write = |block: &Range<u32>, by_shading: &mut [u32]| {
            for column in block.start as usize..block.end as usize {
                let toll = tolls[column].clamp(0, i64::from(Tariff::BARRED - 1));
                by_shading[usize::from(self.shadings[column])] = toll as u32;
            }
        };
        let mut posts = ByPost::new(self.layout, [Tariff::BARRED; Quad::COUNT]);
        let mut clues = ByCell::new(self.layout, [Tariff::BARRED; Plus::COUNT]);
        self.layout.posts().for_each(|post| write(&self.post_blocks[post], &mut posts[post]));
        self.clue_blocks.iter().for_each(|(cell, block)| write(block, &mut clues[*cell]));
        Tariff { purse, posts, clues }
    }
}

fn quad(shading: u16) -> Quad {
    Quad(shading as u8)
}

/// Whether the cell and one beside it have clues that leave a choice.
pub fn is_in_line(grid: &Grid, cell: CellId) -> bool {
    let is_open = |cell: CellId| grid.clues[cell] > Some(Clue::Zero);
    is_open(cell) && grid.layout.cells_beside(cell).into_iter().any(is_open)
}

/// Whether the quad has only the board's cells inside, and suits the marks and each clue alone.
pub fn is_allowed(grid: &Grid, post: PostId, quad: Quad) -> bool {
    let layout = grid.layout;
    let [nw, ne, sw, se] = layout.post_cells(post);
    let suits_mark = |(wall, is_drawn)| {
        grid.known[wall].is_none_or(|mark: Mark| (mark == Mark::Wall) == is_drawn)
    };
    let suits_cell = |(corner, cell): (usize, CellId)| {
        let [own, upright, beside] = quad.overlap(corner);
        let walls = u8::from(own != upright) + u8::from(own != beside);
        (!own || layout.has_cell(cell))
            && grid.clues[cell].is_none_or(|clue| (walls..=walls + 2).contains(&clue.walls()))
    };
    layout.post_walls(post).into_iter().zip(quad.walls()).all(suits_mark)
        && [se, sw, ne, nw].into_iter().enumerate().all(suits_cell)
}
