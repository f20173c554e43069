//! The symmetries that the places of the clues can have.

use crate::board::Cell;
use crate::name::by_name;

/// A symmetry of where the clues stand. Their values and the loop are free.
///
/// ```
/// use zombie_fences::Symmetry;
/// assert_eq!("rotate".parse(), Ok(Symmetry::Rotate));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The same after a half turn, as in most printed puzzles.
    Rotate,
    /// The same after a quarter turn. The board must be square.
    Quarter,
    /// The left mirrors the right.
    Mirror,
    /// The top mirrors the bottom.
    Flip,
    /// Both mirrors.
    Both,
    /// Mirrored in the diagonal from the top left. The board must be square.
    Diagonal,
}

by_name!(Symmetry, "symmetry");

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Symmetry] = {
        use Symmetry::*;
        &[None, Rotate, Quarter, Mirror, Flip, Both, Diagonal]
    };

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["none", "rotate", "quarter", "mirror", "flip", "both", "diagonal"][self as usize]
    }

    pub(super) fn needs_a_square(self) -> bool {
        matches!(self, Symmetry::Quarter | Symmetry::Diagonal)
    }

    /// A cell and its images, in reading order.
    pub(super) fn orbit(self, Cell { row, col }: Cell, rows: usize, cols: usize) -> Vec<Cell> {
        let (far_row, far_col) = (rows - 1 - row, cols - 1 - col);
        let images: &[(usize, usize)] = match self {
            Symmetry::None => &[],
            Symmetry::Rotate => &[(far_row, far_col)],
            Symmetry::Quarter => &[(col, far_row), (far_row, far_col), (far_col, row)],
            Symmetry::Mirror => &[(row, far_col)],
            Symmetry::Flip => &[(far_row, col)],
            Symmetry::Both => &[(row, far_col), (far_row, col), (far_row, far_col)],
            Symmetry::Diagonal => &[(col, row)],
        };
        let cells = images.iter().copied().chain([(row, col)]);
        let mut orbit: Vec<Cell> = cells.map(|(row, col)| Cell::new(row, col)).collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }
}
