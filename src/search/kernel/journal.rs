//! All that a search has inferred, each line with the lines that it follows from.
//!
//! A line is a linear inequality over literals, most often a clause. Whatever follows from the
//! theory's cheap rules alone needs no premise, since those rules are always at hand.

use rustc_hash::FxHashMap;

use super::assignment::Lit;

/// The number of a line. Its premises have lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line(u32);

impl Line {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a line says of its literals, and why that is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    /// Whatever the journal's owner means by this number.
    Given(u32),
    /// One of them holds, by a costly rule of the theory.
    Lemma,
    /// One of them holds, or else unit propagation on the premises meets a conflict.
    Propagation,
    /// If the first holds, so many of the others do. That is half of its definition.
    Implies(u32),
    /// The other half.
    ImpliedBy(u32),
    /// The premises added up, the first so many times, and divided by one more with rounding up.
    Mean(u32),
    /// The premises added up.
    Sum,
}

struct Entry {
    inference: Inference,
    lits: usize,
    premises: usize,
}

#[derive(Default)]
pub struct Journal {
    /// Where each line's literals and premises start.
    entries: Vec<Entry>,
    lits: Vec<Lit>,
    premises: Vec<Line>,
    /// The clauses that are known by their sorted literals.
    named: FxHashMap<Vec<Lit>, Line>,
    named_lits: usize,
}

impl Journal {
    pub fn add(&mut self, inference: Inference, lits: &[Lit], premises: &[Line]) -> Line {
        self.entries.push(Entry {
            inference,
            lits: self.lits.len(),
            premises: self.premises.len(),
        });
        self.lits.extend(lits);
        self.premises.extend(premises);
        Line(self.entries.len() as u32 - 1)
    }

    /// A clause that [`find`](Self::find) will know. One that it knows already is not added again.
    pub fn name(&mut self, inference: Inference, clause: &[Lit], premises: &[Line]) -> Line {
        self.find(clause).unwrap_or_else(|| {
            let line = self.add(inference, clause, premises);
            self.named_lits += clause.len();
            self.named.insert(sorted(clause), line);
            line
        })
    }

    pub fn find(&self, clause: &[Lit]) -> Option<Line> {
        self.named.get(&sorted(clause)).copied()
    }

    /// Says why a clause holds, before the search is given it.
    pub fn justify(&mut self, clause: &[Lit], premise: Line) -> Line {
        self.name(Inference::Propagation, clause, &[premise])
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + use<> {
        (0..self.entries.len() as u32).map(Line)
    }

    pub fn inference(&self, line: Line) -> Inference {
        self.entries[line.index()].inference
    }

    pub fn lits(&self, line: Line) -> &[Lit] {
        let end = self.entries.get(line.index() + 1).map_or(self.lits.len(), |next| next.lits);
        &self.lits[self.entries[line.index()].lits..end]
    }

    pub fn premises(&self, line: Line) -> &[Line] {
        let next = self.entries.get(line.index() + 1);
        let end = next.map_or(self.premises.len(), |next| next.premises);
        &self.premises[self.entries[line.index()].premises..end]
    }

    /// Its size, with room for each array to double.
    pub fn bytes(&self) -> usize {
        let arrays = size_of_val(&self.entries[..]) + size_of_val(&self.premises[..]);
        let named = self.named.len() * 2 * size_of::<(Vec<Lit>, Line)>();
        2 * (arrays + named) + (2 * self.lits.len() + self.named_lits) * size_of::<Lit>()
    }
}

fn sorted(clause: &[Lit]) -> Vec<Lit> {
    let mut sorted = clause.to_vec();
    sorted.sort_unstable();
    sorted
}
