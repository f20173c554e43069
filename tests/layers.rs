//! The library's source against the table in ARCHITECTURE.md, so that the table stays true.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The library's modules as the table lists them, from the top.
fn table() -> Vec<&'static str> {
    let rows = include_str!("../ARCHITECTURE.md").lines().skip_while(|line| !line.starts_with('|'));
    let rows = rows.take_while(|line| line.starts_with('|'));
    let modules = rows.flat_map(|row| words_after("`src/", row.split('|').nth(2).unwrap()));
    modules.filter(|&module| module != "bin").collect()
}

/// Each file of the library, by its path under `src`, without its comments and tests.
fn sources() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut sources, mut pending) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if ["bin", "lib", "testing", "tests"].contains(&stem(&path)) {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//")));
            sources.insert(path.strip_prefix(&root).unwrap().to_owned(), code.join("\n"));
        }
    }
    assert!(sources.len() > 100);
    sources
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn module_of(path: &Path) -> &str {
    stem(path.iter().next().unwrap().as_ref())
}

/// The word after each `prefix`; or where a `{…}` list follows it, the first word of each item.
fn words_after<'a>(prefix: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let items = text.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    items.filter_map(move |item| item.trim().split(is_gap).next()).filter(|word| !word.is_empty())
}

#[test]
fn dependencies_point_down_the_table() {
    let table = table();
    let rank = |module: &str| table.iter().position(|&listed| listed == module);
    let sources = sources();
    for module in &table {
        assert!(sources.keys().any(|path| module_of(path) == *module), "there is no {module}");
    }
    for (path, code) in sources {
        let module = module_of(&path);
        assert!(rank(module).is_some(), "the table lacks {module}");
        for used in
            words_after("crate::", &code).chain(code.contains(".query()").then_some("query"))
        {
            assert!(rank(used).is_some(), "{path:?} should import {used} from its module");
            assert!(rank(used) >= rank(module), "{path:?} uses {used}, which is above it");
            assert_ne!((module, used), ("sweep", "search"), "{path:?}: one engine calls the other");
        }
    }
}

#[test]
fn no_files_of_a_folder_use_each_other_in_a_circle() {
    let siblings = |(path, code): (&PathBuf, &String)| {
        let used =
            words_after("super::", code).map(|name| path.with_file_name(format!("{name}.rs")));
        (path.clone(), Vec::from_iter(used))
    };
    let sources = sources();
    let files = sources.iter().filter(|(path, _)| stem(path) != "mod");
    let mut left: BTreeMap<PathBuf, Vec<PathBuf>> = files.map(siblings).collect();
    let is_free = |file: &PathBuf, left: &BTreeMap<PathBuf, Vec<PathBuf>>| {
        !left[file].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(file))
    };
    while let Some(free) = left.keys().find(|file| is_free(file, &left)).cloned() {
        left.remove(&free);
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
