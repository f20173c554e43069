//! Each claim of `why` against every loop of the board with only the clues and marks that it blames.

use std::collections::BTreeSet;
use std::time::Duration;

use testkit::{Grid, brute};
use zombie_fences::{
    Board, Cancel, Colours, Limits, Longest, LoopError, Mark, Marks, Post, Reason, ReasonKind,
    Status, Stop, Wall, Why,
};

use crate::case::{self, Case};

/// The board with only the clues that a reason blames.
fn blamed(board: &Board, reason: &Reason) -> Grid {
    let mut grid = Grid::blank(board.rows(), board.cols());
    for &cell in &reason.places.cells {
        grid.set(cell.row, cell.col, Some(board.clue(cell).expect("it is a clue").walls()));
    }
    grid
}

/// The fewest of its posts that a loop misses if it meets the blame and is not shut in a pocket;
/// `None` if there is no such loop.
fn fewest_missed(board: &Board, marks: &Marks, reason: &Reason) -> Option<usize> {
    let mut fewest = None;
    brute::for_each_loop(&blamed(board, reason), |fence| {
        let has = |post: Post| fence.iter().position(|&it| it == (post.row, post.col));
        let is_drawn = |wall: Wall| match wall.ends().map(has) {
            [Some(a), Some(b)] => [1, fence.len() - 1].contains(&a.abs_diff(b)),
            _ => false,
        };
        let agrees = |&wall: &Wall| is_drawn(wall) == (marks.get(wall).unwrap() == Mark::Wall);
        if reason.places.walls.iter().all(agrees) {
            let posts = &reason.places.posts;
            let missed = posts.iter().filter(|&&post| has(post).is_none()).count();
            if reason.kind == ReasonKind::Pocket && posts.len() - missed == fence.len() {
                return;
            }
            fewest = Some(missed.min(fewest.unwrap_or(missed)));
        }
    });
    fewest
}

fn posts(board: &Board) -> impl Iterator<Item = Post> {
    (0..=board.rows()).flat_map(|row| (0..=board.cols()).map(move |col| Post::new(row, col)))
}

/// The reasons share no post, and the tally is their sum.
fn check_sum(board: &Board, answer: &Longest, why: &Why) {
    let named = Vec::from_iter(why.reasons.iter().flat_map(|it| &it.places.posts));
    assert_eq!(BTreeSet::from_iter(&named).len(), named.len(), "{why:?}");
    let Some(tally) = why.tally else {
        assert_eq!((answer, why.reasons.len()), (&Longest::NoLoop, usize::from(why.is_complete)));
        return assert!(why.reasons.iter().all(|it| it.kind == ReasonKind::Conflict));
    };
    let (counts, walls_a_post) = match tally.colours {
        Colours::Both => ([true, true], 1),
        Colours::Dark => ([true, false], 2),
        _ => ([false, true], 2),
    };
    let is_counted = |post: &Post| counts[(post.row + post.col) % 2];
    let missed = why.reasons.iter().map(|Reason { kind, missed, places, label, .. }| {
        assert_eq!(label.is_some(), *kind == ReasonKind::Group);
        if *kind == ReasonKind::Group {
            assert!(places.posts.iter().all(is_counted) && *missed < places.posts.len());
            assert!(places.posts.len() <= 16 && places.cells.len() + places.walls.len() <= 24);
            return *missed;
        }
        assert_eq!(*missed, places.posts.len());
        assert!(*kind != ReasonKind::Pocket || Some(*missed) <= answer.length());
        places.posts.iter().filter(|post| is_counted(post)).count()
    });
    let (missed, all) = (missed.sum::<usize>(), posts(board).filter(is_counted).count());
    let bound = (all - missed) * walls_a_post / 2 * 2;
    assert_eq!((tally.posts, tally.missed, tally.bound), (all, missed, bound), "{why:?}");
    assert!(Some(bound) >= answer.length());
    assert_eq!(why.is_complete, Some(bound) == answer.length());
    assert!(why.text.contains(&format!("no loop has more than {bound} walls")));
}

fn check(case: Case) -> Why {
    let (board, answer) = (&case.board, case.query().longest());
    let why = case.query().why(&answer).unwrap();
    assert_eq!(why.status(), Status::Complete, "{case}: {why:?}");
    assert_eq!(why.tally.map(|tally| tally.bound), case.longest(), "{case}");
    check_sum(board, &answer, &why);
    for reason in &why.reasons {
        let claim = (reason.kind != ReasonKind::Conflict).then_some(reason.missed);
        assert_eq!(fewest_missed(board, &case.marks, reason), claim, "{case}: {reason:?}");
    }
    let forced = why.reasons.iter().filter(|it| it.kind < ReasonKind::Pocket);
    let forced = BTreeSet::from_iter(forced.flat_map(|it| it.places.posts.iter().copied()));
    let is_missed = |post: &Post| case.loops.iter().all(|fence| !fence.posts().contains(post));
    let truth = posts(board).filter(|post| !case.loops.is_empty() && is_missed(post));
    assert_eq!(forced, truth.collect(), "{case}");
    why
}

/// With few clues left, the brute force is quick only on these.
fn is_small(case: &Case) -> bool {
    case.board.rows() * case.board.cols() <= 16
}

#[test]
fn seeded_boards() {
    let whys = Vec::from_iter(case::seeded(60, 1500).filter(is_small).map(check));
    for kind in [ReasonKind::Forced, ReasonKind::Group, ReasonKind::Conflict] {
        assert!(whys.iter().flat_map(|it| &it.reasons).filter(|it| it.kind == kind).count() > 20);
    }
}

#[test]
fn from_marks() {
    let whys = Vec::from_iter(case::marked(61, 500).filter(is_small).map(check));
    assert!(whys.iter().flat_map(|it| &it.reasons).any(|it| !it.places.walls.is_empty()));
}

#[test]
fn traps() {
    assert!(case::traps().filter(is_small).map(check).count() > 100);
}

#[test]
fn every_clue_of_a_small_conflict_is_needed() {
    let cases = case::seeded(62, 600).filter(|case| is_small(case) && case.loops.is_empty());
    let checked = cases.map(|case| {
        let conflict = &case.query().why(&Longest::NoLoop).unwrap().reasons[0];
        for cell in &conflict.places.cells {
            let mut grid = blamed(&case.board, conflict);
            grid.set(cell.row, cell.col, None);
            assert!(brute::count(&grid) > 0, "{case}: {conflict:?}");
        }
    });
    assert!(checked.count() > 20);
}

/// Here the windows are smaller than the board, and groups join. The judge is the count by sweep,
/// which shares nothing with the search: no loop may miss just some few of a reason's posts.
#[test]
fn boards_past_the_brute_force() {
    let mut joined = 0;
    for grid in case::grids(63, 5..=6, 6..=14).take(150) {
        let board = case::board(&grid);
        let answer = board.longest();
        let why = board.query().why(&answer).unwrap();
        check_sum(&board, &answer, &why);
        for reason in &why.reasons {
            let alone = case::board(&blamed(&board, reason));
            let posts = &reason.places.posts;
            let visits = match reason.kind {
                ReasonKind::Group if posts.len() > 6 => continue,
                ReasonKind::Group => choices(posts, posts.len() - reason.missed + 1),
                ReasonKind::Conflict => vec![Vec::new()],
                ReasonKind::Pocket => vec![vec![posts[0], answer.best().unwrap().posts()[0]]],
                _ => choices(&posts[..posts.len().min(3)], 1),
            };
            joined += usize::from(reason.kind == ReasonKind::Group && reason.missed > 1);
            for posts in visits {
                assert_eq!(loops_through(&alone, &posts), 0, "{grid:?}: {reason:?}");
            }
        }
    }
    assert!(joined > 0);
}

fn choices(posts: &[Post], size: usize) -> Vec<Vec<Post>> {
    let sets = (0..1_usize << posts.len()).filter(|set| set.count_ones() as usize == size);
    let members = |set: usize| (0..posts.len()).filter(move |it| set >> it & 1 == 1);
    sets.map(|set| members(set).map(|index| posts[index]).collect()).collect()
}

/// The loops that visit all the posts, modulo 2^64: by inclusion and exclusion of those that miss some.
fn loops_through(board: &Board, posts: &[Post]) -> u64 {
    let walls = case::walls(board);
    let term = |missed: Vec<Post>| {
        let walls = walls.iter().filter(|wall| wall.ends().iter().any(|it| missed.contains(it)));
        let marks = Marks::from_iter(walls.map(|&wall| (wall, Mark::Cross)));
        let mut bytes = board.query().marks(&marks).unwrap().count().unwrap().to_le_bytes();
        bytes.resize(8, 0);
        let count = u64::from_le_bytes(bytes.try_into().unwrap());
        if missed.len().is_multiple_of(2) { count } else { count.wrapping_neg() }
    };
    (0..=posts.len()).flat_map(|size| choices(posts, size)).map(term).fold(0, u64::wrapping_add)
}

#[test]
fn one_clue_that_shuts_off_a_large_board_is_one_reason() {
    let mut grid = Grid::blank(24, 24);
    grid.set(8, 12, Some(4));
    let board = case::board(&grid);
    let why = board.query().why(&board.longest()).unwrap();
    let [reason] = &why.reasons[..] else { panic!("{why:?}") };
    assert_eq!(
        reason.text,
        "No loop visits 621 posts between (1, 1) and (25, 25), because of the 4 at row 9, column 13."
    );
    assert!(why.is_complete);
}

/// A row of 0s across a long board, with more room below it than above.
fn dammed(cols: usize) -> Grid {
    Grid::from_fn(6, cols, |row, _| (row == 2).then_some(0))
}

#[test]
fn the_smaller_side_of_a_dam_is_a_pocket() {
    let narrow = ["--/--/00/--/--/--", "---/---/0-0/---/---/---", "---/00-/---/---"];
    for grid in narrow.into_iter().flat_map(|text| Grid::parse(text).symmetries()) {
        let why = check(Case::new(grid).unwrap());
        assert!(why.reasons.iter().any(|it| it.kind == ReasonKind::Pocket), "{why:?}");
    }
    let board = case::board(&dammed(60));
    let why = board.query().why(&board.longest()).unwrap();
    let last = why.reasons.last().unwrap();
    assert_eq!((last.kind, last.missed, why.is_complete), (ReasonKind::Pocket, 122, true));
}

#[test]
fn a_reason_that_is_too_large_to_draw_is_called_so() {
    let mut grid = dammed(60);
    grid.set(0, 30, Some(3));
    let board = case::board(&grid);
    let answer = board.longest();
    let why = board.query().why(&answer).unwrap();
    check_sum(&board, &answer, &why);
    let tangled = why.reasons.iter().find(|it| it.kind == ReasonKind::Tangled).unwrap();
    assert!(tangled.text.ends_with("too large to draw.") && tangled.places.cells.len() > 24);
}

/// With 1s a knight's move apart, several loops could cover more posts than one can.
#[test]
fn what_has_no_small_reason_is_left_unexplained() {
    let grid = Grid::from_fn(12, 12, |row, col| ((2 * row + col) % 5 == 0).then_some(1));
    let board = case::board(&grid);
    let answer = board.longest();
    let why = board.query().why(&answer).unwrap();
    check_sum(&board, &answer, &why);
    assert_eq!(why.status(), Status::Partial);
    assert!(why.text.ends_with("no reason was found that is small enough to draw."));
}

#[test]
fn at_a_limit_what_it_says_is_still_true() {
    let clue = |row, col| (row % 11 == 0 && col % 3 == 0).then_some(0);
    let board = case::board(&Grid::from_fn(12, 12, clue));
    let (answer, cancel) = (board.longest(), Cancel::new());
    cancel.cancel();
    let spent = [
        (Limits::new().cancel(cancel), Stop::Cancelled),
        (Limits::new().time(Duration::ZERO), Stop::Time),
    ];
    let memory = (0..40).map(|step| (Limits::new().memory(step * 5000), Stop::Memory));
    let mut cut_short = 0;
    for (limits, stop) in spent.into_iter().chain(memory) {
        let why = board.query().limits(&limits).why(&answer).unwrap();
        check_sum(&board, &answer, &why);
        assert!(why.stop == Some(stop) || stop == Stop::Memory && why.stop.is_none());
        assert_eq!(why.text.ends_with("A limit ended the search for reasons."), why.stop.is_some());
        cut_short += usize::from(why.stop.is_some() && !why.reasons.is_empty());
    }
    assert!(cut_short > 0);
}

#[test]
fn the_answer_of_another_board_is_an_error() {
    let answer = Board::blank(2, 3).unwrap().longest();
    let why = |text| Board::parse(text).unwrap().query().why(&answer);
    assert!(matches!(why("--\n--"), Err(LoopError::OffBoard(_))));
    assert!(matches!(why("0--\n---"), Err(LoopError::Clue { .. })));
}

/// The loop is only a guide: one that is too short, or that breaks the marks, misleads no reason.
#[test]
fn the_reasons_hold_whatever_loop_is_given() {
    let mut checked = 0;
    for case in case::marked(64, 300).filter(is_small) {
        let unmarked = case.board.longest();
        let shortest = case.loops.iter().min_by_key(|it| it.length()).cloned();
        for answer in shortest.map(Longest::Optimal).into_iter().chain([unmarked]) {
            let why = case.query().why(&answer).unwrap();
            assert!(why.tally.map(|tally| tally.bound) >= case.longest(), "{case}: {why:?}");
            for reason in &why.reasons {
                let fewest = fewest_missed(&case.board, &case.marks, reason);
                let claim = (reason.kind != ReasonKind::Conflict).then_some(reason.missed);
                assert!(
                    fewest.is_none() || claim.is_some() && fewest >= claim,
                    "{case}: {reason:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}
