//! The brute force: shade the cells in every way, and keep the shadings whose border is one loop.
//!
//! Cells are shaded in reading order. A shading is dropped as soon as a clue whose neighbours are
//! all shaded is wrong, four walls meet at a post, or an empty row parts the inside. Nothing else is
//! reasoned about: a blank 5×5 board, with over a million loops, takes about a second.

use crate::Grid;

/// A post as `(row, column)`, from `(0, 0)` at the top left.
pub type Post = (usize, usize);

/// Calls `visit` with the posts of each loop: clockwise, from its first post in reading order.
pub fn for_each_loop(grid: &Grid, mut visit: impl FnMut(&[Post])) {
    if grid.cols() <= grid.rows() {
        return shade(grid, visit);
    }
    // Clues prune one row behind, so the rows must be the short way.
    let mut upright = Vec::new();
    shade(&grid.turned(), |posts| {
        upright.clear();
        upright.extend(posts.iter().map(|&(row, col)| (grid.rows() - col, row)));
        let first = (0..upright.len()).min_by_key(|&i| upright[i]);
        upright.rotate_left(first.expect("a loop has posts"));
        visit(&upright);
    });
}

fn shade(grid: &Grid, mut visit: impl FnMut(&[Post])) {
    let stride = grid.cols() + 2;
    let inside = vec![false; (grid.rows() + 2) * stride];
    Shading { grid, stride, inside, posts: Vec::new() }.extend(0, 0, 0, &mut visit);
}

/// Every loop, as [`for_each_loop`] gives them.
pub fn loops(grid: &Grid) -> Vec<Vec<Post>> {
    let mut loops = Vec::new();
    for_each_loop(grid, |posts| loops.push(posts.to_vec()));
    loops
}

/// The number of loops.
pub fn count(grid: &Grid) -> usize {
    let mut count = 0;
    for_each_loop(grid, |_| count += 1);
    count
}

/// The length of the longest loop, if there is a loop.
pub fn longest(grid: &Grid) -> Option<usize> {
    let mut longest = None;
    for_each_loop(grid, |posts| longest = longest.max(Some(posts.len())));
    longest
}

/// Which cells are inside, with a margin of outside cells all round. Cells not yet reached are
/// outside.
struct Shading<'a> {
    grid: &'a Grid,
    stride: usize,
    inside: Vec<bool>,
    posts: Vec<Post>,
}

impl Shading<'_> {
    fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride + col + 1
    }

    /// Tries every shading of the cells from `(row, col)` on. The border so far has `walls` walls.
    fn extend(&mut self, row: usize, col: usize, walls: usize, visit: &mut impl FnMut(&[Post])) {
        if row == self.grid.rows() {
            let last_row_holds = (0..self.grid.cols()).all(|col| self.clue_holds(row - 1, col));
            if last_row_holds && walls > 0 && self.trace() == walls {
                visit(&self.posts);
            }
            return;
        }
        let here = self.index(row, col);
        let [corner, above, left] =
            [self.stride + 1, self.stride, 1].map(|by| self.inside[here - by]);
        let next = if col + 1 < self.grid.cols() { (row, col + 1) } else { (row + 1, 0) };
        let walls_if_inside = walls + 4 - 2 * usize::from(above) - 2 * usize::from(left);
        let since_row_above = &self.inside[self.index(row, 0) - self.stride..here];
        let cut_off = walls > 0 && !since_row_above.contains(&true);
        for (inside, walls) in [(true, walls_if_inside), (false, walls)] {
            self.inside[here] = inside;
            let four_walls_meet = inside == corner && inside != above && inside != left;
            let may_be_a_loop = !(four_walls_meet || inside && cut_off);
            if may_be_a_loop && (row == 0 || self.clue_holds(row - 1, col)) {
                self.extend(next.0, next.1, walls, visit);
            }
        }
    }

    fn clue_holds(&self, row: usize, col: usize) -> bool {
        self.grid.clue(row, col).is_none_or(|clue| {
            let here = self.index(row, col);
            let neighbours = [here - self.stride, here - 1, here + 1, here + self.stride];
            let walls = neighbours.iter().filter(|&&cell| self.inside[cell] != self.inside[here]);
            walls.count() == usize::from(clue)
        })
    }

    /// Walks the border from its first post with the inside on the right, and gives the length.
    fn trace(&mut self) -> usize {
        let first = self.inside.iter().position(|&inside| inside).expect("a cell is inside");
        let start = (first / self.stride - 1, first % self.stride - 1);
        let (mut row, mut col) = start;
        self.posts.clear();
        while self.posts.is_empty() || (row, col) != start {
            self.posts.push((row, col));
            let here = self.index(row, col);
            // The cells round the post, clockwise from its bottom right.
            match [0, 1, self.stride + 1, self.stride].map(|by| self.inside[here - by]) {
                [true, _, _, false] => col += 1,
                [false, true, _, _] => row += 1,
                [_, false, true, _] => col -= 1,
                _ => row -= 1,
            }
        }
        self.posts.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_squares_have_the_counts_of_oeis_a140517() {
        assert_eq!([1, 2, 3, 4, 5].map(|n| count(&Grid::blank(n, n))), [1, 13, 213, 9349, 1222363]);
    }

    #[test]
    fn loops_run_clockwise_from_their_first_post() {
        assert_eq!(loops(&Grid::parse("-4")), [[(0, 1), (0, 2), (1, 2), (1, 1)]]);
    }

    #[test]
    fn it_agrees_with_the_reference_answers() {
        let grids = Grid::parse_sized(include_str!("../../benches/boards/small.txt"));
        let answers = include_str!("../../benches/boards/small.ans").lines();
        let small = grids.iter().zip(answers).filter(|(grid, _)| grid.cells().len() <= 20);
        assert!(small.clone().count() > 100);
        for (grid, answer) in small {
            let length = longest(grid).map_or(-1, |length| length as i64);
            assert_eq!(format!("{length} {}", count(grid)), answer, "{grid:?}");
        }
    }
}
