//! Clues behind switches, so that a core can name the clues to blame.

use super::{Lit, Search, Totalizer, drawn};
use crate::bits::members;
use crate::budget::{Budget, Stop};
use crate::grid::{CellId, Grid, Topology};

/// A cell of more sides would have too many subsets of them.
const MOST_SIDES: usize = 8;

impl<'a, T: Topology> Search<'a, T> {
    /// A search that knows no clue.
    pub fn blank(layout: T, budget: &Budget<'a>) -> Result<Self, Stop> {
        Search::new(&Grid::blank(layout), budget)
    }

    /// A literal that puts the clue in a cell which is blank to the search.
    pub fn add_switch(&mut self, cell: CellId, clue: u8) -> Lit {
        let (switch, clue) = (self.new_lit(), usize::from(clue));
        let walls = Vec::from_iter(self.layout.cell_walls(cell).map(drawn));
        let crosses = Vec::from_iter(walls.iter().map(|&wall| !wall));
        self.allow_at_most(clue, &walls, switch);
        self.allow_at_most(walls.len() - clue, &crosses, switch);
        switch
    }

    fn allow_at_most(&mut self, most: usize, lits: &[Lit], switch: Lit) {
        if lits.len() > MOST_SIDES {
            let more = Totalizer::new(lits).more_than(most, self);
            return more.into_iter().for_each(|more| self.add_clause(&[!more, !switch]));
        }
        let subsets = (1..1_u16 << lits.len()).map(|subset| subset as u8);
        for subset in subsets.filter(|subset| subset.count_ones() as usize == most + 1) {
            self.add_clause(&Vec::from_iter(members(subset).map(|it| !lits[it]).chain([!switch])));
        }
    }
}
