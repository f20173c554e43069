//! `Loop::new` refuses each kind of bad loop, and accepts exactly what the brute force lists.

use testkit::{Grid, brute};
use zombie_fences::{Cell, Loop, LoopError, Post};

use crate::case;

const SQUARE: [brute::Post; 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];

fn verify(rows: &str, posts: &[brute::Post]) -> Result<Loop, LoopError> {
    Loop::new(&case::board(&Grid::parse(rows)), case::to_posts(posts))
}

#[test]
fn too_few_posts() {
    for length in 0..4 {
        assert_eq!(verify("0", &SQUARE[..length]), Err(LoopError::TooShort));
    }
}

#[test]
fn a_post_off_the_board() {
    let off = |row, col| Err(LoopError::OffBoard(Post::new(row, col)));
    assert_eq!(verify("-", &[(0, 1), (0, 2), (1, 2), (1, 1)]), off(0, 2));
    assert_eq!(verify("-", &[(1, 0), (2, 0), (2, 1), (1, 1)]), off(2, 0));
    assert_eq!(verify("-", &[(0, 0), (0, 1), (1, 1), (usize::MAX, 0)]), off(usize::MAX, 0));
}

#[test]
fn a_gap() {
    let gap = |a: brute::Post, b: brute::Post| {
        Err(LoopError::Gap(Post::new(a.0, a.1), Post::new(b.0, b.1)))
    };
    let (jump, diagonal) = ([(0, 0), (0, 2), (1, 1), (1, 0)], [(0, 0), (1, 1), (0, 1), (1, 0)]);
    assert_eq!(verify("--", &jump), gap((0, 0), (0, 2)));
    assert_eq!(verify("--", &diagonal), gap((0, 0), (1, 1)));
    let open = [(0, 0), (0, 1), (0, 2), (1, 2)];
    assert_eq!(verify("--", &open), gap((1, 2), (0, 0)));
    let first_repeated = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)];
    assert_eq!(verify("--", &first_repeated), gap((0, 0), (0, 0)));
}

#[test]
fn a_post_visited_twice() {
    let repeat = |row, col| Err(LoopError::Repeat(Post::new(row, col)));
    let figure_of_eight = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (1, 1), (1, 0)];
    assert_eq!(verify("--/--", &figure_of_eight), repeat(1, 1));
    assert_eq!(verify("--", &[(0, 0), (0, 1), (0, 2), (0, 1)]), repeat(0, 1));
    assert_eq!(verify("-", &SQUARE.repeat(2)), repeat(0, 0));
}

#[test]
fn a_clue_not_met() {
    let unmet =
        |row, col, wanted, found| Err(LoopError::Clue { cell: Cell::new(row, col), wanted, found });
    assert_eq!(verify("3-/--", &SQUARE), unmet(0, 0, 3, 4));
    assert_eq!(verify("-0/--", &SQUARE), unmet(0, 1, 0, 1));
    assert_eq!(verify("--/2-", &SQUARE), unmet(1, 0, 2, 1));
    assert_eq!(verify("--/-1", &SQUARE), unmet(1, 1, 1, 0));
}

#[test]
fn where_it_starts_and_which_way_it_runs_do_not_matter() {
    for posts in brute::loops(&Grid::blank(2, 3)) {
        let mut walk = posts.clone();
        for _ in 0..posts.len() {
            walk.rotate_left(1);
            let backwards: Vec<_> = walk.iter().rev().copied().collect();
            for walk in [&walk, &backwards] {
                assert_eq!(verify("---/---", walk).unwrap().posts(), case::to_posts(&posts));
            }
        }
    }
}

#[test]
fn it_accepts_exactly_the_loops_of_the_brute_force() {
    let candidates = brute::loops(&Grid::blank(3, 4));
    for grid in case::grids(20, 3..=3, 4..=4).take(200) {
        let board = case::board(&grid);
        let accepted =
            candidates.iter().filter(|posts| Loop::new(&board, case::to_posts(posts)).is_ok());
        assert!(accepted.eq(&brute::loops(&grid)), "{grid:?}");
    }
}
