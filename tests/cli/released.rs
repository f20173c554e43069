//! What a release took and answered, which scripts rely on. The lists in `released/` only grow.

use std::mem::discriminant;

use serde_json::Value;

use crate::program::{feed, fences};

fn lines(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn every_released_argument_is_taken() {
    let rows = lines(include_str!("released/flags.txt")).map(|line| line.split_once(": ").unwrap());
    let (everywhere, own): (Vec<_>, Vec<_>) = rows.partition(|&(command, _)| command == "*");
    let mut commands = Vec::from_iter(own.iter().map(|&(command, _)| command));
    commands.dedup();
    let shared = commands.iter().flat_map(|&it| everywhere.iter().map(move |row| (it, row.1)));
    for (command, arguments) in shared.chain(own.iter().copied()) {
        for argument in arguments.split(' ') {
            // Nothing is run, but all that stands before `--help` is parsed.
            let output = fences(&format!("{command} {argument} --help")).output().unwrap();
            let error = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "fences {command} {argument}: {error}");
            // A word that is no command would pass for an input.
            let help = String::from_utf8_lossy(&output.stdout);
            let usage = format!("Usage: fences {command}");
            assert!(command.is_empty() || help.contains(&usage), "fences {command} is gone");
        }
    }
}

#[cfg(unix)]
#[test]
fn every_released_field_is_there() {
    let folder = tempfile::tempdir().unwrap();
    for case in Vec::from_iter(lines(include_str!("released/json.txt"))).chunks(2) {
        let (arguments, input) = case[0].split_once(" <").unwrap();
        let judges_itself = arguments.strip_suffix(" fences");
        let mut command = fences(&format!("--json {}", judges_itself.unwrap_or(arguments)));
        command.args(judges_itself.map(|_| env!("CARGO_BIN_EXE_fences"))).current_dir(&folder);
        let run = feed(&mut command, input.trim_start());
        let [then, now] = [case[1], &run.out].map(|it| serde_json::from_str(it).expect(case[0]));
        assert_keeps(&then, &now, &format!("fences {}: ", case[0]));
    }
}

/// Fields may be added, and what was null may gain a value. Types and status words stay.
fn assert_keeps(then: &Value, now: &Value, path: &str) {
    assert!(then.is_null() || discriminant(then) == discriminant(now), "{path} is now {now}");
    match then {
        Value::Object(fields) => fields.iter().for_each(|(key, then)| {
            let path = format!("{path}.{key}");
            assert_keeps(then, now.get(key).unwrap_or_else(|| panic!("{path} is gone")), &path)
        }),
        Value::Array(items) => (0..items.len()).for_each(|index| {
            assert_keeps(&items[index], &now[index], &format!("{path}[{index}]"))
        }),
        _ if path.ends_with(".status") || path.ends_with(".kind") => {
            assert_eq!(then, now, "{path}")
        }
        _ => {}
    }
}
