//! New puzzles on a board's cells.

use serde::Deserialize;
use zombie_fences::{AnyBoard, Limits, Recipe};

use crate::{Answer, reply};

/// The page's form of a [`Recipe`]. What is left out is free.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Order {
    grade: Option<String>,
    symmetry: Option<String>,
    seed: u64,
    count: Option<usize>,
    rising: bool,
    varied: bool,
    score: Option<u32>,
    density: Option<f64>,
    fill: Option<f64>,
    /// The share of each clue, from 0 on.
    mix: Vec<Option<f64>>,
}

/// Each puzzle, with its grade and its score.
pub fn generate(board: &AnyBoard, order: &Order, limits: &Limits) -> Answer {
    let mut recipe = Recipe::on(board.clone());
    if let Some(grade) = &order.grade {
        recipe = recipe.grade(grade.parse()?);
    }
    if let Some(symmetry) = &order.symmetry {
        recipe = recipe.symmetry(symmetry.parse()?);
    }
    if order.rising {
        recipe = recipe.rising();
    }
    if order.varied {
        recipe = recipe.varied();
    }
    recipe = order.score.into_iter().fold(recipe, |it, score| it.score(score..=score));
    recipe = order.density.into_iter().fold(recipe, |it, share| it.density(share..=share));
    recipe = order.fill.into_iter().fold(recipe, |it, share| it.fill(share..=share));
    let mix = (0..=u8::MAX).zip(&order.mix).filter_map(|(clue, &share)| Some((clue, share?)));
    recipe = mix.fold(recipe, |it, (clue, share)| it.share(clue, share..=share));
    let series = recipe.series(order.seed, order.count.unwrap_or(1), limits)?;
    reply(Vec::from_iter(series.iter().map(|it| (&it.board, it.grade, it.score))))
}
