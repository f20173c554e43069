//! Literals, and the trail of those that are true.

use std::ops::Not;

pub type Var = usize;

/// A variable with a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(pub(super) u32);

impl Lit {
    /// Comes after every other, as the default comes before.
    pub const LAST: Lit = Lit(u32::MAX);

    pub fn new(var: Var, value: bool) -> Lit {
        Lit(2 * var as u32 + u32::from(value))
    }

    pub fn var(self) -> Var {
        self.0 as usize / 2
    }

    pub fn value(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// The same literal if `holds`, and otherwise its opposite.
    pub fn is(self, holds: bool) -> Lit {
        if holds { self } else { !self }
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

/// Why a literal is true, packed in a word: see [`Antecedent`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason(u32);

pub(super) enum Antecedent {
    /// A decision, an assumption, or a fact.
    Given,
    Clause(u32),
    /// A tag that the theory can expand into a clause.
    Theory(u32),
}

impl Reason {
    pub(super) const GIVEN: Reason = Reason(0);

    /// No clause lies at offset 0.
    pub(super) fn clause(offset: u32) -> Reason {
        Reason(offset << 1)
    }

    /// The tag has 31 bits.
    pub fn theory(tag: u32) -> Reason {
        Reason(tag << 1 | 1)
    }

    pub(super) fn cause(self) -> Antecedent {
        match self.0 {
            0 => Antecedent::Given,
            word if word & 1 == 0 => Antecedent::Clause(word >> 1),
            word => Antecedent::Theory(word >> 1),
        }
    }
}

/// The [`code`](Assignment::code) of a variable with no value.
pub const OPEN: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    pub level: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Assignment {
    codes: Vec<u8>,
    pub(super) origins: Vec<Origin>,
    pub(super) trail: Vec<Lit>,
    /// Where on the trail each level after the root starts.
    pub(super) level_starts: Vec<usize>,
}

impl Assignment {
    pub(super) fn grow(&mut self, vars: usize) {
        self.codes.resize(vars, OPEN);
        self.origins.resize(vars, Origin::default());
        self.trail.reserve(vars - self.trail.len());
    }

    pub fn vars(&self) -> usize {
        self.codes.len()
    }

    /// 0 for false, 1 for true, or [`OPEN`]: made for indexing tables.
    #[inline]
    pub fn code(&self, var: Var) -> u8 {
        self.codes[var]
    }

    #[inline]
    pub fn is_open(&self, var: Var) -> bool {
        self.codes[var] == OPEN
    }

    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.codes[lit.var()] == u8::from(lit.value())
    }

    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    /// Whether the literal is true whatever is decided or assumed.
    pub fn is_fact(&self, lit: Lit) -> bool {
        self.is_true(lit) && self.level_of(lit.var()) == 0
    }

    /// The false literal of a variable that has a value.
    #[inline]
    pub fn false_lit(&self, var: Var) -> Lit {
        Lit::new(var, self.codes[var] == 0)
    }

    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    #[inline]
    pub fn level_of(&self, var: Var) -> u32 {
        self.origins[var].level
    }

    /// The true literals, oldest first.
    pub fn trail(&self) -> &[Lit] {
        &self.trail
    }

    /// Makes an open literal true.
    #[inline]
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        debug_assert!(self.is_open(lit.var()));
        self.codes[lit.var()] = u8::from(lit.value());
        self.origins[lit.var()] = Origin { level: self.level(), reason };
        self.trail.push(lit);
    }

    /// Gives a value that has no consequences left to draw, and so need not be on the trail.
    pub(super) fn settle(&mut self, lit: Lit) {
        self.codes[lit.var()] = u8::from(lit.value());
    }

    pub(super) fn open_level(&mut self) {
        self.level_starts.push(self.trail.len());
    }

    /// Undoes the levels above `level`, which must be a lower one, showing each literal to `undone`.
    #[inline]
    pub(super) fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Lit)) {
        let start = self.level_starts[level as usize];
        for &lit in &self.trail[start..] {
            self.codes[lit.var()] = OPEN;
            undone(lit);
        }
        self.trail.truncate(start);
        self.level_starts.truncate(level as usize);
    }
}
