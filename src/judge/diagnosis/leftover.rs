//! Is state left from the board before? Then a board is right alone, wrong after another, and
//! answered differently after a third of the same size.
//!
//! The third tells this from a program that miscounts boards or lines, which goes wrong whatever
//! the clues before. Each run is made twice, which tells it from one that is wrong by chance.

use super::finding::{Diagnosis, DiagnosisKind};
use super::subject::{CONFIRMATIONS, Run, Subject};
use crate::board::Board;

/// The boards that are put last in a run, at most.
const TRIALS: usize = 120;
/// The others that are tried in place of the board before it.
const STAND_INS: usize = 6;

pub fn diagnose(subject: &mut Subject, failure: &Run) -> Option<Diagnosis> {
    let index = failure.first_wrong().filter(|&index| index > 0 && failure.answers_each())?;
    let probes: Vec<Board> = subject.probes().collect();
    let (before, board) = (&failure.boards[..index], &failure.boards[index]);
    is_swayed(subject, before, board, &probes)?.then_some(())?;

    let mut confirmations = 0;
    for pair in probes.windows(2).filter(|pair| pair[1] != *board).take(TRIALS) {
        let swayed = is_swayed(subject, before, &pair[1], &probes)?
            || is_swayed(subject, &pair[..1], &pair[1], &probes)?;
        confirmations += usize::from(swayed);
        if confirmations == CONFIRMATIONS {
            return Some(Diagnosis::new(DiagnosisKind::StaleState, confirmations));
        }
    }
    None
}

/// Whether the clues of the boards before it make the answer for `board` wrong. `None` if the
/// program does what left-over state does not explain.
fn is_swayed(
    subject: &mut Subject,
    before: &[Board],
    board: &Board,
    probes: &[Board],
) -> Option<bool> {
    let after = |before: &[Board]| [before, std::slice::from_ref(board)].concat();
    let run = subject.ask(&after(before)).filter(Run::answers_each)?;
    match run.first_wrong() {
        Some(0) => return None,
        Some(index) if index == before.len() => {}
        _ => return Some(false),
    }
    subject.ask(&run.boards).filter(|again| *again == run)?;
    ask_twice(subject, &after(&[])).filter(Run::is_right)?;
    for nth in 0..STAND_INS {
        let others = Vec::from_iter(before.iter().map(|board| stand_in(board, nth, probes)));
        let other = ask_twice(subject, &after(&others)).filter(Run::answers_each)?;
        if other.printed.last() != run.printed.last() {
            return Some(true);
        }
    }
    Some(false)
}

fn ask_twice(subject: &mut Subject, boards: &[Board]) -> Option<Run> {
    let run = subject.ask(boards)?;
    subject.ask(boards).filter(|again| *again == run)
}

/// Another board of the same size, or itself if there are too few.
fn stand_in(board: &Board, nth: usize, probes: &[Board]) -> Board {
    let size = |board: &Board| (board.rows(), board.cols());
    let mut others = probes.iter().filter(|&probe| size(probe) == size(board) && probe != board);
    others.nth(nth).unwrap_or(board).clone()
}
