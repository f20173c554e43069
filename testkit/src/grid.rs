//! A board as rows of text, with a digit for a clue and `-` for a blank; and all boards of a kind.
//!
//! `Display` writes the `sized` format, and `Debug` writes what [`Grid::parse`] reads.

use std::fmt;

use crate::Grid;

impl Grid {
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

    /// The rows as text.
    pub fn lines(&self) -> Vec<String> {
        let symbol = |cell: &Option<u8>| cell.map_or('-', |clue| char::from(b'0' + clue));
        self.cells().chunks(self.cols()).map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// The eight ways to turn and mirror the board, itself first.
    pub fn symmetries(&self) -> impl Iterator<Item = Grid> + use<> {
        let turns = std::iter::successors(Some(self.clone()), |grid| Some(grid.turned()));
        turns.take(4).flat_map(|grid| [grid.clone(), grid.mirrored()])
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}\n{}", self.rows(), self.cols(), self.lines().join("\n"))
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
