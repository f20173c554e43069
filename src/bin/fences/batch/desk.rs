//! A worker's desk: the boards that it has yet to start, and the answers that it has yet to hand in.
//!
//! The desk has a lock of its own, so a worker shares nothing with the others from one board to the
//! next, and yet the desk can be cleared while its worker is deep in a slow board.

use std::collections::VecDeque;
use std::mem;

use zombie_fences::Progress;

use crate::input::Job;
use crate::output::Answers;

/// Consecutive boards.
pub type Parcel = VecDeque<Job>;

#[derive(Default)]
pub struct Desk {
    pub waiting: Parcel,
    pub answers: Answers,
    /// The index of the board in hand, and the latest news of it.
    pub in_hand: Option<u64>,
    pub progress: Option<Progress>,
}

impl Desk {
    /// Takes the next board in hand.
    #[inline]
    pub fn start(&mut self) -> Option<Job> {
        let job = self.waiting.pop_front()?;
        (self.in_hand, self.progress) = (Some(job.index), None);
        Some(job)
    }

    /// Counts the board in hand as answered, and gives the place to write its answer.
    #[inline]
    pub fn finish(&mut self, job: &Job) -> &mut Answers {
        if self.answers.count == 0 {
            self.answers.first = job.index;
        }
        self.answers.count += 1;
        self.in_hand = None;
        &mut self.answers
    }

    /// Takes away all but the board in hand.
    pub fn clear(&mut self) -> (Answers, Parcel) {
        let waiting =
            if self.waiting.is_empty() { Parcel::new() } else { mem::take(&mut self.waiting) };
        (mem::take(&mut self.answers), waiting)
    }
}
