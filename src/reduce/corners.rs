//! Arc consistency between posts and cells, on the corners where they meet.
//!
//! A post and a cell share two walls, which together have four states. Knowing which of those are
//! left says more than knowing each wall: "not both", "at least one", "exactly one". That alone
//! gives the openings that players learn by heart: clues in a corner of the board, diagonal 3s with
//! any 2s between, a line that runs into a 1 or a 3.

use super::NoLoop;
use crate::Mark;
use crate::board::grid::Grid;

/// The ways in which a post or a cell may have its four walls: bit `w` stands for the walls whose
/// bits are `w`, in the order of `Layout::post_walls` or `Layout::cell_walls`. Corner `k` of either
/// lies between its walls `k` and `k + 1`.
type Shapes = u16;

/// For each wall, the shapes that have it.
const WITH_WALL: [Shapes; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];

/// The shapes with none to four walls.
const WITH_COUNT: [Shapes; 5] = [0x0001, 0x0116, 0x1668, 0x6880, 0x8000];

/// For each corner of a post: the corner of the cell that lies there. The post's corners run
/// clockwise from its bottom right, and the cell's anticlockwise from its top left.
const CELL_CORNER: [usize; 4] = [0, 3, 2, 1];

/// The state of a corner in a shape: bit 0 for its horizontal wall and bit 1 for its vertical one.
/// Posts and cells alike have their horizontal walls at even indices.
const fn corner_state(shape: usize, corner: usize) -> usize {
    let (horizontal, vertical) = ((corner + 1) & 2, corner & 2 | 1);
    shape >> horizontal & 1 | (shape >> vertical & 1) << 1
}

/// For a corner and a set of its states, the shapes that agree.
static AGREEING: [[Shapes; 16]; 4] = {
    let mut table = [[0; 16]; 4];
    let mut index = 0;
    while index < 4 * 16 * 16 {
        let (corner, states, shape) = (index / 256, index / 16 % 16, index % 16);
        table[corner][states] |= ((states >> corner_state(shape, corner) & 1) as Shapes) << shape;
        index += 1;
    }
    table
};

/// For each byte of a set of shapes: the states that it gives the four corners, four bits each.
static STATES: [[u16; 256]; 2] = {
    let mut table = [[0; 256]; 2];
    let mut index = 0;
    while index < 256 * 16 * 4 {
        let (byte, shape, corner) = (index / 64, index / 4 % 16, index % 4);
        let state = 4 * corner + corner_state(shape, corner);
        table[shape / 8][byte] |= ((byte >> (shape % 8) & 1) as u16) << state;
        index += 1;
    }
    table
};

/// What is left to every post and cell.
pub struct Corners {
    /// The post of site `s` is at `2 * s`, and its cell at `2 * s + 1`.
    shapes: Vec<Shapes>,
    stride: usize,
}

impl Corners {
    /// Draws all conclusions. With `no_square`, no blank cell may have four walls.
    pub fn new(grid: &Grid, no_square: bool) -> Result<Corners, NoLoop> {
        let layout = grid.layout;
        let blank = if no_square { !WITH_COUNT[4] } else { !0 };
        let mut shapes = vec![!0; 2 * layout.sites()];
        let mut pending = Vec::with_capacity(4 * layout.sites());
        let known = |walls: [usize; 4]| {
            let agreeing = |(wall, with): (usize, Shapes)| match grid.known[wall] {
                Some(Mark::Wall) => with,
                Some(Mark::Cross) => !with,
                None => !0,
            };
            walls.into_iter().zip(WITH_WALL).map(agreeing).fold(!0, |all, set| all & set)
        };
        for site in layout.posts() {
            let post = WITH_COUNT[0] | WITH_COUNT[2];
            let cell = grid.clues[site].map_or(blank, |clue| WITH_COUNT[usize::from(clue.walls())]);
            shapes[2 * site] = post & known(layout.post_walls(site));
            shapes[2 * site + 1] = cell & known(layout.cell_walls(site));
            // Every corner can still take every state unless walls are known or the clue is not 2.
            pending.extend(
                [2 * site, 2 * site + 1].into_iter().filter(|&at| states(shapes[at]) != !0),
            );
        }
        let mut corners = Corners { shapes, stride: layout.stride };
        corners.settle(pending)?;
        Ok(corners)
    }

    /// Passes each change on to the four neighbours, until there is none.
    fn settle(&mut self, mut pending: Vec<usize>) -> Result<(), NoLoop> {
        let row = 2 * self.stride;
        let on_board = 2 * row..self.shapes.len() - 2 * row;
        while let Some(at) = pending.pop() {
            if self.shapes[at] == 0 {
                return Err(NoLoop);
            }
            if !on_board.contains(&at) {
                continue;
            }
            let states = usize::from(states(self.shapes[at]));
            let neighbours = match at % 2 {
                0 => [at + 1, at - 1, at - 1 - row, at + 1 - row],
                _ => [at - 1, at - 1 + row, at + 1 + row, at + 1],
            };
            for (corner, next) in neighbours.into_iter().enumerate() {
                let before = self.shapes[next];
                self.shapes[next] &= AGREEING[CELL_CORNER[corner]][states >> (4 * corner) & 15];
                if self.shapes[next] != before {
                    pending.push(next);
                }
            }
        }
        Ok(())
    }

    /// Writes down the walls on which all of a post's shapes agree.
    pub fn mark(&self, grid: &mut Grid) {
        for post in grid.layout.posts() {
            let shapes = self.shapes[2 * post];
            for (way, with_wall) in WITH_WALL[..2].iter().enumerate() {
                let with = shapes & with_wall;
                if with == 0 {
                    grid.known[2 * post + way] = Some(Mark::Cross);
                } else if with == shapes {
                    grid.known[2 * post + way] = Some(Mark::Wall);
                }
            }
        }
    }
}

fn states(shapes: Shapes) -> u16 {
    let [low, high] = shapes.to_le_bytes();
    STATES[0][usize::from(low)] | STATES[1][usize::from(high)]
}
