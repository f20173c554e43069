//! What stands out in the picture of a step, whether that is drawn in characters or with a pen.
//!
//! A what-if's picture is of what would be, so it has the supposition and not the conclusion.

use std::collections::BTreeSet;

use super::words::Word;
use crate::board::{Mark, Marks};
use crate::deduce::{Fault, Label, Link, Place, Places, Shades, Step};

/// What each list of [`Shades`] means.
pub const TINTS: [Word; 4] = [Word::Inside, Word::Outside, Word::ThisSide, Word::ThatSide];

#[derive(Default)]
pub struct Scene<'a> {
    /// To be drawn over the board's own.
    pub marks: Marks,
    /// What the step starts from, with the crosses that it takes as given.
    pub causes: Places,
    pub effects: Places,
    /// Where a rule is broken, or would be.
    pub faults: Places,
    /// Their numbers stand on the board.
    pub links: &'a [Link],
    /// On a map, their letters do.
    pub labels: Vec<&'a Label>,
    pub shades: Shades,
    pub is_supposed: bool,
}

impl<'a> Scene<'a> {
    pub fn of(step: &'a Step) -> Scene<'a> {
        let given: BTreeSet<_> = step.given.iter().flat_map(|it| &it.crosses).copied().collect();
        let (follows, faults): (Marks, _) = match step.chain.split_last() {
            Some((Step { premises: broken, .. }, links)) => (
                links.iter().flat_map(Step::marks).collect(),
                Places::new().cells(broken.cells.clone()).posts(broken.posts.clone()),
            ),
            None => {
                (step.marks().filter(|(wall, _)| !given.contains(wall)).collect(), Places::new())
            }
        };
        Scene {
            marks: given.iter().map(|&wall| (wall, Mark::Cross)).chain(follows.iter()).collect(),
            causes: step.premises.clone().walls(given),
            effects: Places::new().walls(follows.iter().map(|(wall, _)| wall)),
            faults,
            links: &step.links,
            labels: step.labels.iter().collect(),
            shades: step.shades.clone(),
            is_supposed: !step.chain.is_empty(),
        }
    }

    pub fn of_faults(faults: &'a [Fault]) -> Scene<'a> {
        let labels = faults.iter().flat_map(|fault| &fault.labels).collect();
        Scene {
            faults: faults.iter().map(|fault| &fault.places).collect(),
            labels,
            ..Scene::default()
        }
    }

    /// All that a picture must have room for.
    pub fn places(&self) -> impl Iterator<Item = &Places> {
        let numbered = self.links.iter().map(|link| &link.at);
        [&self.causes, &self.effects, &self.faults].into_iter().chain(numbered)
    }

    pub fn labelled(&self) -> Places {
        self.labels.iter().fold(Places::new(), |places, label| match label.place {
            Place::Cell(cell) => places.cells([cell]),
            Place::Post(post) => places.posts([post]),
        })
    }

    /// The tints that it uses, by their places in [`TINTS`].
    pub fn tints(&self) -> impl Iterator<Item = usize> {
        (0..TINTS.len()).filter(|&tint| !self.shades.lists()[tint].is_empty())
    }
}
