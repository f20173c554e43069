//! Tactics take turns on one block until the best loop meets the bound.
//!
//! No tactic is best on every board, and which one will be cannot be told in advance, so each gets
//! a fixed share of the work. Work is counted, not timed: on one thread a race always runs the same
//! way. A race that lasts takes on idle threads, each with a team of tactics of its own.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::cores::Cores;
use super::exhaust::Exhaust;
use super::polish::Polish;
use super::standing::Standing;
use crate::Stop;
use crate::board::Budget;
use crate::board::grid::Grid;

/// Work in about nanoseconds, as reckoned from counted steps.
pub type Effort = usize;

/// A race starts threads only after this much.
const LASTING: Effort = 2_000_000;

/// The shares of a race; see also [`Exhaust::share`].
const CORES_SHARE: usize = 6;
const POLISH_SHARE: usize = 4;

/// A turn begins with a pass over the board, so it must be worth one. For a share of 1.
const LEAST_TURN_PER_SITE: Effort = 100;
/// Times any share, this still fits an [`Effort`], even on WebAssembly.
const LONGEST_TURN: Effort = Effort::MAX / 64;

/// A way to raise the best loop or to lower the bound.
pub trait Tactic {
    /// Works for about `effort`, and returns what it took.
    fn advance(&mut self, effort: Effort) -> Result<Effort, Stop>;
}

/// What the tactics share.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub grid: &'a Grid,
    pub standing: &'a Standing<'a>,
    pub budget: &'a Budget<'a>,
    /// The teams so far, one a thread.
    pub teams: &'a AtomicUsize,
}

/// Settles the block, unless a limit comes first.
pub fn run(
    grid: &Grid,
    standing: &Standing,
    sweep_share: Option<usize>,
    budget: &Budget,
) -> Result<(), Stop> {
    let (budget, teams) = (&budget.for_race(), &AtomicUsize::new(1));
    let field = Field { grid, standing, budget, teams };
    let result = thread::scope(|scope| {
        let recruit = || {
            while let Some(thread) = budget.spare_thread() {
                let number = teams.fetch_add(1, Relaxed);
                let help = move || {
                    // A team that runs out of memory retires; the first meets any other limit too.
                    if Team::new(field, number, None).and_then(|team| team.play(|| ())).is_ok() {
                        budget.end_race();
                    }
                    drop(thread);
                };
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
        };
        let result = Team::new(field, 0, sweep_share).and_then(|team| team.play(recruit));
        budget.end_race();
        result
    });
    if standing.is_settled() { Ok(()) } else { result }
}

struct Player<'a> {
    tactic: Box<dyn Tactic + 'a>,
    share: usize,
    /// Its effort so far, over its share. In 32 bits it would wrap within a minute.
    turns: u64,
    /// Whether it would settle the block on its own in the end.
    is_complete: bool,
}

struct Team<'a> {
    field: Field<'a>,
    players: Vec<Player<'a>>,
}

impl<'a> Team<'a> {
    fn new(field: Field<'a>, number: usize, sweep_share: Option<usize>) -> Result<Team<'a>, Stop> {
        let mut team = Team { field, players: Vec::new() };
        team.add(Cores::new(field, number)?, CORES_SHARE, true);
        team.add(Polish::new(field, number), POLISH_SHARE, false);
        if let Some(share) = sweep_share {
            team.add(Exhaust::new(field), share, true);
        }
        Ok(team)
    }

    fn add(&mut self, tactic: impl Tactic + 'a, share: usize, is_complete: bool) {
        self.players.push(Player { tactic: Box::new(tactic), share, turns: 0, is_complete });
    }

    /// Gives turns until the block is settled. They grow with the race, to keep switching cheap.
    fn play(mut self, mut recruit: impl FnMut()) -> Result<(), Stop> {
        let least_turn = LEAST_TURN_PER_SITE * self.field.grid.layout.sites();
        let mut effort: Effort = 0;
        while !self.field.standing.is_settled() {
            self.field.budget.check()?;
            if effort > LASTING {
                recruit();
            }
            let next = (0..self.players.len()).min_by_key(|&index| self.players[index].turns);
            let next = next.expect("a team keeps a complete player");
            let Player { tactic, share, turns, .. } = &mut self.players[next];
            let turn = (*turns / 8).min(LONGEST_TURN as u64) as Effort;
            match tactic.advance(turn.max(least_turn) * *share) {
                Ok(taken) => {
                    *turns += taken.div_ceil(*share).max(1) as u64;
                    effort = effort.saturating_add(taken);
                }
                Err(Stop::Memory) => self.bench(next)?,
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// Drops a player that has run out of memory, so long as the rest can finish.
    fn bench(&mut self, player: usize) -> Result<(), Stop> {
        self.players.remove(player);
        self.players.iter().any(|player| player.is_complete).then_some(()).ok_or(Stop::Memory)
    }
}
