//! Prints sheets in the order of their parcels, whatever order they are handed in.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use zombie_fences::Cancel;

use super::sheet::{Printout, Sheet};
use crate::output::{Output, say};
use crate::{Exit, interrupt};

/// A thread rests while the printouts that wait for a slow job take this many bytes for each thread.
const BACKLOG: usize = 256 << 10;
const NO_POISON: &str = "a panic ends the process";

pub struct Queue {
    state: Mutex<Printing>,
    has_moved: Condvar,
    cancel: Cancel,
}

struct Printing {
    output: Output,
    /// The parcels begun, and those printed.
    begun: u64,
    printed: u64,
    /// Printouts that came before their turn, and the memory that they take.
    early: BTreeMap<u64, Printout>,
    backlog: usize,
}

impl Queue {
    pub fn new(output: Output, cancel: Cancel) -> Queue {
        interrupt::set_idle(true);
        let state = Printing { output, begun: 0, printed: 0, early: BTreeMap::new(), backlog: 0 };
        Queue { state: Mutex::new(state), has_moved: Condvar::new(), cancel }
    }

    /// The number for another parcel; none after Ctrl-C.
    pub fn begin(&self) -> Option<u64> {
        let mut state = self.lock();
        interrupt::set_idle(false);
        (!self.cancel.is_cancelled()).then(|| {
            state.begun += 1;
            state.begun - 1
        })
    }

    /// Prints the start of the sheet whose turn it is.
    pub fn print_early(&self, text: &[u8]) {
        self.lock().output.append(text);
    }

    pub fn hand_in(&self, number: u64, sheet: Sheet) {
        let (state, printout) = (&mut *self.lock(), sheet.into_printout());
        state.backlog += printout.bytes();
        state.early.insert(number, printout);
        while let Some(printout) = state.early.remove(&state.printed) {
            state.backlog -= printout.bytes();
            state.printed += 1;
            state.output.note(printout.exit);
            state.output.append(&printout.text);
            for remark in &printout.remarks {
                state.output.flush();
                say(remark);
            }
            if printout.is_last {
                state.output.end(printout.exit, None);
            }
        }
    }

    /// Writes the printouts whose turn has come.
    pub fn flush(&self) {
        let mut state = self.lock();
        state.output.flush();
        if state.printed == state.begun {
            // Another thread may be waiting for input that never comes.
            interrupt::set_idle(true);
            if self.cancel.is_cancelled() {
                state.output.end(Exit::Limit, None);
            }
        }
    }

    pub fn wait_for_turn(&self, number: u64) {
        drop(self.has_moved.wait_while(self.lock(), |state| state.printed < number));
    }

    /// Wakes the threads that wait for a printout to be handed in, and waits while too many are early.
    pub fn make_room(&self, threads: usize) {
        self.has_moved.notify_all();
        drop(self.has_moved.wait_while(self.lock(), |state| state.backlog > BACKLOG * threads));
    }

    /// Ends the process, once every parcel has been handed in.
    pub fn end(&self, failure: Option<&str>, ending: &str) -> ! {
        let output = &mut self.lock().output;
        match failure {
            Some(_) => output.end(Exit::BadInput, failure),
            None if self.cancel.is_cancelled() => output.end(Exit::Limit, None),
            None => output.append(ending.as_bytes()),
        }
        output.end(Exit::Answered, None)
    }

    fn lock(&self) -> MutexGuard<'_, Printing> {
        self.state.lock().expect(NO_POISON)
    }
}
