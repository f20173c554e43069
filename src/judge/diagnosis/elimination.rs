//! Mistakes within one board. We start with every theory, and strike out each that an answer
//! contradicts. What all the survivors agree on is the diagnosis.
//!
//! What a program takes for a loop, and what it prints when it finds none, are separate questions.
//! Each has its own list, so a program that is wrong about both is still understood.

use std::collections::HashSet;

use super::finding::{Diagnosis, DiagnosisKind};
use super::subject::{Answer, CONFIRMATIONS, CONTROLS, NO_LOOP, Run, Subject};
use super::theory::Theory;
use crate::answer::Solution;
use crate::board::{Board, Clue, Marks};
use crate::budget::Budget;

/// A program that misses the longest loop on fewer than one in so many boards with several loops
/// does look for it, and has some other fault.
const OFTEN: usize = 10;

/// What a program prints when it finds no loop.
#[derive(Clone, Copy)]
enum Fallback {
    Right,
    ZeroIfEmptyFits,
    Zero,
}

impl Fallback {
    fn answer(self, board: &Board) -> Answer {
        match self {
            Fallback::ZeroIfEmptyFits if board.clues().all(|(_, clue)| clue == Clue::Zero) => 0,
            Fallback::Zero => 0,
            _ => NO_LOOP,
        }
    }

    fn kind(self) -> Option<DiagnosisKind> {
        match self {
            Fallback::Right => None,
            Fallback::ZeroIfEmptyFits => Some(DiagnosisKind::EmptyLoop),
            Fallback::Zero => Some(DiagnosisKind::ZeroForNone),
        }
    }
}

pub fn diagnose(subject: &mut Subject, failure: &Run) -> Option<Diagnosis> {
    let (budget, index) = (subject.budget, failure.first_wrong()?);
    let (board, right, printed) =
        (&failure.boards[index], failure.right[index], failure.printed[index]);
    let mut survivors = Survivors::new();
    survivors.hear(failure, budget)?;

    // A flag left from the board before can mimic a theory on every board but a run's first.
    if index > 0 {
        subject.ask(std::slice::from_ref(board)).filter(|alone| alone.printed == [printed])?;
    }

    let mut evidence = Evidence::default();
    let probes = subject.probes().filter(|probe| !failure.boards.contains(probe));
    for boards in subject.rules.runs(probes) {
        let run = subject.ask(&boards)?;
        survivors.hear(&run, budget)?;
        evidence.add(&run, budget);
        if evidence.boards >= CONTROLS && evidence.like(printed) >= CONFIRMATIONS {
            break;
        }
    }

    let mut others = survivors.agreed(&evidence);
    let (kind, false_loop) = if printed == 0 {
        (survivors.fallbacks[0].kind()?, None)
    } else {
        let theory = survivors.theories[0];
        let walls = theory.explain(board, right, printed, budget)?;
        let kind =
            if touches(&walls) { DiagnosisKind::Touching } else { *theory.kinds().first()? };
        (kind, Some(walls))
    };
    others.remove(others.iter().position(|&other| other == kind)?);
    Some(Diagnosis { kind, others, false_loop, confirmations: evidence.like(printed) })
}

/// Neither list is empty.
struct Survivors {
    theories: Vec<Theory>,
    fallbacks: Vec<Fallback>,
}

impl Survivors {
    fn new() -> Survivors {
        let fallbacks = vec![Fallback::Right, Fallback::ZeroIfEmptyFits, Fallback::Zero];
        Survivors { theories: Theory::all(), fallbacks }
    }

    /// Strikes out what the run contradicts. `None` if that leaves no account of the program.
    fn hear(&mut self, run: &Run, budget: &Budget) -> Option<()> {
        run.answers_each().then_some(())?;
        for ((board, &right), &printed) in run.boards.iter().zip(&run.right).zip(&run.printed) {
            let found = if printed > 0 { printed } else { NO_LOOP };
            self.fallbacks.retain(|fallback| printed > 0 || fallback.answer(board) == printed);
            self.theories.retain(|theory| theory.explain(board, right, found, budget).is_some());
        }
        (!self.theories.is_empty() && !self.fallbacks.is_empty()).then_some(())
    }

    /// The mistakes that every survivor makes, and that were seen often enough.
    fn agreed(&self, evidence: &Evidence) -> Vec<DiagnosisKind> {
        let mut kinds = self.theories[0].kinds();
        kinds.retain(|kind| {
            let share =
                if *kind == DiagnosisKind::FirstLoop { evidence.choices / OFTEN } else { 0 };
            evidence.lengths >= CONFIRMATIONS.max(share)
                && self.theories.iter().all(|theory| theory.kinds().contains(kind))
        });
        if let [fallback] = self.fallbacks[..]
            && evidence.zeros >= CONFIRMATIONS
        {
            kinds.extend(fallback.kind());
        }
        kinds
    }
}

/// The probes that were answered, and those with a wrong length or a 0.
#[derive(Default)]
struct Evidence {
    boards: usize,
    /// Those with several loops.
    choices: usize,
    lengths: usize,
    zeros: usize,
}

impl Evidence {
    fn add(&mut self, run: &Run, budget: &Budget) {
        let solutions = run.boards.iter().map(|board| board.query().limits(&budget.rest()).solve());
        self.choices += solutions.filter(|it| matches!(it, Solution::Multiple { .. })).count();
        for (&right, &printed) in run.right.iter().zip(&run.printed) {
            self.boards += 1;
            self.lengths += usize::from(printed > 0 && printed != right);
            self.zeros += usize::from(printed == 0);
        }
    }

    /// The wrong answers of the same sort as this one.
    fn like(&self, printed: Answer) -> usize {
        if printed == 0 { self.zeros } else { self.lengths }
    }
}

/// Whether four of the walls of an outline meet at a post: it then has fewer posts than walls.
fn touches(walls: &Marks) -> bool {
    let posts: HashSet<_> = walls.iter().flat_map(|(wall, _)| wall.ends()).collect();
    posts.len() < walls.iter().count()
}
