//! `fences convert`: the same boards in another format.
//!
//! Writing a board costs no more than reading it, so this is a plain loop and not a `batch`.

use zombie_fences::Limits;
use zombie_fences::format::Format;

use crate::input::{Input, Job, Next};
use crate::options::{Inputs, Options, formats};
use crate::output::{Output, say};
use crate::{Exit, interrupt};

#[derive(clap::Args)]
pub struct Args {
    /// Write this format
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub to: Format,
    #[command(flatten)]
    pub inputs: Inputs,
}

/// Converts every board of the inputs, and ends the process.
pub fn run(format: Format, inputs: Inputs, options: &Options) -> ! {
    let mut output = Output::new();
    if let Err(message) = options.agree_with(format) {
        output.end(Exit::BadInput, Some(&message));
    }
    let (cancel, mut input) = (interrupt::listen(), Input::new(inputs, options));
    let limits = options.resources().limits().cancel(cancel.clone());
    let mut may_wait = false;
    while !cancel.is_cancelled() {
        let next = input.next(may_wait);
        may_wait = matches!(next, Next::NotYet);
        if may_wait {
            output.flush();
        }
        interrupt::set_idle(may_wait);
        match next {
            Next::Job(job) => convert(format, &job, &limits, &mut output),
            Next::NotYet => {}
            Next::End => {
                output.append(format.ending().as_bytes());
                output.end(Exit::Answered, None)
            }
            Next::Failed(message) => output.end(Exit::BadInput, Some(&message)),
        }
    }
    output.end(Exit::Limit, None)
}

/// A loss is told even under `--quiet`.
fn convert(
    format: Format,
    Job { index, input, entry }: &Job,
    limits: &Limits,
    output: &mut Output,
) {
    let about = |text: String| format!("{input}: line {}: board {}: {text}", entry.line, index + 1);
    let written = format
        .write_within(entry, limits)
        .unwrap_or_else(|error| output.end(Exit::BadInput, Some(&about(error.to_string()))));
    output.append(written.text.as_bytes());
    for loss in written.losses {
        output.flush();
        say(&about(loss.to_string()));
    }
}
