//! Why a fact on the trail holds: the fewest earlier facts that it follows from.
//!
//! The engine keeps only a cause. The rest is worked out here, and only for the facts that are told.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use num_traits::PrimInt;

use crate::bits::members;
use crate::board::Mark;
use crate::deduce::ladder::features::{Features, NodeState, Pair};
use crate::deduce::ladder::{Cause, Fact, Nodes, Pattern, Slate, Terrain, diagonal};
use crate::grid::{CellId, Node, WallId};

/// One use of one rule. Facts are named by their times on the trail.
pub struct Inference {
    pub cause: Cause,
    /// None for a contradiction.
    pub conclusions: Vec<Fact>,
    /// The marks and the bans that it needs.
    pub marks: Vec<usize>,
    pub bans: Vec<usize>,
    /// The cells and posts that it is about.
    pub nodes: Vec<Node>,
    /// For colours: the way from cell to cell. One that comes by the rim is told from there, as a
    /// walk to each of its ends.
    pub walk: Vec<Stride>,
}

/// From a cell to another whose colour is known from its own.
#[derive(Clone, Copy)]
pub struct Stride {
    pub from: CellId,
    pub to: CellId,
    /// Whether `to` differs in colour from the cell at which the walk starts.
    pub differs: bool,
    pub by: Sign,
}

/// What tells the colours of two cells apart, or alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sign {
    pub cell: Node,
    pub sides: Sides,
    pub differ: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sides {
    /// The mark on this one.
    One(usize),
    /// The parity of this [`Pair`] of a clue.
    Two(usize),
}

impl Inference {
    /// Whether it counts walls from beyond the rim.
    pub fn is_from_outside(&self) -> bool {
        self.walk.first().is_some_and(|stride| stride.from == CellId::OUTSIDE)
    }
}

/// An inference, with those behind every ban that it needs. It rests on marks and clues alone.
pub struct Argument {
    pub main: Inference,
    pub lemmas: BTreeMap<usize, Inference>,
}

impl Argument {
    /// For some facts that came from one use of a rule, in order.
    pub fn for_facts(slate: &Slate<impl Terrain>, times: &[usize]) -> Argument {
        Argument::of(slate, Past::infer_facts(slate, times))
    }

    pub fn for_contradiction(slate: &Slate<impl Terrain>, cause: Cause) -> Argument {
        Argument::of(slate, Past { slate, now: slate.trail().len() }.infer(cause, Vec::new()))
    }

    fn of(slate: &Slate<impl Terrain>, main: Inference) -> Argument {
        let (mut lemmas, mut pending) = (BTreeMap::new(), main.bans.clone());
        while let Some(time) = pending.pop() {
            lemmas.entry(time).or_insert_with(|| {
                let lemma = Past::infer_facts(slate, &[time]);
                pending.extend(&lemma.bans);
                lemma
            });
        }
        Argument { main, lemmas }
    }

    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.lemmas.values().chain([&self.main])
    }

    pub fn marks(&self) -> impl Iterator<Item = usize> {
        self.inferences().flat_map(|inference| inference.marks.iter().copied())
    }

    /// The things to hold in mind: each clue or post that it reasons at, each cell of a walk and
    /// each post of a region. A pattern is one thing, and a line one more for each stretch to trace.
    pub fn load(&self) -> usize {
        const STRETCH: usize = 12;
        let line = if let Cause::Closing(_) = self.main.cause { self.main.marks.len() } else { 0 };
        let things = self.inferences().flat_map(|inference| match inference.cause {
            Cause::Count(_) | Cause::Pairs(_) | Cause::Pattern(..) => &inference.nodes[..1],
            _ => &inference.nodes[..],
        });
        BTreeSet::from_iter(things).len().max(1) + line / STRETCH
    }

    /// About how long it is in the telling.
    pub fn weight(&self) -> usize {
        self.inferences().map(|inference| 4 + inference.marks.len().saturating_sub(3)).sum()
    }
}

/// The times of the facts that came with this one, from the same use of a rule. A
/// contradiction, which comes after the last, has none.
pub fn batch(slate: &Slate<impl Terrain>, time: usize) -> Range<usize> {
    let (before, after) = slate.trail().split_at(time);
    let is_alike = |&&(_, cause): &&(Fact, Cause)| after.first().is_some_and(|it| it.1 == cause);
    time - before.iter().rev().take_while(is_alike).count()
        ..time + after.iter().take_while(is_alike).count()
}

/// The times of the marks among those facts.
pub fn marks_of_batch(slate: &Slate<impl Terrain>, time: usize) -> Vec<usize> {
    batch(slate, time).filter(|&time| slate.trail()[time].0.wall().is_some()).collect()
}

pub fn mark_at(slate: &Slate<impl Terrain>, time: usize) -> (WallId, Mark) {
    as_mark(slate.trail()[time].0)
}

pub fn as_mark(fact: Fact) -> (WallId, Mark) {
    let Fact::Mark(wall, mark) = fact else { unreachable!("steps go from marks to marks") };
    (wall, mark)
}

/// The slate as it was before some time.
#[derive(Clone, Copy)]
pub struct Past<'a, T: Terrain> {
    pub slate: &'a Slate<T>,
    pub now: usize,
}

impl<T: Terrain> Past<'_, T> {
    pub fn state(self, node: Node) -> NodeState<T::Features> {
        let state = self.slate.state(node);
        let is_old = |&feature: &usize| self.slate.time_of(node, feature) < Some(self.now);
        state.only(members(state.bans).filter(is_old).map(T::Features::just).sum())
    }

    pub fn mark_on(self, wall: WallId) -> Option<Mark> {
        self.slate.mark_on(wall).filter(|_| self.slate.time_of_mark(wall) < Some(self.now))
    }

    /// Notes that an inference needs these bans of a node. What is off the board goes unsaid.
    pub fn cite(self, node: Node, features: T::Features, inference: &mut Inference) {
        let times = |set| members(set).filter_map(|feature| self.slate.time_of(node, feature));
        inference.marks.extend(times(features & Features::SIDES));
        inference.bans.extend(times(features & !T::Features::SIDES));
    }

    /// The same for marks, whatever the node.
    pub fn cite_marks(self, walls: impl IntoIterator<Item = WallId>, inference: &mut Inference) {
        let times = walls.into_iter().filter(|&wall| self.mark_on(wall).is_some());
        inference.marks.extend(times.filter_map(|wall| self.slate.time_of_mark(wall)));
    }

    pub fn infer_facts(slate: &Slate<T>, times: &[usize]) -> Inference {
        let facts = times.iter().map(|&time| slate.trail()[time].0).collect();
        Past { slate, now: batch(slate, times[0]).start }.infer(slate.trail()[times[0]].1, facts)
    }

    fn infer(self, cause: Cause, conclusions: Vec<Fact>) -> Inference {
        let (marks, bans, nodes, walk) = Default::default();
        let mut it = Inference { cause, conclusions, marks, bans, nodes, walk };
        match cause {
            Cause::Given | Cause::Supposed | Cause::Proved(_) => {}
            Cause::Count(node) if self.slate.state(node).is_blank() => {
                self.at_crowded(node, &mut it)
            }
            Cause::Count(node) => self.at_node(node, Features::SIDES, &mut it),
            Cause::Pairs(node) => self.at_node(node, Features::ALL, &mut it),
            Cause::Pattern(pattern, cell, k) => self.in_pattern(pattern, cell, k.into(), &mut it),
            Cause::Closing(post) => self.early_closing(post, &mut it),
            Cause::Closed(post) => _ = self.cite_line(post, &mut it),
            Cause::Empty => self.cite_marks(self.slate.layout.wall_ids(), &mut it),
            Cause::Colours => {
                let (cells, differ) = self.colours_behind(it.conclusions[0]);
                self.cite_path(cells, differ, &mut it);
            }
            Cause::Clash(cell) => self.cite_path([cell.as_cell(); 2], true, &mut it),
            Cause::Neck(root) | Cause::Island(root) => self.cite_region(root, &mut it),
        }
        it
    }

    /// Drops each ban that the conclusions can do without: those on pairs first, the newest first.
    fn at_node(self, node: Node, readable: T::Features, inference: &mut Inference) {
        let nodes = &self.slate.nodes;
        let as_ban = |&fact: &Fact| match fact {
            Fact::Mark(wall, mark) => {
                let sides = nodes.around(wall).into_iter().filter(|&(it, _)| it == node);
                sides.map(|(_, side)| T::Features::marked(side, mark)).sum()
            }
            Fact::Ban(cell, feature) if node.is_post() => {
                T::Features::just(nodes.twin(Node::cell(cell), feature.into()).1)
            }
            Fact::Ban(_, feature) => T::Features::just(feature.into()),
            _ => unreachable!("a node gives only marks and bans"),
        };
        let wanted = inference.conclusions.iter().map(as_ban).reduce(|a, b| a | b);
        let wanted = wanted.unwrap_or(Features::ALL);
        let mut state = self.state(node).only(readable);
        let timed = |feature| {
            Some((
                feature >= T::Features::FIRST_OF_A_PAIR,
                self.slate.time_of(node, feature)?,
                feature,
            ))
        };
        let mut doubted: Vec<_> = members(state.bans).filter_map(timed).collect();
        doubted.sort_unstable();
        for &(.., feature) in doubted.iter().rev() {
            let fewer = state.only(!T::Features::just(feature));
            if fewer.implied() & wanted == wanted {
                state = fewer;
            }
        }
        self.cite(node, state.bans, inference);
        inference.nodes.push(node);
        let is_one_cross = state.bans.count_ones() == 1 && state.bans.meets(Features::CROSSES);
        if state.clue() == Some(3) && state.sides == 4 && is_one_cross {
            // The one cross that a 3 needs is best known by the 0 beyond it.
            let (beyond, _) = nodes.beyond(node, state.bans.trailing_zeros() as usize);
            inference.nodes.extend((nodes.clue(beyond.as_cell()) == Some(0)).then_some(beyond));
        }
    }

    /// A crowded node has no features to drop, so all its marks are cited.
    fn at_crowded(self, node: Node, inference: &mut Inference) {
        let nodes = &self.slate.nodes;
        self.cite_marks((0..nodes.sides(node)).map(|side| nodes.wall(node, side)), inference);
        inference.nodes.push(node);
    }

    fn in_pattern(self, pattern: Pattern, cell: Node, k: usize, inference: &mut Inference) {
        let (slate, (post, _)) = (self.slate, self.slate.nodes.corner(cell, k));
        let mut cite_outer = |corner: usize, kinds: &[Mark]| {
            let walls = slate.outer_walls(cell, corner);
            let walls =
                walls.filter(|&wall| self.mark_on(wall).is_some_and(|it| kinds.contains(&it)));
            inference.marks.extend(walls.filter_map(|wall| slate.time_of_mark(wall)));
        };
        let opposite = slate.layout.squares().map(|layout| diagonal(cell, k, layout));
        let other = match pattern {
            Pattern::AdjacentThrees => slate.nodes.beyond(cell, k).0,
            Pattern::DiagonalThrees => opposite.expect("only squares have it"),
            Pattern::IntoThree => {
                cite_outer(k, &[Mark::Wall]);
                if slate.clue(cell.as_cell()) != Some(slate.nodes.sides(cell) - 1) {
                    self.cite(cell, self.state(cell).bans & T::Features::CROSSES, inference);
                }
                post
            }
            Pattern::IntoOne => {
                cite_outer(k, &[Mark::Wall, Mark::Cross]);
                post
            }
            Pattern::Corner => {
                cite_outer(k, &[Mark::Cross]);
                let is_drawn = |wall| inference.conclusions.contains(&Fact::Mark(wall, Mark::Wall));
                let is_two = opposite.is_some() && slate.clue(cell.as_cell()) == Some(2);
                for next in [(k + 1) % 4, (k + 3) % 4] {
                    if is_two && slate.outer_walls(cell, next).any(is_drawn) {
                        cite_outer(next, &[Mark::Cross]);
                    }
                }
                opposite.filter(|it| slate.clue(it.as_cell()) == Some(0)).unwrap_or(post)
            }
        };
        inference.nodes.extend([cell, other]);
    }

    /// The two cells whose colours gave a fact, and whether they differ.
    fn colours_behind(self, fact: Fact) -> ([CellId; 2], bool) {
        let layout = self.slate.layout;
        match fact {
            Fact::Mark(wall, mark) => (layout.sides(wall), mark == Mark::Wall),
            Fact::Ban(cell, feature) => {
                let pair = Pair::<T::Features>::of(feature.into());
                let is_even = pair.with_parity(false).meets(Features::just(feature.into()));
                (self.slate.nodes.neighbours(Node::cell(cell), pair), is_even)
            }
            _ => unreachable!("colours give only marks and bans"),
        }
    }
}
