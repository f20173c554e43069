//! `fences judge`, on a contestant's program with each of the usual faults.

mod faults;
mod package;
mod problem;
mod processes;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

use serde_json::Value;

/// `solution.rs`, compiled. Tests in other processes may be at it too, so it takes its name at once.
fn solution() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(|| {
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let aside = tempfile::tempdir_in(directory).unwrap();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/judge/solution.rs");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-O", source, "--out-dir"]).arg(aside.path());
        assert!(rustc.status().unwrap().success());
        fs::rename(aside.path().join(&name), directory.join(&name)).unwrap();
        directory.join(name)
    })
}

fn fences_judge(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fences"));
    command.arg("judge").args(options.split_whitespace());
    command
}

/// The judge, on the solution with this fault.
fn judging(options: &str, fault: &str) -> Command {
    let mut command = fences_judge(options);
    command.arg("--").arg(solution()).arg(fault).env("RUST_BACKTRACE", "0");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// The JSON report of a run that must find a fault.
fn report(options: &str, fault: &str) -> Value {
    let (code, out, err) = outcome(&mut judging(&format!("--json {options}"), fault));
    assert_eq!((code, err.as_str()), (1, ""), "{fault}: {out}");
    serde_json::from_str(&out).unwrap()
}
