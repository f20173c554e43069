//! Which boards go into which tests.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::SeedableRng;

use super::hard;
use super::setter::{Cancelled, Setter, Shelf, varied};
use super::subtask::{BACKTRACKING, CONTEST, SWEEP, Subtask};
use super::test::{Case, Test};
use super::trap::{TRAPS, Trap, bait};
use crate::board::Board;
use crate::compose::Random;
use crate::judge::rules::{Rules, size};
use crate::judge::{fixed, random};

/// The boards that we would like for each trap in each group.
const WITNESSES: usize = 3;
/// The cells of all the small boards in which to look for the picture and the traps.
const POOL_CELLS: usize = 24_000;
/// No answer is that of more than one in so many of a group's random boards.
const VARIETY: usize = 8;
/// The random boards that are tried for each that is wanted.
const PATIENCE: usize = 10;

/// A user's own board, and what to call it.
pub type Own = (String, Board);

pub struct Data {
    pub samples: Vec<Test>,
    /// What each board of the samples teaches, after the first, which is the statement's picture.
    pub lessons: Vec<&'static str>,
    pub groups: Vec<Group>,
    /// Those that are sprung in every group.
    pub traps: Vec<&'static Trap>,
    /// One of the user's own boards had no proved answer.
    pub lacks_own: bool,
}

pub struct Group {
    pub subtask: Subtask,
    pub tests: Vec<Test>,
}

impl Data {
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.samples.iter().chain(self.groups.iter().flat_map(|group| &group.tests))
    }
}

/// Boards go to the first that asks: the user's own tests, the picture, the traps, and the rest.
pub fn choose(
    setter: &mut Setter,
    subtasks: &[Subtask],
    own: &[Own],
    random: usize,
    seed: u64,
) -> Result<Data, Cancelled> {
    let shelf = |folder, per_test| Shelf { folder, per_test, tests: Vec::new() };
    let mut shelves = Vec::from_iter(subtasks.iter().map(|it| shelf(&it.folder, it.rules.per_run)));
    let own = own_cases(setter, own)?;
    let lacks_own = own.iter().any(|(_, case)| case.is_none());

    let first = &subtasks[0].rules;
    let pool = small_boards(first);
    let pictured = pictured(setter, &pool)?;
    let (mut taught, mut lessons, mut traps) = (Vec::new(), Vec::new(), Vec::new());
    for trap in TRAPS.iter().filter(|_| *first.sides.start() <= SWEEP) {
        let (limits, count) = (setter.limits, WITNESSES * shelves.len() + 1);
        let springs = |case: &Case| (trap.is_sprung_by)(case, limits);
        let mut cases = setter.pick(trap.name, pool.iter().cloned(), count, springs)?;
        cases.sort_by_key(|case| size(&case.board));
        if let Some(lesson) = trap.lesson.filter(|_| cases.len() > shelves.len()) {
            taught.push(cases.remove(0));
            lessons.push(lesson);
        }
        traps.extend((cases.len() >= shelves.len()).then_some(trap));
        let purpose = format!("Catches a program that {}", trap.mistake);
        for (index, shelf) in shelves.iter_mut().enumerate() {
            let dealt = cases.iter().skip(index).step_by(subtasks.len()).cloned();
            shelf.add(trap.name, &purpose, &Vec::from_iter(dealt));
        }
    }
    let mut samples = shelf("data/sample", first.per_run);
    samples.add("picture", "The town of the statement's picture", &pictured);
    samples.add("lessons", "Towns that the statement explains, one for each rule", &taught);

    // Every group gets as many random tests, however many boards a test of it holds.
    let share = random.div_ceil(subtasks.len());
    let mut groups = Vec::new();
    for (subtask, mut shelf) in subtasks.iter().zip(shelves) {
        let rules = &subtask.rules;
        let count = share.saturating_mul(rules.per_run).div_ceil(first.per_run);
        fill(setter, &mut shelf, rules, count, seed)?;
        for (name, case) in &own {
            let case = case.iter().filter(|case| rules.sides.contains(&case.board.rows()));
            shelf.add("own", &format!("The setter's own: {name}"), &Vec::from_iter(case.cloned()));
        }
        groups.push(Group { subtask: subtask.clone(), tests: shelf.tests });
    }
    Ok(Data { samples: samples.tests, lessons, groups, traps, lacks_own })
}

/// Each with its answer, if that is proved. One that repeats another is left out.
fn own_cases<'a>(
    setter: &mut Setter,
    own: &'a [Own],
) -> Result<Vec<(&'a str, Option<Case>)>, Cancelled> {
    let (mut names, mut cases) = (HashMap::new(), Vec::new());
    for (name, board) in own {
        if let Some(earlier) = names.get(board) {
            setter.left_out.push(format!("{name}: it repeats {earlier}"));
        } else {
            names.insert(board, name);
            cases.push((name.as_str(), setter.pick(name, [board.clone()], 1, |_| true)?.pop()));
        }
    }
    Ok(cases)
}

/// The boards for samples and traps, which no seed changes. Every fourth is a bait.
fn small_boards(rules: &Rules) -> Vec<Board> {
    let most = BACKTRACKING.clamp(*rules.sides.start(), *rules.sides.end());
    let count = (POOL_CELLS / most.max(BACKTRACKING).pow(2)).max(10);
    let mut rng = Random::seed_from_u64(0);
    let or_bait = |(index, board)| if index % 4 == 3 { bait(most, &mut rng) } else { board };
    fixed::admitted(rules, random::boards(rules, most, 0).take(count).enumerate().map(or_bait))
}

/// A board for the picture: if there is one, with clues of several kinds and loops of several lengths.
fn pictured(setter: &mut Setter, pool: &[Board]) -> Result<Vec<Case>, Cancelled> {
    let limits = setter.limits;
    let is_telling = |case: &Case| {
        let side = case.board.rows();
        let clues = Vec::from_iter(case.board.clues().map(|(_, clue)| clue));
        (side..=side * side / 2).contains(&clues.len())
            && clues.iter().any(|&clue| clue != clues[0])
            && !case.is_full()
            && case.shorter_loop(limits).is_some()
    };
    let wishes: [&dyn Fn(&Case) -> bool; 3] = [&is_telling, &|it| it.longest.is_some(), &|_| true];
    let mut largest_first = pool.to_vec();
    largest_first.sort_by_key(|board| Reverse(board.rows()));
    for wish in wishes {
        let cases = setter.pick("picture", largest_first.iter().cloned(), 1, wish)?;
        if !cases.is_empty() {
            return Ok(cases);
        }
    }
    Ok(Vec::new())
}

/// Adds a group's edge cases, so many `random` boards, and its hard boards.
fn fill(
    setter: &mut Setter,
    shelf: &mut Shelf,
    rules: &Rules,
    random: usize,
    seed: u64,
) -> Result<(), Cancelled> {
    let (folder, side) = (shelf.folder, *rules.sides.end());
    let name = |kind: &str| format!("{folder}: a board of the kind `{kind}`");
    // On a large board nearly every pattern has one of two answers, so a few of them will do.
    let (quota, per_test) = if side > CONTEST { (2, 1) } else { (usize::MAX, rules.per_run) };
    let mut hard = Vec::new();
    for kind in hard::kinds(rules, seed) {
        let mut is_fresh = varied(quota);
        let wants = |case: &Case| (case.longest.is_some() || !kind.needs_loop) && is_fresh(case);
        let cases = setter.pick(&name(kind.name), kind.boards, usize::MAX, wants)?;
        hard.push((kind.name, kind.purpose, cases));
    }

    let edge_cases = fixed::edge_cases(rules).flatten();
    let cases = setter.pick(&name("edge"), edge_cases, usize::MAX, varied(quota))?;
    let purpose = "Edge cases: no clue, or one clue in a corner, along a line or in every cell";
    shelf.add("edge", purpose, &cases);

    let boards = random::boards(rules, side, seed).take(random.saturating_mul(PATIENCE));
    let cases = setter.pick(&name("random"), boards, random, varied(random.div_ceil(VARIETY)))?;
    shelf.add("random", "Random: some clues of one loop or of two, or scattered clues", &cases);

    shelf.per_test = per_test;
    hard.iter().for_each(|(name, purpose, cases)| shelf.add(name, purpose, cases));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Limits;

    #[test]
    fn every_trap_has_a_board_for_the_samples_and_for_each_of_six_groups() {
        let (limits, pool) =
            (Limits::new(), small_boards(&Rules::new(1..=4, 0..=3).unwrap().square(true)));
        let mut setter = Setter::new(&limits);
        for trap in &TRAPS {
            let springs = |case: &Case| (trap.is_sprung_by)(case, &limits);
            let cases = setter.pick(trap.name, pool.clone(), WITNESSES * 6 + 1, springs);
            assert!(cases.is_ok_and(|cases| cases.len() > 6), "{}", trap.name);
        }
    }
}
