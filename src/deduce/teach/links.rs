//! An argument link by link. Whatever a link needs that is not a mark or a clue, an earlier link says.
//!
//! The links of one premise stand together, just before the link that first needs it. So a chain of
//! corners reads from end to end, and a walk from cell to cell.

use std::collections::{BTreeMap, BTreeSet};

use super::argument::{Argument, Inference, Past, Sides, Sign, Stride, batch};
use super::corners::{neighbours, tell_lemma};
use super::names::{capitalised, face_name, name, place};
use super::shading::Shading;
use crate::bits::members;
use crate::deduce::ladder::features::Pair;
use crate::deduce::ladder::{Fact, Slate, Terrain};
use crate::deduce::shade::Shade;
use crate::deduce::step::{Link, Step};
use crate::grid::{CellId, Node};

pub struct Linker<'a, T: Terrain> {
    slate: &'a Slate<T>,
    /// The times of the bans that have their links.
    told: BTreeSet<usize>,
    pub links: Vec<Link>,
    shading: Shading,
}

impl<'a, T: Terrain> Linker<'a, T> {
    pub fn new(slate: &'a Slate<T>) -> Self {
        Linker { slate, told: BTreeSet::new(), links: Vec::new(), shading: Shading::default() }
    }

    /// Adds the links for all that an argument's last inference rests on.
    pub fn lead_up_to(&mut self, argument: &Argument) {
        self.ground(&argument.main);
    }

    /// Gives a step the links, and the shades of their walks.
    pub fn attach_to(self, step: Step) -> Step {
        Step { links: self.links, shades: self.shading.shades(self.slate.layout), ..step }
    }

    pub fn say(&mut self, node: Node, text: String) {
        self.links.push(Link::new(capitalised(text), place(self.slate, node)));
    }

    fn ground(&mut self, inference: &Inference) {
        let Some(first) = inference.walk.first() else { return self.explain(&inference.bans) };
        if !inference.is_from_outside() {
            let (start, beside) = (Node::cell(first.from), first.by.cell);
            let (this, at) = face_name(self.slate, start, beside);
            self.say(at, format!("start at {this}, whichever side of the loop it is on."));
        }
        for &stride in &inference.walk {
            if let Sign { cell, sides: Sides::Two(pair), differ } = stride.by {
                let bans = members(Pair::<T::Features>::new(pair).with_parity(!differ));
                self.explain(&Vec::from_iter(bans.filter_map(|it| self.slate.time_of(cell, it))));
            }
            self.stride(stride, inference.is_from_outside());
        }
        self.shading.add(&inference.walk);
    }

    /// Bans on one pair that came from one use of a rule share a link.
    fn explain(&mut self, bans: &[usize]) {
        let mut uses: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
        for &time in bans {
            if let Fact::Ban(cell, feature) = self.slate.trail()[time].0 {
                let key =
                    (batch(self.slate, time).start, cell, Pair::<T::Features>::of(feature.into()));
                uses.entry(key).or_default().insert(time);
            }
        }
        for times in uses.into_values() {
            if !times.is_subset(&self.told) {
                let lemma = Past::infer_facts(self.slate, &Vec::from_iter(times.iter().copied()));
                self.ground(&lemma);
                let (node, text) = tell_lemma(self.slate, &lemma);
                self.say(node, text);
                self.told.extend(times);
            }
        }
    }

    fn stride(&mut self, Stride { from, to, differs, by }: Stride, is_from_outside: bool) {
        let slate = self.slate;
        let lies = match (is_from_outside, differs) {
            (true, _) => Shade::of(differs).name(),
            (false, true) => "on the other side from the first",
            (false, false) => "on the same side as the first",
        };
        let last = if slate.layout.has_cell(from) { Node::cell(from) } else { by.cell };
        let (this, at) = match (to, by.sides) {
            // Only a contradiction leads back over the rim.
            (CellId::OUTSIDE, _) => ("all beyond the rim".to_owned(), last),
            (_, Sides::One(_)) => face_name(slate, Node::cell(to), last),
            (_, Sides::Two(_)) => face_name(slate, Node::cell(to), by.cell),
        };
        let text = if let Sides::Two(pair) = by.sides {
            let has = neighbours(slate, by.cell, Pair::new(pair), by.differ);
            format!("so {} has {has}, and {this} is {lies}.", name(slate, by.cell))
        } else {
            let mark = if by.differ { "wall" } else { "cross" };
            let on_rim = if from == CellId::OUTSIDE { " on the rim" } else { "" };
            format!("past a {mark}{on_rim}, {this} is {lies}.")
        };
        self.say(at, text);
    }
}
