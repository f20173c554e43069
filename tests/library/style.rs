//! Scores, styles and series, and puzzles on maps. Loops are counted by the sweep or by brute force.

use std::collections::BTreeSet;

use testkit::{Polygons, seeded};
use zombie_fences::format::Reader;
use zombie_fences::{
    Board, Cell, Clue, GenerateError, Grade, Limits, Map, Puzzle, Recipe, Symmetry, Tiling,
};

use crate::compose::{cells, make, places, refusal};
use crate::maps::map_of;

fn score(board: &Board) -> u32 {
    board.query().score().unwrap().unwrap()
}

/// The density, the fill, and the shares of 0s and 3s.
fn style(Puzzle { board, solution, .. }: &Puzzle) -> [f64; 4] {
    let (rows, cols, clues) = (board.rows(), board.cols(), board.clues().count());
    let alike = |wanted| board.clues().filter(|&(_, clue)| clue == wanted).count();
    let parts = [
        (clues, rows * cols),
        (solution.length(), (rows + 1) * (cols + 1)),
        (alike(Clue::Zero), clues),
        (alike(Clue::Three), clues),
    ];
    parts.map(|(part, whole)| part as f64 / whole as f64)
}

#[test]
fn a_score_does_not_change_when_the_board_is_mirrored_in_its_diagonal() {
    for seed in 0..20 {
        let grade = Grade::ALL[seed % 2];
        let puzzle = make(&Recipe::new(6, 8).grade(grade), seed as u64);
        let clues = cells(8, 6).map(|cell| puzzle.board.clue(Cell::new(cell.col, cell.row)));
        assert_eq!(score(&Board::new(8, 6, clues.collect()).unwrap()), puzzle.score);
    }
}

#[test]
fn more_clues_give_a_lower_score() {
    for seed in 0..6 {
        let sparse = make(&Recipe::new(8, 8).grade(Grade::Easy), seed);
        let full = make(&Recipe::new(8, 8).hiding(sparse.solution).mask(cells(8, 8)), seed);
        assert!(full.score < sparse.score, "seed {seed}");
    }
}

#[test]
fn only_a_puzzle_has_a_score() {
    for text in ["--", "00"] {
        let board = Board::parse(text).unwrap();
        assert_eq!((board.query().score(), board.query().explain().score()), (Ok(None), None));
    }
}

#[test]
fn a_range_of_scores_is_met() {
    for scores in [105..=115, 160..=170, 205..=210, 265..=275, 290..=320, 420..=440] {
        let puzzle = make(&Recipe::new(7, 7).score(scores.clone()), 1);
        assert!(scores.contains(&puzzle.score), "{puzzle:?}");
    }
    let mask = cells(7, 7).filter(|cell| (cell.row + 2 * cell.col) % 3 != 0);
    assert!((230..=260).contains(&make(&Recipe::new(7, 7).mask(mask).score(230..=260), 1).score));
}

#[test]
fn a_series_rises_evenly_and_each_puzzle_can_be_made_alone() {
    let recipe = Recipe::new(7, 7).score(210..=269).rising();
    let series = recipe.series(3, 6, &Limits::new()).unwrap();
    assert_eq!(series.len(), 6);
    for (puzzle, middle) in series.iter().zip((215..).step_by(10)) {
        assert!(puzzle.score.abs_diff(middle) <= 12, "{puzzle:?}");
        assert_eq!(
            recipe.series(puzzle.seed, 1, &Limits::new()).unwrap(),
            [make(&recipe, puzzle.seed)]
        );
    }
    assert!(series.is_sorted_by_key(|puzzle| puzzle.score));
}

#[test]
fn the_ends_of_the_published_styles_are_met() {
    for (seed, wanted) in (0..).zip([[0.35, 0.72, 0.18, 0.25], [0.51, 0.96, 0.02, 0.35]]) {
        let [density, fill, zeros, threes] = wanted.map(|share| share..=share);
        let recipe =
            Recipe::new(10, 10).density(density).fill(fill).share(0, zeros).share(3, threes);
        let got = style(&make(&recipe, seed));
        let tolerances = [0.0101, 0.0101, 0.0201, 0.0201];
        assert!((0..4).all(|it| (got[it] - wanted[it]).abs() <= tolerances[it]), "{got:?}");
    }
    let sparse = make(&Recipe::new(10, 10).density(0.3..=0.36).symmetry(Symmetry::Rotate), 1);
    assert!(style(&sparse)[0] <= 0.36);
    assert_eq!(style(&make(&Recipe::new(7, 7).share(0, 0.0..=0.0), 1))[2], 0.0);
}

#[test]
fn a_series_varies() {
    let series = Recipe::new(9, 9).varied().series(1, 12, &Limits::new()).unwrap();
    for (measure, least_spread) in [0.08, 0.12, 0.08].into_iter().enumerate() {
        let values = series.iter().map(|puzzle| style(puzzle)[measure]);
        let spread = values.clone().fold(0.0, f64::max) - values.fold(1.0, f64::min);
        assert!(spread > least_spread, "measure {measure}: {spread}");
    }
}

#[test]
fn an_easy_puzzle_has_a_three_by_a_zero() {
    let easiest = Recipe::new(7, 7).score(100..=130);
    for (seed, recipe) in
        (0..12).zip([Recipe::new(6, 6).grade(Grade::Easy), easiest].iter().cycle())
    {
        let board = make(recipe, seed).board;
        let all = |wanted| board.clues().filter(move |&(_, clue)| clue == wanted).map(|it| it.0);
        let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1;
        assert!(
            all(Clue::Zero).any(|zero| all(Clue::Three).any(|it| touch(it, zero))),
            "{board:?}"
        );
    }
}

#[test]
fn a_mask_may_leave_wide_gaps() {
    let reach = |cell: &Cell| cell.row.abs_diff(6) + cell.col.abs_diff(6);
    for reaches in [0..=6, 3..=6] {
        let mask = BTreeSet::from_iter(cells(13, 13).filter(|cell| reaches.contains(&reach(cell))));
        assert_eq!(places(&make(&Recipe::new(13, 13).mask(mask.clone()), 1).board), mask);
    }
}

#[test]
fn a_style_that_cannot_be_is_refused() {
    let (recipe, fence) = (|| Recipe::new(5, 5), make(&Recipe::new(5, 5), 0).solution);
    for (recipe, reason) in [
        (recipe().score(10..=50), "score cannot be 10 to 50: scores run from 100 to 499"),
        (recipe().score(250..=250).grade(Grade::Hard), "hard puzzles score 300 to 399"),
        (recipe().density(0.5..=0.4), "the lower end comes first"),
        (recipe().density(f64::NAN..=f64::NAN), "cannot be NaN: a share is from 0 to 1"),
        (recipe().fill(90.0..=90.0), "a share is from 0 to 1"),
        (recipe().fill(0.0..=0.0), "above 0"),
        (recipe().density(0.5..=0.5).mask(cells(5, 5)), "the mask decides"),
        (recipe().fill(0.5..=0.5).hiding(fence), "the loop decides"),
        (recipe().share(5, 0.1..=0.1), "no cell has over 4 sides"),
        (recipe().share(1, 0.6..=0.7).share(2, 0.6..=0.7), "add up to over 1"),
    ] {
        assert!(refusal(recipe).contains(reason), "{reason}");
    }
}

/// The puzzle of a recipe, whose loops are counted by a brute force if it is `small`.
fn make_map(recipe: &Recipe<Map>, seed: u64, is_small: bool) -> Puzzle<Map> {
    let puzzle =
        recipe.generate(seed, &Limits::new()).unwrap_or_else(|why| panic!("{seed}: {why}"));
    let Puzzle { board, grade, score, .. } = &puzzle;
    if is_small {
        let (posts, cells) = (board.posts().to_vec(), board.cells().to_vec());
        let loops = Polygons { posts, cells, clues: board.clues().to_vec() }.loops();
        assert_eq!(Vec::from_iter(loops.iter().map(Vec::len)), [puzzle.solution.length()]);
    }
    assert_eq!(board.query().count().unwrap().to_string(), "1");
    let explanation = board.query().explain();
    assert_eq!((explanation.grade(), explanation.score()), (Some(*grade), Some(*score)));
    puzzle
}

#[test]
fn a_puzzle_on_a_random_map_has_one_loop() {
    let mut odd = 0;
    for seed in 0..60 {
        let recipe = Recipe::on(map_of(&Polygons::small(&mut seeded(seed))));
        odd += make_map(&recipe, seed, true).solution.length() % 2;
    }
    assert!(odd > 5, "{odd}");
}

#[test]
fn every_tiling_has_puzzles_of_every_grade() {
    for (seed, &tiling) in (0..).zip(Tiling::ALL) {
        let mut maps = (2..).map(|side| tiling.map(side, side).unwrap());
        let map = maps.find(|map| map.cells().len() >= 30).unwrap();
        for &grade in Grade::ALL {
            assert_eq!(make_map(&Recipe::on(map.clone()).grade(grade), seed, false).grade, grade);
        }
    }
}

#[test]
fn a_map_takes_a_shape_a_symmetry_a_mask_a_loop_and_a_style() {
    let ring = Reader::new("###\n#.#\n###".as_bytes()).shape().unwrap();
    let recipe = Recipe::on(Tiling::Hexagons.map(6, 6).unwrap().cut(&ring).unwrap());
    let styled = recipe.clone().symmetry(Symmetry::Rotate).score(210..=260).density(0.6..=0.7);
    let Puzzle { board, solution, score, .. } = make_map(&styled, 1, false);
    let has_clue = |map: &Map| Vec::from_iter(map.clues().iter().map(Option::is_some));
    let (shown, cells) = (has_clue(&board), board.cells().len());
    let mask = Vec::from_iter((0..cells).filter(|&cell| shown[cell]).map(Cell::numbered));
    assert!(shown.iter().eq(shown.iter().rev()) && (210..=260).contains(&score));
    assert!((0.6..=0.7).contains(&(mask.len() as f64 / cells as f64)));
    assert_eq!(has_clue(&make_map(&recipe.clone().mask(mask), 2, false).board), shown);
    assert_eq!(make_map(&recipe.clone().hiding(solution.clone()), 3, false).solution, solution);

    for (recipe, why) in [
        (recipe.clone().symmetry(Symmetry::Mirror), "lacks the symmetry `mirror`: it has `rotate`"),
        (recipe.mask([Cell::numbered(99)]), "cell 99, which is off"),
    ] {
        let error = recipe.generate(0, &Limits::new()).unwrap_err();
        assert!(
            matches!(&error, GenerateError::Impossible { reason, .. } if reason.contains(why)),
            "{error}"
        );
    }
}
