//! A board of squares that is ready to be swept, and the sweeps that each question takes.

use std::marker::PhantomData;

use super::forecast::Forecast;
use super::forward::CountSweep;
use super::meter::{Meter, Stint};
use super::number::Count;
use super::pairings::{AllPairings, Atlas};
use super::piece::with_gaps;
use super::score::Score;
use super::sweeps::{Chooser, Sweeps, Walk};
use crate::board::{Post, Wall};
use crate::budget::{Budget, Stop};
use crate::grid::ByWall;
use crate::sweep::frontier::Ends;

/// The work of going back through a stage for the walls, in passes forward. A sample takes next to
/// none, since few batches have a walker.
const WALLS_REVISIT: u64 = 4;

/// How states are held; see `pairings`. The numbers are the bits of a word of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Dense,
    Sparse32,
    Sparse128,
    Sparse640,
}

pub struct Counter<'a> {
    forecast: Forecast<'a>,
    pub store: Store,
    pub budget: Budget<'a>,
}

/// Evaluates `$work` with a [`CountSweep`] of the type that the counter's store calls for. It fails at
/// once if the sweep plainly cannot fit.
macro_rules! sweep {
    ($counter:ident, $stint:expr, $revisit:expr, |$sweep:ident| $work:expr) => {{
        let (budget, course, paths) =
            (&$counter.budget, &$counter.forecast.course, $counter.paths());
        let (mut memory, _thread) = (budget.memory(), budget.own_thread());
        $counter.foresee()?;
        memory.resize(Atlas::bytes(paths))?;
        let atlas = &Atlas::new(paths);
        let meter = &Meter::new(&$counter.forecast.work(), $stint, $revisit, budget);
        macro_rules! with {
            ($pairings:ty) => {{
                let pairings = PhantomData::<$pairings>;
                let $sweep = CountSweep { course, atlas, budget, meter, pairings };
                $work
            }};
        }
        match $counter.store {
            Store::Dense => with!(AllPairings),
            Store::Sparse32 => with!(Ends<u32>),
            Store::Sparse128 => with!(Ends<u128>),
            Store::Sparse640 => with!(Ends<bnum::Uint<80>>),
        }
    }};
}

impl<'a> Counter<'a> {
    pub fn new(forecast: Forecast<'a>, budget: Budget<'a>) -> Counter<'a> {
        // A word needs a bit for each plug, and there is one plug more than there are columns.
        let store = match forecast.course.plan.width {
            ..32 if forecast.is_loose => Store::Dense,
            ..32 => Store::Sparse32,
            32..128 => Store::Sparse128,
            _ => Store::Sparse640,
        };
        Counter { forecast, store, budget }
    }

    /// The most paths that the atlas needs routes for.
    fn paths(&self) -> usize {
        if self.store == Store::Dense { self.forecast.course.most_paths() } else { 0 }
    }

    /// Asks for the memory that the sweep will come to need, and gives it back.
    fn foresee(&self) -> Result<(), Stop> {
        let bytes = self.forecast.course.stages.iter().map(|it| it.least_bytes).max().unwrap_or(0);
        isize::try_from(bytes).map_err(|_| Stop::Memory)?;
        self.budget.memory().resize(with_gaps(bytes))
    }
}

impl<'a> Sweeps<'a> for Counter<'a> {
    fn budget(&self) -> &Budget<'a> {
        &self.budget
    }

    fn score(&self) -> Score {
        Score::new(&self.forecast.course.grid)
    }

    fn totals(&mut self, score: Option<Score>, stint: Stint) -> Result<Vec<(usize, Count)>, Stop> {
        self.forecast.keep_score(score);
        sweep!(self, stint, None, |it| it.totals())
    }

    fn by_wall(&mut self, stint: Stint) -> Result<(Count, Vec<(Wall, Count)>), Stop> {
        self.forecast.keep_score(None);
        let mut loops = ByWall::default();
        let total = sweep!(self, stint, Some(WALLS_REVISIT), |it| it.by_wall(&mut loops))?;
        let course = &self.forecast.course;
        let mut take = |id| std::mem::take(&mut loops[course.wall(id)]);
        Ok((total, course.grid.layout.walls().map(|(id, wall)| (wall, take(id))).collect()))
    }

    fn walks(&mut self, score: Option<Score>, choose: Chooser) -> Result<Vec<Walk>, Stop> {
        self.forecast.keep_score(score);
        sweep!(self, Stint::ONLY, Some(0), |it| it.unrank(choose))
    }

    fn posts(&self, walk: &Walk) -> Vec<Post> {
        self.forecast.course.draw(walk).posts()
    }

    fn breadth(&self) -> usize {
        (self.forecast.total_work() / self.forecast.course.stations.len() as f64) as usize
    }
}
