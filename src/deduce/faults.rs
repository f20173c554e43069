//! A fault as data: its kind, a sentence, and the places that it is about.

use std::fmt;

use super::labels::{Label, Lettering};
use super::places::Places;

/// One thing that is wrong with a drawing. It prints as its text.
///
/// ```
/// use zombie_fences::{Board, Cell, FaultKind, Mark, Marks};
/// let marks = Marks::from_iter([(Cell::new(0, 0).walls()[0], Mark::Wall)]);
/// let verdict = Board::parse("0--")?.query().marks(&marks)?.check();
/// let [fault] = verdict.faults() else { unreachable!() };
/// assert_eq!((fault.kind, &fault.places.cells[..]), (FaultKind::Count, &[Cell::new(0, 0)][..]));
/// assert_eq!(fault.text, "wrong count: the 0 at row 1, column 1 has 1 wall");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What kind of fault it is.
    pub kind: FaultKind,
    /// What is wrong and where, counting rows and columns from 1, or naming places by `labels`.
    pub text: String,
    /// Where it is. The walls are the marks that take part in it, and the cells its clues or
    /// shades. All lie on the board.
    pub places: Places,
    /// On a map, the places that its text names. The faults of one answer share their letters. Empty
    /// on squares.
    pub labels: Vec<Label>,
}

/// The ways in which a drawing can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A clue has too many walls, or can no longer get enough.
    Count,
    /// A post has more than two walls, or a loop comes to it twice.
    Branch,
    /// A line ends where it cannot go on.
    LooseEnd,
    /// There are two closed loops, or a closed loop and walls outside it.
    SecondLoop,
    /// A mark breaks no rule yet, but no solution has it.
    WrongMark,
    /// Each of these marks is in some solution, but no solution has them all.
    Conflict,
    /// The board has no solution, whatever is drawn.
    NoLoop,
    /// A list of posts is too short for a loop, or leaves the board.
    Malformed,
    /// No solution has a cell on the side of the loop that its shade says.
    WrongShade,
    /// The loop has closed before it came to some of the clues.
    ClosedEarly,
}

impl FaultKind {
    pub(crate) const ALL: &[FaultKind] = {
        use FaultKind::*;
        &[
            Count,
            Branch,
            LooseEnd,
            SecondLoop,
            WrongMark,
            Conflict,
            NoLoop,
            Malformed,
            WrongShade,
            ClosedEarly,
        ]
    };

    /// Its name in JSON.
    ///
    /// ```
    /// assert_eq!(zombie_fences::FaultKind::LooseEnd.name(), "loose_end");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            FaultKind::Count => "count",
            FaultKind::Branch => "branch",
            FaultKind::LooseEnd => "loose_end",
            FaultKind::SecondLoop => "second_loop",
            FaultKind::WrongMark => "wrong_mark",
            FaultKind::Conflict => "conflict",
            FaultKind::NoLoop => "no_loop",
            FaultKind::Malformed => "malformed",
            FaultKind::WrongShade => "wrong_shade",
            FaultKind::ClosedEarly => "closed_early",
        }
    }

    /// A fault of this kind, whose text goes on with `detail`.
    pub(super) fn fault(self, detail: impl fmt::Display, mut places: Places) -> Fault {
        let label = match self {
            FaultKind::Count => "wrong count".to_owned(),
            _ => self.name().replace('_', " "),
        };
        places.walls.sort_unstable();
        Fault { kind: self, text: format!("{label}: {detail}"), places, labels: Vec::new() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// With letters for the places that they mention.
pub(super) fn lettered(mut faults: Vec<Fault>) -> Vec<Fault> {
    let mut lettering = Lettering::default();
    for fault in &mut faults {
        lettering.spell(&mut fault.text);
        fault.labels = lettering.take();
    }
    faults
}

/// `no wall`, `1 wall`, `2 walls`.
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
