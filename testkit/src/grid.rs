//! A board as plain rows of text: a digit for a clue, `-` for a blank.

use std::fmt;

/// A board. `Display` writes the `sized` format; `Debug` writes what [`Grid::parse`] reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    cells: Vec<Option<u8>>,
}

impl Grid {
    /// The board with `clue(row, col)` in each cell, asked in reading order.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut clue: impl FnMut(usize, usize) -> Option<u8>,
    ) -> Grid {
        assert!(rows > 0 && cols > 0, "a board has at least one cell");
        Grid { cols, cells: (0..rows * cols).map(|i| clue(i / cols, i % cols)).collect() }
    }

    /// A board with no clue.
    pub fn blank(rows: usize, cols: usize) -> Grid {
        Grid::from_fn(rows, cols, |_, _| None)
    }

    /// Reads rows parted by `/`, such as `32-/---`. Panics on anything else.
    pub fn parse(text: &str) -> Grid {
        Grid::from_rows(&text.split('/').collect::<Vec<_>>())
    }

    /// Reads a series of boards in the `sized` format, with `#` lines. Panics on anything else.
    pub fn parse_sized(text: &str) -> Vec<Grid> {
        let mut lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut grids = Vec::new();
        while let Some(header) = lines.next() {
            let rows = header.split(' ').next().and_then(|rows| rows.parse().ok());
            let rows: Vec<_> = lines.by_ref().take(rows.expect("a header")).collect();
            let grid = Grid::from_rows(&rows);
            assert_eq!(header, format!("{} {}", grid.rows(), grid.cols()));
            grids.push(grid);
        }
        grids
    }

    fn from_rows(rows: &[&str]) -> Grid {
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged rows: {rows:?}");
        Grid::from_fn(rows.len(), rows[0].len(), |row, col| match rows[row].as_bytes()[col] {
            b'-' => None,
            digit @ b'0'..=b'4' => Some(digit - b'0'),
            _ => panic!("a stray character in {:?}", rows[row]),
        })
    }

    /// Every board of a size, over blanks and the clues 0 to 4.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Grid> {
        (0..6_u64.pow((rows * cols) as u32)).map(move |mut digits| {
            Grid::from_fn(rows, cols, |_, _| {
                let digit = (digits % 6) as u8;
                digits /= 6;
                digit.checked_sub(1)
            })
        })
    }

    /// The number of rows of cells.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The number of columns of cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<u8>] {
        &self.cells
    }

    /// The clue in a cell.
    pub fn clue(&self, row: usize, col: usize) -> Option<u8> {
        self.cells[row * self.cols..][..self.cols][col]
    }

    /// Writes or erases a clue.
    pub fn set(&mut self, row: usize, col: usize, clue: Option<u8>) {
        self.cells[row * self.cols..][..self.cols][col] = clue;
    }

    /// The rows as text.
    pub fn lines(&self) -> Vec<String> {
        let symbol = |cell: &Option<u8>| cell.map_or('-', |clue| char::from(b'0' + clue));
        self.cells.chunks(self.cols).map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// The board turned a quarter clockwise.
    #[must_use]
    pub fn turned(&self) -> Grid {
        Grid::from_fn(self.cols, self.rows(), |row, col| self.clue(self.rows() - 1 - col, row))
    }

    /// The board with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Grid {
        Grid::from_fn(self.rows(), self.cols, |row, col| self.clue(row, self.cols - 1 - col))
    }

    /// The eight ways to turn and mirror the board, itself first.
    pub fn symmetries(&self) -> impl Iterator<Item = Grid> + use<> {
        let turns = std::iter::successors(Some(self.clone()), |grid| Some(grid.turned()));
        turns.take(4).flat_map(|grid| [grid.clone(), grid.mirrored()])
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}\n{}", self.rows(), self.cols, self.lines().join("\n"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn text_reads_back() {
        let grids = [Grid::parse("32-/-04"), Grid::parse("-")];
        assert_eq!(Grid::parse_sized(&format!("# one\n{}\n{}", grids[0], grids[1])), grids);
    }

    #[test]
    fn a_lopsided_board_has_eight_images() {
        let grid = Grid::parse("012/3--");
        assert_eq!(grid.turned(), Grid::parse("30/-1/-2"));
        assert_eq!(grid.mirrored(), Grid::parse("210/--3"));
        assert_eq!(grid.symmetries().collect::<HashSet<_>>().len(), 8);
    }

    #[test]
    fn all_lists_each_board_once() {
        assert_eq!(Grid::all(1, 3).collect::<HashSet<_>>().len(), 6 * 6 * 6);
    }
}
