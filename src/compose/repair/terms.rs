//! A draft and an aim as the method sees them: what may change, and what a change costs.

use super::aim::Aim;
use crate::deduce::Grade;
use crate::grid::{ByCell, CellId, Grid, Topology};

pub type Clues = ByCell<Option<u8>>;

pub struct Terms<T> {
    pub layout: T,
    pub grade: Option<Grade>,
    pub draft: Clues,
    /// Whether the draft is known to have exactly one loop.
    pub is_proper: bool,
    /// The draft, less the clues whose images are kept blank.
    pub start: Clues,
    pub is_kept: ByCell<bool>,
    /// Cells whose clues come and go together.
    orbits: Vec<Vec<CellId>>,
    orbit_of: ByCell<usize>,
    middles: ByCell<[f64; 2]>,
}

pub fn clues_of<T: Topology>(grid: &Grid<T>) -> Clues {
    let mut clues = Clues::new(grid.layout, None);
    grid.layout.cells().for_each(|cell| clues[cell] = grid.clue(cell));
    clues
}

impl<T: Topology> Terms<T> {
    /// Or why no puzzle can meet the aim. The kept cells must be on the board.
    pub fn new(grid: &Grid<T>, is_proper: bool, aim: &Aim) -> Result<Terms<T>, String> {
        let (layout, draft) = (grid.layout, clues_of(grid));
        let mut terms = Terms {
            layout,
            grade: aim.grade,
            start: draft.clone(),
            draft,
            is_proper,
            is_kept: ByCell::new(layout, false),
            orbits: aim.symmetry.orbits(layout)?,
            orbit_of: ByCell::new(layout, 0),
            middles: ByCell::new(layout, [0.0; 2]),
        };
        aim.kept.iter().for_each(|&cell| terms.is_kept[layout.cell_id(cell)] = true);
        for (index, orbit) in terms.orbits.iter().enumerate() {
            for &cell in orbit {
                terms.orbit_of[cell] = index;
                terms.middles[cell] = middle(layout, cell);
            }
            let kept = |has_clue: bool| {
                let is_so = |&cell: &CellId| terms.draft[cell].is_some() == has_clue;
                orbit.iter().copied().filter(|&cell| terms.is_kept[cell]).find(is_so)
            };
            match [kept(true), kept(false)].map(|cell| cell.map(|cell| layout.cell(cell))) {
                [Some(clue), Some(blank)] => {
                    let name = aim.symmetry.name();
                    return Err(format!(
                        "the kept cells lack the symmetry `{name}`: {clue} has a clue, and {blank} has none"
                    ));
                }
                [_, Some(_)] => orbit.iter().for_each(|&cell| terms.start[cell] = None),
                _ => {}
            }
        }
        Ok(terms)
    }

    /// Whether one loop is all that is asked for.
    pub fn is_plain(&self) -> bool {
        self.grade.is_none() && self.orbits.len() == self.layout.cell_count()
    }

    /// Whether the clues have one loop at most, since they include those of a proper draft.
    pub fn pins_the_loop(&self, clues: &Clues) -> bool {
        self.is_proper && self.changes(clues).all(|cell| self.draft[cell].is_none())
    }

    /// A cell and its images. The first stands for them all.
    pub fn orbit(&self, cell: CellId) -> &[CellId] {
        &self.orbits[self.orbit_of[cell]]
    }

    /// Whether clues may come or go in a cell's orbit.
    pub fn is_free(&self, cell: CellId) -> bool {
        self.orbit(cell).iter().all(|&image| !self.is_kept[image])
    }

    /// Whether the cell stands for an orbit whose clues may go.
    pub fn can_spare(&self, clues: &Clues, cell: CellId) -> bool {
        clues[cell].is_some() && self.orbit(cell)[0] == cell && self.is_free(cell)
    }

    /// The blank cells that have an image with a clue.
    pub fn lopsided(&self, clues: &Clues) -> Vec<CellId> {
        let clued = self.orbits.iter().filter(|it| it.iter().any(|&cell| clues[cell].is_some()));
        clued.flatten().copied().filter(|&cell| clues[cell].is_none()).collect()
    }

    pub fn changes(&self, clues: &Clues) -> impl Iterator<Item = CellId> {
        self.layout.cells().filter(|&cell| clues[cell] != self.draft[cell])
    }

    pub fn cost(&self, clues: &Clues) -> usize {
        clues.iter().zip(self.draft.iter()).filter(|(new, old)| new != old).count()
    }

    /// The cells, the nearest to the centre first.
    pub fn by_distance(&self, centre: CellId, cells: impl Iterator<Item = CellId>) -> Vec<CellId> {
        let [x, y] = self.middles[centre];
        let keyed = cells.map(|cell| {
            let [across, down] = [self.middles[cell][0] - x, self.middles[cell][1] - y];
            // Floats that are not negative are in the order of their bits.
            ((across * across + down * down).to_bits(), cell)
        });
        let mut keyed = Vec::from_iter(keyed);
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, cell)| cell).collect()
    }
}

pub fn middle(layout: impl Topology, cell: CellId) -> [f64; 2] {
    let corners = layout.corners(cell).map(|post| layout.position(post));
    [0, 1].map(|axis| {
        corners.clone().map(|at| at[axis]).sum::<f64>() / corners.clone().count() as f64
    })
}
