//! A loop is the border of its inside. These are the inside and outside of a few cells together.

use crate::board::Clue;

/// Exchanges the bits `a` and `b`.
const fn swapped(bits: u8, a: u8, b: u8) -> u8 {
    if (bits & a == 0) == (bits & b == 0) { bits } else { bits ^ a ^ b }
}

/// Which of the four cells round a post are inside.
///
/// ```text
///   8 │ 4
///  ───●───
///   2 │ 1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quad(pub u8);

impl Quad {
    pub const COUNT: usize = 16;
    pub const OUTSIDE: Quad = Quad(0);

    /// Those in which the loop does not touch itself.
    pub fn all() -> impl Iterator<Item = Quad> + Clone {
        (0..16).filter(|&bits| bits != 0b0110 && bits != 0b1001).map(Quad)
    }

    /// In reading order.
    pub fn cells(self) -> [bool; 4] {
        [8, 4, 2, 1].map(|bit| self.0 & bit != 0)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// Right, down, left and up, as in [`Layout::post_walls`](super::Layout::post_walls).
    pub fn walls(self) -> [bool; 4] {
        let [nw, ne, sw, se] = self.cells();
        [ne != se, sw != se, nw != sw, nw != ne]
    }

    pub fn is_visited(self) -> bool {
        self.0 != 0 && self.0 != 15
    }

    /// 1 at a convex corner of the inside, -1 at a reflex one, and 0 elsewhere.
    pub fn bend(self) -> i32 {
        [0, 1, 0, -1, 0][self.0.count_ones() as usize]
    }

    /// With inside and outside exchanged.
    pub fn inverted(self) -> Quad {
        Quad(self.0 ^ 15)
    }

    /// Half round.
    pub fn turned(self) -> Quad {
        Quad(swapped(swapped(self.0, 8, 1), 4, 2))
    }

    pub fn transposed(self) -> Quad {
        Quad(swapped(self.0, 4, 2))
    }

    /// What it shares with the [`Plus`] of a cell, whose post number `corner` in reading order this
    /// is: the cell, the one above or below, and the one beside.
    pub fn overlap(self, corner: usize) -> [bool; 3] {
        [corner, corner ^ 2, corner ^ 1].map(|bit| self.0 >> bit & 1 == 1)
    }
}

/// Which of a cell and its four neighbours are inside.
///
/// ```text
///       8
///   2  16  1
///       4
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plus(pub u8);

impl Plus {
    pub const COUNT: usize = 32;

    /// Those that give the middle cell so many walls.
    pub fn all_with(clue: Clue) -> impl Iterator<Item = Plus> + Clone {
        (0..32).map(Plus).filter(move |plus| plus.walls() == clue.walls())
    }

    /// The middle cell; then those above, below, on the left and on the right.
    pub fn of(cells: [bool; 5]) -> Plus {
        Plus(cells.into_iter().fold(0, |bits, is_inside| bits << 1 | u8::from(is_inside)))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// The number of walls round the middle cell.
    pub fn walls(self) -> u8 {
        (if self.0 & 16 == 0 { self.0 } else { self.0 ^ 31 }).count_ones() as u8
    }

    /// Half round.
    pub fn turned(self) -> Plus {
        Plus(swapped(swapped(self.0, 8, 4), 2, 1))
    }

    pub fn transposed(self) -> Plus {
        Plus(swapped(swapped(self.0, 8, 2), 4, 1))
    }

    /// See [`Quad::overlap`].
    pub fn overlap(self, corner: usize) -> [bool; 3] {
        [16, 8 >> (corner / 2), 2 >> (corner % 2)].map(|bit| self.0 & bit != 0)
    }
}

/// Which of a cell and the eight round it are inside: a bit each, in reading order from bit 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nine(pub u16);

impl Nine {
    /// Those that give the middle cell so many walls.
    pub fn all_with(clue: Clue) -> impl Iterator<Item = Nine> {
        Plus::all_with(clue).flat_map(|plus| {
            let [own, above, below, left, right] =
                [4, 3, 2, 1, 0].map(|at| u16::from(plus.0 >> at & 1));
            let cross = above << 7 | left << 5 | own << 4 | right << 3 | below << 1;
            let corners =
                |bits: u16| (bits & 8) << 5 | (bits & 4) << 4 | (bits & 2) << 1 | bits & 1;
            (0..16).map(move |bits| Nine(cross | corners(bits)))
        })
    }

    /// At the middle cell's post number `corner`, in reading order.
    pub fn quad(self, corner: usize) -> Quad {
        let bits = self.0 >> [4, 3, 1, 0][corner];
        Quad((bits >> 1 & 0b1100 | bits & 0b11) as u8)
    }

    /// The six cells that it shares with the nine round the next cell, to the right or else below.
    pub fn shared_with_next(self, is_below: bool) -> u16 {
        self.0 & Self::last_six(is_below)
    }

    /// The same six, as the next cell has them.
    pub fn shared_with_previous(self, is_below: bool) -> u16 {
        self.0 >> if is_below { 3 } else { 1 } & Self::last_six(is_below)
    }

    fn last_six(is_below: bool) -> u16 {
        if is_below { 0b000_111_111 } else { 0b011_011_011 }
    }
}
