//! Holds the library's public API against the list of a release.
//!
//! usage: `api RUSTDOC.json RELEASED.txt [--record]`

use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};

const WIDENED: &str = include_str!("../widened.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [json, list, options @ ..] = &arguments[..] else { return Err("name two files".into()) };
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let items = api.items().map(|item| item.to_string().replace("zombie_fences::", ""));
    let now: BTreeSet<String> = items.filter(|item| is_ours_to_keep(item)).collect();
    if options == ["--record"] {
        return Ok(fs::write(list, String::from_iter(now.iter().map(|it| format!("{it}\n"))))?);
    }
    let then = BTreeSet::from_iter(fs::read_to_string(list)?.lines().map(str::to_owned));
    let widened = Vec::from_iter(WIDENED.lines().filter(|line| !line.starts_with("# ")));
    let is_widened = |item: &str| widened.chunks(2).any(|it| it[0] == item && now.contains(it[1]));
    let gone = then.difference(&now).filter(|item| !is_widened(item));
    let gone = gone.map(|item| format!("gone or changed: {item}"));
    let added = now.difference(&then).filter(|item| extends_a_closed_type(item, &then));
    let breaks = Vec::from_iter(gone.chain(added.map(|item| format!("breaks a match: {item}"))));
    breaks.iter().for_each(|line| eprintln!("{line}"));
    if breaks.is_empty() { Ok(()) } else { Err("the released API is broken".into()) }
}

/// Not an unstable trait, nor a method that comes with a trait of the standard library.
fn is_ours_to_keep(item: &str) -> bool {
    let traits = ["::Freeze for", "::StructuralPartialEq for", "::UnsafeUnpin for"];
    let methods = ["::clone(", "::cmp(", "::eq(", "::fmt(", "::hash<", "::partial_cmp("];
    !item.starts_with("impl !") && !traits.iter().chain(&methods).any(|it| item.contains(it))
}

/// Whether it is a variant or a field of a type that users may match in full, or build.
fn extends_a_closed_type(item: &str, released: &BTreeSet<String>) -> bool {
    let item = item.trim_start_matches("#[non_exhaustive] ").trim_start_matches("pub ");
    let path = item.split([' ', '(']).next().unwrap_or(item);
    let Some((parent, _)) = path.rsplit_once("::") else { return false };
    let has_fields = released.iter().any(|it| it.starts_with(&format!("pub {parent}::")));
    let is_closed = |kind: &&str| released.contains(&format!("pub {kind}{parent}"));
    has_fields && ["enum ", "struct ", ""].iter().any(is_closed)
}
