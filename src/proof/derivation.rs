//! A journal as a proof: just the lines that the ending rests on, each deleted after its last use.
//!
//! VeriPB numbers the formula's lines from 1, and then each that the proof derives.

use super::formula::{self, Denial};
use super::priced;
use super::refute::{Ending, Refutation, journal};
use super::script::Script;
use super::sum::{Sum, Symbol};
use crate::budget::{Budget, Stop};
use crate::grid::{Grid, Topology};
use crate::longest::{Posts, Rates};
use crate::search::{Inference, Journal, Line};

/// Where a line of the journal stands in the proof.
#[derive(Clone, Copy, Default)]
struct Fate {
    /// The last line that cites it, if it is needed. One that the ending cites has itself.
    last_use: Option<Line>,
    number: usize,
}

/// The formula and the proof.
pub fn write<T: Topology>(
    grid: &Grid<T>,
    denial: Denial,
    refutation: Refutation<T>,
    budget: &Budget,
) -> Result<[String; 2], Stop> {
    let Refutation { mut search, rates, ending } = refutation;
    let (journal, mut memory) = (&*journal(&mut search), budget.memory());
    let bills = if let Ending::Priced(priced) = &ending { priced::bytes(priced) } else { 0 };
    memory.resize(journal.lines().len() * (size_of::<Fate>() + size_of::<Line>()) + bills)?;
    let fates = match &ending {
        Ending::Absurd(line) => trace_back(journal, &[*line]),
        Ending::Priced(priced) => {
            trace_back(journal, &[&priced.facts[..], &[priced.quota]].concat())
        }
    };
    let [mut formula, mut proof] = [(); 2].map(|()| Script::new(grid.layout, budget));
    let longer = formula::write_rules(grid, denial, &mut formula)?;
    let mut derivation = Derivation { journal, fates, longer, rates };
    derivation.write_cuts(&mut formula)?;
    if let Ending::Priced(priced) = &ending {
        priced::write_lemmas(priced, &mut formula)?;
    }
    proof.number("pseudo-Boolean proof version 3.0\nf ", formula.lines).end()?;
    derivation.write_lines(formula.lines + 1, &mut proof)?;
    if let Ending::Priced(priced) = &ending {
        priced::derive(priced, derivation.fates[priced.quota.index()].number, &mut proof)?;
    }
    proof.words("output NONE ;\nconclusion UNSAT : -1 ;\nend pseudo-Boolean proof").end()?;
    Ok([formula, proof].map(Script::into_text))
}

fn trace_back(journal: &Journal, roots: &[Line]) -> Vec<Fate> {
    let mut fates = vec![Fate::default(); journal.lines().len()];
    roots.iter().for_each(|&root| fates[root.index()].last_use = Some(root));
    for line in journal.lines().rev() {
        if fates[line.index()].last_use.is_some() {
            for premise in journal.premises(line) {
                fates[premise.index()].last_use.get_or_insert(line);
            }
        }
    }
    fates
}

struct Derivation<'a> {
    journal: &'a Journal,
    fates: Vec<Fate>,
    /// The number of the formula's line about the length.
    longer: usize,
    rates: Option<Rates>,
}

impl<'a> Derivation<'a> {
    /// The lines that are needed: the lemmas, or else the others.
    fn needed(&self, are_lemmas: bool) -> Vec<Line> {
        let is_lemma = |line| self.journal.inference(line) == Inference::Lemma;
        let needed =
            self.journal.lines().filter(|line| self.fates[line.index()].last_use.is_some());
        needed.filter(|&line| is_lemma(line) == are_lemmas).collect()
    }

    fn values<T: Topology>(
        &self,
        line: Line,
        out: &Script<T>,
    ) -> impl Iterator<Item = (Symbol, bool)> + use<'a, T> {
        let layout = out.layout;
        self.journal.lits(line).iter().map(move |&lit| (Symbol::of(lit, layout), lit.value()))
    }

    fn write_cuts(&mut self, formula: &mut Script<impl Topology>) -> Result<(), Stop> {
        for line in self.needed(true) {
            let values = self.values(line, formula);
            formula.words("@cut").clause(" +1 ", values).end()?;
            self.fates[line.index()].number = formula.lines;
        }
        Ok(())
    }

    fn write_lines(&mut self, first: usize, out: &mut Script<impl Topology>) -> Result<(), Stop> {
        for (number, line) in (first..).zip(self.needed(false)) {
            self.write_line(line, out)?;
            self.fates[line.index()].number = number;
            let mut words = "del id ";
            for &premise in self.journal.premises(line) {
                // A fact costs VeriPB nothing to keep, and the lemmas are the formula's.
                let fate = &mut self.fates[premise.index()];
                if fate.last_use == Some(line)
                    && fate.number >= first
                    && self.journal.lits(premise).len() != 1
                {
                    out.number(
                        std::mem::replace(&mut words, " "),
                        std::mem::take(&mut fate.number),
                    );
                }
            }
            if words == " " {
                out.end()?;
            }
        }
        Ok(())
    }

    fn write_line(&self, line: Line, out: &mut Script<impl Topology>) -> Result<(), Stop> {
        let mut values = self.values(line, out);
        let mut premises =
            self.journal.premises(line).iter().map(|it| self.fates[it.index()].number);
        match self.journal.inference(line) {
            Inference::Given(Posts::RATED) => {
                formula::derive_rated(self.rates.as_ref().expect("a rated ledger has rates"), out)
            }
            Inference::Given(colour) => formula::derive_quota(colour as usize, self.longer, out),
            Inference::Lemma | Inference::Propagation => {
                out.words("rup").clause(" 1 ", values).end()
            }
            half @ (Inference::Implies(least) | Inference::ImpliedBy(least)) => {
                let (output, _) = values.next().expect("a definition has its subject");
                let (inputs, is_converse) =
                    (Sum::counting(values), half == Inference::ImpliedBy(least));
                out.define(
                    (output, is_converse),
                    &inputs,
                    [least.into(), inputs.terms.len() as i64],
                )
            }
            sum @ (Inference::Sum | Inference::Mean(_)) => {
                let times = if let Inference::Mean(times) = sum { Some(times) } else { None };
                out.number("pol ", premises.next().expect("a sum has a term"));
                times.inspect(|&times| _ = out.number(" ", times).words(" *"));
                premises.for_each(|number| _ = out.number(" ", number).words(" +"));
                times.inspect(|&times| _ = out.number(" ", times + 1).words(" d"));
                out.end()
            }
        }
    }
}
