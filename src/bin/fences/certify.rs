//! `--proof`: a command's answers, each saved with its certificate.

use std::path::PathBuf;

use zombie_fences::certificates::Folder;
use zombie_fences::format::Json;
use zombie_fences::{Certificate, Limits};

use crate::Exit;
use crate::batch::{self, Manner, Question};
use crate::input::Entry;
use crate::options::{Inputs, Options};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Proofs {
    /// Save each answer in this directory, with a proof that `fences verify` checks
    #[arg(long = "proof", value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: Option<PathBuf>,
}

/// A question whose answers can be proved.
pub trait Certify: Question {
    fn certify(&self, entry: &Entry, limits: &Limits) -> (Self::Answer, Certificate);

    /// The answer as `--json` prints it.
    fn json<'a>(&self, entry: &'a Entry, answer: &'a Self::Answer) -> Json<'a>;
}

impl Proofs {
    pub fn and(self, more: Proofs) -> Proofs {
        Proofs { folder: more.folder.or(self.folder) }
    }

    pub fn are_wanted(&self) -> bool {
        self.folder.is_some()
    }

    /// As [`batch::ask`], and with the proofs if they are wanted.
    pub fn ask<Q: Certify>(self, question: Q, inputs: Inputs, options: &Options) -> ! {
        let Some(folder) = self.folder else { batch::ask(question, inputs, options) };
        let folder = Folder::create(folder).unwrap_or_else(|error| {
            Output::new().end(Exit::BadInput, Some(&format!("cannot save the proofs: {error}")))
        });
        let manner = Manner { draws: question.draws(), is_serial: false };
        batch::tell_numbered(manner, inputs, options, |number, entry, limits, out| {
            let (answer, certificate) = question.certify(entry, limits);
            question.print(entry, &answer, out)?;
            if let Err(error) = folder.save(number, question.json(entry, &answer), &certificate) {
                out.remark(format!("cannot save the proof: {error}"));
                out.end_here(Exit::BadInput);
            } else if certificate.stop().is_some() && !options.quiet {
                out.remark(format!("the answer to board {number} is uncertified"));
            }
            Ok(certificate.stop().or(Q::stop(&answer)))
        })
    }
}
