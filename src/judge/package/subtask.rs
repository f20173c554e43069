//! The groups of secret tests. Each ends where some method gives out.

use crate::judge::rules::Rules;

/// The largest side on which every loop can be tried.
pub const BACKTRACKING: usize = 4;
/// The original contest's largest side.
pub const CONTEST: usize = 6;
/// The largest side on which the model solution takes seconds at most, whatever the clues.
pub const SWEEP: usize = 10;
/// Where groups end, if there are several. The last two need bounds as well as a search.
const LADDER: [usize; 5] = [BACKTRACKING, CONTEST, SWEEP, 14, 20];

/// The most boards in a test of a group up to the contest's size, and of one beyond it.
const SMALL_PER_TEST: usize = 1000;
const LARGE_PER_TEST: usize = 3;
pub const ALL_POINTS: usize = 100;

#[derive(Clone, Debug)]
pub struct Subtask {
    /// The sides that no earlier group has, and the boards in a test.
    pub rules: Rules,
    pub points: usize,
    pub folder: String,
}

impl Subtask {
    pub fn most_side(&self) -> usize {
        *self.rules.sides.end()
    }
}

/// One group up to the contest's size, and a ladder of them for more.
pub fn subtasks(rules: &Rules) -> Vec<Subtask> {
    let (least, most) = rules.sides.clone().into_inner();
    let rungs = LADDER.into_iter().filter(|side| most > CONTEST && (least..most).contains(side));
    let ends: Vec<usize> = rungs.chain([most]).collect();
    let share = ALL_POINTS / ends.len();
    let subtask = |(index, &end): (usize, &usize)| {
        let mut rules = rules.clone();
        rules.sides = index.checked_sub(1).map_or(least, |before| ends[before] + 1)..=end;
        rules.per_run =
            rules.per_run.min(if end > CONTEST { LARGE_PER_TEST } else { SMALL_PER_TEST });
        let folder = match ends.len() {
            1 => "data/secret".to_owned(),
            _ => format!("data/secret/subtask{}", index + 1),
        };
        let points = if end == most { ALL_POINTS - index * share } else { share };
        Subtask { rules, points, folder }
    };
    ends.iter().enumerate().map(subtask).collect()
}
