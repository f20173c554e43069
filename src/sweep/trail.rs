//! How each live state of a sweep came about, in little memory.
//!
//! A state's history is one bit a post. It carries the latest bits itself, and once a *period* they
//! move to a shared tree. The best ways to different states soon run together, so most of that tree
//! is dead wood, which is cut whenever the tree has doubled.

/// A state's latest bits, and where the earlier ones are.
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    /// The link that holds the period before `latest`.
    link: u32,
    latest: u32,
}

impl History {
    pub fn then(self, bit: bool) -> History {
        History { latest: self.latest << 1 | u32::from(bit), ..self }
    }
}

#[derive(Debug, Default)]
pub struct Trail {
    /// Each after its parent; the first is the root, and holds no bits.
    links: Vec<History>,
    links_after_cut: usize,
    bits: usize,
    period: usize,
}

impl Trail {
    pub const LONGEST_PERIOD: usize = u32::BITS as usize;

    pub fn restart(&mut self, period: usize) {
        self.links.clear();
        self.links.push(History::default());
        (self.links_after_cut, self.bits, self.period) = (1 << 14, 0, period);
    }

    /// The most bytes that it may need in order to take on `histories` more.
    pub fn bytes_with(&self, histories: usize) -> usize {
        let links = self.links.len() + histories;
        self.links.capacity().max(2 * links) * size_of::<History>() + links * size_of::<u32>()
    }

    /// Notes that every one of the `states` has taken on more bits, all within one period.
    pub fn advance<S>(
        &mut self,
        bits: usize,
        states: &mut [S],
        history: impl Fn(&mut S) -> &mut History,
    ) {
        self.bits += bits;
        if !self.bits.is_multiple_of(self.period) {
            return;
        }
        if self.links.len() > 2 * self.links_after_cut {
            self.cut(states, &history);
        }
        for history in states.iter_mut().map(history) {
            self.links.push(*history);
            *history = History { link: self.links.len() as u32 - 1, latest: 0 };
        }
    }

    /// Drops the links that no state leads back to.
    fn cut<S>(&mut self, states: &mut [S], history: impl Fn(&mut S) -> &mut History) {
        // First 1 for a link in use, then its new index.
        let mut moved = vec![0_u32; self.links.len()];
        states.iter_mut().for_each(|state| moved[history(state).link as usize] = 1);
        for (index, link) in self.links.iter().enumerate().rev() {
            moved[link.link as usize] |= moved[index];
        }
        let mut kept = 0;
        for index in 0..self.links.len() {
            if moved[index] == 1 {
                moved[index] = kept as u32;
                let link = self.links[index];
                self.links[kept] = History { link: moved[link.link as usize], ..link };
                kept += 1;
            }
        }
        self.links.truncate(kept);
        self.links_after_cut = kept.max(states.len());
        states
            .iter_mut()
            .map(history)
            .for_each(|history| history.link = moved[history.link as usize]);
    }

    /// Every bit of a history, the oldest first.
    pub fn unwind(&self, mut history: History) -> Vec<bool> {
        let mut bits = vec![false; self.bits];
        for index in (0..self.bits).rev() {
            if (index + 1).is_multiple_of(self.period) {
                history = self.links[history.link as usize];
            }
            bits[index] = history.latest & 1 == 1;
            history.latest >>= 1;
        }
        bits
    }
}
