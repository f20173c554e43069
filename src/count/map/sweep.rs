//! The sweeps over a map: forward for the totals, and back again for the walls and for samples.
//! They do as `forward`, `walls` and `unrank` do on squares, with a post for a stage.

use std::rc::Rc;

use super::crossing::{FINISHED, Keys, Move, Taker};
use super::mates::Fields;
use super::route::Route;
use crate::budget::{Budget, Lease, Stop};
use crate::count::meter::{Meter, rewind};
use crate::count::number::Count;
use crate::count::sweeps::{Chooser, Walk};
use crate::count::values::{Extent, Products, ValueShape, take};
use crate::grid::{ByWall, Id};

/// Walkers' looks at a move, between looks at the budget.
const POLL_LOOKS: usize = 1 << 12;

pub struct MapSweep<'a> {
    pub route: &'a Route,
    pub fields: Fields,
    /// For each station, what [`Score::at`](crate::count::score::Score::at) says.
    pub scores_on: Vec<Option<bool>>,
    /// Higher scores are dropped.
    pub top_score: usize,
    pub budget: &'a Budget<'a>,
    pub meter: Meter<'a>,
}

/// The states before a station, with the ways to each.
struct Layer<'a> {
    station: usize,
    keys: Keys<'a>,
    ways: Ways<'a>,
}

/// A value for each state.
struct Ways<'a> {
    shape: ValueShape,
    words: Vec<u64>,
    memory: Lease<'a>,
}

impl<'a> Ways<'a> {
    fn zero(shape: ValueShape, states: usize, budget: &Budget<'a>) -> Result<Ways<'a>, Stop> {
        let mut ways = Ways { shape, words: Vec::new(), memory: budget.memory() };
        ways.grow(states).map(|()| ways)
    }

    /// Adds zeros, up to so many states.
    fn grow(&mut self, states: usize) -> Result<(), Stop> {
        let (wanted, held) = (states.saturating_mul(self.shape.width()), self.words.capacity());
        if wanted > held {
            let room = wanted.max(held + held / 2);
            self.memory.resize(room.saturating_add(held).saturating_mul(size_of::<u64>()))?;
            self.words.try_reserve_exact(room - self.words.len()).map_err(|_| Stop::Memory)?;
            self.memory.resize(room * size_of::<u64>())?;
        }
        self.words.resize(wanted, 0);
        Ok(())
    }

    fn of(&self, state: u32) -> &[u64] {
        &self.words[state as usize * self.shape.width()..][..self.shape.width()]
    }

    fn term(&self, state: u32, score: usize) -> &[u64] {
        self.shape.term(self.of(state), score)
    }
}

struct Walker {
    state: u32,
    score: usize,
    /// Which of the ways to that state and score it follows, in limbs.
    number: Vec<u64>,
    /// For each wall, whether it is drawn.
    walk: Walk,
}

impl<'a> MapSweep<'a> {
    /// The number of loops with each score that some loop has.
    pub fn totals(&self) -> Result<Vec<(usize, Count)>, Stop> {
        let last = self.route.stations.iter().try_fold(self.start(), |it, _| self.advance(&it))?;
        let totals = (0..=self.top_score).map(|score| (score, last.loops(score)));
        Ok(totals.filter(|(_, loops)| !loops.is_zero()).collect())
    }

    /// The number of loops, with the number through each wall added to `walls`.
    pub fn by_wall(&self, walls: &mut ByWall<Count>) -> Result<Count, Stop> {
        let mut layers = self.rewind();
        let last = layers.next().expect("there is a last layer")?;
        let total = last.loops(0);
        if total.is_zero() {
            return Ok(total);
        }
        let mut memory = self.budget.memory();
        memory.resize(walls.len() * (32 + total.0.bits() as usize / 8))?;
        // There is a way to every state, so none has more ways on than there are loops.
        let shape = Extent { bits: total.0.bits() as usize, ..Extent::ONE }.shape();
        let mut ways_on = Ways::zero(shape, last.keys.count(), self.budget)?;
        ways_on.words[FINISHED as usize] = 1;
        for layer in layers {
            let (layer, later) = (layer?, ways_on);
            let exits = &self.route.stations[layer.station].exits;
            let mut through = vec![Products::default(); exits.len()];
            ways_on = Ways::zero(shape, layer.keys.count(), self.budget)?;
            self.cross(&layer, &mut |moves, _| {
                let back = moves.iter().map(|it| [it.to, it.from]);
                shape.add_along(&mut ways_on.words, &later.words, back, false);
                for Move { from, to, choice } in moves {
                    let ways_in = (layer.ways.of(*from), layer.ways.shape.limbs);
                    choice
                        .exits()
                        .for_each(|it| through[it].add(ways_in, (later.of(*to), shape.limbs)));
                }
                Ok(())
            })?;
            exits.iter().zip(through).for_each(|(exit, loops)| walls[exit.wall] = loops.total());
            self.meter.revisit(layer.station);
        }
        Ok(total)
    }

    /// The walk, over so many `walls`, of each number's loop among those of the top score.
    pub fn unrank(&self, walls: usize, choose: Chooser) -> Result<Vec<Walk>, Stop> {
        let mut layers = self.rewind();
        let last = layers.next().expect("there is a last layer")?;
        let (score, mut states) = (self.top_score, last.keys.count());
        let total = last.loops(score);
        if total.is_zero() {
            return Ok(Vec::new());
        }
        let walker = |number| Walker { state: FINISHED, score, number, walk: vec![false; walls] };
        let mut walkers = Vec::from_iter(choose(&total).into_iter().map(walker));
        for layer in layers {
            let layer = layer?;
            self.step_back(&mut walkers, states, &layer)?;
            states = layer.keys.count();
            self.meter.revisit(layer.station);
        }
        Ok(walkers.into_iter().map(|walker| walker.walk).collect())
    }

    /// Takes walkers from among so many `states` to the layer before. The ways to a state are
    /// numbered by the moves to it, in their order.
    fn step_back(
        &self,
        walkers: &mut [Walker],
        states: usize,
        layer: &Layer<'a>,
    ) -> Result<(), Stop> {
        let mut memory = self.budget.memory();
        memory.resize(states * size_of::<Vec<&mut Walker>>())?;
        let mut waiting = Vec::from_iter(std::iter::repeat_with(Vec::new).take(states));
        walkers.iter_mut().for_each(|walker| waiting[walker.state as usize].push(walker));
        let (exits, mut looks) = (&self.route.stations[layer.station].exits, 0);
        self.cross(layer, &mut |moves, _| {
            for &Move { from, to, choice } in moves {
                let scores = self.scores_on[layer.station] == Some(choice.visits);
                looks += waiting[to as usize].len();
                waiting[to as usize].retain_mut(|walker| {
                    let Some(score) = walker.score.checked_sub(scores.into()) else { return true };
                    if take(&mut walker.number, layer.ways.term(from, score)) {
                        return true;
                    }
                    choice.exits().for_each(|exit| walker.walk[exits[exit].wall.index()] = true);
                    (walker.state, walker.score) = (from, score);
                    false
                });
                if looks >= POLL_LOOKS {
                    looks = 0;
                    self.budget.check()?;
                }
            }
            Ok(())
        })?;
        debug_assert!(
            waiting.iter().all(Vec::is_empty),
            "a number is less than the ways to its state"
        );
        Ok(())
    }

    fn start(&self) -> Rc<Layer<'a>> {
        let (shape, memory) = (Extent::ONE.shape(), self.budget.memory());
        let ways = Ways { shape, words: vec![0, 1], memory };
        Rc::new(Layer { station: 0, keys: Keys::start(&self.fields, self.budget), ways })
    }

    fn advance(&self, layer: &Layer<'a>) -> Result<Rc<Layer<'a>>, Stop> {
        let (shape, scores_on) = (self.room(layer), self.scores_on[layer.station]);
        let mut reshaped = None;
        if shape != layer.ways.shape {
            let copy = reshaped.insert(Ways::zero(shape, layer.keys.count(), self.budget)?);
            layer.ways.shape.copy_as(shape, &layer.ways.words, &mut copy.words);
        }
        let before = &reshaped.as_ref().unwrap_or(&layer.ways).words;
        let mut ways = Ways::zero(shape, 0, self.budget)?;
        let keys = self.cross(layer, &mut |moves, states| {
            ways.grow(states)?;
            for scores in [false, true].into_iter().take(1 + usize::from(scores_on.is_some())) {
                let moves =
                    moves.iter().filter(|it| (scores_on == Some(it.choice.visits)) == scores);
                shape.add_along(&mut ways.words, before, moves.map(|it| [it.from, it.to]), scores);
            }
            Ok(())
        })?;
        self.meter.pass(layer.station);
        Ok(Rc::new(Layer { station: layer.station + 1, keys, ways }))
    }

    /// A shape in which no value overflows at a station: a term is at most one for each move.
    fn room(&self, Layer { station, keys, ways }: &Layer) -> ValueShape {
        let Extent { first, end, bits } = match Extent::of(&ways.words, ways.shape) {
            Extent { bits: 0, .. } => Extent::ONE,
            extent => extent,
        };
        let moves = keys.count() as u128 * self.route.stations[*station].most_choices() as u128;
        let end = (end + usize::from(self.scores_on[*station].is_some())).min(self.top_score + 1);
        Extent { first, end, bits: bits + moves.next_power_of_two().ilog2() as usize }.shape()
    }

    fn cross(&self, layer: &Layer<'a>, take: Taker) -> Result<Keys<'a>, Stop> {
        layer.keys.cross(&self.route.stations[layer.station], &self.fields, self.budget, take)
    }

    fn rewind(&self) -> impl Iterator<Item = Result<Rc<Layer<'a>>, Stop>> {
        rewind(self.start(), self.route.stations.len(), |layer| self.advance(&layer))
    }
}

impl Layer<'_> {
    /// The finished loops with a score.
    fn loops(&self, score: usize) -> Count {
        Count::from_limbs(self.ways.term(FINISHED, score))
    }
}
