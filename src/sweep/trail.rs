//! How each live state of a sweep came about, in little memory.
//!
//! A state's history is one bit a post. It carries the latest bits itself, and every 32 posts they
//! move to a shared tree. The best ways to different states soon run together, so most of that tree
//! is dead wood, which is cut whenever the tree has doubled.

/// A state's share of the history.
#[derive(Clone, Copy, Debug, Default)]
pub struct Thread {
    /// The link that holds the 32 bits before `latest`.
    link: u32,
    latest: u32,
}

impl Thread {
    pub fn then(self, bit: bool) -> Thread {
        Thread { latest: self.latest << 1 | u32::from(bit), ..self }
    }
}

#[derive(Debug, Default)]
pub struct Trail {
    /// Each after its parent; the first is the root, and holds no bits.
    links: Vec<Thread>,
    links_after_cut: usize,
    bits: usize,
}

impl Trail {
    pub fn restart(&mut self) {
        self.links.clear();
        self.links.push(Thread::default());
        (self.links_after_cut, self.bits) = (1 << 14, 0);
    }

    /// The most bytes that it may need in order to take on `threads` more.
    pub fn bytes_with(&self, threads: usize) -> usize {
        let links = self.links.len() + threads;
        self.links.capacity().max(2 * links) * size_of::<Thread>() + links * size_of::<u32>()
    }

    /// Notes that every one of the `states` has taken on one more bit.
    pub fn advance<S>(&mut self, states: &mut [S], thread: impl Fn(&mut S) -> &mut Thread) {
        self.bits += 1;
        if !self.bits.is_multiple_of(32) {
            return;
        }
        if self.links.len() > 2 * self.links_after_cut {
            self.cut(states, &thread);
        }
        for thread in states.iter_mut().map(thread) {
            self.links.push(*thread);
            *thread = Thread { link: self.links.len() as u32 - 1, latest: 0 };
        }
    }

    /// Drops the links that no state leads back to.
    fn cut<S>(&mut self, states: &mut [S], thread: impl Fn(&mut S) -> &mut Thread) {
        // First 1 for a link in use, then its new index.
        let mut moved = vec![0_u32; self.links.len()];
        states.iter_mut().for_each(|state| moved[thread(state).link as usize] = 1);
        for (index, link) in self.links.iter().enumerate().rev() {
            moved[link.link as usize] |= moved[index];
        }
        let mut kept = 0;
        for index in 0..self.links.len() {
            if moved[index] == 1 {
                moved[index] = kept as u32;
                let link = self.links[index];
                self.links[kept] = Thread { link: moved[link.link as usize], ..link };
                kept += 1;
            }
        }
        self.links.truncate(kept);
        self.links_after_cut = kept.max(states.len());
        states.iter_mut().map(thread).for_each(|thread| thread.link = moved[thread.link as usize]);
    }

    /// Every bit of a thread, the oldest first.
    pub fn unwind(&self, mut thread: Thread) -> Vec<bool> {
        let mut bits = vec![false; self.bits];
        for index in (0..self.bits).rev() {
            if index % 32 == 31 {
                thread = self.links[thread.link as usize];
            }
            bits[index] = thread.latest & 1 == 1;
            thread.latest >>= 1;
        }
        bits
    }
}
