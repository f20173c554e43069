//! Which variable to decide next: the one most active in recent conflicts (VSIDS, from Chaff).
//!
//! Only variables that a conflict has touched are in the heap. The rest are taken in their own
//! order, so a solver that meets no conflict pays nothing for the heap.

use std::ops::Range;

use super::assignment::{Assignment, Var};

const DECAY: f32 = 0.92;

#[derive(Clone, Copy, Default)]
struct Entry {
    activity: f32,
    /// One more than its index in the heap; 0 if it is not there.
    place: u32,
}

#[derive(Default)]
pub struct Order {
    entries: Vec<Entry>,
    heap: Vec<u32>,
    increment: f32,
    /// A variable that is no more active than this goes back to the cursor.
    faded: f32,
    /// Every open variable before this one is in the heap, or out of focus.
    cursor: Var,
    /// Where the cursor looks; everywhere if this is empty.
    focus: Vec<Range<Var>>,
}

impl Order {
    pub fn grow(&mut self, vars: usize) {
        self.entries.resize(vars, Entry::default());
        self.increment = self.increment.max(1.0);
    }

    pub fn bump(&mut self, var: Var) {
        let entry = &mut self.entries[var];
        entry.activity += self.increment;
        if let Some(index) = entry.place.checked_sub(1) {
            self.sift_up(index as usize, var as u32);
        }
    }

    /// Makes all earlier bumps count for less, and for nothing once they are below `fade` of a new one.
    pub fn decay(&mut self, fade: f32) {
        const HUGE: f32 = 1e30;
        self.increment /= DECAY;
        if self.increment > HUGE {
            self.increment /= HUGE;
            // An activity that underflows to 0 hands its variable back to the cursor.
            self.entries.iter_mut().for_each(|entry| entry.activity /= HUGE);
        }
        self.faded = fade * self.increment;
    }

    /// Takes note of a variable that has lost its value.
    #[inline]
    pub fn reopen(&mut self, var: Var) {
        let entry = self.entries[var];
        if entry.activity <= self.faded {
            self.cursor = self.cursor.min(var);
        } else if entry.place == 0 {
            self.heap.push(0);
            self.sift_up(self.heap.len() - 1, var as u32);
        }
    }

    /// The best open variable. It stays the best until it has a value.
    pub fn next(&mut self, values: &Assignment) -> Option<Var> {
        while let Some(&top) = self.heap.first() {
            if values.is_open(top as usize) {
                return Some(top as usize);
            }
            self.pop();
        }
        let first_open = |vars: &Range<Var>| {
            (vars.start.max(self.cursor)..vars.end).find(|&var| values.is_open(var))
        };
        self.cursor = match self.has_focus() {
            true => self.focus.iter().find_map(first_open)?,
            false => first_open(&(0..values.vars()))?,
        };
        Some(self.cursor)
    }

    /// Turns to other variables, and forgets what was active. All that can be must be open.
    pub fn focus(&mut self, ranges: impl IntoIterator<Item = Range<Var>>) {
        self.heap.drain(..).for_each(|var| self.entries[var as usize] = Entry::default());
        self.focus = Vec::from_iter(ranges);
        self.cursor = 0;
    }

    pub fn has_focus(&self) -> bool {
        !self.focus.is_empty()
    }

    pub fn activity(&self, var: Var) -> f32 {
        self.entries[var].activity
    }

    fn pop(&mut self) {
        let top = self.heap.swap_remove(0);
        self.entries[top as usize].place = 0;
        let Some(&var) = self.heap.first() else { return };
        let activity = |order: &Order, index: usize| order.activity(order.heap[index] as usize);
        let (own, mut index) = (self.activity(var as usize), 0);
        while 2 * index + 1 < self.heap.len() {
            let (left, right) = (2 * index + 1, (2 * index + 2).min(self.heap.len() - 1));
            let child = if activity(self, right) > activity(self, left) { right } else { left };
            if activity(self, child) <= own {
                break;
            }
            self.put(index, self.heap[child]);
            index = child;
        }
        self.put(index, var);
    }

    #[inline(always)]
    fn sift_up(&mut self, mut index: usize, var: u32) {
        let own = self.activity(var as usize);
        while index > 0 && self.activity(self.heap[(index - 1) / 2] as usize) < own {
            self.put(index, self.heap[(index - 1) / 2]);
            index = (index - 1) / 2;
        }
        self.put(index, var);
    }

    fn put(&mut self, index: usize, var: u32) {
        self.heap[index] = var;
        self.entries[var as usize].place = index as u32 + 1;
    }
}
