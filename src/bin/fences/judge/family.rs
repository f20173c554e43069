//! A process with all that it starts, which end together.
//!
//! On Unix they share a process group. One may leave the group, as `timeout` and `setsid` do; so on
//! Linux the judge also adopts the orphans, and ends those. Elsewhere only the first process is ended.

use std::io;
use std::process::{Child, Command, ExitStatus};

#[cfg(unix)]
use rustix::process::{Pid, Signal};

/// Dropping it ends them all.
pub struct Family {
    head: Child,
    /// Dropped after the head has ended, when what is left of the family has been adopted.
    #[cfg(target_os = "linux")]
    _orphans: linux::Orphans,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Family> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Family {
            #[cfg(target_os = "linux")]
            _orphans: linux::Orphans::adopt(),
            head: command.spawn()?,
        })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.head), Signal::KILL);
        let _ = self.head.kill();
        let _ = self.head.wait();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub struct Orphans {
        /// The children from before the run, as a shell's `exec` hands them down. They are spared.
        strangers: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Orphans {
            // If this is refused, there is still the process group.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Orphans { strangers: children() }
        }
    }

    impl Drop for Orphans {
        /// The end of each makes orphans of its own children.
        fn drop(&mut self) {
            loop {
                let mut ended = children();
                ended.retain(|&child| {
                    !self.strangers.contains(&child)
                        && process::kill_process(child, Signal::KILL).is_ok()
                });
                if ended.is_empty() {
                    return;
                }
                for child in ended {
                    let _ = process::waitpid(Some(child), WaitOptions::empty());
                }
            }
        }
    }

    /// The children of the main thread, to which orphans go.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let list = list.unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
