//! A PNG, read back, shows the board and the loop that it was given.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use zombie_fences::draw::{Palette, Picture, Press, PressError};
use zombie_fences::{Board, Cell, Loop, Mark, Marks, Post, Wall};

pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];

/// A picture without words, in black and white.
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
    /// The side of a cell, and the place of the first post.
    cell: f32,
    margin: f32,
}

impl Image {
    fn new(board: &Board, picture: Picture, dpi: f32) -> Image {
        let image = Image::of(picture, dpi);
        let cell = (image.pixels.len() / image.width) as f32 / (board.rows() as f32 + 1.1);
        Image { cell, margin: 0.55 * cell, ..image }
    }

    /// Only its pixels.
    pub fn of(picture: Picture, dpi: f32) -> Image {
        let file = Press::new().png(&picture.page().palette(Palette::Mono), dpi).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.as_chunks().0.to_vec();
        Image { width: frame.width as usize, pixels, cell: 0.0, margin: 0.0 }
    }

    fn at(&self, row: f32, col: f32) -> [u8; 4] {
        let [y, x] = [row, col].map(|cells| (self.margin + cells * self.cell) as usize);
        self.pixels[y * self.width + x]
    }

    fn middle(&self, wall: Wall) -> [u8; 4] {
        let [a, b] = wall.ends();
        self.at((a.row + b.row) as f32 / 2.0, (a.col + b.col) as f32 / 2.0)
    }
}

fn cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)))
}

fn assert_shows(board: &Board, fence: &Loop) {
    let image = Image::new(board, Picture::new(board).with_loop(Some(fence)), 192.0);
    let walls: HashSet<Wall> = fence.walls().collect();
    let mut is_inside = false;
    for cell in cells(board) {
        for wall in cell.walls() {
            assert_eq!(image.middle(wall) == BLACK, walls.contains(&wall), "{wall}");
        }
        is_inside = (is_inside && cell.col > 0) != walls.contains(&cell.walls()[3]);
        let (row, col) = (cell.row as f32, cell.col as f32);
        assert_eq!(image.at(row + 0.18, col + 0.18) != WHITE, is_inside, "{cell}");
        assert_eq!(image.at(row, col), BLACK, "the post at {cell}");
    }
}

#[test]
fn the_loop_is_drawn_and_its_inside_tinted() {
    let family = testkit::Family::named("planted-mid").unwrap();
    let mut random = testkit::seeded(5);
    // The last is painted in several bands.
    for (rows, cols) in [(1, 1), (1, 9), (8, 3), (24, 20)] {
        let lines = family.board(rows, cols, &mut random).lines().join("\n");
        let board = Board::parse(&format!("{rows} {cols}\n{lines}")).unwrap();
        assert_shows(&board, board.solve().first().unwrap());
    }
}

#[test]
fn each_clue_has_a_digit_of_its_own() {
    let board = Board::parse("2 6\n01234-\n-43210").unwrap();
    let image = Image::new(&board, Picture::new(&board), 192.0);
    let mut looks = HashMap::new();
    for cell in cells(&board) {
        let offsets = || (0..30).map(|step| 0.205 + step as f32 / 50.0);
        let spots = offsets().flat_map(|down| offsets().map(move |across| (down, across)));
        let look: Vec<bool> = spots
            .map(|(down, across)| {
                image.at(cell.row as f32 + down, cell.col as f32 + across)[0] < 128
            })
            .collect();
        assert_eq!(look.contains(&true), board.clue(cell).is_some(), "{cell}");
        assert_eq!(looks.entry(board.clue(cell)).or_insert(look.clone()), &look, "{cell}");
    }
    assert_eq!(looks.values().collect::<HashSet<_>>().len(), 6);
}

#[test]
fn marks_are_drawn_where_they_are() {
    let board = Board::blank(2, 3).unwrap();
    let marks = Marks::from_iter([
        (Wall::right_of(Post::new(0, 1)), Mark::Wall),
        (Wall::below(Post::new(1, 3)), Mark::Wall),
        (Wall::right_of(Post::new(2, 0)), Mark::Cross),
        (Wall::below(Post::new(0, 1)), Mark::Cross),
    ]);
    let image = Image::new(&board, Picture::new(&board).with_marks(&marks), 192.0);
    for wall in cells(&board).flat_map(Cell::walls) {
        let seen = match image.middle(wall) {
            WHITE => None,
            BLACK => Some(Mark::Wall),
            _ => Some(Mark::Cross),
        };
        assert_eq!(seen, marks.get(wall), "{wall}");
    }
}

#[test]
fn the_widest_board_is_drawn_to_its_end() {
    let board = Board::blank(1, Board::MAX_SIDE).unwrap();
    let top = (0..=board.cols()).map(|col| Post::new(0, col));
    let posts = top.clone().chain(top.rev().map(|post| Post::new(1, post.col))).collect();
    let fence = Loop::new(&board, posts).unwrap();
    let mut image = Image::new(&board, Picture::new(&board).with_loop(Some(&fence)), 192.0);
    // The height, being rounded to a pixel, is no measure for so many cells.
    image.cell = 32.0;
    assert!(fence.walls().all(|wall| image.middle(wall) == BLACK));
}

#[test]
fn an_impossible_size_is_refused() {
    let page = Picture::new(&Board::blank(100, 100).unwrap()).page();
    for dpi in [0.0, -1.0, f32::NAN, 2400.0, f32::INFINITY] {
        assert!(matches!(Press::new().png(&page, dpi), Err(PressError::Pixels { .. })), "{dpi}");
    }
    assert_eq!(Press::new().pdf([]), Err(PressError::NoPages));
}
