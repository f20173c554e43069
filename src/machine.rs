//! What the machine, or the container that the process runs in, has to offer.
//!
//! ```
//! use zombie_fences::{Limits, machine};
//! let limits = Limits::new().memory_with(|| machine::memory() / 2).threads_with(machine::cores);
//! assert_eq!(zombie_fences::Board::blank(1, 1)?.query().limits(&limits).longest().length(), Some(4));
//! # Ok::<(), zombie_fences::BoardError>(())
//! ```

use std::path::Path;
use std::{fs, thread};

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The threads that can run at once; no more than fit the address space.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(most_threads())
}

/// The memory in bytes: the least of the machine's, its control group's and the address space.
pub fn memory() -> usize {
    let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let physical = usize::try_from(System::new_with_specifics(ram).total_memory()).ok();
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = cgroup_memory(&groups, Path::new("/sys/fs/cgroup"));
    let known = [physical.filter(|&bytes| bytes > 0), group].into_iter().flatten();
    known.fold(address_space(), usize::min)
}

/// The bytes that the process may map, as `ulimit -v` and `ulimit -d` set them. An allocation past
/// them ends the process. Half is safe to use, since vectors and threads map more than they touch.
#[doc(hidden)]
pub fn address_space() -> usize {
    #[cfg(unix)]
    let limits = {
        use rustix::process::{Resource, getrlimit};
        [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current)
    };
    #[cfg(not(unix))]
    let limits = [None::<u64>];
    limits
        .into_iter()
        .flatten()
        .filter_map(|bytes| bytes.try_into().ok())
        .fold(usize::MAX, usize::min)
}

/// The threads that fit in a quarter of the address space, where glibc maps 64 MiB for each.
#[doc(hidden)]
pub fn most_threads() -> usize {
    (address_space() / 4 / (66 << 20)).max(1)
}

/// The tightest limit on the control groups listed, or on any group above them. The `sysinfo` that
/// Rust 1.91 can build reads only the topmost, and would miss the limit of a service or a batch job.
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
