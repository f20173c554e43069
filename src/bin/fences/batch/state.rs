//! What the workers and the foreman share under one lock: the input, the output and the desks.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::desk::{Desk, Parcel};
use super::lock;
use crate::Exit;
use crate::input::Input;
use crate::output::Output;

pub struct State {
    pub supply: Supply,
    /// Boards taken off desks, by the index of the first.
    pub put_back: BTreeMap<u64, Parcel>,
    pub output: Output,
    pub desks: Vec<Arc<Mutex<Desk>>>,
    /// The workers that have a parcel, and those that wait for `changed`.
    pub busy: usize,
    pub resting: usize,
    /// The parcels begun so far.
    pub parcels: u64,
    pub has_foreman: bool,
}

pub enum Supply {
    Free(Box<Input>),
    /// A worker has taken the input, and is reading.
    Taken,
    Ended,
    Failed(String),
}

impl State {
    pub fn new(input: Input, output: Output, first_desk: Arc<Mutex<Desk>>) -> State {
        State {
            supply: Supply::Free(Box::new(input)),
            put_back: BTreeMap::new(),
            output,
            desks: vec![first_desk],
            busy: 0,
            resting: 0,
            parcels: 0,
            has_foreman: false,
        }
    }

    /// Prints the answers on a desk, and puts back the boards that have not been started.
    pub fn clear(&mut self, desk: &Mutex<Desk>) {
        let (answers, waiting) = lock(desk).clear();
        self.output.accept(answers);
        self.put_back(waiting);
    }

    fn put_back(&mut self, parcel: Parcel) {
        if let Some(first) = parcel.front() {
            self.put_back.insert(first.index, parcel);
        }
    }

    pub fn take_put_back(&mut self, size: usize) -> Option<Parcel> {
        let (_, mut parcel) = self.put_back.pop_first()?;
        self.put_back(parcel.split_off(size.min(parcel.len())));
        Some(parcel)
    }

    pub fn take_input(&mut self) -> Option<Box<Input>> {
        match std::mem::replace(&mut self.supply, Supply::Taken) {
            Supply::Free(input) => Some(input),
            other => {
                self.supply = other;
                None
            }
        }
    }

    /// For when no worker is busy.
    pub fn end_if_done(&mut self, cancelled: bool) {
        match &self.supply {
            Supply::Failed(message) if cancelled || self.put_back.is_empty() => {
                self.output.end(Exit::BadInput, Some(message))
            }
            _ if cancelled => self.output.end(Exit::Limit, None),
            Supply::Ended if self.put_back.is_empty() => self.output.end(Exit::Answered, None),
            _ => {}
        }
    }

    pub fn show_progress(&mut self) {
        let in_hand = self.desks.iter().filter_map(|desk| {
            let desk = lock(desk);
            Some((desk.in_hand?, desk.progress))
        });
        match in_hand.min_by_key(|&(index, _)| index) {
            Some((index, progress)) => self.output.status.watch(index, progress),
            None => self.output.status.clear(),
        }
    }
}
