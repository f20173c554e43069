//! The files of `--mask` and `--loop`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use zombie_fences::format::{Reader, Stencil};
use zombie_fences::{Cell, GenerateError, Loop};

use crate::options::Options;

/// What a file holds, and the size of its board.
pub struct OnBoard<T> {
    pub size: (usize, usize),
    pub it: T,
}

pub fn mask(path: &Path, options: &Options) -> Result<OnBoard<Vec<Cell>>, String> {
    let stencil = read(path, options)?;
    Ok(OnBoard { size: stencil.size(), it: stencil.cells().collect() })
}

pub fn hidden_loop(path: &Path, options: &Options) -> Result<OnBoard<Loop>, String> {
    let stencil = read(path, options)?;
    match stencil.to_loop(&options.resources().limits()) {
        Ok(it) => Ok(OnBoard { size: stencil.size(), it }),
        Err(GenerateError::Limit(stop)) => {
            Err(format!("{path:?}: the board was not solved: {stop}"))
        }
        Err(error) => Err(format!("{path:?}: {error}")),
    }
}

fn read(path: &Path, options: &Options) -> Result<Stencil, String> {
    let source: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| format!("{path:?}: {error}"))?),
    };
    let reader = Reader::new(source).max_text(options.resources().for_text());
    let reader = options.blank.iter().fold(reader, |reader, blank| reader.blank(blank));
    reader.stencil().map_err(|error| format!("{path:?}: {error}"))
}
