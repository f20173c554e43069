//! The program, as a user runs it. In the boards here `/` stands for a line break.

mod answers;
mod batch;
mod check;
mod convert;
mod generate;
mod teach;
#[cfg(unix)]
mod count;
mod docs;
mod help;
mod inputs;
mod program;
#[cfg(unix)]
mod terminal;
