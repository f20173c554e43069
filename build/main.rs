//! Spares the program work at every start: it makes the row tables, and asks for a lighter link.

#[allow(dead_code)]
#[path = "../src/sweep/frontier.rs"]
mod frontier;
#[allow(dead_code)]
#[path = "../src/sweep/narrow/rows.rs"]
mod rows;
mod tabulate;

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build");
    let tables: Vec<String> = (1..=rows::MAX_WIDTH).map(tabulate::row_table).collect();
    let path = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("row_tables.rs");
    fs::write(path, format!("[{}]", tables.join(",\n"))).expect("the tables can be written");

    // At a fixed address the program needs no relocation, which copies 27 pages of tables that only
    // pictures and help use. Its libraries, stack and heap still lie at random addresses.
    let is = |name, value| env::var(name).is_ok_and(|it| it.split(',').any(|it| it == value));
    let is_glibc = is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu");
    if is_glibc && is("PROFILE", "release") && !is("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
