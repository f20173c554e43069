//! The clause store, with two watched literals a clause.
//!
//! Clauses lie end to end in one array, and so do the watch lists, so that a new solver makes a
//! handful of allocations however many variables it has.

use super::assignment::{Antecedent, Assignment, Lit, Reason};

/// The words before a clause's literals: its length, then its glue and whether it was used lately.
const HEADER: usize = 2;
const USED: u32 = 1 << 31;

/// The glue of a clause that is never dropped.
pub const PERMANENT: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Watch {
    clause: u32,
    /// Another literal of the clause: while it is true, the clause need not be looked at.
    blocker: Lit,
}

/// Where a literal's watches lie in the pool. The room there is the power of two that holds them.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
    room: u32,
}

#[derive(Default)]
pub struct Clauses {
    words: Vec<Lit>,
    spans: Vec<Span>,
    pool: Vec<Watch>,
    /// How many may be dropped.
    pub learned: usize,
}

impl Clauses {
    pub fn grow(&mut self, vars: usize) {
        self.spans.resize(2 * vars, Span::default());
    }

    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<Lit>() + self.pool.capacity() * size_of::<Watch>()
    }

    /// Stores a clause of two or more literals, and watches the first two.
    pub fn add(&mut self, lits: &[Lit], glue: u32) -> u32 {
        self.words.extend([Lit(lits.len() as u32), Lit(glue | USED)]);
        let clause = self.words.len() as u32;
        self.words.extend_from_slice(lits);
        self.learned += usize::from(glue != PERMANENT);
        self.watch(lits[0], Watch { clause, blocker: lits[1] });
        self.watch(lits[1], Watch { clause, blocker: lits[0] });
        clause
    }

    #[inline]
    pub fn lits(&self, clause: u32) -> &[Lit] {
        let start = clause as usize;
        &self.words[start..][..self.words[start - HEADER].index()]
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.words[clause as usize - 1].0 |= USED;
    }

    #[inline]
    fn watch(&mut self, lit: Lit, watch: Watch) {
        let span = &mut self.spans[lit.index()];
        if span.len == span.room {
            let (old, new) = (span.start as usize, self.pool.len());
            (span.start, span.room) = (new as u32, (2 * span.room).max(4));
            self.pool.extend_from_within(old..old + span.len as usize);
            self.pool.resize(new + span.room as usize, Watch::default());
        }
        self.pool[(span.start + span.len) as usize] = watch;
        span.len += 1;
    }

    /// Draws the consequences of a literal's being false. An error is a clause with all false.
    #[inline(always)]
    pub fn propagate(&mut self, falsified: Lit, values: &mut Assignment) -> Result<(), u32> {
        let span = self.spans[falsified.index()];
        let (mut at, mut end) = (span.start as usize, (span.start + span.len) as usize);
        let mut result = Ok(());
        while at < end {
            let Watch { clause, blocker } = self.pool[at];
            at += 1;
            if values.is_true(blocker) {
                continue;
            }
            let len = self.words[clause as usize - HEADER].index();
            let lits = &mut self.words[clause as usize..][..len];
            let other = Lit(lits[0].0 ^ lits[1].0 ^ falsified.0);
            self.pool[at - 1].blocker = other;
            if values.is_true(other) {
                continue;
            }
            if let Some(found) = (2..len).find(|&index| !values.is_false(lits[index])) {
                let replacement = std::mem::replace(&mut lits[found], falsified);
                (lits[0], lits[1]) = (other, replacement);
                self.watch(replacement, Watch { clause, blocker: other });
                (at, end) = (at - 1, end - 1);
                self.pool[at] = self.pool[end];
            } else if values.is_open(other.var()) {
                values.assign(other, Reason::clause(clause));
            } else {
                result = Err(clause);
                break;
            }
        }
        self.spans[falsified.index()].len = end as u32 - span.start;
        result
    }

    /// Drops the worse half of the learned clauses, and whatever the facts satisfy. Those of low
    /// glue, those used lately and those that are reasons stay (Audemard and Simon's Glucose).
    /// Returns the old and the new offset of each that stays.
    pub fn reduce(&mut self, values: &mut Assignment) -> Vec<[u32; 2]> {
        let mut ranks: Vec<_> = self.offsets().filter_map(|clause| self.rank(clause)).collect();
        ranks.sort_unstable();
        let cutoff = ranks.get(ranks.len() / 2).copied();
        let offsets: Vec<u32> = self.offsets().collect();
        let old = Clauses { words: std::mem::take(&mut self.words), ..Clauses::default() };
        self.spans.fill(Span::default());
        self.pool.clear();
        self.learned = 0;
        let (mut moves, mut moved_reasons, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        for clause in offsets {
            let lits = old.lits(clause);
            let implied = lits[..2].iter().find(|lit| {
                let cause = values.origins[lit.var()].reason.cause();
                values.is_true(**lit) && matches!(cause, Antecedent::Clause(own) if own == clause)
            });
            let poor = old.rank(clause).is_some_and(|rank| Some(rank) >= cutoff);
            if lits.iter().any(|&lit| values.is_fact(lit)) || poor && implied.is_none() {
                continue;
            }
            kept.clear();
            kept.extend(
                lits[..2].iter().chain(lits[2..].iter().filter(|&&lit| !values.is_fact(!lit))),
            );
            let moved = self.add(&kept, old.words[clause as usize - 1].0 & !USED);
            self.words[moved as usize - 1].0 &= !USED;
            moves.push([clause, moved]);
            moved_reasons.extend(implied.map(|lit| (lit.var(), moved)));
        }
        for (var, clause) in moved_reasons {
            values.origins[var].reason = Reason::clause(clause);
        }
        moves
    }

    fn offsets(&self) -> impl Iterator<Item = u32> {
        let after =
            |&clause: &usize| Some(clause + self.words.get(clause - HEADER)?.index() + HEADER);
        let offsets = std::iter::successors(Some(HEADER), after);
        offsets.take_while(|&clause| clause < self.words.len()).map(|clause| clause as u32)
    }

    /// Lower is better; `None` for a clause that is kept regardless.
    fn rank(&self, clause: u32) -> Option<(bool, u32, usize)> {
        let word = self.words[clause as usize - 1].0;
        let (unused, glue) = (word & USED == 0, word & !USED);
        (glue > 2 || glue != PERMANENT && unused).then(|| (unused, glue, self.lits(clause).len()))
    }
}
