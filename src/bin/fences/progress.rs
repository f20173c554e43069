//! The line on a terminal that shows how slow work is getting on. `indicatif` draws it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use zombie_fences::{Limits, Progress};

/// Work gets the line once it has taken this long.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

static IS_SHOWN: AtomicBool = AtomicBool::new(false);
static LINE: Mutex<StatusLine> = Mutex::new(StatusLine { in_hand: BTreeMap::new(), bar: None });

/// Starts to show progress, if standard error is a terminal.
pub fn start() {
    let keep_up = || loop {
        thread::sleep(TICK);
        line().draw();
    };
    if !ProgressDrawTarget::stderr().is_hidden() {
        IS_SHOWN.store(thread::Builder::new().spawn(keep_up).is_ok(), Relaxed);
    }
}

/// Keeps the line off the terminal while something else is written there.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    let mut line = line();
    line.erase();
    write()
}

/// One piece of work, until it is dropped. The line is about the earliest in hand.
pub struct Commentary(Option<u64>);

impl Commentary {
    pub fn about(name: impl FnOnce() -> String) -> Commentary {
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        Commentary(IS_SHOWN.load(Relaxed).then(|| {
            let (key, since) = (BEGUN.fetch_add(1, Relaxed), Instant::now());
            line().in_hand.insert(key, Task { name: name(), since, progress: None });
            key
        }))
    }

    /// Calls the work something else.
    pub fn show(&mut self, name: &str) {
        self.0.inspect(|&key| edit(key, |work| work.name = name.to_owned()));
    }

    /// The limits for the work, through which it is heard.
    pub fn follow<'a>(&self, limits: &'a Limits) -> Cow<'a, Limits> {
        let Some(key) = self.0 else { return Cow::Borrowed(limits) };
        let hear = move |news| edit(key, |work| work.progress = Some(news));
        Cow::Owned(limits.clone().on_progress(hear))
    }
}

impl Drop for Commentary {
    fn drop(&mut self) {
        let Some(key) = self.0 else { return };
        let mut line = line();
        line.in_hand.remove(&key);
        if line.in_hand.range(..key).next().is_none() {
            line.erase();
        }
    }
}

struct StatusLine {
    in_hand: BTreeMap<u64, Task>,
    bar: Option<ProgressBar>,
}

struct Task {
    name: String,
    since: Instant,
    progress: Option<Progress>,
}

fn line() -> MutexGuard<'static, StatusLine> {
    LINE.lock().expect("a panic ends the process")
}

fn edit(key: u64, change: impl FnOnce(&mut Task)) {
    line().in_hand.get_mut(&key).map(change);
}

impl StatusLine {
    fn draw(&mut self) {
        let earliest = self.in_hand.values().next();
        let Some(work) = earliest.filter(|work| work.since.elapsed() > PATIENCE) else { return };
        let bar = self
            .bar
            .get_or_insert_with(|| ProgressBar::no_length().with_elapsed(work.since.elapsed()));
        let state = match work.progress {
            Some(Progress::Longest { length, bound, .. }) => &Range { length, bound }.to_string(),
            Some(Progress::Count { done, total, .. }) => {
                let is_first_news = bar.length().is_none();
                bar.update(|state| _ = (state.set_len(total), state.set_pos(done)));
                // What was done before the bar appeared was not done in an instant.
                if is_first_news {
                    bar.reset_eta();
                }
                match bar.eta().is_zero() {
                    true => "[{bar:24}] {percent}%",
                    false => "[{bar:24}] {percent}%, {eta} left",
                }
            }
            Some(Progress::Repair { loops, conflicts, changes, .. }) => {
                &stage(loops, conflicts, changes)
            }
            _ => "working",
        };
        let style = ProgressStyle::with_template(&format!("{{msg}}: {state} ({{elapsed}})"));
        bar.set_style(style.expect("the template is sound").progress_chars("#-"));
        bar.set_message(work.name.clone());
    }

    fn erase(&mut self) {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
    }
}

/// How far a repair has got: `none, 2 conflicts, mended by 3 changes`.
fn stage(loops: usize, conflicts: usize, changes: Option<usize>) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let verdict = ["none", "unique", "multiple"][loops.min(2)].to_owned();
    let conflicts = (conflicts > 0).then(|| counted(conflicts, "conflict"));
    let mend = changes.map(|changes| format!("mended by {}", counted(changes, "change")));
    Vec::from_iter([Some(verdict), conflicts, mend].into_iter().flatten()).join(", ")
}

/// The best length found and the proved bound: `436..440`, or `..440` with no loop yet.
pub struct Range {
    pub length: Option<usize>,
    pub bound: usize,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Some(length) => write!(f, "{length}..{}", self.bound),
            None => write!(f, "..{}", self.bound),
        }
    }
}
