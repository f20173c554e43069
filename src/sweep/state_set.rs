//! The sweeps' hash table.

pub trait Keyed: Copy {
    fn key(&self) -> u64;
}

/// Fibonacci hashing: the high bits depend on all of the key.
pub fn scramble(key: u64) -> u64 {
    key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// States, each key once. Open addressing on indices keeps the states dense and in the order of
/// their making, so a step reads them in one pass and ties break the same way on every run.
pub struct StateSet<S> {
    pub states: Vec<S>,
    /// One more than an index into `states`; 0 is free. The length is a power of two.
    slots: Vec<u32>,
}

impl<S> Default for StateSet<S> {
    fn default() -> Self {
        StateSet { states: Vec::new(), slots: Vec::new() }
    }
}

fn slots_for(states: usize) -> usize {
    (2 * states).next_power_of_two().max(64)
}

impl<S: Keyed> StateSet<S> {
    /// Its size once it has been [`reset`](Self::reset).
    pub fn bytes_with(&self, most_states: usize) -> usize {
        self.states.capacity().max(most_states) * size_of::<S>()
            + self.slots.capacity().max(slots_for(most_states)) * size_of::<u32>()
    }

    /// Empties it, and makes room.
    pub fn reset(&mut self, most_states: usize) {
        self.states.clear();
        self.states.reserve_exact(most_states);
        self.slots.clear();
        self.slots.resize(slots_for(most_states), 0);
    }

    /// Adds a state, or replaces one with its key if it `outranks` that. Returns their index.
    #[inline(always)]
    pub fn add(&mut self, state: S, outranks: impl FnOnce(&S) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (scramble(state.key()) >> (mask as u64).leading_zeros()) as usize;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            let held = &mut self.states[index as usize];
            if held.key() == state.key() {
                if outranks(held) {
                    *held = state;
                }
                return index as usize;
            }
            slot = (slot + 1) & mask;
        }
        self.states.push(state);
        self.slots[slot] = self.states.len() as u32;
        self.states.len() - 1
    }
}
