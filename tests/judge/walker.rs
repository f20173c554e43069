//! A second contestant's program, for boards up to 4×4. Its argument names its fault, if any.
//!
//! It walks from every post, and backtracks.

use std::io;

struct Walker<'a> {
    n: usize,
    clues: Vec<Option<u32>>,
    fault: &'a str,
    /// For each cell, its walls so far.
    counts: Vec<u32>,
    path: Vec<usize>,
    best: i32,
}

impl Walker<'_> {
    fn walk(&mut self) {
        let (start, here, side) = (self.path[0], self.path[self.path.len() - 1], self.n + 1);
        let steps = [
            (here % side < self.n, here + 1),
            (here / side < self.n, here + side),
            (here % side > 0, here.wrapping_sub(1)),
            (here >= side, here.wrapping_sub(side)),
        ];
        for (_, next) in steps.into_iter().filter(|&(exists, next)| exists && next >= start) {
            let is_used = self.path.windows(2).any(|it| it == [here, next] || it == [next, here]);
            let is_seen = self.path[1..].contains(&next) && self.fault != "marks-walls";
            if is_used || is_seen || (self.fault == "stops" && self.best > 0) {
                continue;
            }
            let cells = self.beside(here.min(next), here.abs_diff(next) == 1);
            cells.iter().for_each(|&cell| self.counts[cell] += 1);
            if cells.iter().all(|&cell| self.clues[cell].is_none_or(|it| self.counts[cell] <= it)) {
                self.path.push(next);
                if next == start {
                    self.close()
                } else {
                    self.walk()
                }
                self.path.pop();
            }
            cells.iter().for_each(|&cell| self.counts[cell] -= 1);
        }
    }

    fn beside(&self, post: usize, is_level: bool) -> Vec<usize> {
        let (row, col) = (post / (self.n + 1), post % (self.n + 1));
        let other = if is_level { (row.wrapping_sub(1), col) } else { (row, col.wrapping_sub(1)) };
        let cells = [(row, col), other].into_iter().filter(|&(r, c)| r < self.n && c < self.n);
        cells.map(|(row, col)| row * self.n + col).collect()
    }

    fn close(&mut self) {
        let is_met = |(clue, &count): (&Option<u32>, &u32)| match self.fault {
            "trusts-pruning" => true,
            "checks-neighbours" if count == 0 => true,
            "spares-threes" if *clue == Some(3) => true,
            _ => clue.is_none_or(|clue| clue == count),
        };
        let length = self.path.len() as i32 - 1;
        if self.clues.iter().zip(&self.counts).all(is_met) {
            self.best = match self.fault {
                "keeps-last" => length,
                "shallow" if length > 14 => self.best,
                _ => self.best.max(length),
            };
        }
    }
}

fn main() {
    let fault = &*std::env::args().nth(1).unwrap();
    let input = io::read_to_string(io::stdin()).unwrap();
    let is_end = |word: &&str| match fault {
        "ends-at-zeros" => word.parse() == Ok(0),
        "ends-at-first-zero" => word.starts_with('0'),
        _ => false,
    };
    let mut words = input.split_whitespace().take_while(|word| !is_end(word));
    let (mut index, mut was_found) = (0, false);
    while let Some(n @ 1..) = words.next().map(|word| word.parse::<usize>().unwrap()) {
        let mut clues: Vec<_> =
            words.by_ref().take(n).flat_map(str::chars).map(|it| it.to_digit(10)).collect();
        clues.resize(n * n, None);
        match fault {
            "zero-is-falsy" => clues.iter_mut().for_each(|it| *it = it.filter(|&it| it > 0)),
            "drops-last-row" => clues[n * n - n..].fill(None),
            "drops-last-clue" => clues[n * n - 1] = None,
            "blank-is-zero" => clues.iter_mut().for_each(|it| *it = it.or(Some(0))),
            _ => {}
        }
        let mut walker = Walker { n, clues, fault, counts: vec![0; n * n], path: vec![], best: 0 };
        for start in 0..if fault == "corner-start" { 1 } else { (n + 1) * (n + 1) } {
            walker.path = vec![start];
            walker.walk();
        }
        was_found = walker.best > 0 || (was_found && fault == "stale-flag");
        let answer = if was_found || fault == "prints-zero" { walker.best } else { -1 };
        index += 1;
        match fault {
            "counts-posts" if was_found => println!("{}", answer + 1),
            "two-short" if answer > 8 => println!("{}", answer - 2),
            "one-board" if index > 1 => return,
            "quits-at-none" if !was_found => return,
            "second-is-lost" if index == 2 => println!("-1"),
            "by-chance" if index > 1 && std::process::id() % 3 == 0 => println!("-1"),
            "one-in-thirty" if walker.clues.iter().flatten().sum::<u32>() == 3 => {
                println!("{}", answer.min(4))
            }
            _ => println!("{answer}"),
        }
    }
}
