//! The input validator and its tests. Our readers forgive much; a contestant's need forgive nothing.

use super::file::{File, patched};
use super::test::input;
use crate::judge::rules::{Rules, board};

pub fn files(rules: &Rules) -> Vec<File> {
    let mut files = vec![
        File::new("input_validators/validate.cpp", source(rules)),
        File::script("validator_tests/run", include_str!("templates/test_validator.sh")),
    ];
    for (folder, inputs) in [("valid", valid(rules)), ("invalid", invalid(rules))] {
        let file = |(name, text)| File::new(format!("validator_tests/{folder}/{name}.in"), text);
        files.extend(inputs.into_iter().map(file));
    }
    files
}

fn source(rules: &Rules) -> String {
    let Rules { sides, clues, per_run, needs_clue, .. } = rules;
    let (least, most) = (sides.start(), sides.end());
    let sizes = format!("LEAST_SIDE = {least}, MOST_SIDE = {most}, MOST_BOARDS = {per_run}");
    let clues = format!("LEAST_CLUE = '{}', MOST_CLUE = '{}'", clues.start(), clues.end());
    let changes = [
        ("LEAST_SIDE = 1, MOST_SIDE = 6, MOST_BOARDS = 25", &*sizes),
        ("LEAST_CLUE = '0', MOST_CLUE = '3'", &clues),
        ("NEEDS_CLUE = false", &format!("NEEDS_CLUE = {needs_clue}")),
    ];
    patched(include_str!("templates/validate.cpp"), &changes)
}

/// So many boards that are blank but for their first cell.
fn boards(count: usize, side: usize, clue: Option<usize>) -> String {
    let one = board(side, side, |row, col| clue.filter(|_| row + col == 0));
    input(std::iter::repeat_n(&one, count))
}

fn valid(rules: &Rules) -> Vec<(&'static str, String)> {
    let (sides, clues) = (&rules.sides, &rules.clues);
    let mut inputs = vec![
        ("least", boards(1, *sides.start(), Some(*clues.start()))),
        ("most", boards(rules.per_run, *sides.end(), Some(*clues.end()))),
    ];
    inputs.extend((!rules.needs_clue).then(|| ("no_clue", boards(1, *sides.start(), None))));
    inputs
}

/// Each is one change away from a valid input.
fn invalid(rules: &Rules) -> Vec<(&'static str, String)> {
    let (least, most) = rules.sides.clone().into_inner();
    let clue = *rules.clues.start();
    let good = boards(1, most, Some(clue));
    let (_, rows) = good.split_once('\n').expect("a side comes first");
    let town = good.strip_suffix("0\n").expect("a 0 comes last");
    let first_cell = |text: &str| format!("{most}\n{text}{}", &rows[1..]);
    let square = |side: usize| {
        format!("{side}\n{}\n0\n", format!("{}\n", clue.to_string().repeat(side)).repeat(side))
    };
    let mut inputs = vec![
        ("empty", String::new()),
        ("no_board", "0\n".to_owned()),
        ("too_many_boards", town.repeat(rules.per_run + 1) + "0\n"),
        ("side_too_large", square(most + 1)),
        ("side_with_zero", format!("0{good}")),
        ("side_with_sign", format!("+{good}")),
        ("side_twice", format!("{most} {good}")),
        ("side_overflows", format!("{}\n{rows}", (1 << 32) + most as u64)),
        ("no_side", rows.to_owned()),
        ("clue_too_large", first_cell(&(rules.clues.end() + 1).to_string())),
        ("dot_for_blank", first_cell(".")),
        ("space_for_blank", first_cell(" ")),
        ("dash_for_blank", first_cell("\u{2013}")),
        ("nul_for_blank", first_cell("\0")),
        ("short_row", first_cell("")),
        ("long_row", first_cell("--")),
        ("spaced_cells", first_cell(&format!("{clue} "))),
        ("missing_row", format!("{most}\n{}", &rows[most + 1..])),
        ("extra_row", format!("{most}\n{}{rows}", &rows[..=most])),
        ("byte_order_mark", format!("\u{feff}{good}")),
        ("comment", format!("# a town\n{good}")),
        ("indented", format!(" {good}")),
        ("trailing_space", good.replacen('\n', " \n", 1)),
        ("trailing_tab", good.replace("\n\n", "\t\n\n")),
        ("carriage_returns", good.replace('\n', "\r\n")),
        ("empty_line_first", format!("\n{good}")),
        ("empty_line_after_side", good.replacen('\n', "\n\n", 1)),
        ("empty_line_missing", good.replace("\n\n", "\n")),
        ("empty_line_twice", good.replace("\n\n", "\n\n\n")),
        ("empty_line_last", format!("{good}\n")),
        ("no_final_zero", town.to_owned()),
        ("final_zero_twice", format!("{town}0 0\n")),
        ("no_final_line_break", good.trim_end().to_owned()),
        ("board_after_the_end", good.repeat(2)),
    ];
    inputs.extend((least > 1).then(|| ("side_too_small", square(least - 1))));
    inputs.extend((clue > 0).then(|| ("clue_too_small", boards(1, most, Some(clue - 1)))));
    inputs.extend(rules.needs_clue.then(|| ("no_clue", boards(1, most, None))));
    inputs
}
