//! What the machine, or the container that the process runs in, has to offer.
//!
//! This runs at every start, so it asks the system directly: a few calls, where a crate that surveys
//! the whole system would cost more than a small board does.

use std::path::Path;
use std::{fs, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// In bytes.
pub fn memory() -> usize {
    /// Assumed where the system does not say.
    const MODEST: usize = 2 << 30;
    let physical = physical_memory().unwrap_or(MODEST);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    cgroup_memory(&groups, Path::new("/sys/fs/cgroup"))
        .map_or(physical, |limit| limit.min(physical))
}

#[cfg(unix)]
fn physical_memory() -> Option<usize> {
    // SAFETY: `sysconf` takes no pointer, and answers -1 to a name that it does not know.
    let ask = |name| usize::try_from(unsafe { libc::sysconf(name) }).ok();
    Some(ask(libc::_SC_PHYS_PAGES)?.saturating_mul(ask(libc::_SC_PAGESIZE)?))
}

#[cfg(not(unix))]
fn physical_memory() -> Option<usize> {
    None
}

/// The tightest limit on the control groups listed, or on any group above them.
fn cgroup_memory(groups: &str, mount: &Path) -> Option<usize> {
    let tightest = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let limit =
            |group| fs::read_to_string(root.join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(group).ancestors().filter_map(limit).min()
    };
    groups.lines().filter_map(tightest).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_group_sets_the_limit() {
        let mount = tempfile::tempdir().unwrap();
        let mount = mount.path();
        fs::create_dir_all(mount.join("outer/inner")).unwrap();
        fs::create_dir_all(mount.join("memory")).unwrap();
        fs::write(mount.join("outer/memory.max"), "1000\n").unwrap();
        fs::write(mount.join("outer/inner/memory.max"), "max\n").unwrap();
        fs::write(mount.join("memory/memory.limit_in_bytes"), "500\n").unwrap();
        assert_eq!(cgroup_memory("0::/outer/inner\n", mount), Some(1000));
        assert_eq!(cgroup_memory("3:cpu:/a\n2:memory:/not/mounted\n", mount), Some(500));
        assert_eq!(cgroup_memory("0::/\n", mount), None);
    }
}
