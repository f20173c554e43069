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
