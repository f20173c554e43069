//! Counting true literals in clauses: the totalizer of Bailleux and Boufkhad, built only as far as
//! it is asked (Martins, Joshi, Manquinho and Lynce, 2014).

use super::{Kernel, Lit, Theory};

/// A binary tree over some literals, each node of which counts those below it in unary.
pub struct Counter {
    /// Entry `k` is forced true when more than `k` of the literals are.
    outputs: Vec<Lit>,
    size: usize,
    halves: Option<Box<[Counter; 2]>>,
}

impl Counter {
    /// There must be a literal at least. Neighbours in the list are counted together first.
    pub fn new(lits: &[Lit]) -> Counter {
        let size = lits.len();
        if size == 1 {
            return Counter { outputs: lits.to_vec(), size, halves: None };
        }
        let (left, right) = lits.split_at(size / 2);
        let halves = Some(Box::new([Counter::new(left), Counter::new(right)]));
        Counter { outputs: Vec::new(), size, halves }
    }

    /// A literal that is true whenever more than `count` of the literals are; `None` if there are
    /// not that many.
    pub fn more_than(&mut self, count: usize, kernel: &mut Kernel<impl Theory>) -> Option<Lit> {
        self.extend(count + 1, kernel);
        self.outputs.get(count).copied()
    }

    fn extend(&mut self, outputs: usize, kernel: &mut Kernel<impl Theory>) {
        let Some([left, right]) = self.halves.as_deref_mut() else { return };
        left.extend(outputs, kernel);
        right.extend(outputs, kernel);
        for total in self.outputs.len() + 1..=outputs.min(self.size) {
            let output = Lit::new(kernel.new_var(), true);
            self.outputs.push(output);
            for on_left in total.saturating_sub(right.size)..=total.min(left.size) {
                let fewer =
                    |half: &Counter, count: usize| Some(!half.outputs[count.checked_sub(1)?]);
                let clause = [Some(output), fewer(left, on_left), fewer(right, total - on_left)];
                kernel.add_clause(&clause.into_iter().flatten().collect::<Vec<_>>());
            }
        }
    }
}
