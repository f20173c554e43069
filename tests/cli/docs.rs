//! The examples in the docs print what they show.

use std::process::Command;

#[test]
fn the_examples_print_what_they_show() {
    let pages = concat!(include_str!("../../docs/cli.md"), include_str!("../../docs/formats.md"));
    let blocks = pages.split("```").filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for (line, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        let script = format!("fences() {{ \"$0\" \"$@\"; }}; exec 2>&1; {line}");
        let run = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_fences")]).output();
        assert_eq!(String::from_utf8(run.unwrap().stdout).unwrap(), shown, "{line}");
    }
}
