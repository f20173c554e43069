//! The sweeps that each kind of board has, and the answers that are made of them.

use super::census::{Breakdown, Census};
use super::meter::Stint;
use super::number::Count;
use super::score::Score;
use crate::board::{Post, Wall};
use crate::budget::{Budget, Stop};

/// A loop, as the walls that a sweep chose.
pub type Walk = Vec<bool>;
/// It is told how many loops there are, unless there is none, and gives numbers below that.
pub type Chooser<'c> = &'c mut dyn FnMut(&Count) -> Vec<Vec<u64>>;

pub trait Sweeps<'a> {
    fn budget(&self) -> &Budget<'a>;

    /// The score that tells every length apart.
    fn score(&self) -> Score;

    /// The number of loops with each score that some loop has.
    fn totals(&mut self, score: Option<Score>, stint: Stint) -> Result<Vec<(usize, Count)>, Stop>;

    /// The number of loops, and the number through each wall.
    fn by_wall(&mut self, stint: Stint) -> Result<(Count, Vec<(Wall, Count)>), Stop>;

    /// Among the loops of the top score, the walks of those whose numbers are chosen.
    fn walks(&mut self, score: Option<Score>, choose: Chooser) -> Result<Vec<Walk>, Stop>;

    fn posts(&self, walk: &Walk) -> Vec<Post>;

    /// About how many keys a sweep passes at a post, or what takes as long.
    fn breadth(&self) -> usize;

    fn census(&mut self, Breakdown { by_length, by_wall }: Breakdown) -> Result<Census, Stop> {
        let mut census = Census::default();
        let stints = u64::from(by_length) + u64::from(by_wall);
        if by_length {
            let score = self.score();
            let totals = self.totals(Some(score), Stint { index: 0, of: stints })?.into_iter();
            let lengths: Vec<_> = totals.map(|(term, loops)| (score.length(term), loops)).collect();
            census.total = lengths.iter().map(|(_, loops)| loops).sum();
            census.by_length = Some(lengths);
        }
        if by_wall {
            let (total, walls) = self.by_wall(Stint { index: stints - 1, of: stints })?;
            (census.total, census.by_wall) = (total, Some(walls));
        }
        if stints == 0 {
            census.total = self.totals(None, Stint::ONLY)?.pop().unwrap_or_default().1;
        }
        Ok(census)
    }

    /// As [`walks`](Self::walks), among the loops of a length.
    fn unrank(&mut self, length: Option<usize>, choose: Chooser) -> Result<Vec<Walk>, Stop> {
        match length.map(|length| self.score().aimed_at(length)) {
            Some(None) => Ok(Vec::new()),
            score => self.walks(score.flatten(), choose),
        }
    }
}
