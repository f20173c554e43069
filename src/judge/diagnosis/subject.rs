//! The program under study: what it says of some boards, beside what is right.

use super::probes;
use crate::answer::Longest;
use crate::board::Board;
use crate::budget::Budget;
use crate::judge::rules::Rules;

/// A mistake is named when it has explained so many further failures, all different.
pub const CONFIRMATIONS: usize = 8;
/// It must first have had so many boards on which to be contradicted.
pub const CONTROLS: usize = 200;
/// Probes are this large if the rules allow, and no larger unless the failure is: a slow program
/// is quick on them, and every known mistake shows.
const SIDE: usize = 4;
/// Likewise for their blank cells, which are what makes backtracking slow.
const BLANKS: usize = 11;

/// A length, or -1.
pub type Answer = i64;
pub const NO_LOOP: Answer = -1;

/// A run that ended well, and printed only numbers.
#[derive(PartialEq, Eq)]
pub struct Run {
    pub boards: Vec<Board>,
    pub right: Vec<Answer>,
    /// There may be too few of these, or too many.
    pub printed: Vec<Answer>,
}

impl Run {
    pub fn is_right(&self) -> bool {
        self.printed == self.right
    }

    pub fn answers_each(&self) -> bool {
        self.printed.len() == self.boards.len()
    }

    /// The first board that is answered wrongly.
    pub fn first_wrong(&self) -> Option<usize> {
        self.right.iter().zip(&self.printed).position(|(right, printed)| right != printed)
    }
}

pub struct Subject<'a> {
    pub rules: &'a Rules,
    pub budget: &'a Budget<'a>,
    program: &'a mut dyn FnMut(&[Board]) -> Option<String>,
    side: usize,
    blanks: usize,
}

impl<'a> Subject<'a> {
    pub fn new(
        rules: &'a Rules,
        failing: &[Board],
        budget: &'a Budget<'a>,
        program: &'a mut dyn FnMut(&[Board]) -> Option<String>,
    ) -> Subject<'a> {
        let sides = failing.iter().map(|board| board.rows().max(board.cols()));
        let side = sides.fold(SIDE, usize::max).clamp(*rules.sides.start(), *rules.sides.end());
        let blanks = failing.iter().map(blanks).fold(BLANKS.max(side * side / 2), usize::max);
        Subject { rules, budget, program, side, blanks }
    }

    /// The further boards, the same at each call.
    pub fn probes(&self) -> impl Iterator<Item = Board> + use<'a> {
        let most = self.blanks;
        probes::boards(self.rules, self.side).filter(move |board| blanks(board) <= most)
    }

    pub fn ask(&mut self, boards: &[Board]) -> Option<Run> {
        self.budget.check().ok()?;
        let output = (self.program)(boards)?;
        self.read(boards, &output)
    }

    pub fn read(&self, boards: &[Board], output: &str) -> Option<Run> {
        // `+4` and `04` are wrong answers that no known mistake explains.
        let number = |word: &str| word.parse().ok().filter(|it: &Answer| it.to_string() == word);
        let printed = output.split_whitespace().map(number).collect::<Option<_>>()?;
        let right = |board: &Board| match board.query().limits(&self.budget.rest()).longest() {
            Longest::Optimal(fence) => Some(fence.length() as Answer),
            Longest::NoLoop => Some(NO_LOOP),
            Longest::Limit { .. } => None,
        };
        let right = boards.iter().map(right).collect::<Option<_>>()?;
        Some(Run { boards: boards.to_vec(), right, printed })
    }
}

fn blanks(board: &Board) -> usize {
    board.rows() * board.cols() - board.clues().count()
}
