//! The program, as a user runs it. In the boards here `/` stands for a line break.

mod answers;
mod batch;
mod check;
mod convert;
#[cfg(unix)]
mod count;
mod docs;
mod generate;
mod help;
mod inputs;
#[cfg(target_os = "linux")]
mod limits;
mod pictures;
mod program;
mod proofs;
mod released;
mod repair;
mod teach;
#[cfg(unix)]
mod terminal;
mod why;
