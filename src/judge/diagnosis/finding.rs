//! A diagnosis, and its words.

use std::fmt;

use crate::board::Marks;

/// A mistake that programs are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagnosisKind {
    /// The walls may form several loops.
    SeveralLoops,
    /// Four walls may meet at a post.
    Touching,
    /// A drawing with no wall counts as a loop of length 0.
    EmptyLoop,
    /// The answer for every board with no loop is 0.
    ZeroForNone,
    /// A loop counts once it closes, though some clues lack walls.
    UncheckedClues,
    /// A clue of 0 is read as a blank.
    ZeroAsBlank,
    /// A row of clues is read as the 0 that ends the input.
    ZeroAsEnd,
    /// The answer is the length of some loop, and often not of the longest.
    FirstLoop,
    /// An answer depends on the boards before it.
    StaleState,
}

impl DiagnosisKind {
    /// Its name in JSON, such as `several_loops`.
    pub fn name(self) -> &'static str {
        match self {
            Self::SeveralLoops => "several_loops",
            Self::Touching => "touching",
            Self::EmptyLoop => "empty_loop",
            Self::ZeroForNone => "zero_for_none",
            Self::UncheckedClues => "unchecked_clues",
            Self::ZeroAsBlank => "zero_as_blank",
            Self::ZeroAsEnd => "zero_as_end",
            Self::FirstLoop => "first_loop",
            Self::StaleState => "stale_state",
        }
    }

    /// What the program does, and then what it should.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::SeveralLoops => [
                "allows several loops",
                "The walls must form one loop, with none beside it or inside it.",
            ],
            Self::Touching => {
                ["lets the loop touch itself", "A post has two walls or none, never four."]
            }
            Self::EmptyLoop => [
                "counts the empty loop",
                "A drawing with no wall is no loop, even if it meets every clue.",
            ],
            Self::ZeroForNone => ["prints 0 when there is no loop", "The answer then is -1."],
            Self::UncheckedClues => [
                "leaves clues unchecked when the loop closes",
                "Every clue needs all its walls, however far it is from the loop.",
            ],
            Self::ZeroAsBlank => {
                ["takes a 0 for a blank", "A 0 is a clue: it forbids all four walls."]
            }
            Self::ZeroAsEnd => {
                ["takes a clue of 0 for the end of the input", "Only a size of 0 ends it."]
            }
            Self::FirstLoop => [
                "finds a loop, but often not the longest",
                "Does it stop at the first, or fail to keep the longer of two?",
            ],
            Self::StaleState => [
                "keeps state from the board before",
                "Reset every table and every best length for each board.",
            ],
        }
    }
}

/// Why a program is wrong. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistake that explains the failure.
    pub kind: DiagnosisKind,
    /// Other mistakes, without which the further boards are not explained.
    pub others: Vec<DiagnosisKind>,
    /// Walls that the program would take for a loop of the first board that it got wrong, as many
    /// as it printed. `None` for a mistake that has no such walls.
    pub false_loop: Option<Marks>,
    /// The further inputs on which the program went wrong just as this mistake would.
    pub confirmations: usize,
}

impl Diagnosis {
    pub(super) fn new(kind: DiagnosisKind, confirmations: usize) -> Diagnosis {
        Diagnosis { kind, others: Vec::new(), false_loop: None, confirmations }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [habit, advice] = self.kind.words();
        write!(f, "The program {habit}. {advice}")?;
        self.others.iter().try_for_each(|other| write!(f, " It also {}.", other.words()[0]))
    }
}
