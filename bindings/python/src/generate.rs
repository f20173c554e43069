//! New puzzles.

use pyo3::prelude::*;
use zombie_fences::{AnyBoard, Puzzle, Recipe};

use crate::errors::{named, unmet};
use crate::limits::Allowance;
use crate::sheet::{Fence, Sheet};
use crate::wire::{self, Spot};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RawRecipe {
    grade: Option<String>,
    symmetry: String,
    mask: Option<Vec<Spot>>,
    needs: Vec<String>,
    hiding: Option<Py<Fence>>,
    score: Option<(u32, u32)>,
    density: Option<(f64, f64)>,
    fill: Option<(f64, f64)>,
    mix: Vec<(u8, (f64, f64))>,
    vary: bool,
    rising: bool,
}

impl RawRecipe {
    fn on(&self, board: &AnyBoard) -> PyResult<Recipe<AnyBoard>> {
        let symmetry = named(&self.symmetry)?;
        let mut recipe = Recipe::on(board.clone()).symmetry(symmetry);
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
        recipe = self.score.into_iter().fold(recipe, |it, (least, most)| it.score(least..=most));
        recipe =
            self.density.into_iter().fold(recipe, |it, (least, most)| it.density(least..=most));
        recipe = self.fill.into_iter().fold(recipe, |it, (least, most)| it.fill(least..=most));
        for &(clue, (least, most)) in &self.mix {
            recipe = recipe.share(clue, least..=most);
        }
        recipe = if self.vary { recipe.varied() } else { recipe };
        Ok(if self.rising { recipe.rising() } else { recipe })
    }
}

/// For each puzzle its board, its loop, its grade and its seed.
#[pyfunction]
pub fn generate(
    py: Python,
    blank: &Sheet,
    recipe: RawRecipe,
    seed: u64,
    count: usize,
    allowance: &Allowance,
) -> PyResult<Vec<(Sheet, Fence, &'static str, u64)>> {
    let cells = blank.cell_count().saturating_mul(count);
    let recipe = recipe.on(blank.board())?;
    let parts =
        |it: Puzzle<_>| (Sheet::bare(it.board), Fence(it.solution), it.grade.name(), it.seed);
    let puzzles = allowance.run(py, cells, |limits| recipe.series(seed, count, limits))?;
    Ok(puzzles.map_err(unmet)?.into_iter().map(parts).collect())
}
