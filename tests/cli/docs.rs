//! The `console` examples in the README and the docs print what they show.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([root.join("README.md")])
}

#[test]
fn the_examples_print_what_they_show() {
    let mut examples = 0;
    for page in pages() {
        // A page's examples may write files, and read those of the ones before.
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks = text.split("```").filter_map(|block| block.strip_prefix("console\n"));
        for example in blocks.flat_map(|block| block.split("$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap();
            let script = format!("PATH=${{0%/*}}:$PATH; exec 2>&1; {line}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_fences")]).current_dir(&folder);
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert_eq!(printed, shown, "{}: {line}", page.display());
            examples += 1;
        }
    }
    assert!(examples > 0);
}
