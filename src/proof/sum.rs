//! The variables of a certificate, and sums of them.

use crate::grid::{CellId, PostId, Topology, WallId};
use crate::search::{Lit, Meaning, meaning};

/// The formula has only those before `Count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// The post is inside the loop, and not on it.
    Buried(PostId),
    Inside(CellId),
    Visited(PostId),
    Drawn(WallId),
    /// An output of a totalizer, by its variable.
    Count(usize),
    /// Some cells are shaded as a transfer says, by its number.
    Shaded(usize),
}

impl Symbol {
    /// The symbol of a literal's variable.
    pub fn of(lit: Lit, layout: impl Topology) -> Symbol {
        match meaning(lit, layout) {
            Some(Meaning::Inside(cell)) => Symbol::Inside(cell),
            Some(Meaning::Visited(post)) => Symbol::Visited(post),
            Some(Meaning::Drawn(wall)) => Symbol::Drawn(wall),
            None => Symbol::Count(lit.var()),
        }
    }

    /// Whether it is off the board, or a post of no cell, and so always 0.
    pub fn is_void(self, layout: impl Topology) -> bool {
        match self {
            Symbol::Inside(face) if layout.squares().is_none() => face == CellId::OUTSIDE,
            Symbol::Inside(cell) => !layout.has_cell(cell),
            Symbol::Drawn(wall) => !layout.has_wall(wall),
            Symbol::Visited(post) => layout.ways(post).next().is_none(),
            _ => false,
        }
    }

    /// A line lists its symbols by their letters, and so the `h` of a square's wall before a `p`.
    fn rank(self, layout: impl Topology) -> (u8, Symbol) {
        match self {
            Symbol::Buried(_) | Symbol::Inside(_) => (0, self),
            Symbol::Drawn(wall) if layout.squares().is_some() && !wall.is_vertical() => (1, self),
            _ => (2, self),
        }
    }
}

/// A constant, and some multiples of symbols.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    pub terms: Vec<(Symbol, i64)>,
    pub constant: i64,
}

impl Sum {
    pub fn of(symbols: impl IntoIterator<Item = Symbol>) -> Sum {
        Sum { terms: symbols.into_iter().map(|symbol| (symbol, 1)).collect(), constant: 0 }
    }

    /// How many of the symbols have the values beside them.
    pub fn counting(values: impl IntoIterator<Item = (Symbol, bool)>) -> Sum {
        let count = |sum: Sum, (symbol, value)| {
            if value { sum.with(1, symbol) } else { sum.with(-1, symbol).plus(1) }
        };
        values.into_iter().fold(Sum::default(), count)
    }

    pub fn with(mut self, factor: i64, symbol: Symbol) -> Sum {
        self.terms.push((symbol, factor));
        self
    }

    pub fn plus(self, constant: i64) -> Sum {
        Sum { constant: self.constant + constant, ..self }
    }

    pub fn add(&mut self, factor: i64, other: &Sum) {
        self.terms.extend(other.terms.iter().map(|&(symbol, own)| (symbol, factor * own)));
        self.constant += factor * other.constant;
    }

    pub fn times(&self, factor: i64) -> Sum {
        let mut product = Sum::default();
        product.add(factor, self);
        product
    }

    /// With its symbols in order, each once, and none that adds nothing.
    pub fn tidied(mut self, layout: impl Topology) -> Sum {
        self.terms.sort_unstable_by_key(|&(symbol, _)| symbol.rank(layout));
        self.terms.dedup_by(|(symbol, factor), (kept, total)| {
            *total += if symbol == kept { *factor } else { 0 };
            symbol == kept
        });
        self.terms.retain(|&(symbol, factor)| factor != 0 && !symbol.is_void(layout));
        self
    }
}
