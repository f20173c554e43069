//! `--help`, `--version`, the man page and the completions.

use crate::program::answers;

/// The commands that `fences --help` lists.
fn commands() -> Vec<String> {
    let help = answers("--help", "");
    let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = list.map_while(|line| line.split_whitespace().next());
    let names: Vec<String> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(names.iter().any(|name| name == "longest"), "{help}");
    names
}

#[test]
fn every_help_has_an_example_of_its_command() {
    for command in commands().iter().map(String::as_str).chain([""]) {
        for flag in ["-h", "--help"] {
            let help = answers(&format!("{command} {flag}"), "");
            let examples = help.split_once("\nExamples:\n").map_or("", |(_, examples)| examples);
            let has_one = examples.contains(&format!("fences {command}"));
            assert!(has_one, "`fences {command} {flag}` has no example: give it an `after_help`");
        }
    }
}

#[test]
fn the_version_is_the_package_s() {
    assert_eq!(answers("--version", ""), concat!("fences ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn the_man_page_has_every_command_and_option() {
    let page = answers("man", "").replace("\\-", "-");
    assert!(page.contains("\n.TH FENCES 1") && page.contains("\n.SH EXIT STATUS\n"), "{page}");
    for command in commands() {
        assert!(page.contains(&format!("\n.SS fences {command}\n")), "{command}");
        let help = answers(&format!("{command} -h"), "");
        for option in help.split([' ', '\n', '`']).filter(|word| word.starts_with("--")) {
            assert!(page.contains(option), "{command} {option}");
        }
    }
}

#[test]
fn every_shell_completes_every_command() {
    let commands = commands();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = answers(&format!("completions {shell}"), "");
        assert!(commands.iter().all(|command| script.contains(command)), "{shell}");
        assert!(script.contains("time-limit"), "{shell}");
    }
}
