//! New puzzles.

use pyo3::prelude::*;
use zombie_fences::{GenerateError, Recipe};

use crate::errors::{GaveUpError, invalid, named, stopped};
use crate::limits::Allowance;
use crate::sheet::{Fence, Sheet};
use crate::wire::{self, Spot};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RawRecipe {
    rows: usize,
    cols: usize,
    grade: Option<String>,
    symmetry: String,
    mask: Option<Vec<Spot>>,
    needs: Vec<String>,
    hiding: Option<Py<Fence>>,
}

impl RawRecipe {
    fn recipe(&self) -> PyResult<Recipe> {
        let symmetry = named(&self.symmetry)?;
        let mut recipe = Recipe::new(self.rows, self.cols).symmetry(symmetry);
        if let Some(name) = &self.grade {
            recipe = recipe.grade(named(name)?);
        }
        if let Some(mask) = &self.mask {
            recipe = recipe.mask(wire::each(mask, wire::to_cell));
        }
        for name in &self.needs {
            recipe = recipe.needs(named(name)?);
        }
        if let Some(fence) = &self.hiding {
            recipe = recipe.hiding(fence.get().0.clone());
        }
        Ok(recipe)
    }
}

/// The board, its loop and its grade.
#[pyfunction]
pub fn generate(
    py: Python,
    recipe: RawRecipe,
    seed: u64,
    allowance: &Allowance,
) -> PyResult<(Sheet, Fence, &'static str)> {
    let (cells, recipe) = (recipe.rows.saturating_mul(recipe.cols), recipe.recipe()?);
    match allowance.run(py, cells, |limits| recipe.generate(seed, limits))? {
        Ok(puzzle) => Ok((Sheet::bare(puzzle.board), Fence(puzzle.solution), puzzle.grade.name())),
        Err(GenerateError::Limit(stop)) => Err(stopped(stop)),
        Err(GenerateError::GaveUp { reason, .. }) => Err(GaveUpError::new_err(reason)),
        Err(impossible) => Err(invalid(impossible)),
    }
}
