//! A repair, whose stages the page hears as they come.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;
use zombie_fences::{Aim, Query};

use crate::moves::{Place, cell};
use crate::{Answer, reply};

#[wasm_bindgen]
extern "C" {
    /// Any object with a method `hear`.
    #[wasm_bindgen(typescript_type = "{ hear(stage: string): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn hear(this: &Listener, stage: &str);
}

/// The page's form of an [`Aim`].
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Wishes {
    grade: Option<String>,
    symmetry: String,
    keep: Vec<Place>,
    seed: u64,
    unneeded: bool,
}

pub fn repair(query: Query, wishes: &Wishes, listener: &Listener) -> Answer {
    let kept = wishes.keep.iter().map(cell).collect::<Option<Vec<_>>>();
    let mut aim = Aim::new()
        .symmetry(wishes.symmetry.parse()?)
        .keep(kept.ok_or("a kept cell is on no board")?)
        .seed(wishes.seed)
        .list_unneeded(wishes.unneeded);
    if let Some(grade) = &wishes.grade {
        aim = aim.grade(grade.parse()?);
    }
    reply(query.revise_each(&aim, |stage| {
        // There may be thousands of conflicts, and each stage has them all.
        let conflicts = stage.conflicts.len();
        if stage.best.is_some() || conflicts <= 16 || conflicts.is_power_of_two() {
            reply(stage).iter().for_each(|stage| listener.hear(stage));
        }
    }))
}
