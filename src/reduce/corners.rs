//! Arc consistency between posts and cells, on the corners where they meet.
//!
//! A post and a cell share two walls, which together have four states. Knowing which of those are
//! left says more than knowing each wall: "not both", "at least one", "exactly one". That alone
//! gives the openings that players learn by heart: clues in a corner of the board, diagonal 3s with
//! any 2s between, a line that runs into a 1 or a 3.

use super::NoLoop;
use crate::board::Mark;
use crate::grid::{ById, Grid, Layout, Node, WallId};

/// The ways in which a post or a cell may have its four walls: bit `w` stands for the walls whose
/// bits are `w`, by the sides of a [`Node`].
type Shapes = u16;

/// For each wall, the shapes that have it.
const WITH_WALL: [Shapes; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];

/// The shapes with none to four walls.
const WITH_COUNT: [Shapes; 5] = [0x0001, 0x0116, 0x1668, 0x6880, 0x8000];

/// The state of a corner in a shape: a bit for each of its two walls, clockwise.
const fn corner_state(shape: usize, corner: usize) -> usize {
    shape >> corner & 1 | (shape >> ((corner + 1) % 4) & 1) << 1
}

/// For a node's corner and a set of its states: the shapes that agree, of the other node there.
static AGREEING: [[Shapes; 16]; 4] = {
    let mut table = [[0; 16]; 4];
    let mut index = 0;
    while index < 4 * 16 * 16 {
        let (corner, states, shape) = (index / 256, index / 16 % 16, index % 16);
        // Clockwise round that node, the same two walls come in the other order.
        let state = [0b00, 0b10, 0b01, 0b11][corner_state(shape, corner ^ 2)];
        table[corner][states] |= ((states >> state & 1) as Shapes) << shape;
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
    shapes: ById<Node, Shapes>,
    layout: Layout,
}

impl Corners {
    /// Draws all conclusions. With `no_square`, no blank cell may have four walls.
    pub fn new(grid: &Grid, no_square: bool) -> Result<Corners, NoLoop> {
        let layout = grid.layout;
        let blank = if no_square { !WITH_COUNT[4] } else { !0 };
        let mut shapes = ById::new(layout, !0);
        let mut pending = Vec::with_capacity(4 * layout.sites());
        let known = |node: Node| {
            let agreeing = |(wall, with): (WallId, Shapes)| match grid.known[wall] {
                Some(Mark::Wall) => with,
                Some(Mark::Cross) => !with,
                None => !0,
            };
            let walls = [0, 1, 2, 3].map(|side| node.wall(side, layout));
            walls.into_iter().zip(WITH_WALL).map(agreeing).fold(!0, |all, set| all & set)
        };
        for post in layout.posts() {
            let clue = grid.clues[post.cell()];
            let allowed = clue.map_or(blank, |clue| WITH_COUNT[usize::from(clue.walls())]);
            let nodes @ [post, cell] = [Node::post(post), Node::cell(post.cell())];
            shapes[post] = (WITH_COUNT[0] | WITH_COUNT[2]) & known(post);
            shapes[cell] = allowed & known(cell);
            // Every corner can still take every state unless walls are known or the clue is not 2.
            pending.extend(nodes.into_iter().filter(|&node| states(shapes[node]) != !0));
        }
        let mut corners = Corners { shapes, layout };
        corners.settle(pending)?;
        Ok(corners)
    }

    /// Passes each change on to the four neighbours, until there is none.
    fn settle(&mut self, mut pending: Vec<Node>) -> Result<(), NoLoop> {
        while let Some(at) = pending.pop() {
            if self.shapes[at] == 0 {
                return Err(NoLoop);
            }
            if at.is_above_or_below(self.layout) {
                continue;
            }
            let states = usize::from(states(self.shapes[at]));
            for (corner, next) in at.corners(self.layout).into_iter().enumerate() {
                let before = self.shapes[next];
                self.shapes[next] &= AGREEING[corner][states >> (4 * corner) & 15];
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
            let shapes = self.shapes[Node::post(post)];
            for (wall, with_wall) in post.own_walls().into_iter().zip(&WITH_WALL[1..3]) {
                let with = shapes & with_wall;
                if with == 0 {
                    grid.known[wall] = Some(Mark::Cross);
                } else if with == shapes {
                    grid.known[wall] = Some(Mark::Wall);
                }
            }
        }
    }
}

fn states(shapes: Shapes) -> u16 {
    let [low, high] = shapes.to_le_bytes();
    STATES[0][usize::from(low)] | STATES[1][usize::from(high)]
}
