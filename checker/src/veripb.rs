//! Runs VeriPB, and takes nothing for a yes but its plain verdict.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use crate::{Flaw, Rejection};

const HOW_TO_GET_IT: &str = "install it with `cargo install veripb`, or set VERIPB to its path";

pub fn run(veripb: &OsStr, formula: &Path, proof: &Path) -> Result<(), Rejection> {
    let missing = |reason| Flaw::NoChecker.of(veripb, format!("{reason}; {HOW_TO_GET_IT}"));
    let mut command = Command::new(veripb);
    command.args(["--opb", "--"]).args([formula, proof]);
    command.envs([("NO_COLOR", "1"), ("CLICOLOR_FORCE", "0"), ("RUST_LIB_BACKTRACE", "0")]);
    let output =
        command.output().map_err(|error| missing(format!("cannot run VeriPB: {error}")))?;
    let [said, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let mut lines = said.lines().chain(errors.lines()).map(str::trim).filter(|it| !it.is_empty());
    if !lines.next().is_some_and(|line| line.starts_with("Running VeriPB version ")) {
        return Err(missing("this program is not VeriPB 3".to_owned()));
    }
    // VeriPB also succeeds on a proof that concludes something else, and only warns of one that
    // assumes what it likes.
    let lines = Vec::from_iter(lines);
    if output.status.success() && lines == ["s VERIFIED UNSATISFIABLE"] {
        return Ok(());
    }
    let said = format!(
        "{:.400}",
        if lines.is_empty() { output.status.to_string() } else { lines.join(" ") }
    );
    Err(Flaw::Unproved.of(proof, format!("it does not prove the claim; VeriPB says {said:?}")))
}
