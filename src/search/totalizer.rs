//! Counting true literals in clauses: the totalizer of Bailleux and Boufkhad, built only as far as
//! it is asked (Martins, Joshi, Manquinho and Lynce, 2014).
//!
//! For a proof, each output is defined by the sum of its inputs, and the clauses follow from those
//! definitions (Berg, Bogaerts, Nordström, Oertel and Vandesande, 2023).

use super::Search;
use super::kernel::{Inference, Journal, Line, Lit};
use crate::grid::Topology;

/// A binary tree over some literals, each node of which counts those below it in unary.
pub struct Totalizer {
    /// Entry `k` is forced true when more than `k` of the literals are.
    outputs: Vec<Lit>,
    /// For a proof: that each output implies its count. A leaf needs none.
    meanings: Vec<Line>,
    size: usize,
    halves: Option<Box<[Totalizer; 2]>>,
}

impl Totalizer {
    /// There must be a literal at least. Neighbours in the list are counted together first.
    pub fn new(lits: &[Lit]) -> Totalizer {
        let (size, meanings) = (lits.len(), Vec::new());
        if size == 1 {
            return Totalizer { outputs: lits.to_vec(), meanings, size, halves: None };
        }
        let (left, right) = lits.split_at(size / 2);
        let halves = Some(Box::new([Totalizer::new(left), Totalizer::new(right)]));
        Totalizer { outputs: Vec::new(), meanings, size, halves }
    }

    /// A literal that is true whenever more than `count` of the literals are; `None` if there are
    /// not that many.
    pub fn more_than(&mut self, count: usize, search: &mut Search<impl Topology>) -> Option<Lit> {
        self.extend(count + 1, search);
        self.outputs.get(count).copied()
    }

    fn extend(&mut self, outputs: usize, search: &mut Search<impl Topology>) {
        let Some([left, right]) = self.halves.as_deref_mut() else { return };
        left.extend(outputs, search);
        right.extend(outputs, search);
        for total in self.outputs.len() + 1..=outputs.min(self.size) {
            let output = search.new_lit();
            self.outputs.push(output);
            let converse = search.journal().map(|journal| {
                let lits = [vec![output], left.inputs(), right.inputs()].concat();
                self.meanings.push(journal.add(Inference::Implies(total as u32), &lits, &[]));
                journal.add(Inference::ImpliedBy(total as u32), &lits, &[])
            });
            for on_left in total.saturating_sub(right.size)..=total.min(left.size) {
                let counts = [(&*left, on_left), (&*right, total - on_left)];
                let reached =
                    counts.iter().filter_map(|&(half, count)| Some((half, count.checked_sub(1)?)));
                let fewer = reached.clone().map(|(half, index)| !half.outputs[index]);
                let clause = Vec::from_iter([output].into_iter().chain(fewer));
                if let Some(journal) = search.journal() {
                    let meanings =
                        reached.filter_map(|(half, index)| half.meanings.get(index).copied());
                    let sum =
                        journal.add(Inference::Sum, &[], &Vec::from_iter(meanings.chain(converse)));
                    journal.justify(&clause, sum);
                }
                search.add_clause(&clause);
            }
        }
    }

    fn inputs(&self) -> Vec<Lit> {
        match self.halves.as_deref() {
            Some([left, right]) => [left.inputs(), right.inputs()].concat(),
            None => self.outputs.clone(),
        }
    }

    /// Given the clause of its inputs, the line which says that they add up to 1 and all the outputs
    /// after the first, or more.
    pub fn surplus(&self, journal: &mut Journal) -> Line {
        let mut line = journal.find(&self.inputs()).expect("its inputs are a core's failures");
        for (times, &meaning) in (0..).zip(&self.meanings).skip(1) {
            line = journal.add(Inference::Mean(times), &[], &[line, meaning]);
        }
        line
    }
}
