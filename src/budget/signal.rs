//! How the threads of one question tell each other to wait or to stop.

use std::sync::{Condvar, Mutex, MutexGuard};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Directive {
    #[default]
    Go,
    Wait,
    /// For good: no later directive counts.
    Stop,
}

/// The directive for one thread, which obeys it whenever it checks its budget.
#[derive(Default)]
pub struct Signal {
    directive: Mutex<Directive>,
    changed: Condvar,
}

impl Signal {
    pub fn get(&self) -> Directive {
        *self.lock()
    }

    pub fn set(&self, directive: Directive) {
        let mut current = self.lock();
        if *current != Directive::Stop {
            *current = directive;
            self.changed.notify_all();
        }
    }

    /// Sleeps while the directive is to wait, and tells whether it is then to go.
    pub(super) fn lets_pass(&self) -> bool {
        let directive =
            self.changed.wait_while(self.lock(), |directive| *directive == Directive::Wait);
        directive.is_ok_and(|directive| *directive == Directive::Go)
    }

    fn lock(&self) -> MutexGuard<'_, Directive> {
        self.directive.lock().expect("nothing can panic under this lock")
    }
}
