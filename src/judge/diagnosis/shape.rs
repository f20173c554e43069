//! The longest drawing under rules that are laxer than the puzzle's.
//!
//! Walls with an even number at every post are the outline of some cells, the inside. They are one
//! loop just if the inside and the outside each hang together by their sides. Every mistake about
//! the loop's shape weakens one of those two bonds, or both:
//!
//! ```text
//!     # . #            # # #            # .            # # .
//!                      # . #            . #            # . #
//!                      # # #                           # # #
//!     inside: none     outside: none    inside: corners    outside: corners
//! ```
//!
//! So we shade the cells in reading order, and keep the longest outline for each state of the last
//! row's worth. A margin of outside cells follows each row, and the last. It is also the margin to
//! the left of the next row, so every cell has its neighbours at the same distances behind it.

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Clue, Mark, Marks, Wall};
use crate::budget::Budget;

/// The widest board, whose states are still few.
const MOST_COLS: usize = 10;
/// The most states at one cell: a few megabytes.
const MOST_STATES: usize = 1 << 15;

/// How the cells of one shade must hang together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    Sides,
    /// By sides or corners.
    Corners,
    None,
}

/// Which numbers of walls meet a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Exactly,
    /// Or no wall: only the clues along the loop are checked.
    IfTouched,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub inside: Bond,
    pub outside: Bond,
    /// Whether four walls may meet at a post.
    pub may_touch: bool,
    pub meeting: Meeting,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Spot {
    is_inside: bool,
    /// The same for cells of one shade that hang together.
    group: u8,
    /// The walls so far, if it has a clue that awaits more.
    walls: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    /// The last cells, the latest first, back to the one above it and to its left.
    spots: [Spot; MOST_COLS + 3],
    /// The inside is complete.
    is_closed: bool,
}

/// The number of walls, and a bit for each cell inside.
type Outline = (usize, u128);

impl Shape {
    /// The puzzle's own rules.
    pub const LOOP: Shape = Shape {
        inside: Bond::Sides,
        outside: Bond::Sides,
        may_touch: false,
        meeting: Meeting::Exactly,
    };

    /// The walls of the longest drawing: none, if there is no drawing. `None` if the board is too
    /// large, or at a limit.
    pub fn longest(self, board: &Board, budget: &Budget) -> Option<Marks> {
        self.sweep(board, None, budget)
    }

    /// Likewise, of a drawing with just so many walls.
    pub fn of_length(self, length: usize, board: &Board, budget: &Budget) -> Option<Marks> {
        self.sweep(board, Some(length), budget)
    }

    /// If one length is wanted, outlines of different lengths are kept apart.
    fn sweep(self, board: &Board, wanted: Option<usize>, budget: &Budget) -> Option<Marks> {
        let (rows, stride) = (board.rows(), board.cols() + 1);
        if board.cols() > MOST_COLS || rows * stride > u128::BITS as usize {
            return None;
        }
        let cell = |index: usize| Cell::new(index / stride, index % stride);
        let mut states = FxHashMap::from_iter([((State::default(), None), Outline::default())]);
        for index in 0..(rows + 1) * stride {
            let clue = |back| index.checked_sub(back).map(cell).filter(|&it| board.has_cell(it));
            let clues = [0, 1, stride].map(|back| board.clue(clue(back)?));
            let shades = if board.has_cell(cell(index)) { &[false, true][..] } else { &[false] };
            for ((state, _), (length, inside)) in std::mem::take(&mut states) {
                for &shade in shades {
                    let Some((next, walls)) = self.step(state, shade, clues, stride) else {
                        continue;
                    };
                    let outline =
                        (length + walls, if shade { inside | 1 << index } else { inside });
                    states
                        .entry((next, wanted.and(Some(outline.0))))
                        .and_modify(|best| *best = outline.max(*best))
                        .or_insert(outline);
                }
            }
            if states.len() > MOST_STATES || budget.check().is_err() {
                return None;
            }
        }
        let outlines = states.into_values().filter(|it| wanted.is_none_or(|length| length == it.0));
        let (_, inside) = outlines.max().unwrap_or_default();
        Some(outline((0..rows * stride).filter(|index| inside >> index & 1 == 1).map(cell)))
    }

    /// Shades one more cell, and counts its walls to the left and above. The clues are its own, and
    /// those beyond these two walls.
    fn step(
        self,
        mut state: State,
        is_inside: bool,
        clues: [Option<Clue>; 3],
        stride: usize,
    ) -> Option<(State, usize)> {
        let spots = &mut state.spots[..stride + 2];
        spots.rotate_right(1);
        spots[0] = Spot { is_inside, group: u8::MAX, walls: 0 };
        let [left, above, across] =
            [1, stride, stride + 1].map(|back| spots[back].is_inside != is_inside);
        if (left && above && !across && !self.may_touch) || (is_inside && state.is_closed) {
            return None;
        }
        let (left, above) = (u8::from(left), u8::from(above));
        for ((back, walls), clue) in
            [(0, left + above), (1, left), (stride, above)].into_iter().zip(clues)
        {
            let Some(clue) = clue else { continue };
            spots[back].walls += walls;
            let is_last = back == stride;
            if spots[back].walls > clue.walls() || (is_last && !self.meets(spots[back].walls, clue))
            {
                return None;
            }
        }
        spots[stride].walls = 0;
        self.join(spots, stride);

        // The oldest cell is forgotten. If its group goes with it, that must be the whole inside.
        let oldest = std::mem::take(&mut spots[stride + 1]);
        let spots = &mut spots[..=stride];
        let kin = || spots.iter().filter(|spot| spot.is_inside == oldest.is_inside);
        if self.bond(oldest.is_inside) != Bond::None && kin().all(|spot| spot.group != oldest.group)
        {
            if !oldest.is_inside || kin().next().is_some() {
                return None;
            }
            state.is_closed = true;
        }
        renumber(spots);
        Some((state, (left + above).into()))
    }

    /// Puts the latest cell in one group with all that it hangs on to.
    fn join(self, spots: &mut [Spot], stride: usize) {
        let Spot { is_inside, group, .. } = spots[0];
        let bond = self.bond(is_inside);
        for back in 1..spots.len() {
            let is_near = match bond {
                Bond::Sides => back == 1 || back == stride,
                Bond::Corners => back == 1 || back + 1 >= stride,
                Bond::None => true,
            };
            if is_near && spots[back].is_inside == is_inside {
                let old = spots[back].group;
                spots
                    .iter_mut()
                    .filter(|spot| spot.group == old)
                    .for_each(|spot| spot.group = group);
            }
        }
    }

    fn bond(self, is_inside: bool) -> Bond {
        if is_inside { self.inside } else { self.outside }
    }

    fn meets(self, walls: u8, clue: Clue) -> bool {
        match self.meeting {
            Meeting::Exactly => walls == clue.walls(),
            Meeting::IfTouched => walls == clue.walls() || walls == 0,
            Meeting::AtMost => walls <= clue.walls(),
        }
    }
}

/// Names each group by its latest cell, so that like states are equal.
fn renumber(spots: &mut [Spot]) {
    let mut names = [None; 1 << u8::BITS];
    for (back, spot) in (0..).zip(spots) {
        spot.group = *names[usize::from(spot.group)].get_or_insert(back);
    }
}

/// The walls that have one of these cells on just one side.
fn outline(inside: impl Iterator<Item = Cell>) -> Marks {
    let mut marks = Marks::new();
    let flip = |wall: Wall| marks.set(wall, marks.get(wall).xor(Some(Mark::Wall)));
    inside.flat_map(Cell::walls).for_each(flip);
    marks
}
