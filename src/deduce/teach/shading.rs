//! The colours of an argument's walks, as one shading of the board.
//!
//! A walk from the rim tells inside from outside. Any other tells only which of its cells are alike,
//! and two such walks can share their shades only if they share a cell. One that cannot is left bare.

use std::collections::BTreeMap;

use super::argument::Stride;
use crate::deduce::shade::Shades;
use crate::grid::{CellId, Topology};

/// Cells, each with whether it differs from some one cell.
type Colours = BTreeMap<CellId, bool>;

#[derive(Default)]
pub struct Shading {
    walks: Vec<Colours>,
}

impl Shading {
    /// In a contradiction a cell may have both colours, and then it keeps the first.
    pub fn add(&mut self, walk: &[Stride]) {
        let strides = walk.iter().rev().map(|stride| (stride.to, stride.differs));
        let mut colours = Colours::new();
        colours.extend(strides.chain([(walk[0].from, false)]));
        self.walks.push(colours);
    }

    pub fn shades(mut self, layout: impl Topology) -> Shades {
        let known = self.gather(Colours::from([(CellId::OUTSIDE, false)]));
        let relative = self.walks.pop().map(|last| self.gather(last)).unwrap_or_default();
        let cells = |colours: &Colours, wanted: bool| {
            let cells =
                colours.iter().filter(|&(&cell, &it)| it == wanted && layout.has_cell(cell));
            cells.map(|(&cell, _)| layout.cell(cell)).collect()
        };
        Shades {
            inside: cells(&known, true),
            outside: cells(&known, false),
            this_side: cells(&relative, false),
            that_side: cells(&relative, true),
        }
    }

    /// Moves into `colours` every walk that hangs together with them.
    fn gather(&mut self, mut colours: Colours) -> Colours {
        loop {
            let flip =
                |walk: &Colours| walk.iter().find_map(|(cell, it)| Some(colours.get(cell)? ^ it));
            let joined =
                (self.walks.iter().map(flip).enumerate()).find_map(|(at, it)| Some((at, it?)));
            let Some((index, flip)) = joined else { return colours };
            for (cell, differs) in self.walks.remove(index) {
                colours.entry(cell).or_insert(differs != flip);
            }
        }
    }
}
