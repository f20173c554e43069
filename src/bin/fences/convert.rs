//! `fences convert`: the same boards in another format.
//!
//! Writing a board costs no more than reading it, so this is a plain loop and not a `batch`.

use std::path::PathBuf;

use zombie_fences::format::Format;
use zombie_fences::{Limits, Shape};

use crate::input::{self, Input, Job, Next};
use crate::options::{Inputs, Options, formats};
use crate::output::{Output, say};
use crate::{Exit, interrupt};

#[derive(clap::Args)]
pub struct Args {
    /// Write this format
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    to: Format,
    /// Cut each board to this outline: a picture with `#` where cells stay and `.` where they go
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    shape: Option<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
}

/// Converts every board of the inputs, and ends the process.
pub fn run(args: Args, inputs: Inputs, options: &Options) -> ! {
    let (format, inputs, mut output) = (args.to, inputs.and(args.inputs), Output::new());
    let shape = options
        .agree_with(format)
        .and_then(|()| args.shape.map(|path| input::shape(&path, options)).transpose());
    let shape = shape.unwrap_or_else(|message| output.end(Exit::BadInput, Some(&message)));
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
            Next::Job(job) => convert(format, shape.as_ref(), &job, &limits, &mut output),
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
    shape: Option<&Shape>,
    job @ Job { entry, .. }: &Job,
    limits: &Limits,
    output: &mut Output,
) {
    let write = |entry| format.write_within(entry, limits).map_err(|error| error.to_string());
    let cut = shape.map(|shape| entry.cut(shape)).transpose();
    let written = cut
        .as_ref()
        .map_err(ToString::to_string)
        .and_then(|cut| write(cut.as_ref().unwrap_or(entry)));
    let written =
        written.unwrap_or_else(|cause| output.end(Exit::BadInput, Some(&job.about(cause))));
    output.append(written.text.as_bytes());
    for loss in written.losses {
        output.flush();
        say(&job.about(loss));
    }
}
