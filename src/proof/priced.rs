//! The prices' bound as a proof.
//!
//! Each post and clue has a *bill*: what the prices charge it, as a sum of variables that the cells
//! round it decide. That it is never below its least is shown by cases on those cells. When all the
//! bills are added up the transfers cancel, the lemmas pay back the rest, and what is left says that
//! too many posts are missed. All sums are doubled, as the lemmas are.

use super::refute::Priced;
use super::script::Script;
use super::sum::{Sum, Symbol};
use crate::budget::Stop;
use crate::grid::{ById, CellId, Grid, Layout, Node, PostId, Quad, Tariff, Topology};
use crate::prices::{Deal, EulerCut, is_allowed};

/// The least of a bill whose cells cannot be shaded at all: more than all the others could offset.
const UNPAYABLE: i64 = 1 << 60;

/// About what the deal and its bills take.
pub fn bytes(Priced { grid, deal, .. }: &Priced) -> usize {
    let shares: usize = deal.cuts.iter().map(|(cut, _)| cut.area()).sum();
    512 * (grid.layout.sites() + deal.transfers.len() + shares)
}

pub fn write_lemmas(
    Priced { grid, deal, .. }: &Priced,
    out: &mut Script<impl Topology>,
) -> Result<(), Stop> {
    let layout = grid.layout;
    for post in layout.posts() {
        let [buried, visited, inside] =
            [Symbol::Buried(post), Symbol::Visited(post), Symbol::Inside(post.cell())];
        let clauses: [&[_]; 3] = [
            &[(buried, false), (visited, false)],
            &[(buried, false), (inside, true)],
            &[(buried, true), (visited, true), (inside, false)],
        ];
        for clause in clauses {
            out.post("@buried_", post)
                .inequality(Sum::counting(clause.iter().copied()).plus(-1))
                .end()?;
        }
    }
    if deal.corners != 0 {
        let mut pick = Sum::default().plus(-2);
        layout.posts().for_each(|post| {
            pick.add(
                1,
                &Sum::of([Symbol::Visited(post)])
                    .with(2, Symbol::Buried(post))
                    .with(-2, Symbol::Inside(post.cell())),
            )
        });
        out.words("@pick").inequality(pick.times(deal.corners.signum())).end()?;
    }
    for (cut, _) in &deal.cuts {
        let mut euler = Sum::default().plus(-2);
        cut.posts(layout).for_each(|post| euler.add(1, &share_of_cut(cut, post, layout)));
        label(cut, out).inequality(euler).end()?;
    }
    Ok(())
}

fn label<'a, 'b, T: Topology>(cut: &EulerCut, out: &'a mut Script<'b, T>) -> &'a mut Script<'b, T> {
    let [first, last] = [cut.first, cut.last].map(|at| out.layout.post_id(at));
    out.post(if cut.is_outer { "@outside_" } else { "@inside_" }, first)
        .post("_", last)
        .post("_", cut.witness)
}

/// Twice [`EulerCut::weights`], in variables.
fn share_of_cut(cut: &EulerCut, post: PostId, layout: Layout) -> Sum {
    let [nw, ne, sw, se] = layout.post_cells(post);
    let [right, down, left, up] = layout.post_walls(post);
    let cells = |cells: &[CellId]| {
        Sum::counting(cells.iter().map(|&it| (Symbol::Inside(it), !cut.is_outer)))
    };
    let [buried, bare] = [
        Sum::of([Symbol::Buried(post)]),
        Sum::counting([(Symbol::Buried(post), false)]).with(-1, Symbol::Visited(post)),
    ];
    let [all_four, none] = if cut.is_outer { [bare, buried] } else { [buried, bare] };
    let at = layout.post(post);
    let [is_top, is_left] = [at.row == cut.first.row, at.col == cut.first.col];

    let mut share = all_four.times(2);
    share.add(2 * i64::from(post == cut.witness), &none);
    for (cell, is_own) in [(se, true), (ne, is_top), (sw, is_left), (nw, is_top && is_left)] {
        share.add(2 * i64::from(is_own), &cells(&[cell]));
    }
    for (wall, pair, is_own) in [
        (right, [ne, se], true),
        (down, [sw, se], true),
        (up, [nw, ne], is_top),
        (left, [nw, sw], is_left),
    ] {
        share.add(-i64::from(is_own), &cells(&pair).with(-1, Symbol::Drawn(wall)));
    }
    share
}

/// Ends the proof. `quota` is the number of the line that asks for enough posts.
pub fn derive(
    Priced { grid, deal, .. }: &Priced,
    quota: usize,
    out: &mut Script<impl Topology>,
) -> Result<(), Stop> {
    for (number, transfer) in deal.transfers.iter().enumerate() {
        let count =
            Sum::counting(transfer.shading.iter().map(|&(cell, it)| (Symbol::Inside(cell), it)));
        for value in [false, true] {
            out.define((Symbol::Shaded(number), value), &count, [count.terms.len() as i64; 2])?;
        }
    }
    let (layout, mut bills) = (grid.layout, bills(grid.layout, deal));
    let clues = layout.cells().filter(|&cell| grid.clues[cell].is_some()).map(Node::cell);
    let nodes = Vec::from_iter(layout.posts().map(Node::post).chain(clues));
    for (number, &node) in nodes.iter().enumerate() {
        let bill = std::mem::take(&mut bills[node]).tidied(layout);
        let mut cases = Cases { grid, deal, node, bill, shaded: Vec::new() };
        let least = cases.least();
        out.number("@bill", number)
            .words(" pbc")
            .inequality(cases.bill.clone().plus(-least))
            .words(" : subproof\n");
        cases.rule_out_less_than(least, out)?;
        out.words("rup >= 1 ;\nqed").end()?;
    }
    out.number("pol ", quota).number(" ", 2 * Tariff::WALL).words(" *");
    (0..nodes.len()).for_each(|number| _ = out.number(" @bill", number).words(" +"));
    if deal.corners != 0 {
        out.number(" @pick ", 4 * deal.corners.abs()).words(" * +");
    }
    deal.cuts
        .iter()
        .for_each(|(cut, price)| _ = label(cut, out.words(" ")).number(" ", *price).words(" * +"));
    out.end()
}

fn bills(layout: Layout, deal: &Deal) -> ById<Node, Sum> {
    let mut bills: ById<Node, Sum> = ById::new(layout, Sum::default());
    for post in layout.posts() {
        let bill = &mut bills[Node::post(post)];
        bill.add(2 * Tariff::WALL, &Sum::counting([(Symbol::Visited(post), false)]));
        // This is `Quad::bend`, and over all posts it is twice the sum in Pick's theorem.
        let bend = Sum::of(layout.post_cells(post).map(Symbol::Inside)).times(-1);
        bill.add(
            -2 * deal.corners,
            &bend.with(2, Symbol::Visited(post)).with(4, Symbol::Buried(post)),
        );
    }
    for (cut, price) in &deal.cuts {
        for post in cut.posts(layout) {
            bills[Node::post(post)].add(-price, &share_of_cut(cut, post, layout));
        }
    }
    for (number, transfer) in deal.transfers.iter().enumerate() {
        for (node, sign) in transfer.between.into_iter().zip([-2, 2]) {
            bills[node].terms.push((Symbol::Shaded(number), sign * transfer.price));
        }
    }
    bills
}

/// The shadings of the cells round a post or a clue, tried a cell at a time.
struct Cases<'a> {
    grid: &'a Grid,
    deal: &'a Deal,
    node: Node,
    bill: Sum,
    shaded: Vec<(CellId, bool)>,
}

impl Cases<'_> {
    fn least(&mut self) -> i64 {
        if self.is_impossible() {
            return UNPAYABLE;
        }
        let Some(cell) = self.next_cell() else { return self.charge().expect("all is shaded") };
        [true, false].into_iter().fold(UNPAYABLE, |least, is_inside| {
            self.shaded.push((cell, is_inside));
            (least.min(self.least()), self.shaded.pop()).0
        })
    }

    /// Writes the clauses by which unit propagation rules out a lower bill with the shades so far.
    fn rule_out_less_than(
        &mut self,
        least: i64,
        out: &mut Script<impl Topology>,
    ) -> Result<(), Stop> {
        if self.is_impossible() || self.charge().is_some_and(|charge| charge >= least) {
            return Ok(());
        }
        let cell = self.next_cell().expect("no whole shading is below the least");
        for is_inside in [true, false] {
            self.shaded.push((cell, is_inside));
            self.rule_out_less_than(least, out)?;
            if is_inside {
                let denied = self.shaded.iter().map(|&(cell, it)| (Symbol::Inside(cell), !it));
                out.words("rup").clause(" 1 ", denied).end()?;
            }
            self.shaded.pop();
        }
        Ok(())
    }

    /// A clue's neighbours come before its corners, since they rule out most.
    fn next_cell(&self) -> Option<CellId> {
        let (layout, is_open) = (self.grid.layout, |&cell: &CellId| self.shade(cell).is_none());
        if self.node.is_post() {
            return layout.post_cells(self.node.as_post()).into_iter().find(is_open);
        }
        let cell = self.node.as_cell();
        let around = layout.cells_around(cell).into_iter().flatten();
        [cell].into_iter().chain(layout.cells_beside(cell)).chain(around).find(is_open)
    }

    fn shade(&self, cell: CellId) -> Option<bool> {
        let chosen =
            self.shaded.iter().find(|&&(it, _)| it == cell).map(|&(_, is_inside)| is_inside);
        chosen.or((!self.grid.layout.has_cell(cell)).then_some(false))
    }

    fn quad(&self, post: PostId) -> Option<Quad> {
        let add = |bits, cell| Some(bits << 1 | u8::from(self.shade(cell)?));
        self.grid.layout.post_cells(post).into_iter().try_fold(0, add).map(Quad)
    }

    /// Whether the shades so far break a rule or a mark, as unit propagation can see.
    fn is_impossible(&self) -> bool {
        let (grid, layout) = (self.grid, self.grid.layout);
        let is_barred = |post| {
            self.quad(post).is_some_and(|quad| {
                !Quad::all().any(|it| it == quad) || !is_allowed(grid, post, quad)
            })
        };
        if self.node.is_post() {
            return is_barred(self.node.as_post());
        }
        let cell = self.node.as_cell();
        let count = |walls, other| Some(walls + u8::from(self.shade(cell)? != self.shade(other)?));
        let walls = layout.cells_beside(cell).into_iter().try_fold(0, count);
        walls.zip(grid.clues[cell]).is_some_and(|(walls, clue)| walls != clue.walls())
            || layout.cell_posts(cell).into_iter().any(is_barred)
    }

    /// The bill, if the shades so far decide it.
    fn charge(&self) -> Option<i64> {
        let add = |total, &(symbol, factor): &(_, i64)| {
            Some(total + factor * i64::from(self.value(symbol)?))
        };
        self.bill.terms.iter().try_fold(self.bill.constant, add)
    }

    fn value(&self, symbol: Symbol) -> Option<bool> {
        match symbol {
            Symbol::Buried(post) => Some(self.quad(post)? == Quad::OUTSIDE.inverted()),
            Symbol::Inside(cell) => self.shade(cell),
            Symbol::Visited(post) => Some(self.quad(post)?.is_visited()),
            Symbol::Drawn(wall) => {
                let [near, far] = self.grid.layout.sides(wall);
                Some(self.shade(near)? != self.shade(far)?)
            }
            Symbol::Count(_) => None,
            Symbol::Shaded(number) => {
                let mut is_decided = true;
                for &(cell, is_inside) in &self.deal.transfers[number].shading {
                    match self.shade(cell) {
                        Some(shade) if shade != is_inside => return Some(false),
                        shade => is_decided &= shade.is_some(),
                    }
                }
                is_decided.then_some(true)
            }
        }
    }
}
