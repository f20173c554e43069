//! Tactics take turns on one block until the best loop meets the bound.
//!
//! No tactic is best on every board, and which one will be cannot be told in advance, so each gets
//! a fixed share of the work. Work is counted, not timed: on one thread a race always runs the same
//! way. A race that lasts takes on idle threads as `helpers`, each with a team of tactics of its own.

use std::thread;

use super::helpers::{Helpers, Roster};
use super::standing::Standing;
use super::tactic::{Effort, Field, LatestTariff, Profile, Tactic, Threads, Turn};
use super::tuning::Tuning;
use crate::budget::{Budget, Directive, Stop};
use crate::grid::{Grid, Topology};

/// A turn begins with a pass over the board, so it must be worth one. For a share of 1.
const LEAST_TURN_PER_SITE: Effort = 100;
/// Times any share, this still fits an [`Effort`], even on WebAssembly.
const LONGEST_TURN: Effort = Effort::MAX / Tuning::LARGEST_SHARE;
/// What up to so many teams do at once counts towards a tactic's share. More mostly repeat them.
const USEFUL_TEAMS: usize = 3;

/// Settles the block, unless a limit comes first.
pub fn run<T: Topology>(
    grid: &Grid<T>,
    tactics: &[Profile<T>],
    tuning: &Tuning,
    standing: Standing<T>,
    budget: &Budget,
) -> Result<(), Stop> {
    let roster = &Roster::default();
    let (team, first) = roster.enrol();
    let (own, tariff) = (&budget.obeying(&first), &LatestTariff::default());
    let field = Field { grid, standing, budget: own, tuning, team, roster, tariff };
    let help = |team: usize, budget: &Budget| {
        standing.count_threads(team + 1);
        // A helper that runs out of memory just retires; the first team meets any other limit too.
        if Team::new(Field { team, budget, ..field }, &budget.modest(), tactics).play(None).is_ok()
        {
            first.set(Directive::Stop);
        }
    };
    let result = thread::scope(|scope| {
        let mut helpers = Helpers::new(scope, &help, roster, budget, tuning.helper_stack);
        let result = Team::new(field, &own.modest(), tactics).play(Some(&mut helpers));
        helpers.dismiss();
        result
    });
    if standing.is_settled() { Ok(()) } else { result }
}

struct Player<'a, T: Topology> {
    profile: &'a Profile<T>,
    /// Made at its first turn.
    tactic: Option<Box<dyn Tactic + 'a>>,
    share: usize,
    /// Its effort so far, over its share. In 32 bits it would wrap within a minute.
    clock: u64,
    /// Whether it has had nothing to do since anyone in the team last worked.
    is_idle: bool,
}

impl<'a, T: Topology> Player<'a, T> {
    /// Turns grow with the race, to keep switching cheap.
    fn take_turn(&mut self, field: Field<'a, T>) -> Result<Turn, Stop> {
        let field = Field { standing: field.standing.as_seen_by(self.profile.name), ..field };
        let tactic = match &mut self.tactic {
            Some(tactic) => tactic,
            none => none.insert((self.profile.new)(field)?),
        };
        let least = LEAST_TURN_PER_SITE * field.grid.layout.sites();
        let length = ((self.clock / 8).min(LONGEST_TURN as u64) as Effort).max(least);
        let turn = tactic.advance(length * self.share)?;
        self.clock += match turn {
            Turn::Worked(effort) | Turn::Done(effort) => {
                field.standing.count_turn(effort as u64, field.team > 0);
                let alike = match self.profile.threads {
                    Threads::EachTeam => field.roster.seat(field.team).1.min(USEFUL_TEAMS),
                    Threads::FirstTeam | Threads::AllAtOnce => 1,
                };
                effort.div_ceil(self.share).max(1) as u64 * alike as u64
            }
            Turn::Idle => length as u64,
        };
        Ok(turn)
    }
}

/// The tactics of one thread.
struct Team<'a, T: Topology> {
    field: Field<'a, T>,
    /// For the heavy players.
    modest: &'a Budget<'a>,
    players: Vec<Player<'a, T>>,
}

impl<'a, T: Topology> Team<'a, T> {
    fn new(field: Field<'a, T>, modest: &'a Budget<'a>, tactics: &'a [Profile<T>]) -> Self {
        let player = |profile: &'a Profile<T>| {
            let share = field.tuning.share(profile.name, (profile.share)(field.grid));
            let is_wanted = share > 0 && (field.team == 0 || profile.threads == Threads::EachTeam);
            let wait = usize::from(profile.is_heavy) * field.tuning.heavy_after;
            let clock = wait as u64 * field.grid.layout.sites() as u64;
            is_wanted.then_some(Player { profile, tactic: None, share, clock, is_idle: false })
        };
        Team { field, modest, players: tactics.iter().filter_map(player).collect() }
    }

    /// Gives turns until the block is settled. The first team has the helpers.
    fn play(mut self, mut helpers: Option<&mut Helpers>) -> Result<(), Stop> {
        let mut effort: Effort = 0;
        while !self.field.standing.is_settled() {
            self.field.budget.check()?;
            let next = self.next_player()?;
            if let Some(helpers) = &mut helpers {
                if self.players[next].profile.threads == Threads::AllAtOnce {
                    helpers.suspend();
                } else if effort >= self.field.tuning.helpers_after {
                    helpers.employ();
                }
            }
            let budget =
                if self.players[next].profile.is_heavy { self.modest } else { self.field.budget };
            match self.players[next].take_turn(Field { budget, ..self.field }) {
                Ok(Turn::Idle) => self.players[next].is_idle = true,
                Ok(turn @ (Turn::Worked(taken) | Turn::Done(taken))) => {
                    effort = effort.saturating_add(taken);
                    self.players.iter_mut().for_each(|player| player.is_idle = false);
                    if matches!(turn, Turn::Done(_)) {
                        self.players.remove(next);
                    }
                }
                // The helpers may hold what it lacks. If so, it is still next, and tries again.
                Err(Stop::Memory) if helpers.as_mut().is_some_and(|it| it.dismiss()) => {}
                Err(Stop::Memory) => self.bench(next)?,
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// The one that is furthest behind its share. With no complete tactic, all may come to have
    /// nothing to do, and then no time would be enough.
    fn next_player(&self) -> Result<usize, Stop> {
        let next = (0..self.players.len()).min_by_key(|&index| self.players[index].clock);
        next.filter(|_| self.players.iter().any(|player| !player.is_idle)).ok_or(Stop::Time)
    }

    /// Drops a player that has run out of memory, so long as the rest can finish. But for the first
    /// complete one the heavy players are dropped instead, and it tries again.
    fn bench(&mut self, player: usize) -> Result<(), Stop> {
        let is_complete = |player: &Player<T>| player.profile.is_complete;
        let is_heavy = |player: &Player<T>| player.profile.is_heavy;
        if self.players.iter().position(is_complete) == Some(player)
            && self.players.iter().any(is_heavy)
        {
            self.players.retain(|player| !is_heavy(player));
        } else {
            self.players.remove(player);
        }
        self.players.iter().any(is_complete).then_some(()).ok_or(Stop::Memory)
    }
}
