//! The rules of the loop, as a theory for the kernel.
//!
//! Nothing is stored for the local rules (posts, clues, and walls as the XOR of their cells): the
//! variables of each are found from the layout. That is why a search starts in microseconds. On
//! squares a rule's consequences are in `tables`; on a map they come of `counting`. The rule that
//! there is only one loop is in `strays`.

mod audit;
mod counting;
mod lemma;
mod paths;
mod strays;
mod tables;
pub mod vars;

use super::kernel::{Assignment, Conflict, Lit, OPEN, Reason, Theory, Var};
use crate::bits::members;
use crate::grid::{ByCell, CellId, Grid, Id, Layout, PostId, Topology, WallId};
use audit::Supposition;
use paths::Paths;
use strays::Trace;
use tables::{BROKEN, CLUE, Entailed, POST};
use vars::{Meaning, cell_var, post_var, wall_var};

/// Which rule gave a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RuleKind {
    Post,
    Clue,
    /// A wall is drawn if and only if its cells differ.
    Border,
    /// The wall would close a path too early.
    Early,
    /// The loop is closed, and the post is not on it.
    Late,
    /// The post's rule on a map, where one of its walls is to blame or is not.
    Spoke,
}

/// A reason in 31 bits: the rule, the index of its post, cell or wall, and which of its variables are to blame.
#[derive(Clone, Copy)]
struct Tag {
    rule: RuleKind,
    place: usize,
    why: u8,
}

impl Tag {
    #[inline]
    fn new(rule: RuleKind, place: impl Id, why: u8) -> Tag {
        Tag { rule, place: place.index(), why }
    }

    #[inline]
    fn place<I: Id>(self) -> I {
        I::from_index(self.place)
    }

    #[inline]
    fn reason(self) -> Reason {
        Reason::theory((self.place as u32) << 8 | u32::from(self.why) << 3 | self.rule as u32)
    }

    #[inline]
    fn unpack(tag: u32) -> Tag {
        let rule = match tag & 7 {
            0 => RuleKind::Post,
            1 => RuleKind::Clue,
            2 => RuleKind::Border,
            3 => RuleKind::Early,
            4 => RuleKind::Late,
            _ => RuleKind::Spoke,
        };
        Tag { rule, place: tag as usize >> 8, why: tag as u8 >> 3 }
    }
}

pub struct Rules<T: Topology> {
    layout: T,
    clues: ByCell<Option<T::Clue>>,
    /// The cells whose clue is above 0.
    needy: Vec<CellId>,
    /// Shorter loops may be ruled out, where that makes a reason simpler.
    shortest: usize,
    /// Strays of more walls go unnoticed.
    longest_stray: usize,
    /// No post is visited in so many literals at the start of the trail.
    unvisited: usize,
    paths: Paths,
    trace: Trace,
}

impl<T: Topology> Rules<T> {
    pub fn new(grid: &Grid<T>) -> Rules<T> {
        let layout = grid.layout;
        let needy = layout.cells().filter(|&cell| grid.clue(cell) > Some(0)).collect();
        Rules {
            layout,
            clues: grid.clues.clone(),
            needy,
            shortest: 0,
            longest_stray: usize::MAX,
            unvisited: 0,
            paths: Paths::new(layout),
            trace: Trace::new(layout),
        }
    }

    /// Lets loops of more than so many walls close beside others, or none again.
    pub fn tolerate(&mut self, strays_beyond: Option<usize>) {
        self.longest_stray = strays_beyond.unwrap_or(usize::MAX);
    }

    /// No reason will rest on a stray's leaving some clue short, for which there is no lemma.
    pub fn always_name_a_witness(&mut self) {
        self.needy.clear();
    }

    pub fn raise_shortest(&mut self, walls: usize) {
        self.shortest = self.shortest.max(walls);
    }

    #[inline(always)]
    fn clue(&self, cell: CellId) -> Option<usize> {
        self.clues[cell].map(|clue| T::walls_of(clue).into())
    }

    #[inline(always)]
    fn border_vars(&self, wall: WallId) -> [Var; 3] {
        let [near, far] = self.layout.sides(wall).map(cell_var);
        [wall_var(wall), near, far]
    }

    #[inline(always)]
    fn check_post(&self, post: PostId, found: &mut Findings) -> Result<(), Conflict> {
        match self.layout.squares() {
            Some(layout) => found.consult(&POST, post_vars(layout, post), RuleKind::Post, post),
            None => self.count_at_post(post, found),
        }
    }

    #[inline(always)]
    fn check_clue(&self, cell: CellId, found: &mut Findings) -> Result<(), Conflict> {
        let Some(clue) = self.clue(cell) else { return Ok(()) };
        match self.layout.squares() {
            Some(layout) => {
                found.consult(&CLUE[clue], clue_vars(layout, cell), RuleKind::Clue, cell)
            }
            None => self.count_at_clue(cell, clue, found),
        }
    }

    /// `known` is a literal of the border rule at `wall`, and `others` are its other variables.
    #[inline(always)]
    fn check_border(
        &self,
        wall: WallId,
        known: Lit,
        others: [Var; 2],
        found: &mut Findings,
    ) -> Result<(), Conflict> {
        let [a, b] = others.map(|var| found.values.code(var));
        // With just one open, its code is the only bit above the lowest.
        let parity = a ^ b ^ u8::from(known.value());
        if parity >= OPEN {
            let lit = Lit::new(others[usize::from(b == OPEN)], parity & 1 == 1);
            found.values.assign(lit, Tag::new(RuleKind::Border, wall, 0b111).reason());
        } else if parity == 1 && a != OPEN {
            found.conflict.extend(self.border_vars(wall).map(|var| found.values.false_lit(var)));
            return Err(Conflict::Cheap);
        }
        Ok(())
    }

    #[inline(always)]
    fn propagate_lit(&mut self, index: usize, found: &mut Findings) -> Result<(), Conflict> {
        let (lit, layout) = (found.values.trail()[index], self.layout);
        match Meaning::of(lit.var()) {
            _ if lit.var() >= self.clues.len() * vars::PER_SITE => {}
            Meaning::Visited(post) => self.check_post(post, found)?,
            Meaning::Inside(cell) => {
                for (wall, other) in layout.cell_walls(cell).zip(layout.cells_beside(cell)) {
                    self.check_border(wall, lit, [wall_var(wall), cell_var(other)], found)?;
                }
            }
            Meaning::Drawn(wall) => {
                let (ends, sides) = (layout.ends(wall), layout.sides(wall));
                self.check_post(ends[0], found)?;
                self.check_post(ends[1], found)?;
                self.check_clue(sides[0], found)?;
                self.check_clue(sides[1], found)?;
                self.check_border(wall, lit, sides.map(cell_var), found)?;
                if lit.value() {
                    self.extend_path(index, wall, found)?;
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn post_vars(layout: Layout, post: PostId) -> [Var; 5] {
    let [right, down, left, up] = layout.post_walls(post).map(wall_var);
    [right, down, left, up, post_var(post)]
}

#[inline(always)]
fn clue_vars(layout: Layout, cell: CellId) -> [Var; 4] {
    layout.cell_walls(cell).map(wall_var)
}

/// Where a propagation puts what it finds.
struct Findings<'a> {
    values: &'a mut Assignment,
    conflict: &'a mut Vec<Lit>,
}

impl Findings<'_> {
    /// Looks a rule up, and assigns what it forces.
    #[inline(always)]
    fn consult<const VARS: usize, const SIZE: usize>(
        &mut self,
        table: &[Entailed; SIZE],
        vars: [Var; VARS],
        rule: RuleKind,
        place: impl Id,
    ) -> Result<(), Conflict> {
        let code = |index: usize| usize::from(self.values.code(vars[index])) << (2 * index);
        let entailed = &table[(0..VARS).map(code).sum::<usize>() % SIZE];
        if entailed.forced == 0 {
            return Ok(());
        }
        if entailed.forced == BROKEN {
            self.conflict.extend(members(entailed.why[0]).map(|i| self.values.false_lit(vars[i])));
            return Err(Conflict::Cheap);
        }
        for index in members(entailed.forced) {
            let lit = Lit::new(vars[index], entailed.values >> index & 1 == 1);
            self.values.assign(lit, Tag::new(rule, place, entailed.why[index]).reason());
        }
        Ok(())
    }
}

impl<T: Topology> Theory for Rules<T> {
    #[inline]
    fn propagate(
        &mut self,
        index: usize,
        values: &mut Assignment,
        conflict: &mut Vec<Lit>,
    ) -> Result<(), Conflict> {
        self.propagate_lit(index, &mut Findings { values, conflict })
    }

    fn survey(&mut self, values: &Assignment, conflict: &mut Vec<Lit>) -> Result<(), Conflict> {
        self.find_split(values, conflict)
    }

    /// The empty loop is no loop.
    fn accept(&mut self, _: &Assignment, conflict: &mut Vec<Lit>) -> Result<(), Conflict> {
        if self.paths.walls() > 0 {
            return Ok(());
        }
        conflict.extend(self.layout.posts().map(vars::visited));
        Err(Conflict::Cheap)
    }

    #[inline]
    fn explain(&mut self, lit: Lit, tag: u32, values: &Assignment, clause: &mut Vec<Lit>) {
        let tag = Tag::unpack(tag);
        let mut blame = |vars: &[Var]| {
            let others = members(tag.why).map(|index| vars[index]).filter(|&var| var != lit.var());
            others.for_each(|var| clause.push(values.false_lit(var)));
        };
        match (tag.rule, self.layout.squares()) {
            (RuleKind::Post, Some(layout)) => blame(&post_vars(layout, tag.place())),
            (RuleKind::Clue, Some(layout)) => blame(&clue_vars(layout, tag.place())),
            (RuleKind::Post | RuleKind::Clue | RuleKind::Spoke, _) => {
                self.explain_count(lit, tag, values, clause)
            }
            (RuleKind::Border, _) => blame(&self.border_vars(tag.place())),
            (RuleKind::Early, _) => self.explain_early(lit, tag.place(), values, clause),
            (RuleKind::Late, _) => {
                self.explain_late(tag.place(), vars::post_of(lit.var()), values, clause)
            }
        }
    }

    fn implies(&self, clause: &[Lit], values: &Assignment) -> bool {
        Supposition::against(clause, self, values).is_absurd()
    }

    fn is_cheap(tag: u32) -> bool {
        !matches!(Tag::unpack(tag).rule, RuleKind::Early | RuleKind::Late)
    }

    fn lemma(&self, clause: &[Lit]) -> (Vec<Lit>, Vec<Lit>) {
        self.cut_behind(clause)
    }

    fn undo(&mut self, kept: usize) {
        self.paths.undo(kept);
        self.unvisited = self.unvisited.min(kept);
    }
}
