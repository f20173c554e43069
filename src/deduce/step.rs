//! A deduction as data. Words and pictures are made from it.

use std::fmt;

use super::labels::{Label, Lettering};
use super::places::Places;
use super::shade::Shades;
use super::technique::Technique;
use crate::board::{Mark, Wall};

/// One deduction. It holds in every loop that agrees with the marks before it, and prints as its
/// text.
///
/// ```
/// use zombie_fences::{Board, Cell, Hint, Technique};
/// let Hint::Step(step) = Board::parse("----\n-03-\n----")?.query().hint() else { unreachable!() };
/// assert_eq!((step.technique, step.walls.len()), (Technique::ThreeByZero, 3));
/// assert_eq!(step.premises.cells, [Cell::new(1, 1), Cell::new(1, 2)]);
/// assert_eq!(step.given[0].text, "The 0 at row 2, column 2 takes no wall, so its right side is a cross.");
/// # Ok::<(), zombie_fences::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// One or two sentences, counting rows and columns from 1, or naming places by `labels`.
    pub text: String,
    /// What it starts from. The walls are earlier marks, crosses among them.
    pub premises: Places,
    /// The walls that it draws.
    pub walls: Vec<Wall>,
    /// The walls that it rules out, with those that `given` does.
    pub crosses: Vec<Wall>,
    /// For a what-if: the supposition, the steps that would follow, and last the contradiction,
    /// which has premises only. Their marks are not to be kept. Empty for any other step.
    pub chain: Vec<Step>,
    /// In a hint: the routine steps, in order, whose crosses the idea needs and the board lacks.
    pub given: Vec<Step>,
    /// The argument link by link, from marks and clues to the conclusion or the contradiction.
    /// Empty if the text says it all.
    pub links: Vec<Link>,
    /// The cells whose side of the loop the argument uses; in a what-if, as they would be.
    pub shades: Shades,
    /// On a map, the places that its words name, with those of its `chain`, `given` and `links`, whose
    /// own lists are empty. The steps of one hint share their letters. Empty on squares.
    pub labels: Vec<Label>,
}

/// One sentence of an argument. It rests only on marks, clues and the links before it, and prints
/// as its text.
///
/// ```
/// use zombie_fences::{Board, Hint, Mark};
/// let Hint::Step(step) = Board::blank(1, 1)?.query().hint() else { unreachable!() };
/// assert_eq!(step.links[0].text, "Suppose that the top side of the cell at row 1, column 1 is a cross.");
/// assert_eq!(step.links[0].crosses, step.walls);
/// # Ok::<(), zombie_fences::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// What it says, counting rows and columns from 1.
    pub text: String,
    /// The one cell, post or wall at which a picture puts its number.
    pub at: Places,
    /// In a what-if, the walls that it would draw. They are not to be kept.
    pub walls: Vec<Wall>,
    /// Likewise, the walls that it would rule out.
    pub crosses: Vec<Wall>,
    /// For a what-if within a what-if, its own links.
    pub links: Vec<Link>,
}

impl Link {
    pub(crate) fn new(text: String, at: Places) -> Link {
        Link { text, at, walls: Vec::new(), crosses: Vec::new(), links: Vec::new() }
    }

    fn spell(&mut self, lettering: &mut Lettering) {
        lettering.spell(&mut self.text);
        self.links.iter_mut().for_each(|link| link.spell(lettering));
    }

    /// The marks that it would make.
    pub fn marks(&self) -> impl Iterator<Item = (Wall, Mark)> + '_ {
        marks(&self.walls, &self.crosses)
    }
}

impl Step {
    /// A step with nothing but its words and its marks.
    pub(crate) fn new(
        technique: Technique,
        text: String,
        marks: impl IntoIterator<Item = (Wall, Mark)>,
    ) -> Step {
        let (mut walls, mut crosses) = (Vec::new(), Vec::new());
        for (wall, mark) in marks {
            if mark == Mark::Wall { &mut walls } else { &mut crosses }.push(wall);
        }
        walls.sort_unstable();
        crosses.sort_unstable();
        let (premises, chain, given, links, shades, labels) = Default::default();
        Step { technique, text, premises, walls, crosses, chain, given, links, shades, labels }
    }

    /// Some [routine](Technique::is_routine) steps as one, which only tells how many marks they make.
    pub(crate) fn summing_up(routine: &[Step]) -> Step {
        let mut all =
            Step::new(Technique::Count, String::new(), routine.iter().flat_map(Step::marks));
        let marks = Step::tally([all.walls.len(), all.crosses.len()]);
        all.text = format!("Counting at clues and posts gives {marks}.");
        all
    }

    /// `1 wall and 3 crosses`.
    #[doc(hidden)]
    pub fn tally([walls, crosses]: [usize; 2]) -> String {
        let counts = [(walls, "wall", "walls"), (crosses, "cross", "crosses")].into_iter();
        let parts = counts
            .filter(|&(count, ..)| count > 0)
            .map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }));
        Vec::from_iter(parts).join(" and ")
    }

    /// A step of a what-if's chain as a link, numbered at the first place that it names.
    pub(crate) fn as_link(&self) -> Link {
        let Step {
            text,
            premises: Places { cells, posts, walls: cited },
            walls,
            crosses,
            links,
            ..
        } = self.clone();
        let at = match (cells.first(), posts.first()) {
            (Some(&cell), _) => Places::new().cells([cell]),
            (_, Some(&post)) => Places::new().posts([post]),
            _ => Places::new().walls(walls.iter().chain(&crosses).chain(&cited).copied().take(1)),
        };
        Link { text, at, walls, crosses, links }
    }

    /// With letters for the places that it mentions.
    pub(super) fn lettered(mut self, lettering: &mut Lettering) -> Step {
        self.spell(lettering);
        Step { labels: lettering.take(), ..self }
    }

    fn spell(&mut self, lettering: &mut Lettering) {
        lettering.spell(&mut self.text);
        self.given.iter_mut().for_each(|step| step.spell(lettering));
        self.links.iter_mut().for_each(|link| link.spell(lettering));
        self.chain.iter_mut().for_each(|step| step.spell(lettering));
    }

    /// Its walls and its crosses.
    pub fn marks(&self) -> impl Iterator<Item = (Wall, Mark)> + '_ {
        marks(&self.walls, &self.crosses)
    }

    /// The places of its [`marks`](Self::marks), for a picture to point at.
    pub fn conclusions(&self) -> Places {
        Places::new().walls(self.marks().map(|(wall, _)| wall))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn marks<'a>(walls: &'a [Wall], crosses: &'a [Wall]) -> impl Iterator<Item = (Wall, Mark)> + 'a {
    let walls = walls.iter().map(|&wall| (wall, Mark::Wall));
    walls.chain(crosses.iter().map(|&wall| (wall, Mark::Cross)))
}
