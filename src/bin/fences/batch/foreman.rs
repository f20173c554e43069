//! The foreman: it keeps a slow board from holding up the others, and hires the workers.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::desk::Desk;
use super::state::{State, Supply};
use super::{Batch, Question, lock, spawn};

/// The foreman's pause between rounds starts at the first and doubles up to the second.
const PAUSES: [Duration; 2] = [Duration::from_micros(500), Duration::from_millis(16)];

impl<Q: Question> Batch<Q> {
    /// The foreman's rounds.
    pub(super) fn supervise(&'static self) {
        let mut pause = PAUSES[0];
        loop {
            thread::sleep(pause);
            pause = PAUSES[1].min(2 * pause);
            let mut state = lock(&self.state);
            state.desks.clone().iter().for_each(|desk| state.clear(desk));
            state.output.flush();
            if self.shows_progress {
                state.show_progress();
            }
            if matches!(state.supply, Supply::Free(_)) || !state.put_back.is_empty() {
                self.wake(&state);
                self.hire(&mut state);
            }
        }
    }

    /// Doubles the workers, if all are busy and there are threads to spare.
    fn hire(&'static self, state: &mut State) {
        let hired = state.desks.len();
        if state.busy < hired || self.question.streams() {
            return;
        }
        for _ in hired..self.resources.threads.min(2 * hired) {
            let desk = Arc::<Mutex<Desk>>::default();
            let theirs = desk.clone();
            if spawn(move || self.work(&theirs)) {
                state.desks.push(desk);
            }
        }
    }
}
