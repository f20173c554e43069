//! The public way to ask for puzzles, one or a series.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use rand::{RngCore, SeedableRng};

use super::Random;
use super::generate::generate;
use super::goals::aims_of;
use super::order::{Measure, Order, Span};
use super::puzzle::{GenerateError, Puzzle};
use super::symmetry::Symmetry;
use crate::board::{AnyBoard, Board, BoardRef, Cell, Loop, Map};
use crate::budget::Limits;
use crate::deduce::{Grade, Technique};

/// The kind of puzzle to make.
///
/// ```
/// use zombie_fences::{Grade, Grading, Limits, Recipe, Symmetry};
/// let recipe = Recipe::new(7, 7).grade(Grade::Hard).symmetry(Symmetry::Rotate);
/// let puzzle = recipe.generate(1, &Limits::new())?;
/// assert_eq!(puzzle.board.query().grade()?, Grading::Unique(Grade::Hard));
/// assert_eq!(recipe.generate(1, &Limits::new())?, puzzle);
/// # Ok::<(), zombie_fences::GenerateError>(())
/// ```
///
/// The score, the density, the fill and the shares of the clues are each given as a range. Each seed
/// aims at a point of its own in it, so a series varies. A range of one value is met to within 5
/// points of score, 0.01 of density or fill, and 0.02 of a share; or as nearly as a small board allows.
///
/// ```
/// use zombie_fences::{Limits, Recipe};
/// let recipe = Recipe::new(7, 7).score(220..=260).density(0.4..=0.5).share(0, 0.1..=0.2);
/// let puzzle = recipe.generate(1, &Limits::new())?;
/// assert!((220..=260).contains(&puzzle.score) && puzzle.board.clues().count() <= 24);
/// # Ok::<(), zombie_fences::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe<B = Board> {
    /// Or why there is no board of that size.
    blank: Result<AnyBoard, String>,
    order: Order,
    kind: PhantomData<B>,
}

/// [`Board`], [`Map`] or [`AnyBoard`]. It cannot be named outside the crate.
pub trait Kind: Into<AnyBoard> {
    /// The board must be of this kind.
    fn of(board: AnyBoard) -> Self;
}

impl Kind for AnyBoard {
    fn of(board: AnyBoard) -> AnyBoard {
        board
    }
}

impl Kind for Board {
    fn of(board: AnyBoard) -> Board {
        let AnyBoard::Squares(board) = board else { unreachable!("the recipe is for squares") };
        board
    }
}

impl Kind for Map {
    fn of(board: AnyBoard) -> Map {
        let AnyBoard::Map(map) = board else { unreachable!("the recipe is for a map") };
        map
    }
}

impl Recipe {
    /// A puzzle of this size, with no symmetry. Without a grade it is medium if it can be.
    pub fn new(rows: usize, cols: usize) -> Recipe {
        let blank = Board::blank(rows, cols).map(AnyBoard::from).map_err(|error| error.to_string());
        Recipe { blank, order: Order::default(), kind: PhantomData }
    }
}

impl<B> Recipe<B> {
    /// A puzzle on the cells of a [`Board`], a [`Map`] or an [`AnyBoard`], whose clues play no part.
    ///
    /// ```
    /// use zombie_fences::{Grade, Limits, Recipe, Tiling};
    /// let recipe = Recipe::on(Tiling::Cairo.map(4, 4)?).grade(Grade::Hard);
    /// let puzzle = recipe.generate(1, &Limits::new())?;
    /// assert_eq!(puzzle.board.solve().first(), Some(&puzzle.solution));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on(board: B) -> Recipe<B>
    where
        B: Kind,
    {
        let blank = BoardRef::from(&board.into()).blanked();
        Recipe { blank: Ok(blank), order: Order::default(), kind: PhantomData }
    }

    /// Asks for exactly this grade.
    pub fn grade(mut self, grade: Grade) -> Self {
        self.order.grade = Some(grade);
        self
    }

    /// Places the clues with this symmetry, which the board must have.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.order.symmetry = symmetry;
        self
    }

    /// Puts a clue in each of these cells, and in no other.
    pub fn mask(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.order.mask = Some(cells.into_iter().collect());
        self
    }

    /// Asks that a step of its [explanation](crate::Query::explain) use this technique, as well as
    /// any asked for before. Without a grade, the puzzle has that of the hardest.
    pub fn needs(mut self, technique: Technique) -> Self {
        self.order.needs.insert(technique);
        self
    }

    /// Makes this loop the solution.
    pub fn hiding(mut self, fence: Loop) -> Self {
        self.order.hidden = Some(fence);
        self
    }

    /// Asks for a [score](crate::Query::score) in this range, which may span several grades.
    pub fn score(self, scores: RangeInclusive<u32>) -> Self {
        self.with(Measure::Score, scores.into())
    }

    /// Asks that this share of the cells have a clue.
    pub fn density(self, shares: RangeInclusive<f64>) -> Self {
        self.with(Measure::Density, shares.into())
    }

    /// Asks that the loop visit this share of the posts.
    pub fn fill(self, shares: RangeInclusive<f64>) -> Self {
        self.with(Measure::Fill, shares.into())
    }

    /// Asks that this share of the clues be `clue`. Other clues may have shares of their own.
    pub fn share(self, clue: u8, shares: RangeInclusive<f64>) -> Self {
        self.with(Measure::Share(clue), shares.into())
    }

    /// Lets the density, the fill and the share of 0s vary from seed to seed as they do among
    /// published puzzles, as far as all else that is asked allows.
    pub fn varied(mut self) -> Self {
        self.order.is_varied = true;
        self
    }

    /// Makes a [series](Self::series) rise evenly through the scores that are asked for; or else
    /// through those of its grade; or else from easy to hard.
    pub fn rising(mut self) -> Self {
        self.order.is_rising = true;
        self
    }

    fn with(mut self, measure: Measure, span: Span) -> Self {
        self.order.style.insert(measure, span);
        self
    }
}

impl<B: Kind> Recipe<B> {
    /// The puzzle for a seed: the same on every platform, within a version.
    pub fn generate(&self, seed: u64, limits: &Limits) -> Result<Puzzle<B>, GenerateError> {
        let blank =
            self.blank.as_ref().map_err(|it| GenerateError::Impossible { reason: it.clone() })?;
        let Puzzle { board, solution, grade, score, seed } =
            generate(&self.order, blank, seed, limits)?;
        Ok(Puzzle { board: B::of(board), solution, grade, score, seed })
    }

    /// So many puzzles, from the seeds that [`series_seeds`](Self::series_seeds) gives. If they are
    /// [`rising`](Self::rising), they are in the order of their scores. The limits are for each.
    ///
    /// ```
    /// use zombie_fences::{Limits, Recipe};
    /// let series = Recipe::new(6, 6).score(120..=280).rising().series(1, 4, &Limits::new())?;
    /// assert!(series.is_sorted_by_key(|puzzle| puzzle.score));
    /// assert!(series[0].score < 170 && series[3].score > 230);
    /// # Ok::<(), zombie_fences::GenerateError>(())
    /// ```
    pub fn series(
        &self,
        first: u64,
        count: usize,
        limits: &Limits,
    ) -> Result<Vec<Puzzle<B>>, GenerateError> {
        let puzzles = self.series_seeds(first, count).map(|seed| self.generate(seed, limits));
        let mut puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        if self.order.is_rising {
            puzzles.sort_by_key(|puzzle| puzzle.score);
        }
        Ok(puzzles)
    }

    /// A seed for each puzzle of a series, starting with `first`. Series from different starts have
    /// nothing in common, and the later seeds are short enough for a number in JavaScript. For a series
    /// that rises, the scores are cut into `count` parts, and each has the first seed that aims at it.
    ///
    /// ```
    /// use std::collections::BTreeSet;
    /// let recipe = zombie_fences::Recipe::new(5, 5);
    /// let start = |first| BTreeSet::from_iter(recipe.series_seeds(first, 100));
    /// assert!(start(1).contains(&1) && start(1).len() == 100 && start(1).is_disjoint(&start(2)));
    /// ```
    pub fn series_seeds(
        &self,
        first: u64,
        count: usize,
    ) -> impl Iterator<Item = u64> + Send + use<B> {
        /// With more, many puzzles have each score, and chance spreads them well enough.
        const MOST_PARTS: usize = 10_000;
        let mut random = Random::seed_from_u64(!first);
        let mut seeds = std::iter::successors(Some(first), move |_| {
            Some(random.next_u64() % 1_000_000_000_000)
        });
        let mut parts = vec![None; if self.order.is_rising { count.min(MOST_PARTS) } else { 0 }];
        let mut lacking = parts.len();
        while lacking > 0
            && let Some(seed) = seeds.next()
        {
            let part = (aims_of(seed).0 * parts.len() as f64) as usize;
            if let Some(free @ None) = parts.get_mut(part) {
                (*free, lacking) = (Some(seed), lacking - 1);
            }
        }
        parts.into_iter().flatten().chain(seeds).take(count)
    }
}
