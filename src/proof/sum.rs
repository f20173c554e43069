//! The variables of a certificate, and sums of them.

use crate::grid::{CellId, Layout, PostId, WallId};
use crate::search::{Lit, Meaning, meaning};

/// In the order in which a line lists them. The formula has only those before `Count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// The post is inside the loop, and not on it.
    Buried(PostId),
    Inside(CellId),
    /// The wall to the right of the post is drawn.
    Right(PostId),
    Visited(PostId),
    Down(PostId),
    /// An output of a totalizer, by its variable.
    Count(usize),
    /// Some cells are shaded as a transfer says, by its number.
    Shaded(usize),
}

impl Symbol {
    pub fn drawn(wall: WallId) -> Symbol {
        if wall.is_vertical() { Symbol::Down(wall.start()) } else { Symbol::Right(wall.start()) }
    }

    /// The symbol of a literal's variable.
    pub fn of(lit: Lit, layout: Layout) -> Symbol {
        match meaning(lit, layout) {
            Some(Meaning::Inside(cell)) => Symbol::Inside(cell),
            Some(Meaning::Visited(post)) => Symbol::Visited(post),
            Some(Meaning::Drawn(wall)) => Symbol::drawn(wall),
            None => Symbol::Count(lit.var()),
        }
    }

    /// Whether it is off the board, and so always 0.
    pub fn is_void(self, layout: Layout) -> bool {
        match self {
            Symbol::Inside(cell) => !layout.has_cell(cell),
            Symbol::Right(post) => !layout.has_wall(WallId::new(post, false)),
            Symbol::Down(post) => !layout.has_wall(WallId::new(post, true)),
            _ => false,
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
    pub fn tidied(mut self, layout: Layout) -> Sum {
        self.terms.sort_unstable_by_key(|&(symbol, _)| symbol);
        self.terms.dedup_by(|(symbol, factor), (kept, total)| {
            *total += if symbol == kept { *factor } else { 0 };
            symbol == kept
        });
        self.terms.retain(|&(symbol, factor)| factor != 0 && !symbol.is_void(layout));
        self
    }
}
