//! What a setter asks for, as plain data, and what can be seen to be impossible in that.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;

use super::symmetry::Symmetry;
use crate::board::{AnyBoard, BoardRef, Cell, Loop};
use crate::deduce::{Grade, Technique};
use crate::grid::{CellId, Topology};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub grade: Option<Grade>,
    pub symmetry: Symmetry,
    pub mask: Option<BTreeSet<Cell>>,
    pub needs: BTreeSet<Technique>,
    pub hidden: Option<Loop>,
    /// For each measure that is named, its range.
    pub style: BTreeMap<Measure, Span>,
    pub is_varied: bool,
    pub is_rising: bool,
}

/// Something that can be measured of a puzzle, and asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Score,
    /// The share of cells with a clue.
    Density,
    /// The share of posts on the loop.
    Fill,
    /// The share of clues that are this one.
    Share(u8),
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Measure::Score => f.write_str("score"),
            Measure::Density => f.write_str("density"),
            Measure::Fill => f.write_str("fill"),
            Measure::Share(clue) => write!(f, "share of {clue}s"),
        }
    }
}

/// A range of numbers, with both its ends.
#[derive(Clone, Copy, Debug)]
pub struct Span(pub f64, pub f64);

impl PartialEq for Span {
    fn eq(&self, other: &Span) -> bool {
        [self.0, self.1].map(f64::to_bits) == [other.0, other.1].map(f64::to_bits)
    }
}

impl Eq for Span {}

impl<N: Copy + Into<f64>> From<RangeInclusive<N>> for Span {
    fn from(range: RangeInclusive<N>) -> Span {
        Span((*range.start()).into(), (*range.end()).into())
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Span(least, most) if Span(most, least) == *self => write!(f, "{least}"),
            Span(least, most) => write!(f, "{least} to {most}"),
        }
    }
}

impl Order {
    /// Whether it leaves nothing to choose.
    pub fn is_fixed(&self) -> bool {
        self.mask.is_some() && self.hidden.is_some()
    }

    /// The grade that it names, or that its techniques call for.
    pub fn least_grade(&self) -> Option<Grade> {
        self.grade.or(self.needs.last().map(|technique| technique.grade()))
    }

    /// The range in which the score must lie, if it asks for one.
    pub fn scores(&self) -> Option<Span> {
        let Some(&Span(least, most)) = self.style.get(&Measure::Score) else {
            let easy_to_hard = *Grade::Easy.scores().start()..=*Grade::Hard.scores().end();
            let scores = self.least_grade().map_or(easy_to_hard, Grade::scores);
            return self.is_rising.then_some(scores.into());
        };
        let floor = *self.least_grade().unwrap_or(Grade::Easy).scores().start();
        let ceiling = *self.grade.unwrap_or(Grade::Expert).scores().end();
        Some(Span(least.max(floor.into()), most.min(ceiling.into())))
    }

    /// The orbits in which clues may stand; or why no puzzle can be as asked.
    pub fn vet<T: Topology>(
        &self,
        blank: &AnyBoard,
        layout: T,
    ) -> Result<Vec<Vec<CellId>>, String> {
        let mut orbits = self.symmetry.orbits(layout)?;
        self.vet_techniques()?;
        self.vet_style(layout.cells().map(|it| layout.cell_walls(it).count()).max().unwrap_or(0))?;
        let board = match layout.squares() {
            Some(layout) => format!("{}x{}", layout.rows, layout.cols),
            None => format!("{} cells", layout.cell_count()),
        };
        let blank = BoardRef::from(blank);
        if let Some(fence) = &self.hidden {
            let fence = blank.verify(fence.posts().to_vec());
            fence.map_err(|error| format!("the loop does not fit {board}: {error}"))?;
        }
        let Some(mask) = &self.mask else { return Ok(orbits) };
        if let Some(cell) = mask.iter().find(|&&cell| !blank.has_cell(cell)) {
            return Err(format!("the mask has {cell}, which is off a board of {board}"));
        }
        let find = |orbit: &[CellId], wanted| {
            orbit.iter().map(|&it| layout.cell(it)).find(|cell| mask.contains(cell) == wanted)
        };
        orbits.retain(|orbit| find(orbit, true).is_some());
        match orbits.iter().find_map(|orbit| find(orbit, true).zip(find(orbit, false))) {
            Some((cell, image)) => Err(format!(
                "the mask lacks the symmetry `{}`: it has {cell} but not {image}",
                self.symmetry
            )),
            None if mask.is_empty() => Err("the mask has no place for a clue".into()),
            None => Ok(orbits),
        }
    }

    fn vet_techniques(&self) -> Result<(), String> {
        match (self.needs.last(), self.grade) {
            (Some(Technique::Search), _) => {
                Err("`search` is what is left when no technique helps: it cannot be asked for"
                    .into())
            }
            (Some(technique), Some(grade)) if technique.grade() > grade => {
                let its = technique.grade();
                Err(format!("a puzzle that needs `{technique}` is {its} at least, not {grade}"))
            }
            _ => Ok(()),
        }
    }

    fn vet_style(&self, most_sides: usize) -> Result<(), String> {
        let mut shares = 0.0;
        for (&measure, &span @ Span(least, most)) in &self.style {
            let is_share = [least, most].iter().all(|end| (0.0..=1.0).contains(end));
            let why = match measure {
                _ if least > most => "the lower end comes first".into(),
                Measure::Score => match (self.scores(), self.least_grade()) {
                    (Some(Span(least, most)), _) if least <= most => continue,
                    (_, Some(grade)) => {
                        format!("{grade} puzzles score {}", Span::from(grade.scores()))
                    }
                    _ => "scores run from 100 to 499".into(),
                },
                _ if !is_share => "a share is from 0 to 1".into(),
                Measure::Density | Measure::Fill if most == 0.0 => "it must be above 0".into(),
                Measure::Density if self.mask.is_some() => "the mask decides it".into(),
                Measure::Fill if self.hidden.is_some() => "the loop decides it".into(),
                Measure::Share(clue) if usize::from(clue) > most_sides => {
                    format!("no cell has over {most_sides} sides")
                }
                Measure::Share(_) if shares + least > 1.0 + 1e-9 => {
                    "the shares add up to over 1".into()
                }
                Measure::Share(_) => {
                    shares += least;
                    continue;
                }
                Measure::Density | Measure::Fill => continue,
            };
            return Err(format!("the {measure} cannot be {span}: {why}"));
        }
        Ok(())
    }
}
