//! The processor time and memory of a run.
//!
//! Unix totals both for the children that have ended. Linux also shows them while the program runs,
//! so that it can be ended at its limit. Memory is measured only there, and on Windows neither is.

use std::time::Duration;

pub const MEASURES_TIME: bool = cfg!(unix);
pub const MEASURES_MEMORY: bool = cfg!(target_os = "linux");

/// What a run has used, or may use. It is never measured too high, so no verdict is unfair.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// In user and system mode, of all its threads and processes together.
    pub processor: Duration,
    /// The bytes that its largest process had resident at its peak.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            processor: self.processor.max(other.processor),
            memory: self.memory.max(other.memory),
        }
    }

    pub fn seconds(self) -> Option<f64> {
        MEASURES_TIME.then(|| self.processor.as_millis() as f64 / 1e3)
    }

    pub fn mebibytes(self) -> Option<f64> {
        MEASURES_MEMORY.then(|| ((10 * self.memory) >> 20) as f64 / 10.0)
    }
}

pub struct Meter {
    /// The totals of the runs before.
    before: Usage,
    seen: Usage,
    /// The children from before the run, as a shell's `exec` hands them down.
    strangers: Vec<String>,
}

impl Meter {
    pub fn start() -> Meter {
        let [_, before] = totals();
        Meter { before, seen: Usage::default(), strangers: live::children("self") }
    }

    /// What the program has been seen to use so far.
    pub fn look(&mut self) -> Usage {
        let mut children = live::children("self");
        children.retain(|child| !self.strangers.contains(child));
        self.seen = self.seen.max(live::usage(children));
        self.seen
    }

    /// What it used, once all its processes have been waited for.
    ///
    /// The total for memory is a peak over every run, and a child starts with its parent's peak.
    /// So that is this run's own only if it is above both. If not, what was seen must do.
    pub fn finish(self) -> Usage {
        /// The system's counts of pages lag by less than this.
        const SLACK: u64 = 1 << 20;
        let [own, after] = totals();
        let is_its_own = after.memory > self.before.memory.max(own.memory + SLACK);
        let processor = after.processor.saturating_sub(self.before.processor);
        self.seen.max(Usage { processor, memory: if is_its_own { after.memory } else { 0 } })
    }
}

/// The usage of the judge, and of all its children that have ended.
#[cfg(unix)]
fn totals() -> [Usage; 2] {
    [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN].map(|who| {
        // SAFETY: zeros are a valid `rusage`, and the pointer is to a live one.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(who, &mut usage);
            usage
        };
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, 1000 * it.tv_usec as u32);
        let memory = if MEASURES_MEMORY { (usage.ru_maxrss as u64) << 10 } else { 0 };
        Usage { processor: time(usage.ru_utime) + time(usage.ru_stime), memory }
    })
}

#[cfg(not(unix))]
fn totals() -> [Usage; 2] {
    Default::default()
}

/// Reads `/proc`. A process may end at any moment, and then counts for nothing here.
#[cfg(target_os = "linux")]
mod live {
    use std::fs;
    use std::time::Duration;

    use super::Usage;

    /// Linux gives times in hundredths of a second, whatever its own clock.
    const TICK: Duration = Duration::from_millis(10);
    /// The flag of a process that has yet to start its program, and so shows its parent's memory.
    const PF_FORKNOEXEC: u32 = 0x40;

    pub fn children(process: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
        let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
        lists.collect::<String>().split_whitespace().map(str::to_owned).collect()
    }

    /// Of these children of the judge, with their descendants. A parent takes over the time of a
    /// child that ends, so it is read first, and nothing counts twice.
    pub fn usage(heads: Vec<String>) -> Usage {
        let mut pending = Vec::from_iter(heads.into_iter().map(|head| (head, true)));
        let mut usage = Usage::default();
        while let Some((process, is_head)) = pending.pop() {
            let Some((flags, ticks)) = flags_and_ticks(&process) else { continue };
            usage.processor += TICK * ticks;
            if !is_head || flags & PF_FORKNOEXEC == 0 {
                usage.memory = usage.memory.max(peak(&process).unwrap_or(0));
            }
            pending.extend(children(&process).into_iter().map(|child| (child, false)));
        }
        usage
    }

    /// Fields 9, and 14 to 17, of proc_pid_stat(5). The second is a name, which may hold anything.
    fn flags_and_ticks(process: &str) -> Option<(u32, u32)> {
        let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let field = |n: usize| stat.rsplit_once(") ")?.1.split(' ').nth(n - 3)?.parse::<u32>().ok();
        Some((field(9)?, (14..=17).map(field).sum::<Option<u32>>()?))
    }

    fn peak(process: &str) -> Option<u64> {
        let status = fs::read(format!("/proc/{process}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let kibibytes = status.split_once("\nVmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    }
}

#[cfg(not(target_os = "linux"))]
mod live {
    use super::Usage;

    pub fn children(_: &str) -> Vec<String> {
        Vec::new()
    }

    pub fn usage(_: Vec<String>) -> Usage {
        Usage::default()
    }
}
