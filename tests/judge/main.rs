//! `fences judge`, on a contestant's program with each of the usual faults.

mod diagnosis;
mod faults;
mod package;
mod problem;
mod processes;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Mutex;

use serde_json::Value;

/// A program in this folder, compiled. Tests in other processes may be at it too, so it takes its
/// name at once.
fn compiled(program: &str) -> PathBuf {
    static DONE: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    let (directory, mut done) = (Path::new(env!("CARGO_TARGET_TMPDIR")), DONE.lock().unwrap());
    if done.insert(name.clone()) {
        let aside = tempfile::tempdir_in(directory).unwrap();
        let source = format!("{}/tests/judge/{program}.rs", env!("CARGO_MANIFEST_DIR"));
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-O", &source, "--out-dir"]).arg(aside.path());
        assert!(rustc.status().unwrap().success());
        fs::rename(aside.path().join(&name), directory.join(&name)).unwrap();
    }
    directory.join(name)
}

fn fences_judge(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fences"));
    command.arg("judge").args(options.split_whitespace());
    command
}

/// The judge, on the solution with this fault.
fn judging(options: &str, fault: &str) -> Command {
    let mut command = fences_judge(options);
    command.arg("--").arg(compiled("solution")).arg(fault).env("RUST_BACKTRACE", "0");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// The JSON report of a run that must find a fault.
fn report(options: &str, fault: &str) -> Value {
    report_of(&mut judging(&format!("--json {options}"), fault))
}

fn report_of(judge: &mut Command) -> Value {
    let (code, out, err) = outcome(judge);
    assert_eq!((code, err.as_str()), (1, ""), "{judge:?}: {out}");
    serde_json::from_str(&out).unwrap()
}
