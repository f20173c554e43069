//! The questions of the Play screen.

use std::collections::BTreeSet;
use std::error::Error;

use serde_json::json;
use zombie_fences::format::Entry;
use zombie_fences::{Grade, Hint, Limits, Loop, Recipe, Solution, Verdict};

use crate::Answer;
use crate::wire::{self, Ink, RawSheet, Sheet, Spot};

/// A spot, and what it held before a move.
pub type Restore = (Spot, Option<Ink>);

pub fn generate(recipe: Recipe, grade: &str, seed: u64, limits: &Limits) -> Answer {
    let grade = grade.parse::<Grade>()?;
    let puzzle = recipe.grade(grade).generate(seed, limits)?;
    Ok(json!(RawSheet::from(Entry::new(puzzle.board))))
}

pub fn glance(sheet: &Sheet) -> Answer {
    let glance = sheet.board.query().marks(&sheet.marks())?.glance();
    Ok(json!({
        "fence": glance.solution.as_ref().map(wire::fence),
        "faults": wire::faults(&glance.faults),
        "finished": wire::spots(glance.finished),
    }))
}

pub fn hint(sheet: &Sheet, limits: &Limits) -> Answer {
    Ok(match sheet.board.query().marks(&sheet.marks())?.limits(limits).hint() {
        Hint::Step(step) => json!({
            "status": "hint",
            "technique": step.technique.name(),
            "text": step.text,
            "chain": step.chain.iter().map(|link| &link.text).collect::<Vec<_>>(),
            "premises": wire::places(&step.premises),
            "marks": wire::inks(&step.marks().collect()),
        }),
        Hint::Wrong(faults) => json!({ "status": "wrong", "faults": wire::faults(&faults) }),
        Hint::Solved(_) => json!({ "status": "solved" }),
        Hint::Multiple(..) => json!({ "status": "multiple" }),
        Hint::NoLoop => json!({ "status": "none" }),
        Hint::Limit { stop, .. } => return Err(stop.into()),
        _ => return Err("this kind of hint has no status".into()),
    })
}

/// How many moves lie after the last right position, and the marks that first spoiled it.
///
/// `undo` takes back one move after another. If no position is right, `back` is null.
pub fn mistake(mut sheet: Sheet, undo: &[Vec<Restore>], limits: &Limits) -> Answer {
    let key = match sheet.board.query().limits(limits).solve() {
        Solution::Unique(fence) => Some(Key::new(&fence)),
        Solution::Multiple(..) => None,
        Solution::NoLoop => return Ok(json!({ "status": "none" })),
        Solution::Limit { stop, .. } => return Err(stop.into()),
    };
    let wrong_in = |sheet: &Sheet| match &key {
        Some(key) => Ok(key.wrong_in(sheet)),
        None => refuted(sheet, limits),
    };
    let Some(now) = wrong_in(&sheet)? else { return Ok(json!({ "status": "right" })) };
    let mut latest = now.clone();
    for (back, restores) in (1..).zip(undo) {
        for &(spot, ink) in restores {
            match ink {
                Some(ink) => sheet.inks.insert(spot, ink),
                None => sheet.inks.remove(&spot),
            };
        }
        match wrong_in(&sheet)? {
            Some(wrong) => latest = wrong,
            None => return Ok(json!({ "status": "wrong", "back": back, "spots": latest })),
        }
    }
    Ok(json!({ "status": "wrong", "back": null, "spots": now }))
}

/// The marks to blame, if no loop has them all. With several loops, shades are not judged.
fn refuted(sheet: &Sheet, limits: &Limits) -> Result<Option<Vec<Spot>>, Box<dyn Error>> {
    match sheet.board.query().marks(&sheet.marks())?.limits(limits).check() {
        Verdict::Wrong(faults) => {
            Ok(Some(wire::spots(faults.into_iter().flat_map(|it| it.places.walls))))
        }
        Verdict::Limit { stop, .. } => Err(stop.into()),
        _ => Ok(None),
    }
}

/// The walls and the inside of a puzzle's only loop.
struct Key(BTreeSet<Spot>);

impl Key {
    fn new(fence: &Loop) -> Key {
        Key(fence.walls().map(Spot::from).chain(fence.inside().map(Spot::from)).collect())
    }

    fn wrong_in(&self, sheet: &Sheet) -> Option<Vec<Spot>> {
        let is_wrong = |spot, ink| self.0.contains(spot) != matches!(ink, Ink::Wall | Ink::Inside);
        let wrong = sheet.inks.iter().filter(|&(spot, &ink)| is_wrong(spot, ink));
        Some(wire::spots(wrong.map(|(&spot, _)| spot))).filter(|wrong| !wrong.is_empty())
    }
}
