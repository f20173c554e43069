//! The rules of the loop, as a theory for the kernel.
//!
//! Nothing is stored for the local rules (posts, clues, and walls as the XOR of their cells): the
//! variables of each are found by arithmetic, and its consequences in a table. That is why a search
//! starts in microseconds. The rule that there is only one loop is in `strays`.

mod audit;
mod paths;
mod strays;
mod tables;
pub mod vars;

use super::kernel::{Assignment, Conflict, Lit, OPEN, Reason, Theory, Var};
use crate::Clue;
use crate::bits::members;
use crate::board::grid::{Grid, Layout, Site, WallId};
use audit::Supposition;
use paths::Paths;
use strays::Trace;
use tables::{BROKEN, CLUE, POST, Verdict};
use vars::{Meaning, cell_var, post_var, wall_var};

/// Which rule gave a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    Post,
    Clue,
    /// A wall is drawn if and only if its cells differ.
    Border,
    /// The wall would close a path too early.
    Early,
    /// The loop is closed, and the post is not on it.
    Late,
}

/// A reason in 31 bits: the rule, its site or wall, and which of its variables are to blame.
#[derive(Clone, Copy)]
struct Tag {
    rule: Rule,
    place: usize,
    why: u8,
}

impl Tag {
    #[inline]
    fn reason(self) -> Reason {
        Reason::theory((self.place as u32) << 8 | u32::from(self.why) << 3 | self.rule as u32)
    }

    #[inline]
    fn unpack(tag: u32) -> Tag {
        let rule = match tag & 7 {
            0 => Rule::Post,
            1 => Rule::Clue,
            2 => Rule::Border,
            3 => Rule::Early,
            _ => Rule::Late,
        };
        Tag { rule, place: tag as usize >> 8, why: tag as u8 >> 3 }
    }
}

pub struct Rules {
    layout: Layout,
    clues: Vec<Option<Clue>>,
    /// The cells whose clue is above 0.
    needy: Vec<Site>,
    /// Shorter loops may be ruled out, where that makes a reason simpler. It may only rise.
    pub shortest: usize,
    paths: Paths,
    trace: Trace,
}

impl Rules {
    pub fn new(grid: &Grid) -> Rules {
        let layout = grid.layout;
        let needy = layout.cells().filter(|&cell| grid.clues[cell] > Some(Clue::Zero)).collect();
        Rules {
            layout,
            clues: grid.clues.clone(),
            needy,
            shortest: 0,
            paths: Paths::new(layout.sites()),
            trace: Trace::new(layout.sites()),
        }
    }

    #[inline(always)]
    fn post_vars(&self, post: Site) -> [Var; 5] {
        let [right, down, left, up] = self.layout.post_walls(post).map(wall_var);
        [right, down, left, up, post_var(post)]
    }

    #[inline(always)]
    fn clue_vars(&self, cell: Site) -> [Var; 4] {
        self.layout.cell_walls(cell).map(wall_var)
    }

    #[inline(always)]
    fn border_vars(&self, wall: WallId) -> [Var; 3] {
        let [near, far] = self.layout.sides(wall).map(cell_var);
        [wall_var(wall), near, far]
    }

    #[inline(always)]
    fn check_post(&self, post: Site, step: &mut Step) -> Result<(), Conflict> {
        step.consult(&POST, self.post_vars(post), Rule::Post, post)
    }

    #[inline(always)]
    fn check_clue(&self, cell: Site, step: &mut Step) -> Result<(), Conflict> {
        let Some(clue) = self.clues[cell] else { return Ok(()) };
        step.consult(&CLUE[usize::from(clue.walls())], self.clue_vars(cell), Rule::Clue, cell)
    }

    /// `known` is a literal of the border rule at `wall`, and `others` are its other variables.
    #[inline(always)]
    fn check_border(
        &self,
        wall: WallId,
        known: Lit,
        others: [Var; 2],
        step: &mut Step,
    ) -> Result<(), Conflict> {
        let [a, b] = others.map(|var| step.values.code(var));
        // With just one open, its code is the only bit above the lowest.
        let parity = a ^ b ^ u8::from(known.value());
        if parity >= OPEN {
            let lit = Lit::new(others[usize::from(b == OPEN)], parity & 1 == 1);
            step.values.assign(lit, Tag { rule: Rule::Border, place: wall, why: 0b111 }.reason());
        } else if parity == 1 && a != OPEN {
            step.conflict.extend(self.border_vars(wall).map(|var| step.values.false_lit(var)));
            return Err(Conflict);
        }
        Ok(())
    }

    #[inline(always)]
    fn propagate_lit(&mut self, index: usize, step: &mut Step) -> Result<(), Conflict> {
        let (lit, layout) = (step.values.trail()[index], self.layout);
        match Meaning::of(lit.var()) {
            _ if lit.var() >= self.clues.len() * vars::PER_SITE => {}
            Meaning::Visited(post) => self.check_post(post, step)?,
            Meaning::Inside(cell) => {
                let beyond = [cell - layout.stride, cell - 1, cell + layout.stride, cell + 1];
                for (wall, other) in layout.cell_walls(cell).into_iter().zip(beyond) {
                    self.check_border(wall, lit, [wall_var(wall), cell_var(other)], step)?;
                }
            }
            Meaning::Drawn(wall) => {
                let (ends, sides) = (layout.ends(wall), layout.sides(wall));
                self.check_post(ends[0], step)?;
                self.check_post(ends[1], step)?;
                self.check_clue(sides[0], step)?;
                self.check_clue(sides[1], step)?;
                self.check_border(wall, lit, sides.map(cell_var), step)?;
                if lit.value() {
                    self.extend_path(index, wall, step)?;
                }
            }
        }
        Ok(())
    }
}

/// Where a propagation puts what it finds.
struct Step<'a> {
    values: &'a mut Assignment,
    conflict: &'a mut Vec<Lit>,
}

impl Step<'_> {
    /// Looks a rule up, and assigns what it forces.
    #[inline(always)]
    fn consult<const VARS: usize, const SIZE: usize>(
        &mut self,
        table: &[Verdict; SIZE],
        vars: [Var; VARS],
        rule: Rule,
        place: Site,
    ) -> Result<(), Conflict> {
        let code = |index: usize| usize::from(self.values.code(vars[index])) << (2 * index);
        let verdict = &table[(0..VARS).map(code).sum::<usize>() % SIZE];
        if verdict.forced == 0 {
            return Ok(());
        }
        if verdict.forced == BROKEN {
            self.conflict.extend(members(verdict.why[0]).map(|i| self.values.false_lit(vars[i])));
            return Err(Conflict);
        }
        for index in members(verdict.forced) {
            let lit = Lit::new(vars[index], verdict.values >> index & 1 == 1);
            self.values.assign(lit, Tag { rule, place, why: verdict.why[index] }.reason());
        }
        Ok(())
    }
}

impl Theory for Rules {
    #[inline]
    fn propagate(
        &mut self,
        index: usize,
        values: &mut Assignment,
        conflict: &mut Vec<Lit>,
    ) -> Result<(), Conflict> {
        self.propagate_lit(index, &mut Step { values, conflict })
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
        Err(Conflict)
    }

    #[inline]
    fn explain(&mut self, lit: Lit, tag: u32, values: &Assignment, clause: &mut Vec<Lit>) {
        let Tag { rule, place, why } = Tag::unpack(tag);
        let mut blame = |vars: &[Var]| {
            let others = members(why).map(|index| vars[index]).filter(|&var| var != lit.var());
            others.for_each(|var| clause.push(values.false_lit(var)));
        };
        match rule {
            Rule::Post => blame(&self.post_vars(place)),
            Rule::Clue => blame(&self.clue_vars(place)),
            Rule::Border => blame(&self.border_vars(place)),
            Rule::Early => self.explain_early(Tag::unpack(tag), values, clause),
            Rule::Late => self.explain_late(place, lit.var() / vars::PER_SITE, values, clause),
        }
    }

    fn implies(&self, clause: &[Lit], values: &Assignment) -> bool {
        Supposition::against(clause, self, values).is_absurd()
    }

    fn is_cheap(tag: u32) -> bool {
        !matches!(Tag::unpack(tag).rule, Rule::Early | Rule::Late)
    }

    fn undo(&mut self, kept: usize) {
        self.paths.undo(kept);
    }
}
