//! Clues behind switches, so that a core can name the clues to blame.

use super::{Lit, Search, drawn};
use crate::board::{Board, Cell, Clue, Marks};
use crate::budget::{Budget, Stop};
use crate::grid::Grid;

impl<'a> Search<'a> {
    /// A search on a board of this size, which knows none of its clues.
    pub fn blank(board: &Board, budget: &Budget<'a>) -> Result<Search<'a>, Stop> {
        let blank = Board::blank(board.rows(), board.cols()).expect("it is the size of a board");
        Search::new(&Grid::new(&blank, &Marks::new()), budget)
    }

    /// A literal that puts the clue in a cell which is blank to the search.
    pub fn add_switch(&mut self, cell: Cell, clue: Clue) -> Lit {
        let switch = self.new_lit();
        let sides = cell.walls().map(|wall| drawn(self.layout.wall_id(wall)));
        // Of any clue + 1 sides one is a cross, and of any 5 - clue one is a wall.
        for subset in 1..16_u8 {
            let some = (0..4).filter(|side| subset >> side & 1 == 1).map(|side| sides[side]);
            let size = subset.count_ones() as u8;
            if size == clue.walls() + 1 {
                self.add_clause(&Vec::from_iter(some.clone().map(|it| !it).chain([!switch])));
            }
            if size == 5 - clue.walls() {
                self.add_clause(&Vec::from_iter(some.chain([!switch])));
            }
        }
        switch
    }
}
