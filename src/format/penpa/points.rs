//! How Penpa+ numbers the places of a grid of squares.
//!
//! It adds a margin of two cells all round, and counts through the cells by rows four times: for
//! their centres, their bottom right corners, their bottom sides and their right sides.

/// A place, in half cells down and right from the margin's corner. A centre has both odd.
pub type Spot = [i32; 2];

const MARGIN: i32 = 2;
/// Of each kind of place, from the top left corner of its cell.
const KINDS: [Spot; 4] = [[1, 1], [2, 2], [2, 1], [1, 2]];

#[derive(Clone, Copy)]
pub struct Points {
    rows: i32,
    cols: i32,
}

impl Points {
    /// Of a grid with so many cells, its own margins included.
    pub fn new(rows: usize, cols: usize) -> Points {
        Points { rows: rows as i32 + 2 * MARGIN, cols: cols as i32 + 2 * MARGIN }
    }

    /// `None` for the places within a cell, which come after these.
    pub fn spot(self, number: i32) -> Option<Spot> {
        let count = self.rows * self.cols;
        let [down, right] = KINDS.get(usize::try_from(number.div_euclid(count)).ok()?)?;
        Some([number % count / self.cols * 2 + down, number % self.cols * 2 + right])
    }

    /// The number of a place, in half cells from the corner of the grid itself.
    pub fn number(self, [down, right]: [usize; 2]) -> i32 {
        let [down, right] = [down, right].map(|halves| halves as i32 + 2 * MARGIN - 1);
        let kind = KINDS.iter().position(|&kind| kind == [down % 2 + 1, right % 2 + 1]);
        (kind.expect("there is a kind for each parity") as i32 * self.rows + down / 2) * self.cols
            + right / 2
    }
}
