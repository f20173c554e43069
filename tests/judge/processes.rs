//! How the program is started, and how it is ended.

use crate::{judging, outcome, report};

#[test]
fn arguments_arrive_as_given() {
    let args = ["two words", "$HOME", "*", "a;b", "--json", "--", ""];
    let (code, out, _) = outcome(judging("", "arguments").args(args));
    assert!(code == 1 && out.starts_with("crash") && out.contains(&format!("{args:?}")), "{out}");
}

#[cfg(unix)]
#[test]
fn a_bad_place_for_temporary_files_is_not_blamed_on_the_program() {
    for place in ["/no/such/directory", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")] {
        let (code, _, err) = outcome(judging("", "none").env("TMPDIR", place));
        assert!(code == 2 && err.contains("TMPDIR") && err.contains(place), "{err}");
        assert!(!err.contains("cannot run"), "{err}");
    }
}

#[test]
fn a_program_that_hangs_is_ended() {
    let (code, out, _) = outcome(&mut judging("--time-limit 0.1", "hang"));
    let start = "time limit: the program was still running after 0.1 s\n\
                 It seems never to have read its input.\n";
    assert!(code == 1 && out.starts_with(start), "{out}");
}

#[test]
fn the_board_on_which_it_hangs_is_found() {
    let report = report("--time-limit 1", "slow");
    let input = report["input"].as_str().unwrap();
    assert_eq!((report["status"].as_str(), &input[..2]), (Some("time_limit"), "2\n"));
    assert_eq!((input.matches('3').count(), input.matches('-').count()), (1, 3));
}

/// The shell's child does the work, so descendants must count.
#[cfg(target_os = "linux")]
fn under_a_shell(options: &str, fault: &str) -> serde_json::Value {
    let mut judge = crate::fences_judge(&format!("--json --time-limit 50 --per-run 1 {options}"));
    judge.args(["--", "sh", "-c", r#""$0" "$1"; exit"#]).arg(crate::compiled("solution"));
    serde_json::from_str(&outcome(judge.arg(fault)).1).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn processor_time_is_limited_and_sleep_is_free() {
    let report = under_a_shell("--program-time 0.2 slither/2/2/j", "spins");
    assert_eq!(report["text"], "time limit: the program used over 0.2 s of processor time");
    assert!(
        report["status"] == "time_limit" && report["processor_seconds"].as_f64().unwrap() >= 0.2
    );

    let mut judge = crate::fences_judge("--program-time 0.2 --time-limit 50 slither/1/1/g");
    assert_eq!(outcome(judge.args(["--", "sh", "-c", "sleep 0.5; echo 4"])).0, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_limited_and_reported() {
    let report = under_a_shell("--program-memory 64 slither/2/2/j", "hoards");
    assert_eq!(report["text"], "memory limit: the program used over 64 MiB");
    assert_eq!(report["status"], "memory_limit");
    let report = under_a_shell("--program-memory 128 slither/2/2/j", "hoards");
    assert_eq!(report["status"], "accepted");
    assert!((96.0..128.0).contains(&report["memory_mib"].as_f64().unwrap()), "{report}");
}

/// The system credits a new process with the peak of its parent.
#[cfg(target_os = "linux")]
#[test]
fn the_judges_own_memory_is_not_charged() {
    let report = under_a_shell("--program-memory 5 --sides 1..2 -n 20", "right");
    assert_eq!(report["status"], "accepted", "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn its_children_end_with_it_at_the_limit_or_on_a_signal() {
    use std::process::Stdio;
    use std::{fs, thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    for (signal, options, code, start) in [
        (None, "--time-limit 1", 1, "time limit"),
        (Some(Signal::INT), "--time-limit 50", 3, "unknown"),
        (Some(Signal::TERM), "--time-limit 50", 3, "unknown"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut judge = judging(options, "breed");
        let mut judge = judge.arg(file.path()).stdout(Stdio::piped()).spawn().unwrap();
        let ids = || fs::read_to_string(&file).unwrap();
        while !ids().ends_with('\n') && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        signal
            .into_iter()
            .for_each(|signal| kill_process(Pid::from_child(&judge), signal).unwrap());
        let output = judge.wait_with_output().unwrap();
        assert!(output.status.code() == Some(code) && output.stdout.starts_with(start.as_bytes()));
        let has_ended =
            |id: &str| test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_err();
        assert_eq!(ids().split_whitespace().map(has_ended).collect::<Vec<_>>(), [true; 3]);
    }
}
