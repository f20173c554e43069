//! A search that knows no clue and no mark until it is asked to assume one.
//!
//! So a core names all that it rests on, and holds for every loop that meets what it names, whatever
//! else is on the board. Each question is about one window, and costs no more than that.

use std::cmp::Reverse;

use super::finding::{Finding, MOST_BLAMED, MOST_POSTS, Premise, sorted};
use crate::board::{Board, Cell, Loop, Marks, Post, Wall};
use crate::budget::{Budget, Lease, Stop};
use crate::grid::{ByCell, Cycle, Grid, Layout, PostId, Window};
use crate::reduce::mark_forced_within;
use crate::search::{Lit, Outcome, Search, Totalizer, marked, shrink_core, visited};

/// The propagations of one stage: so many, and more for each post.
const STAGE_WORK: usize = 4_000_000;
const STAGE_WORK_PER_POST: usize = 300;
/// Those of one question about wishes. A core that takes more is seldom small.
const WISH_WORK: usize = 10_000;
/// Those of the question whether some clues conflict.
const CONFLICT_WORK: usize = 1_000_000;
/// A try to do without one part of a core gets so many times fewer.
const SHRINK_SHARE: usize = 4;
/// A larger core is left as it comes.
const MOST_SHRUNK: usize = 2000;
/// The search draws so many posts beyond a window, to see what its rim cannot do.
const MARGIN: usize = 2;
/// What the guide, the switches, the holes, the regions and the packings take.
const BYTES_PER_SITE: usize = 128;
/// What a finding takes as a reason, with its sentence; and each of its places.
const BYTES_PER_FINDING: usize = 640;
const BYTES_PER_PLACE: usize = 96;

/// Wishes that no loop grants if it meets the blame.
pub struct Core {
    pub wishes: Vec<Lit>,
    pub blame: Vec<Premise>,
}

pub struct Inquiry<'a, 'b> {
    pub layout: Layout,
    board: &'b Board,
    marks: &'b Marks,
    search: Search<'a>,
    switches: ByCell<Option<Lit>>,
    /// The posts that have been looked at, which count as work.
    looked_at: usize,
    /// The work at which it is spent.
    end: usize,
    budget: &'b Budget<'a>,
    bytes: usize,
    memory: Lease<'a>,
}

impl<'a, 'b> Inquiry<'a, 'b> {
    pub fn new(board: &'b Board, marks: &'b Marks, budget: &'b Budget<'a>) -> Result<Self, Stop> {
        let (layout, mut memory) = (Layout::of(board), budget.memory());
        let bytes = BYTES_PER_SITE * layout.sites();
        memory.resize(bytes)?;
        let (search, switches) = (Search::blank(layout, budget)?, ByCell::new(layout, None));
        let (looked_at, end) = (0, 0);
        Ok(Inquiry {
            layout,
            board,
            marks,
            search,
            switches,
            looked_at,
            end,
            budget,
            bytes,
            memory,
        })
    }

    /// The loop as the engines have it, which the search will try first.
    pub fn guide(&mut self, best: &Loop) -> Cycle {
        let guide = Cycle::of(self.layout, best);
        self.search.follow(&guide);
        guide
    }

    /// The board with the walls and crosses that are plain.
    pub fn plain_grid(&self) -> Result<Grid, Stop> {
        let mut grid = Grid::new(self.board, self.marks);
        _ = mark_forced_within(&mut grid, self.budget)?;
        Ok(grid)
    }

    /// Allows the work of one stage, from now.
    pub fn start_stage(&mut self) {
        self.end = self.work() + STAGE_WORK + STAGE_WORK_PER_POST * self.layout.post_count();
    }

    fn work(&self) -> usize {
        self.search.work() + self.looked_at
    }

    pub fn is_spent(&self) -> bool {
        self.work() >= self.end
    }

    /// Whether a window of this side is the whole board.
    pub fn is_covered_by(&self, side: usize) -> bool {
        side > self.layout.rows.max(self.layout.cols)
    }

    /// Leases the memory of a finding that is to be kept.
    pub fn keep(&mut self, finding: Finding) -> Result<Finding, Stop> {
        let places = finding.posts.len() + finding.blame.len();
        self.bytes += BYTES_PER_FINDING + BYTES_PER_PLACE * places;
        self.memory.resize(self.bytes).map(|()| finding)
    }

    /// Turns to the window of this side round a post. Gives its posts, the farthest first, and
    /// likewise its clues and marks: a core does without the first that it can.
    pub fn turn_to(
        &mut self,
        middle: Post,
        side: usize,
    ) -> Result<(Vec<PostId>, Vec<Premise>), Stop> {
        self.budget.check()?;
        let layout = self.layout;
        let window = Window::around(layout, middle, side);
        let drawn = window.grown(layout, MARGIN);
        self.search.focus((drawn != Window::whole(layout)).then_some(drawn));
        self.looked_at += window.area();

        let ranked = window.posts(layout).map(|it| (Reverse(layout.post(it).distance(middle)), it));
        let posts = Vec::from_iter(sorted(ranked.collect()).into_iter().map(|(_, post)| post));
        let mut premises = Vec::new();
        for post in posts.iter().map(|&post| layout.post(post)) {
            let has_right = post.col + 1 < window.col_range().end;
            let has_down = post.row + 1 < window.row_range().end;
            let cell = (has_right && has_down).then_some(Cell::new(post.row, post.col));
            premises.extend(cell.and_then(|it| Some(Premise::Clue(it, self.board.clue(it)?))));
            let walls =
                [has_right.then(|| Wall::right_of(post)), has_down.then(|| Wall::below(post))];
            let walls = walls.into_iter().flatten().filter(|&wall| self.marks.get(wall).is_some());
            premises.extend(walls.map(Premise::Mark));
        }
        Ok((posts, premises))
    }

    /// A core among the wishes and the premises, as small as is worth the work. With no wishes it
    /// is a conflict, which is worth more.
    pub fn core(&mut self, wishes: &[Lit], premises: &[Premise]) -> Result<Option<Core>, Stop> {
        let work = if wishes.is_empty() { CONFLICT_WORK } else { WISH_WORK };
        let lits = Vec::from_iter(premises.iter().map(|&premise| self.lit(premise)));
        let mut core = [wishes, &lits].concat();
        let Some(found) = self.refute(&core, work)? else { return Ok(None) };
        core.retain(|lit| found.binary_search(lit).is_ok());
        if core.len() <= MOST_SHRUNK {
            core = self.shrink(core, wishes, work / SHRINK_SHARE)?;
        }
        // The core is still in the order in which it was assumed.
        let mut rest = core.into_iter().peekable();
        let wishes = wishes.iter().filter_map(|lit| rest.next_if_eq(lit)).collect();
        let blamed = premises.iter().zip(&lits).filter(|(_, lit)| rest.next_if_eq(lit).is_some());
        let blame = blamed.map(|(&premise, _)| premise).collect();
        Ok(Some(Core { wishes, blame }))
    }

    /// It gives up once a core of wishes is too large to draw.
    fn shrink(&mut self, core: Vec<Lit>, wishes: &[Lit], work: usize) -> Result<Vec<Lit>, Stop> {
        shrink_core(core, |needed, doubted| {
            let wished = needed.iter().take_while(|lit| wishes.contains(lit)).count();
            let is_large = wished > MOST_POSTS || needed.len() - wished > MOST_BLAMED;
            if self.is_spent() || is_large && !wishes.is_empty() {
                return Ok(None);
            }
            self.refute(&[needed, doubted].concat(), work)
        })
    }

    /// Whether it is soon shown that no loop which meets the blame visits any of the posts.
    pub fn rules_out(&mut self, blame: &[Premise], posts: &[PostId]) -> Result<bool, Stop> {
        let any = self.wish_any(posts.iter().map(|&post| visited(post)).collect());
        let assumed = Vec::from_iter(blame.iter().map(|&it| self.lit(it)).chain([any]));
        let core = self.refute(&assumed, WISH_WORK / SHRINK_SHARE)?;
        self.withdraw(any);
        Ok(core.is_some())
    }

    /// The wish that one of the literals holds.
    pub fn wish_any(&mut self, mut lits: Vec<Lit>) -> Lit {
        let any = self.search.new_lit();
        lits.push(!any);
        self.search.add_clause(&lits);
        any
    }

    /// Lets the search forget a wish of [`wish_any`](Self::wish_any).
    pub fn withdraw(&mut self, any: Lit) {
        self.search.add_clause(&[!any]);
    }

    /// The wish that a loop misses no more of a group's posts than it must.
    pub fn wish_no_more(&mut self, group: &Finding) -> Option<Lit> {
        let misses = group.posts.iter().map(|it| !visited(self.layout.post_at(it.row, it.col)));
        let mut counter = Totalizer::new(&Vec::from_iter(misses));
        counter.more_than(group.missed, &mut self.search).map(|more| !more)
    }

    fn lit(&mut self, premise: Premise) -> Lit {
        match premise {
            Premise::Clue(cell, clue) => *self.switches[self.layout.cell_at(cell.row, cell.col)]
                .get_or_insert_with(|| {
                    self.search.add_switch(self.layout.cell_at(cell.row, cell.col), clue.walls())
                }),
            Premise::Mark(wall) => {
                marked(self.layout.wall_id(wall), self.marks.get(wall).expect("it is marked"))
            }
        }
    }

    /// A sorted core of the assumptions, if one is found with so much work.
    fn refute(&mut self, assumed: &[Lit], work: usize) -> Result<Option<Vec<Lit>>, Stop> {
        self.budget.check()?;
        Ok(match self.search.solve(assumed, work, self.budget)? {
            Outcome::Core(core) => Some(core),
            Outcome::Model | Outcome::Fitted | Outcome::Paused => None,
        })
    }
}

/// The sides of ever larger windows, in posts.
pub fn sides() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(3), |side| Some((side * 3 / 2) | 1))
}
