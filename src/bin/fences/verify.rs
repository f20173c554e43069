//! `fences verify`: confirms the claims of saved certificates.

use std::io::Write;
use std::path::PathBuf;

use zombie_fences::Limits;
use zombie_fences::certificates::{self, Flaw};

use crate::batch::{Batch, Job, Sheet};
use crate::input::Next;
use crate::options::Options;
use crate::output::Output;
use crate::{Exit, interrupt};

#[derive(clap::Args)]
pub struct Args {
    /// A directory that --proof has filled, or one file of a certificate
    #[arg(value_name = "DIR", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

/// An answer's file.
struct Saved(PathBuf);

impl Job for Saved {
    /// Each starts a process, so none is small.
    fn bulk(&self) -> usize {
        usize::MAX / 2
    }

    fn name(&self) -> String {
        format!("{:?}", self.0)
    }
}

pub fn run(args: &Args, options: &Options) -> ! {
    let mut answers = Vec::new();
    for path in &args.paths {
        match certificates::answers_in(path) {
            Ok(more) => answers.extend(more),
            Err(rejection) => Output::new().end(Exit::BadInput, Some(&rejection.to_string())),
        }
    }
    let (cancel, mut answers) = (interrupt::listen(), answers.into_iter());
    let work = &|Saved(path): &Saved, _: &Limits, out: &mut Sheet| {
        let verified = certificates::verify(path);
        if cancel.is_cancelled() {
            out.end_here(Exit::Limit);
            return Ok(None);
        }
        if options.json {
            serde_json::to_writer(&mut *out, &verified)?;
            writeln!(out)?;
        } else if verified.claim().is_ok() {
            writeln!(out, "{verified}")?;
        }
        if let Err(rejection) = verified.claim() {
            out.remark(verified.to_string());
            match rejection.flaw {
                Flaw::Unproved => out.note(Exit::Fault),
                Flaw::NoChecker => out.end_here(Exit::BadInput),
                _ => out.note(Exit::BadInput),
            }
        }
        Ok(None)
    };
    let (resources, cancel) = (options.resources(), cancel.clone());
    Batch { work, resources, cancel, is_serial: false, ending: "" }
        .run(Output::new(), |_| answers.next().map_or(Next::End, |path| Next::Job(Saved(path))))
}
