//! Pictures for the terminal.

use zombie_fences::draw::{Highlight, TextPicture};
use zombie_fences::{Board, Cell, Loop, Mark, Marks, Places, Post, Wall};

#[test]
fn a_picture_shows_where_two_loops_differ() {
    let board = Board::blank(1, 2).unwrap();
    let fence = |posts: &[(usize, usize)]| {
        Loop::new(&board, posts.iter().map(|&(row, col)| Post::new(row, col)).collect()).unwrap()
    };
    let wide = fence(&[(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)]);
    let small = fence(&[(0, 0), (0, 1), (1, 1), (1, 0)]);
    let picture = TextPicture::new(&board).with_loop(Some(&wide)).compared_with(&small);
    assert_eq!(picture.to_string(), "┌───╼━━━┓\n│       ┃\n└───╼━━━┛\n");
    let ascii = picture.ascii(true).caption(Some("a\x07"));
    assert_eq!(ascii.to_string(), "a\\u{7}\n+---+===+\n|       #\n+---+===+\n");
}

#[test]
fn each_highlight_shows_with_and_without_colour() {
    let (board, cell) = (Board::parse("1-").unwrap(), Cell::new(0, 0));
    let [top, right, bottom, left] = cell.walls();
    let marks = Marks::from_iter([(top, Mark::Wall), (left, Mark::Wall), (right, Mark::Cross)]);
    let places = Places::new().cells([cell]).posts([Post::new(1, 2)]).walls([top, right, bottom]);
    let plain = TextPicture::new(&board).with_marks(&marks);
    assert_eq!(plain.to_string(), "┌───╴   ·\n│ 1 ×\n╵   ·   ·\n");
    for (highlight, boxes, ascii, ink) in [
        (Highlight::Cause, "┌═══╴   ·\n│(1)⊗\n╵ ? ·   ○\n", "+~~~+   .\n|(1)%\n+ ? .   o\n", 36),
        (Highlight::Effect, "┍━━━╸   ·\n│<1>╳\n╵ ? ·   ●\n", "+===+   .\n|<1>X\n+ ? .   @\n", 35),
        (Highlight::Fault, "┍━━━╸   ·\n│[1]╳\n╵ ? ·   ●\n", "+===+   .\n|[1]X\n+ ? .   @\n", 31),
    ] {
        let picture = plain.highlight(&places, highlight);
        assert_eq!(picture.to_string(), boxes);
        assert_eq!(picture.ascii(true).to_string(), ascii);
        assert!(picture.color(true).to_string().contains(&format!("\x1b[0;1;{ink}m")));
    }
}

#[test]
fn what_is_off_the_board_is_not_drawn() {
    let board = Board::blank(1, 1).unwrap();
    let walls = [Wall::right_of(Post::new(0, 1)), Wall::below(Post::new(usize::MAX, 0))];
    let marks = Marks::from_iter(walls.map(|wall| (wall, Mark::Wall)));
    let places = Places::new().cells([Cell::new(0, 1)]).posts([Post::new(0, 2)]).walls(walls);
    let picture = TextPicture::new(&board).with_marks(&marks).highlight(&places, Highlight::Fault);
    assert_eq!(picture.to_string(), TextPicture::new(&board).to_string());
}
