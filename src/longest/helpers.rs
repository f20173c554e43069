//! The threads that a race takes on. They only ever add speed: the first team can do without them.

use std::panic::resume_unwind;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, Scope, ScopedJoinHandle};

use crate::budget::{Budget, Directive, Lease, Signal};

/// The signal of every team that the race has had, by its number.
#[derive(Default)]
pub struct Roster(Mutex<Vec<Arc<Signal>>>);

impl Roster {
    /// The number and the signal of a new team.
    pub fn enrol(&self) -> (usize, Arc<Signal>) {
        let (mut signals, signal) = (self.signals(), Arc::default());
        signals.push(Arc::clone(&signal));
        (signals.len() - 1, signal)
    }

    /// For dealing out work: a team's place among those at work now, and how many they are.
    pub fn seat(&self, team: usize) -> (usize, usize) {
        let at_work =
            |some: &[Arc<Signal>]| some.iter().filter(|it| it.get() == Directive::Go).count();
        let signals = self.signals();
        let before = at_work(&signals[..team]);
        (before, before + 1 + at_work(&signals[team + 1..]))
    }

    /// Whether any team but the first is at work or asleep.
    pub fn has_helpers(&self) -> bool {
        self.signals().iter().skip(1).any(|signal| signal.get() != Directive::Stop)
    }

    fn signals(&self) -> MutexGuard<'_, Vec<Arc<Signal>>> {
        self.0.lock().expect("nothing can panic under this lock")
    }
}

/// What a helper does, given the number of its team and a budget that obeys its signal.
pub type Job<'a> = dyn Fn(usize, &Budget) + Sync + 'a;

/// The first team's hold on the others. Dropping it stops them, even in a panic.
pub struct Helpers<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    job: &'env Job<'env>,
    roster: &'env Roster,
    budget: &'env Budget<'env>,
    stack: Option<usize>,
    hired: Vec<Helper<'scope, 'env>>,
    /// Until a thread fails to start, or memory runs short.
    is_hiring: bool,
}

struct Helper<'scope, 'env> {
    handle: ScopedJoinHandle<'scope, ()>,
    signal: Arc<Signal>,
    /// `None` while it sleeps.
    thread: Option<Lease<'env>>,
}

impl<'scope, 'env> Helpers<'scope, 'env> {
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        job: &'env Job<'env>,
        roster: &'env Roster,
        budget: &'env Budget<'env>,
        stack: Option<usize>,
    ) -> Self {
        Helpers { scope, job, roster, budget, stack, hired: Vec::new(), is_hiring: true }
    }

    /// Puts every spare thread to work: first on the helpers that sleep, then on new ones.
    pub fn employ(&mut self) {
        for retired in self.hired.extract_if(.., |helper| helper.handle.is_finished()) {
            retired.join();
            self.is_hiring = false;
        }
        for helper in self.hired.iter_mut().filter(|helper| helper.thread.is_none()) {
            helper.thread = self.budget.spare_thread();
            if helper.thread.is_none() {
                return;
            }
            helper.signal.set(Directive::Go);
        }
        while self.is_hiring
            && let Some(thread) = self.budget.spare_thread()
        {
            self.hire(thread);
        }
    }

    fn hire(&mut self, thread: Lease<'env>) {
        let (team, signal) = self.roster.enrol();
        let (job, budget, own) = (self.job, self.budget.obeying(&signal), Arc::clone(&signal));
        let builder = self.stack.into_iter().fold(thread::Builder::new(), |it, n| it.stack_size(n));
        let help = move || {
            job(team, &budget);
            own.set(Directive::Stop);
        };
        match builder.spawn_scoped(self.scope, help) {
            Ok(handle) => self.hired.push(Helper { handle, signal, thread: Some(thread) }),
            Err(_) => {
                signal.set(Directive::Stop);
                self.is_hiring = false;
            }
        }
    }

    /// Puts them to sleep until the next [`employ`](Self::employ), and gives back their threads.
    pub fn suspend(&mut self) {
        for helper in &mut self.hired {
            helper.signal.set(Directive::Wait);
            helper.thread = None;
        }
    }

    /// Ends them for good, and waits until their memory is free. False if there were none.
    pub fn dismiss(&mut self) -> bool {
        let had_any = !self.hired.is_empty();
        self.is_hiring &= !had_any;
        self.stop();
        self.hired.drain(..).for_each(Helper::join);
        had_any
    }

    fn stop(&self) {
        self.hired.iter().for_each(|helper| helper.signal.set(Directive::Stop));
    }
}

impl Drop for Helpers<'_, '_> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Helper<'_, '_> {
    fn join(self) {
        self.handle.join().unwrap_or_else(|panic| resume_unwind(panic));
    }
}
