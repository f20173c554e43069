//! The formula's first lines: the board's rules, and what the answer denies. The checker rebuilds
//! each, so their text and their order are fixed.

use super::script::Script;
use super::sum::{Sum, Symbol};
use crate::budget::Stop;
use crate::grid::{Grid, Parity, PostId, Topology, WallId};
use crate::longest::Rates;

/// What the formula asks for, and the proof shows not to exist.
#[derive(Clone, Copy)]
pub enum Denial<'a> {
    /// A loop of more walls; with 0, any loop.
    Longer(usize),
    /// A loop other than that of these walls.
    Other(&'a [WallId]),
}

impl Denial<'_> {
    /// Every such loop has more walls than this.
    pub fn bound(self) -> usize {
        if let Denial::Longer(bound) = self { bound } else { 0 }
    }
}

/// Returns the number of the line about the length.
pub fn write_rules<T: Topology>(
    grid: &Grid<T>,
    denial: Denial,
    out: &mut Script<T>,
) -> Result<usize, Stop> {
    let layout = grid.layout;
    for gap in layout.faces().skip(layout.cell_count()) {
        out.remark("gap", layout.cell_walls(gap).map(Symbol::Drawn));
    }
    let mut equation = |label, sum: Sum| {
        [1, -1].into_iter().try_for_each(|sign| out.words(label).inequality(sum.times(sign)).end())
    };
    for post in layout.posts() {
        let walls = Sum::of(layout.post_walls(post).map(Symbol::Drawn));
        equation("@post", walls.with(-2, Symbol::Visited(post)))?;
    }
    for cell in layout.cells() {
        if let Some(clue) = grid.clue(cell) {
            let walls = Sum::of(layout.cell_walls(cell).map(Symbol::Drawn));
            equation("@clue", walls.plus(-i64::from(clue)))?;
        }
    }
    for wall in layout.wall_ids() {
        let [a, b] = layout.sides(wall);
        let [near, far] = [a.max(b), a.min(b)].map(Symbol::Inside);
        // No odd number of the three holds.
        for values in [[false, true, true], [true, false, true], [true, true, false], [false; 3]] {
            let differences =
                Sum::counting([Symbol::Drawn(wall), near, far].into_iter().zip(values));
            out.words("@wall").inequality(differences.plus(-1)).end()?;
        }
    }
    let length = Sum::of(layout.posts().map(Symbol::Visited));
    out.words("@longer").inequality(length.plus(-1 - denial.bound() as i64)).end()?;
    let longer = out.lines;
    if let Denial::Other(only) = denial {
        let lacked = Sum::counting(only.iter().map(|&wall| (Symbol::Drawn(wall), false)));
        out.words("@other").inequality(lacked.plus(-1)).end()?;
    }
    Ok(longer)
}

/// Derives that a loop which is long enough has half its length in posts of one colour, rounded up.
///
/// Each wall has one end of each colour, so adding up the posts' rules cancels all the walls. Where
/// there are no colours, the line about the length says it already.
pub fn derive_quota(
    counted: usize,
    longer: usize,
    out: &mut Script<impl Topology>,
) -> Result<(), Stop> {
    let layout = out.layout;
    if layout.parity() == Parity::Any {
        return out.number("pol ", longer).end();
    }
    let rate = |post| if layout.colour(post) == counted { 2 } else { 0 };
    add_post_rules(rate, out.number("pol ", longer).words(" 2 *")).words(" 4 d").end()
}

/// Derives that the rates count twice the visited posts, or more.
pub fn derive_rated(rates: &Rates, out: &mut Script<impl Topology>) -> Result<(), Stop> {
    // The first two lines cancel.
    add_post_rules(|post| rates[post], out.words("pol 1 2 +")).end()
}

/// Adds the rules that move weight from the posts of rate 0 to their walls, and back at rate 2.
fn add_post_rules<'a, 'b, T: Topology>(
    rate: impl Fn(PostId) -> u8,
    out: &'a mut Script<'b, T>,
) -> &'a mut Script<'b, T> {
    for (index, post) in out.layout.posts().enumerate().filter(|&(_, post)| rate(post) != 1) {
        // Post `index` has the lines `2 × index + 1`, that it has enough walls, and the next.
        out.number(" ", 2 * index + 1 + usize::from(rate(post) == 2)).words(" +");
    }
    out
}
