//! Generated and repaired puzzles. Their loops are counted by the sweep, which had no part in them.

use std::collections::BTreeSet;
use std::time::Duration;

use zombie_fences::{
    Board, Cell, Clue, GenerateError, Grade, Limits, Mend, Puzzle, Recipe, Repair, Solution, Stop,
    Symmetry, Technique,
};

use crate::case;

fn has_one_loop(board: &Board) -> bool {
    board.query().count().unwrap().to_string() == "1"
}

/// The puzzle of a recipe, with all that any puzzle promises checked.
pub fn make(recipe: &Recipe, seed: u64) -> Puzzle {
    let puzzle =
        recipe.generate(seed, &Limits::new()).unwrap_or_else(|why| panic!("{recipe:?}: {why}"));
    assert!(has_one_loop(&puzzle.board), "{puzzle:?}");
    let explanation = puzzle.board.query().explain();
    assert_eq!(explanation.solution(), &Solution::Unique(puzzle.solution.clone()));
    assert_eq!((explanation.grade(), puzzle.seed), (Some(puzzle.grade), seed));
    assert_eq!(explanation.score(), Some(puzzle.score));
    puzzle
}

pub fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

pub fn places(board: &Board) -> BTreeSet<Cell> {
    board.clues().map(|(cell, _)| cell).collect()
}

fn with(board: &Board, cell: Cell, clue: Option<Clue>) -> Board {
    let mut board = board.clone();
    board.set_clue(cell, clue);
    board
}

pub fn refusal(recipe: Recipe) -> String {
    match recipe.generate(0, &Limits::new()) {
        Err(GenerateError::Impossible { reason: why, .. }) => why,
        other => panic!("{other:?}"),
    }
}

#[test]
fn puzzles_have_their_grade_and_look_well_made() {
    let mut loops = BTreeSet::new();
    for (seed, &grade) in (0..10).flat_map(|seed| Grade::ALL.iter().map(move |grade| (seed, grade)))
    {
        let Puzzle { board, solution, grade: got, .. } =
            make(&Recipe::new(10, 10).grade(grade), seed);
        assert_eq!(got, grade);
        assert!(solution.length() >= 90, "the loop fills the board");
        let is_zero = |row, col| board.clue(Cell::new(row, col)) == Some(Clue::Zero);
        assert!(!cells(10, 10).any(|Cell { row, col }| is_zero(row, col)
            && (is_zero(row + 1, col) || is_zero(row, col + 1))));
        let explanation = board.query().explain();
        let way_in =
            explanation.steps().iter().take_while(|step| step.technique.grade() == Grade::Easy);
        assert!(way_in.map(|step| step.walls.len()).sum::<usize>() >= 4);
        assert!(explanation.steps().iter().all(|step| step.technique <= Technique::WhatIf));
        assert!(loops.insert(solution), "no two are alike");
    }
}

#[test]
fn no_clue_is_to_spare() {
    for &grade in &Grade::ALL[..3] {
        let board = make(&Recipe::new(7, 8).grade(grade), 5).board;
        for cell in places(&board) {
            assert!(
                with(&board, cell, None)
                    .query()
                    .grade()
                    .unwrap()
                    .grade()
                    .is_none_or(|it| it > grade)
            );
        }
    }
}

#[test]
fn every_small_size_has_puzzles() {
    for Cell { row, col } in cells(6, 6).chain([Cell::new(0, 29), Cell::new(29, 1)]) {
        make(&Recipe::new(row + 1, col + 1), 1);
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let board = make(&Recipe::new(5, 5).grade(Grade::Hard), 1).board;
    assert_eq!(board, Board::parse("23-3-\n--23-\n2--2-\n2----\n-123-").unwrap());
}

#[test]
fn clues_stand_symmetrically() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, &[Image]); 6] = [
        (Symmetry::Rotate, &[|row, col| (6 - row, 6 - col)]),
        (Symmetry::Quarter, &[|row, col| (col, 6 - row)]),
        (Symmetry::Mirror, &[|row, col| (row, 6 - col)]),
        (Symmetry::Flip, &[|row, col| (6 - row, col)]),
        (Symmetry::Both, &[|row, col| (row, 6 - col), |row, col| (6 - row, col)]),
        (Symmetry::Diagonal, &[|row, col| (col, row)]),
    ];
    for (symmetry, images) in images {
        let places =
            places(&make(&Recipe::new(7, 7).grade(Grade::Hard).symmetry(symmetry), 2).board);
        for image in images {
            let moved = places.iter().map(|cell| image(cell.row, cell.col));
            assert_eq!(places, moved.map(|(row, col)| Cell::new(row, col)).collect());
        }
    }
}

#[test]
fn clues_stand_on_the_mask() {
    let mask: BTreeSet<Cell> =
        cells(8, 8).filter(|cell| (cell.row / 2 + cell.col / 2) % 2 == 0).collect();
    for &grade in Grade::ALL {
        let puzzle = make(&Recipe::new(8, 8).grade(grade).mask(mask.clone()), 3);
        assert_eq!((places(&puzzle.board), puzzle.grade), (mask.clone(), grade));
    }
}

#[test]
fn any_technique_can_be_asked_for() {
    for &technique in Technique::ALL.iter().filter(|&&it| it <= Technique::WhatIf) {
        let puzzle = make(&Recipe::new(9, 9).needs(technique), 4);
        assert_eq!(puzzle.grade, technique.grade());
        assert!(
            puzzle.board.query().explain().steps().iter().any(|step| step.technique == technique)
        );
    }
}

#[test]
fn a_given_loop_is_hidden() {
    let fence = make(&Recipe::new(8, 8).grade(Grade::Easy), 6).solution;
    for &grade in Grade::ALL {
        let puzzle = make(&Recipe::new(8, 8).grade(grade).hiding(fence.clone()), 7);
        assert_eq!((puzzle.solution, puzzle.grade), (fence.clone(), grade));
    }
    assert!(
        refusal(Recipe::new(7, 8).hiding(fence.clone())).starts_with("the loop does not fit 7x8")
    );
    let whole = Recipe::new(8, 8).hiding(fence).mask(cells(8, 8));
    assert_eq!(make(&whole, 0).board.clues().count(), 64);
    assert!(refusal(whole.grade(Grade::Expert)).contains("is easier than expert"));
}

#[test]
fn what_cannot_be_met_ends_with_the_reason() {
    let (recipe, corner) = (|| Recipe::new(4, 5), [Cell::new(0, 0)]);
    let twin = Board::parse("32\n23").unwrap().solve().first().unwrap().clone();
    for (recipe, reason) in [
        (Recipe::new(0, 5), "a board has 1 to 512 cells a side"),
        (recipe().symmetry(Symmetry::Quarter), "needs a square board"),
        (recipe().grade(Grade::Easy).needs(Technique::Parity), "is hard at least"),
        (recipe().needs(Technique::Search), "cannot be asked for"),
        (recipe().mask([]), "no place for a clue"),
        (recipe().mask([Cell::new(4, 0)]), "row 5, column 1, which is off"),
        (recipe().mask(corner).symmetry(Symmetry::Rotate), "but not row 4, column 5"),
        (Recipe::new(2, 2).hiding(twin), "another loop has the same clues"),
    ] {
        assert!(refusal(recipe).contains(reason), "{reason}");
    }
    let gave_up = Recipe::new(1, 2).grade(Grade::Hard).generate(0, &Limits::new());
    assert!(
        matches!(gave_up, Err(GenerateError::GaveUp { reason: why, .. }) if why.contains("easier than hard"))
    );
    let no_time = Limits::new().time(Duration::ZERO);
    assert_eq!(Recipe::new(9, 9).generate(0, &no_time), Err(GenerateError::Limit(Stop::Time)));
}

/// The repair of a board, with all that any repair promises checked.
fn repaired(board: &Board) -> Repair {
    let repair = board.query().repair();
    if let Some(Mend { changes, board: mended, solution, .. }) = repair.mend() {
        let changed = changes.iter().fold(board.clone(), |board, &(cell, clue)| {
            assert_ne!(board.clue(cell), Some(clue));
            with(&board, cell, Some(clue))
        });
        assert!(changed == *mended && has_one_loop(mended), "{board:?}");
        assert_eq!(mended.solve().first(), Some(solution));
    }
    if let Repair::NoLoop { conflict, .. } = &repair {
        let blank = Board::blank(board.rows(), board.cols()).unwrap();
        let bare = conflict.iter().fold(blank, |bare, &cell| with(&bare, cell, board.clue(cell)));
        assert_eq!(bare.solve(), Solution::NoLoop, "{board:?}");
        assert!(conflict.iter().all(|&cell| with(&bare, cell, None).solve() != Solution::NoLoop));
    }
    repair
}

#[test]
fn a_repair_is_proper_and_one_change_is_found_if_one_will_do() {
    let mut kinds = [0; 3];
    for case in
        case::tiny().step_by(97).chain(case::traps().step_by(3)).chain(case::seeded(72, 250))
    {
        let (board, repair) = (&case.board, repaired(&case.board));
        let kind = match repair {
            Repair::NoLoop { .. } => 0,
            Repair::Unique(_) => 1,
            _ => 2,
        };
        assert_eq!(kind, case.loops.len().min(2), "{case}");
        kinds[kind] += 1;
        let Some(mend) = repair.mend().filter(|mend| mend.changes.len() > 1) else { continue };
        let may_change = |&cell: &Cell| case.loops.is_empty() || board.clue(cell).is_none();
        for cell in cells(board.rows(), board.cols()).filter(may_change) {
            let is_mended =
                |clue| matches!(with(board, cell, Some(clue)).solve(), Solution::Unique(_));
            assert!(!(0..5).filter_map(Clue::new).any(is_mended), "{case}: {mend:?}");
        }
    }
    assert!(kinds.iter().all(|&count| count > 20), "{kinds:?}");
}

#[test]
fn a_damaged_puzzle_takes_no_more_changes_than_the_damage() {
    for seed in 0..12 {
        let board = make(&Recipe::new(10, 10), seed).board;
        let mut victims = board.clues().skip(seed as usize).step_by(9).take(3);
        let gappy = victims
            .by_ref()
            .take(2)
            .fold(board.clone(), |board, (cell, _)| with(&board, cell, None));
        let added = repaired(&gappy).mend().map_or(Vec::new(), |mend| mend.changes.clone());
        assert!(added.len() <= 2 && added.iter().all(|&(cell, _)| gappy.clue(cell).is_none()));
        let (cell, clue) = victims.next().unwrap();
        let typo = with(&board, cell, Clue::new((clue.walls() + 2) % 4));
        if let Repair::NoLoop { mend, .. } = repaired(&typo) {
            assert_eq!(mend.changes.len(), 1);
        }
    }
}

#[test]
fn loops_that_no_clue_tells_apart_take_a_change() {
    let twins = Board::parse("32\n23").unwrap();
    assert!(matches!(repaired(&twins), Repair::Multiple { mend, .. } if mend.changes.len() <= 3));
}

#[test]
fn sparse_and_hopeless_drafts_are_mended() {
    case::grids(73, 7..=9, 7..=9).take(25).for_each(|grid| _ = repaired(&case::board(&grid)));
    let blank = repaired(&Board::blank(9, 9).unwrap());
    assert_eq!(blank.mend().unwrap().changes, [(Cell::new(0, 0), Clue::Four)]);
}

#[test]
fn conflicts_are_apart_minimal_and_all_there_is() {
    let only = |board: &Board, keep: &dyn Fn(Cell) -> bool| {
        let mut rest = board.clone();
        board
            .clues()
            .filter(|&(cell, _)| !keep(cell))
            .for_each(|(cell, _)| rest.set_clue(cell, None));
        rest.solve().first().is_some()
    };
    let mut several = 0;
    for case in case::seeded(77, 400) {
        let (board, found) = (&case.board, case.board.query().conflicts());
        let all = found.sets.concat();
        assert_eq!((found.sets.is_empty(), found.stop), (!case.loops.is_empty(), None), "{case}");
        assert!(only(board, &|cell| !all.contains(&cell)), "{case}");
        assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "{case}");
        for set in &found.sets {
            assert!(!only(board, &|cell| set.contains(&cell)), "{case}");
            assert!(set.iter().all(|&out| only(board, &|it| it != out && set.contains(&it))));
        }
        several += usize::from(found.sets.len() > 1);
    }
    assert!(several > 3, "{several}");
}
