//! The score and the style of a new puzzle.

use serde::Deserialize;
use zombie_fences::Recipe;

/// What is left out is free.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Style {
    score: Option<u32>,
    density: Option<f64>,
    fill: Option<f64>,
    /// The share of each clue, from 0 on.
    mix: Vec<Option<f64>>,
}

impl Style {
    pub fn onto<B>(&self, mut recipe: Recipe<B>) -> Recipe<B> {
        recipe = self.score.into_iter().fold(recipe, |it, score| it.score(score..=score));
        recipe = self.density.into_iter().fold(recipe, |it, share| it.density(share..=share));
        recipe = self.fill.into_iter().fold(recipe, |it, share| it.fill(share..=share));
        let mix = (0..=u8::MAX).zip(&self.mix).filter_map(|(clue, &share)| Some((clue, share?)));
        mix.fold(recipe, |it, (clue, share)| it.share(clue, share..=share))
    }
}
