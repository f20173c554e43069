//! Inside and outside, as a player or an argument shades them.

use crate::board::Cell;

/// The side of the loop that a player takes a cell to be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Shade {
    Inside,
    Outside,
}

impl Shade {
    pub(crate) fn of(is_inside: bool) -> Shade {
        if is_inside { Shade::Inside } else { Shade::Outside }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Shade::Inside { "inside" } else { "outside" }
    }
}

/// The cells whose side of the loop an argument uses. No cell is in two of the lists.
///
/// ```
/// use zombie_fences::{Board, Technique};
/// let explanation = Board::parse("--3---\n--3---")?.query().explain();
/// let step = explanation.steps().iter().find(|step| step.technique == Technique::Colouring);
/// assert!(step.is_some_and(|step| !step.shades.is_empty()));
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shades {
    /// Cells inside the loop.
    pub inside: Vec<Cell>,
    /// Cells outside it.
    pub outside: Vec<Cell>,
    /// Cells on one side of the loop, where the argument does not tell which.
    pub this_side: Vec<Cell>,
    /// Cells on the other side from those.
    pub that_side: Vec<Cell>,
}

impl Shades {
    /// Whether no cell is shaded.
    pub fn is_empty(&self) -> bool {
        self.lists().iter().all(|cells| cells.is_empty())
    }

    /// In the order of the fields.
    pub(crate) fn lists(&self) -> [&[Cell]; 4] {
        [&self.inside, &self.outside, &self.this_side, &self.that_side]
    }
}
