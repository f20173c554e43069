//! Inequalities that hold because there is only one loop.
//!
//! Take a rectangle of posts with all the cells round them, and look at its inside cells alone.
//! Euler's formula counts their pieces less their holes, as a sum over the posts:
//!
//! ```text
//! pieces - holes = cells - pairs side by side + blocks of four
//! ```
//!
//! The inside of one loop has no hole, so the sum is 1 or more as soon as any cell is inside. The
//! same goes for the outside cells, unless the whole loop fits in the rectangle. The two together
//! imply the usual cut, that a visited set of posts is entered and left. Apart they say more: a
//! stray loop can break one of them even where another path crosses the rectangle.

use std::collections::BTreeSet;

use crate::board::Post;
use crate::grid::{ByPost, Layout, PostId, Quad};

/// The longest side of a rectangle, in posts. Large ones matter where clues stand in rings.
const LONGEST_SIDE: usize = 21;
/// On a board of more posts than this, looking for those would cost more than it gains.
const LARGE_BOARD: usize = 1000;
const LONGEST_SIDE_IF_LARGE: usize = 7;
/// A round adds one cut for so many posts, at most.
const POSTS_PER_CUT: usize = 4;
/// A mix that falls short by less does not count as breaking a cut.
const TOLERANCE: f32 = 0.02;

/// `pieces - holes + [no cell at the witness is of the shade] ≥ 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EulerCut {
    /// The first and the last post of the rectangle.
    pub first: Post,
    pub last: Post,
    /// Whether it counts the outside cells.
    pub is_outer: bool,
    /// A post of the rectangle.
    pub witness: PostId,
}

impl EulerCut {
    pub fn area(&self) -> usize {
        (self.last.row + 1 - self.first.row) * (self.last.col + 1 - self.first.col)
    }

    pub fn most_terms(&self) -> usize {
        self.area() * Quad::COUNT / 2
    }

    pub fn posts(&self, layout: Layout) -> impl Iterator<Item = PostId> {
        layout.posts_in(self.first.row..self.last.row + 1, self.first.col..self.last.col + 1)
    }

    /// What each quad adds to the left-hand side, at one of its posts.
    pub fn weights(&self, layout: Layout, post: PostId) -> impl Fn(Quad) -> i32 + use<> {
        let (cut, at) = (*self, layout.post(post));
        move |quad| {
            let quad = shade(quad, cut.is_outer);
            let is_bare_witness = post == cut.witness && quad == Quad::OUTSIDE;
            euler(quad, at.row == cut.first.row, at.col == cut.first.col)
                + i32::from(is_bare_witness)
        }
    }
}

/// The quad with the cells that are counted as its inside.
fn shade(quad: Quad, is_outer: bool) -> Quad {
    if is_outer { quad.inverted() } else { quad }
}

/// A post's share of Euler's sum: its lower right cell, the two pairs that hold that cell, and its
/// block. A post on the top or the left rim also has what no earlier post has.
fn euler(quad: Quad, is_top: bool, is_left: bool) -> i32 {
    let [nw, ne, sw, se] = quad.cells().map(i32::from);
    let (top, left) = (i32::from(is_top), i32::from(is_left));
    let own = se - sw * se - ne * se + nw * ne * sw * se;
    own + top * (ne - nw * ne) + left * (sw - nw * sw) + top * left * nw
}

/// The cuts that a mix breaks most, other than those that are `known`. They hold for all loops of
/// `shortest` walls or more.
pub fn broken(
    layout: Layout,
    mix: &ByPost<[f32; Quad::COUNT]>,
    shortest: usize,
    known: &[EulerCut],
) -> Vec<EulerCut> {
    let known: BTreeSet<&EulerCut> = known.iter().collect();
    let is_wanted =
        |cut: &EulerCut| (!cut.is_outer || cut.area() < shortest) && !known.contains(cut);
    let mut found = Vec::new();
    for is_outer in [false, true] {
        let sums = Sums::new(layout, mix, is_outer);
        found.extend(
            layout.posts().filter_map(|post| sums.worst_from(layout.post(post), is_wanted)),
        );
    }
    found.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    found.into_iter().take(layout.post_count() / POSTS_PER_CUT).map(|(_, cut)| cut).collect()
}

/// What each post of a mix adds to the cuts of one shade.
struct Sums {
    layout: Layout,
    is_outer: bool,
    /// By whether it is on the top rim, and on the left rim.
    euler: ByPost<[[f32; 2]; 2]>,
    as_witness: ByPost<f32>,
}

impl Sums {
    fn new(layout: Layout, mix: &ByPost<[f32; Quad::COUNT]>, is_outer: bool) -> Sums {
        let on_rims = |is_top, is_left| -> [f32; Quad::COUNT] {
            std::array::from_fn(|at| euler(shade(Quad(at as u8), is_outer), is_top, is_left) as f32)
        };
        let weights = [false, true].map(|top| [false, true].map(|left| on_rims(top, left)));
        let euler = ByPost::from_fn(layout, |post| {
            let sum = |by_quad: [f32; 16]| by_quad.iter().zip(mix[post]).map(|(a, b)| a * b).sum();
            weights.map(|row| row.map(sum))
        });
        let bare = shade(Quad::OUTSIDE, is_outer).index();
        Sums {
            layout,
            is_outer,
            euler,
            as_witness: ByPost::from_fn(layout, |post| mix[post][bare]),
        }
    }

    /// Of the rectangles that start at `first`, the one that is most broken for its size.
    fn worst_from(
        &self,
        first: Post,
        is_wanted: impl Fn(&EulerCut) -> bool,
    ) -> Option<(f32, EulerCut)> {
        let (layout, is_outer) = (self.layout, self.is_outer);
        let better = |a: PostId, b| if self.as_witness[b] < self.as_witness[a] { b } else { a };
        // For each width, the sum and the best witness of the rows so far.
        let mut by_width = [(0.0, layout.post_at(first.row, first.col)); LONGEST_SIDE];
        let mut worst: Option<(f32, EulerCut)> = None;
        let side =
            if layout.post_count() > LARGE_BOARD { LONGEST_SIDE_IF_LARGE } else { LONGEST_SIDE };
        for row in (first.row..=layout.rows).take(side) {
            let (mut row_sum, mut row_witness) = (0.0, layout.post_at(row, first.col));
            for (col, (sum, witness)) in (first.col..=layout.cols).zip(&mut by_width[..side]) {
                let post = layout.post_at(row, col);
                row_sum +=
                    self.euler[post][usize::from(row == first.row)][usize::from(col == first.col)];
                row_witness = better(row_witness, post);
                (*sum, *witness) = (*sum + row_sum, better(*witness, row_witness));
                let shortfall = 1.0 - *sum - self.as_witness[*witness];
                let cut =
                    EulerCut { first, last: Post::new(row, col), is_outer, witness: *witness };
                let depth = shortfall * shortfall / cut.area() as f32;
                if shortfall > TOLERANCE
                    && worst.is_none_or(|(deepest, _)| depth > deepest)
                    && is_wanted(&cut)
                {
                    worst = Some((depth, cut));
                }
            }
        }
        worst
    }
}
