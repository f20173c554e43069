//! The files of `--mask` and `--loop`.

use std::path::Path;

use zombie_fences::{Cell, GenerateError, Loop};

use crate::input;
use crate::options::Options;

/// What a file holds, and the size of its board.
pub struct OnBoard<T> {
    pub size: (usize, usize),
    pub it: T,
}

pub fn mask(path: &Path, options: &Options) -> Result<OnBoard<Vec<Cell>>, String> {
    let stencil = input::stencil(path, options)?;
    Ok(OnBoard { size: stencil.size(), it: stencil.cells().collect() })
}

pub fn hidden_loop(path: &Path, options: &Options) -> Result<OnBoard<Loop>, String> {
    let stencil = input::stencil(path, options)?;
    match stencil.to_loop(&options.resources().limits()) {
        Ok(it) => Ok(OnBoard { size: stencil.size(), it }),
        Err(GenerateError::Limit(stop)) => {
            Err(format!("{path:?}: the board was not solved: {stop}"))
        }
        Err(error) => Err(format!("{path:?}: {error}")),
    }
}
