//! Exact counts and uniform samples, by a sweep that adds up the ways to each state.
//!
//! The `course` is the posts in stages. Between stages the states lie in a `layer`, whose batches a
//! `crew` of threads takes through a stage, a `table` for each post. `forward` does that from the
//! first post to the last; `walls` and `unrank` come back the other way. `state` has the keys, and
//! `values` the arithmetic. `docs/counting.md` tells it at more length.

mod census;
mod course;
mod crew;
mod forward;
mod layer;
mod number;
mod outlook;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod unrank;
mod values;
mod walls;

pub use census::{Breakdown, Census, Length, Sampling};
pub use number::Count;

use std::marker::PhantomData;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::board::grid::Grid;
use crate::board::{Budget, Lease};
use crate::sweep::frontier::Ends;
use crate::{Board, Limits, Longest, Loop, Marks, Post, Stop, reduce};
use course::{Course, Score};
use forward::Sweep;
use outlook::{Leg, Meter};
use state::{AllPairings, Atlas};

/// What the grid, the course and an answer of small numbers take, at most.
const BYTES_PER_SITE: usize = 256;
/// A board up to this wide is swept faster than a search could settle its walls.
const NARROW: usize = 8;
/// The widest board, in cells, for keys of 32 bits and of 128.
const WIDEST: [usize; 2] = [30, 126];

pub fn census(
    board: &Board,
    marks: &Marks,
    limits: &Limits,
    breakdown: Breakdown,
) -> Result<Census, Stop> {
    let budget = Budget::new(limits);
    Counter::new(board, marks, &budget)?.census(breakdown)
}

pub fn sample(
    board: &Board,
    marks: &Marks,
    limits: &Limits,
    Sampling { seed, loops, length }: Sampling,
) -> Result<Vec<Loop>, Stop> {
    let budget = Budget::new(limits);
    let length = match length {
        Length::Any => None,
        Length::Exactly(length) => Some(length),
        Length::Longest => match crate::longest::longest(board, marks, limits) {
            Longest::Optimal(best) => Some(best.length()),
            Longest::NoLoop => return Ok(Vec::new()),
            Longest::Limit { stop, .. } => return Err(stop),
        },
    };
    let posts = (board.rows() + 1) * (board.cols() + 1);
    let mut memory = budget.memory();
    memory.resize(loops.saturating_mul(256 + posts * (size_of::<Post>() + 2)))?;
    let mut rng = Pcg64::seed_from_u64(seed);
    Counter::new(board, marks, &budget)?
        .unrank(length, |total| (0..loops).map(|_| unrank::random_below(total, &mut rng)).collect())
}

/// How states are held; see `state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Store {
    Dense,
    Sparse32,
    Sparse128,
    SparseWide,
}

/// A board that is ready to be swept.
struct Counter<'a> {
    board: &'a Board,
    grid: Grid,
    /// `None` if the board has been shown to have no loop.
    store: Option<Store>,
    budget: &'a Budget<'a>,
    _memory: Lease<'a>,
}

/// Evaluates to `$work`, with `$sweep` as a [`Sweep`] of the type that `$store` calls for.
macro_rules! in_store {
    ($store:expr, $setting:expr, |$sweep:ident| $work:expr) => {
        match $store {
            Store::Dense => in_store!(@AllPairings, $setting, $sweep, $work),
            Store::Sparse32 => in_store!(@Ends<u32>, $setting, $sweep, $work),
            Store::Sparse128 => in_store!(@Ends<u128>, $setting, $sweep, $work),
            Store::SparseWide => in_store!(@Ends<bnum::Uint<80>>, $setting, $sweep, $work),
        }
    };
    (@$pairings:ty, $setting:expr, $sweep:ident, $work:expr) => {{
        let $sweep = $setting.sweep::<$pairings>();
        $work
    }};
}

impl<'a> Counter<'a> {
    /// Marks the walls that all loops agree on, as far as that is worth its time.
    fn new(board: &'a Board, marks: &Marks, budget: &'a Budget) -> Result<Counter<'a>, Stop> {
        let mut grid = Grid::new(board, marks);
        let mut memory = budget.memory();
        memory.resize(BYTES_PER_SITE * grid.layout.sites())?;
        let width = board.rows().min(board.cols());
        let mut may_have_loops = reduce::mark_forced(&mut grid, 0).is_ok();
        let is_blank = marks.is_empty() && board.clues().next().is_none();
        if may_have_loops && width > NARROW && !is_blank {
            match crate::solve::shared_marks(board, marks, &budget.rest())? {
                Some(shared) => grid = Grid::new(board, &shared),
                None => may_have_loops = false,
            }
        }
        let store = match WIDEST.iter().position(|&widest| width <= widest) {
            Some(0) if outlook::is_loose(&grid) => Store::Dense,
            Some(0) => Store::Sparse32,
            Some(_) => Store::Sparse128,
            None => Store::SparseWide,
        };
        let store = may_have_loops.then_some(store);
        Ok(Counter { board, grid, store, budget, _memory: memory })
    }

    fn census(&self, Breakdown { by_length, by_wall }: Breakdown) -> Result<Census, Stop> {
        let mut census = Census::default();
        let legs = u64::from(by_length) + u64::from(by_wall);
        if by_length {
            let score = Score::new(&self.grid);
            let totals = self.totals(Some(score), Leg { index: 0, of: legs })?.into_iter();
            let lengths: Vec<_> = totals.map(|(term, loops)| (score.length(term), loops)).collect();
            census.total = lengths.iter().map(|(_, loops)| loops).sum();
            census.by_length = Some(lengths);
        }
        if by_wall {
            let mut loops;
            (census.total, loops) = self.by_wall(Leg { index: legs - 1, of: legs })?;
            let walls = self.grid.layout.walls();
            let mut take = |id| loops.get_mut(id).map(std::mem::take).unwrap_or_default();
            census.by_wall = Some(walls.map(|(id, wall)| (wall, take(id))).collect());
        }
        if legs == 0 {
            census.total = self.totals(None, Leg::ONLY)?.pop().unwrap_or_default().1;
        }
        Ok(census)
    }

    fn totals(&self, score: Option<Score>, leg: Leg) -> Result<Vec<(usize, Count)>, Stop> {
        let Some(store) = self.store else { return Ok(Vec::new()) };
        let setting = self.setting(score, leg, None)?;
        in_store!(store, setting, |sweep| sweep.totals())
    }

    fn by_wall(&self, leg: Leg) -> Result<(Count, Vec<Count>), Stop> {
        let Some(store) = self.store else { return Ok(Default::default()) };
        let setting = self.setting(None, leg, Some(4))?;
        in_store!(store, setting, |sweep| sweep.by_wall())
    }

    /// The loops of a length whose numbers `choose` gives, when it is told how many there are.
    fn unrank(
        &self,
        length: Option<usize>,
        choose: impl FnOnce(&Count) -> Vec<Vec<u64>>,
    ) -> Result<Vec<Loop>, Stop> {
        let score = length.map(|length| Score::aiming_at(&self.grid, length));
        let (Some(store), None | Some(Some(_))) = (self.store, score) else {
            return Ok(Vec::new());
        };
        let setting = self.setting(score.flatten(), Leg::ONLY, Some(0))?;
        let walks = in_store!(store, setting, |sweep| sweep.unrank(choose))?;
        let verify = |downs: Vec<bool>| {
            self.budget.check()?;
            Ok(Loop::verified(self.board, setting.course.draw(&downs).posts()))
        };
        walks.into_iter().map(verify).collect()
    }

    /// Fails at once if the sweep plainly cannot fit. For `revisit`, see [`Meter::new`].
    fn setting(
        &self,
        score: Option<Score>,
        leg: Leg,
        revisit: Option<u64>,
    ) -> Result<Setting<'_>, Stop> {
        let (course, budget) = (Course::new(&self.grid, score), self.budget);
        let mut memory = budget.memory();
        if outlook::is_loose(&self.grid) {
            let bytes = outlook::least_bytes(&course);
            isize::try_from(bytes).map_err(|_| Stop::Memory)?;
            memory.resize(bytes)?;
        }
        let paths = if self.store == Some(Store::Dense) { course.plan.width / 2 + 1 } else { 0 };
        memory.resize(Atlas::bytes(paths))?;
        let meter = Meter::new(&course, leg, revisit, budget);
        let _leases = [memory, budget.own_thread()];
        Ok(Setting { course, atlas: Atlas::new(paths), meter, budget, _leases })
    }
}

/// What a sweep borrows.
struct Setting<'a> {
    course: Course<'a>,
    atlas: Atlas,
    meter: Meter<'a>,
    budget: &'a Budget<'a>,
    _leases: [Lease<'a>; 2],
}

impl Setting<'_> {
    fn sweep<P>(&self) -> Sweep<'_, P> {
        let Setting { course, atlas, meter, budget, .. } = self;
        Sweep { course, atlas, meter, budget, pairings: PhantomData }
    }
}
