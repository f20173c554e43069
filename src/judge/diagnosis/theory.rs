//! Accounts of what a program takes for a loop. Each says whether a number fits it, and shows why.
//!
//! A mistake can be made in several ways, which give different numbers, so it has several theories.

use super::finding::DiagnosisKind;
use super::shape::{Bond, Meeting, Shape};
use super::subject::{Answer, NO_LOOP};
use crate::answer::Longest;
use crate::board::{Board, Cell, Clue, Loop, Mark, Marks};
use crate::budget::Budget;
use crate::count::{Length, Sampling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory {
    Right,
    /// It finds the longest drawing of this shape.
    Lax(Shape),
    /// It takes some drawings of this shape and not others, as when one of two checks is missing.
    PartlyLax(Shape),
    /// It sweeps the board, and takes its answer where the loop closes.
    EarlyAnswer {
        by_columns: bool,
    },
    ZeroAsBlank,
    AnyLoop,
}

impl Theory {
    pub fn all() -> Vec<Theory> {
        let mut all = vec![Theory::Right, Theory::ZeroAsBlank, Theory::AnyLoop];
        all.extend([false, true].map(|by_columns| Theory::EarlyAnswer { by_columns }));
        let meetings = [Meeting::IfTouched, Meeting::AtMost];
        all.extend(meetings.map(|meeting| Theory::Lax(Shape { meeting, ..Shape::LOOP })));
        // Where corners never touch, they bond nothing.
        let bonds = [Bond::Sides, Bond::None, Bond::Corners];
        for (may_touch, bonds) in [(false, &bonds[..2]), (true, &bonds[..])] {
            let pairs = bonds.iter().flat_map(|&inside| bonds.iter().map(move |&it| (inside, it)));
            let shape = |(inside, outside)| Shape { inside, outside, may_touch, ..Shape::LOOP };
            all.extend(pairs.skip(1).map(shape).map(Theory::Lax));
        }
        for (bond, may_touch) in [(Bond::None, false), (Bond::Corners, true)] {
            all.push(Theory::PartlyLax(Shape {
                inside: bond,
                outside: bond,
                may_touch,
                ..Shape::LOOP
            }));
        }
        all
    }

    /// The mistakes that it is made of.
    pub fn kinds(self) -> Vec<DiagnosisKind> {
        match self {
            Theory::Right => Vec::new(),
            Theory::Lax(shape) | Theory::PartlyLax(shape) => {
                let Shape { inside, outside, may_touch, meeting } = shape;
                let kinds = [
                    (inside == Bond::None || outside == Bond::None, DiagnosisKind::SeveralLoops),
                    (may_touch, DiagnosisKind::Touching),
                    (meeting != Meeting::Exactly, DiagnosisKind::UncheckedClues),
                ];
                kinds.into_iter().filter_map(|(applies, kind)| applies.then_some(kind)).collect()
            }
            Theory::EarlyAnswer { .. } => vec![DiagnosisKind::UncheckedClues],
            Theory::ZeroAsBlank => vec![DiagnosisKind::ZeroAsBlank],
            Theory::AnyLoop => vec![DiagnosisKind::FirstLoop],
        }
    }

    /// The drawing for which such a program would print a length. It is blank for -1, and may be so
    /// for the right answer. `None` if the program would print something else, or at a limit.
    pub fn explain(
        self,
        board: &Board,
        right: Answer,
        printed: Answer,
        budget: &Budget,
    ) -> Option<Marks> {
        let is_as_long = |walls: &Marks| length(walls) == printed;
        match self {
            Theory::Right | Theory::AnyLoop | Theory::PartlyLax(_) if printed == right => {
                Some(Marks::new())
            }
            Theory::AnyLoop if printed < right => loop_of(printed, board, &Marks::new(), budget),
            Theory::Right | Theory::AnyLoop => None,
            // The others admit every true loop.
            _ if printed < right => None,
            Theory::Lax(shape) => shape.longest(board, budget).filter(is_as_long),
            Theory::PartlyLax(shape) => {
                shape.of_length(printed as usize, board, budget).filter(is_as_long)
            }
            Theory::ZeroAsBlank => {
                let board = erased(board, |cell| board.clue(cell) == Some(Clue::Zero));
                longest(&board, &Marks::new(), budget).filter(is_as_long)
            }
            Theory::EarlyAnswer { by_columns } => {
                let sweep = Sweep { board, by_columns, budget };
                let is_too_careful = sweep.least()? > printed;
                match printed == right {
                    _ if is_too_careful => None,
                    true => Some(Marks::new()),
                    false => sweep.loop_of(printed),
                }
            }
        }
    }
}

/// Sweeps differ in which clues they have checked when the loop closes. All have checked those
/// before the last cell inside it, and none those beyond the next line. The number lies between.
struct Sweep<'a> {
    board: &'a Board,
    by_columns: bool,
    budget: &'a Budget<'a>,
}

/// A line of the sweep, and a place along it.
type Turn = (usize, usize);

impl Sweep<'_> {
    fn turn(&self, cell: Cell) -> Turn {
        if self.by_columns { (cell.col, cell.row) } else { (cell.row, cell.col) }
    }

    /// What the most careful such sweep prints, if it leaves any clue unchecked.
    fn least(&self) -> Option<Answer> {
        let mut lines = Vec::from_iter(self.board.clues().map(|(cell, _)| self.turn(cell).0));
        lines.sort_unstable();
        lines.dedup();
        lines.into_iter().filter(|&line| line >= 2).try_fold(NO_LOOP, |best, line| {
            let (board, marks) = self.cut((line - 1, 0), (line, 0));
            Some(best.max(length(&longest(&board, &marks, self.budget)?)))
        })
    }

    /// A loop of this length that the least careful one takes.
    fn loop_of(&self, length: Answer) -> Option<Marks> {
        self.board.clues().find_map(|(cell, _)| {
            let (board, marks) = self.cut(self.turn(cell), self.turn(cell));
            loop_of(length, &board, &marks, self.budget)
        })
    }

    /// The board whose cells are outside the loop from one turn on, and blank from another.
    fn cut(&self, outside: Turn, blank: Turn) -> (Board, Marks) {
        let cols = self.board.cols();
        let cells =
            (0..self.board.rows() * cols).map(|index| Cell::new(index / cols, index % cols));
        let (before, after): (Vec<_>, Vec<_>) = cells.partition(|&cell| self.turn(cell) < outside);
        let walls = |cells: Vec<Cell>| cells.into_iter().flat_map(Cell::walls);
        let mut crosses = Marks::from_iter(walls(after).map(|wall| (wall, Mark::Cross)));
        walls(before).for_each(|wall| crosses.set(wall, None));
        (erased(self.board, |cell| self.turn(cell) >= blank), crosses)
    }
}

fn length(walls: &Marks) -> Answer {
    if walls.is_empty() { NO_LOOP } else { walls.iter().count() as Answer }
}

fn erased(board: &Board, is_erased: impl Fn(Cell) -> bool) -> Board {
    let mut rest = board.clone();
    board
        .clues()
        .filter(|&(cell, _)| is_erased(cell))
        .for_each(|(cell, _)| rest.set_clue(cell, None));
    rest
}

fn walls(fence: &Loop) -> Marks {
    fence.walls().map(|wall| (wall, Mark::Wall)).collect()
}

fn longest(board: &Board, marks: &Marks, budget: &Budget) -> Option<Marks> {
    match board.query().marks(marks).ok()?.limits(&budget.rest()).longest() {
        Longest::Optimal(fence) => Some(walls(&fence)),
        Longest::NoLoop => Some(Marks::new()),
        Longest::Limit { .. } => None,
    }
}

fn loop_of(length: Answer, board: &Board, marks: &Marks, budget: &Budget) -> Option<Marks> {
    let sampling = Sampling::new(0).length(Length::Exactly(length.try_into().ok()?));
    let limits = budget.rest();
    let fence = board.query().marks(marks).ok()?.limits(&limits).sample(sampling).next()?;
    fence.ok().as_ref().map(walls)
}
