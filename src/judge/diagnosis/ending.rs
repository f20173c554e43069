//! Does the program take a row of clues for the 0 that ends the input? Then it is right on all
//! other boards, and its answers stop at such a row, wherever in a run that is put.

use std::collections::HashSet;

use super::finding::{Diagnosis, DiagnosisKind};
use super::subject::{CONFIRMATIONS, CONTROLS, Run, Subject};
use crate::board::{Board, Clue};

/// Whether a reader takes this row for the end.
type Reader = fn(&[Option<Clue>]) -> bool;

const ZERO: Option<Clue> = Some(Clue::Zero);
const READERS: [Reader; 5] = [
    // It compares the line with "0", or looks at its first character.
    |row| row == [ZERO],
    |row| row[0] == ZERO,
    // It parses the line as a number: with no sign, or with a blank for a minus.
    is_zero,
    |row| is_zero(unsigned(row)),
    // It parses as much of the line as is a number, like `scanf`.
    |row| unsigned(row).split(Option::is_none).next().is_some_and(is_zero),
];

fn is_zero(digits: &[Option<Clue>]) -> bool {
    !digits.is_empty() && digits.iter().all(|&digit| digit == ZERO)
}

fn unsigned(row: &[Option<Clue>]) -> &[Option<Clue>] {
    row.strip_prefix(&[None]).unwrap_or(row)
}

pub fn diagnose(subject: &mut Subject, failure: &Run) -> Option<Diagnosis> {
    let mut readers = READERS.into_iter().filter(|&reader| is_cut_by(reader, failure));
    let confirmations = readers.find_map(|reader| confirm(subject, reader, failure))?;
    Some(Diagnosis::new(DiagnosisKind::ZeroAsEnd, confirmations))
}

fn confirm(subject: &mut Subject, reader: Reader, failure: &Run) -> Option<usize> {
    let probes = failure.boards.iter().cloned().chain(subject.probes());
    let (ends, controls): (Vec<_>, Vec<_>) = probes.partition(|board| has_end(reader, board));
    let mut cut = HashSet::from([failure.boards.clone()]);
    // Each run has one of the `ends`, at a place that varies, and boards after it if it may.
    for (index, boards) in controls.chunks_exact(3).take(2 * CONFIRMATIONS).enumerate() {
        let (before, after) = boards.split_at(index % 3);
        let boards = [before, &[ends[index % ends.len()].clone()], after].concat();
        let run =
            subject.rules.runs(boards).find(|run| run.iter().any(|it| has_end(reader, it)))?;
        let run = subject.ask(&run)?;
        // Only a missing answer shows that it stopped.
        if !run.answers_each() {
            cut.insert(is_cut_by(reader, &run).then_some(run.boards)?);
        } else if !has_end(reader, run.boards.last()?) {
            return None;
        }
    }
    let confirmations = Some(cut.len() - 1).filter(|&count| count >= CONFIRMATIONS)?;
    for boards in subject.rules.runs(controls.into_iter().take(CONTROLS)) {
        subject.ask(&boards).filter(Run::is_right)?;
    }
    Some(confirmations)
}

fn has_end(reader: Reader, board: &Board) -> bool {
    (0..board.rows()).any(|row| reader(board.row(row)))
}

/// Whether the answers are right up to the first false end, and stop there. The board that was
/// half read may have an answer, of any kind.
fn is_cut_by(reader: Reader, run: &Run) -> bool {
    run.boards.iter().position(|board| has_end(reader, board)).is_some_and(|end| {
        run.printed.starts_with(&run.right[..end])
            && run.printed.len() <= end + 1
            && !run.is_right()
    })
}
