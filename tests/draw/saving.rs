//! A file is replaced whole or not at all, and stays what it was: linked, private, or a stream.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

use crate::{draw_in, outcome};

fn save(directory: &Path, name: &str) -> (i32, String) {
    let (code, _, err) = outcome(&mut draw_in(directory, &format!("-o {name}"), "3-3"));
    (code, err)
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_and_no_other() {
    let directory = tempdir().unwrap();
    let file = directory.path().join("a.pdf");
    fs::write(&file, "old").unwrap();
    let draw = draw_in(directory.path(), "-o a.pdf", "3-3");
    // No file may grow past one block, as if the disk were full.
    let mut shell = Command::new("sh");
    shell.current_dir(&directory).args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
    let (code, _, err) = outcome(shell.arg(draw.get_program()).args(draw.get_args()));
    assert!(code == 2 && err.starts_with("fences: cannot write \"a.pdf\": "), "{err}");
    assert_eq!(fs::read(file).unwrap(), b"old");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
}

#[test]
fn links_and_permissions_survive() {
    let directory = tempdir().unwrap();
    let path = |name: &str| directory.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    symlink("sub/link.svg", path("a.svg")).unwrap();
    symlink("real.svg", path("sub/link.svg")).unwrap();
    let real = path("sub/real.svg");

    assert_eq!(save(directory.path(), "a.svg").0, 0);
    assert_eq!(mode(&real), mode(&path("in.txt")), "a new file is like any other");
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    assert_eq!(save(directory.path(), "a.svg").0, 0);
    assert!(fs::read(&real).unwrap().starts_with(b"<svg"));
    assert_eq!(mode(&real), 0o640);
    assert!(path("a.svg").is_symlink() && path("sub/link.svg").is_symlink());

    // The owner of a read-only file is refused, unless that is root.
    fs::set_permissions(&real, Permissions::from_mode(0o440)).unwrap();
    let may_write = File::options().append(true).open(&real).is_ok();
    assert_eq!(save(directory.path(), "a.svg").0, if may_write { 0 } else { 2 });
}

#[test]
fn a_place_where_no_file_can_be_is_refused() {
    let directory = tempdir().unwrap();
    fs::create_dir(directory.path().join("folder.svg")).unwrap();
    symlink("circle.svg", directory.path().join("circle.svg")).unwrap();
    for name in ["folder.svg", "circle.svg", "nowhere/a.svg"] {
        let (code, err) = save(directory.path(), name);
        assert!(code == 2 && err.starts_with(&format!("fences: cannot write {name:?}: ")), "{err}");
        assert!(!err.contains(".fences-"), "{err}");
    }
}

#[test]
fn standard_output_is_written_to_and_not_replaced() {
    let directory = tempdir().unwrap();
    let log = directory.path().join("log");
    for name in ["-", "/dev/stdout"] {
        let mut draw = draw_in(directory.path(), &format!("-o {name}"), "3-3");
        let (code, svg, _) = outcome(&mut draw);
        assert!(code == 0 && svg.starts_with(b"<svg"));

        fs::write(&log, "before").unwrap();
        outcome(draw.stdout(File::options().append(true).open(&log).unwrap()));
        assert_eq!(fs::read(&log).unwrap(), [b"before", &svg[..]].concat());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let directory = tempdir().unwrap();
    let (_, writer) = std::io::pipe().unwrap();
    let run = outcome(draw_in(directory.path(), "-o -", "3-3").stdout(Stdio::from(writer)));
    assert_eq!(run, (0, Vec::new(), String::new()));
}
