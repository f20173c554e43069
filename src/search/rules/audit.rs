//! A second opinion on the clauses that the rules write, for debug builds.
//!
//! It supposes a clause false and looks for the contradiction afresh, with none of the tables, paths
//! or traces that wrote it.

use std::collections::HashMap;

use super::Rules;
use super::vars::{Meaning, drawn, visited};
use crate::grid::{ByPost, CellId, PostId, Topology, WallId};
use crate::search::kernel::{Assignment, Lit, Var};

/// The facts, and the opposite of each literal of a clause.
pub struct Supposition<'a, T: Topology> {
    rules: &'a Rules<T>,
    facts: &'a Assignment,
    supposed: HashMap<Var, bool>,
}

impl<'a, T: Topology> Supposition<'a, T> {
    pub fn against(clause: &[Lit], rules: &'a Rules<T>, facts: &'a Assignment) -> Self {
        let supposed = clause.iter().map(|lit| (lit.var(), !lit.value())).collect();
        Supposition { rules, facts, supposed }
    }

    /// Whether no loop that is wanted agrees with it.
    pub fn is_absurd(&self) -> bool {
        self.supposed.keys().any(|&var| self.breaks_a_rule_at(var))
            || self.forks()
            || self.closes_a_stray()
            || self.leaves_no_room()
    }

    fn holds(&self, lit: Lit) -> bool {
        let supposed = self.supposed.get(&lit.var());
        supposed.map_or_else(|| self.facts.is_fact(lit), |&value| value == lit.value())
    }

    fn breaks_a_rule_at(&self, var: Var) -> bool {
        let (rules, layout) = (self.rules, self.rules.layout);
        let post = |post| {
            let fits = |walls| self.can_have(walls, layout.post_walls(post));
            (self.holds(visited(post)) || !fits(0)) && (self.holds(!visited(post)) || !fits(2))
        };
        let clue = |cell: CellId| {
            rules.clue(cell).is_some_and(|clue| !self.can_have(clue, layout.cell_walls(cell)))
        };
        let border = |wall| self.rules_out(&rules.border_vars(wall), |b| b.count_ones() % 2 == 0);
        match Meaning::of(var) {
            Meaning::Visited(at) => post(at),
            Meaning::Inside(_) => false,
            Meaning::Drawn(wall) => {
                layout.ends(wall).into_iter().any(post)
                    || layout.sides(wall).into_iter().any(clue)
                    || border(wall)
            }
        }
    }

    /// Whether it lets just so many of the walls be drawn.
    fn can_have(&self, count: usize, walls: impl Iterator<Item = WallId> + Clone) -> bool {
        let least = walls.clone().filter(|&wall| self.holds(drawn(wall))).count();
        (least..=walls.filter(|&wall| !self.holds(!drawn(wall))).count()).contains(&count)
    }

    /// Whether it contradicts every way to obey a rule, each given as a bit for each variable.
    fn rules_out(&self, vars: &[Var], obeys: impl Fn(u32) -> bool) -> bool {
        let denies = |bits: u32, index| self.holds(Lit::new(vars[index], bits >> index & 1 == 0));
        let mut ways = (0..1 << vars.len()).filter(|&bits| obeys(bits));
        ways.all(|bits| (0..vars.len()).any(|index| denies(bits, index)))
    }

    fn supposed_walls(&self) -> impl Iterator<Item = WallId> {
        self.supposed.iter().filter_map(|(&var, &value)| match Meaning::of(var) {
            Meaning::Drawn(wall) if value => Some(wall),
            _ => None,
        })
    }

    /// The posts that it names as visited, or as the ends of a wall.
    fn needed_posts(&self) -> Vec<PostId> {
        let named = self.supposed.iter().filter_map(|(&var, &value)| match Meaning::of(var) {
            Meaning::Visited(post) if value => Some(post),
            _ => None,
        });
        self.supposed_walls().flat_map(|wall| self.rules.layout.ends(wall)).chain(named).collect()
    }

    fn walls_at(&self, post: PostId) -> usize {
        let walls = self.rules.layout.post_walls(post);
        walls.filter(|&wall| self.holds(drawn(wall))).count()
    }

    /// Whether a post has three walls. One may be a fact that was learned after the clause applied.
    fn forks(&self) -> bool {
        let mut ends = self.supposed_walls().flat_map(|wall| self.rules.layout.ends(wall));
        ends.any(|post| self.walls_at(post) > 2)
    }

    /// Whether its own walls are a whole loop, and that loop will not do.
    fn closes_a_stray(&self) -> bool {
        let Rules { layout, shortest, .. } = self.rules;
        let walls: Vec<WallId> = self.supposed_walls().collect();
        let is_own = |wall: &WallId| walls.contains(wall);
        let degree = |post| layout.post_walls(post).filter(is_own).count();
        let misses = |cell: CellId| {
            let own = layout.cell_walls(cell).filter(is_own).count();
            self.rules.clue(cell).is_some_and(|clue| own != clue)
        };
        !walls.is_empty()
            && walls.iter().flat_map(|&wall| layout.ends(wall)).all(|post| degree(post) == 2)
            && (walls.len() < *shortest
                || self.needed_posts().into_iter().any(|post| degree(post) == 0)
                || layout.cells().any(misses))
    }

    /// Whether the crosses leave no part of the board that is large enough and has every needed post.
    fn leaves_no_room(&self) -> bool {
        let (layout, needed) = (self.rules.layout, self.needed_posts());
        let mut part_of = ByPost::new(layout, None);
        let mut starts = layout.posts().filter(|&post| !self.holds(!visited(post)));
        starts.all(|start| {
            let mut part = Vec::from_iter(part_of[start].is_none().then_some(start));
            part_of[start].get_or_insert(start);
            let mut done = 0;
            while let Some(&post) = part.get(done) {
                done += 1;
                for (wall, next) in layout.ways(post) {
                    if part_of[next].is_none() && self.is_passable(wall) {
                        part_of[next] = Some(start);
                        part.push(next);
                    }
                }
            }
            part.len() < self.rules.shortest.max(layout.parity().shortest())
                || needed.iter().any(|&post| part_of[post] != Some(start))
        })
    }

    fn is_passable(&self, wall: WallId) -> bool {
        let has_room = |post| self.walls_at(post) < 2;
        self.holds(drawn(wall))
            || !self.holds(!drawn(wall)) && self.rules.layout.ends(wall).into_iter().all(has_room)
    }
}
