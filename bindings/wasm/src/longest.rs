//! The question of the Longest fence screen.

use std::collections::BTreeSet;

use serde_json::json;
use zombie_fences::{Board, Limits, Longest, Loop, Post};

use crate::Answer;
use crate::wire::{self, Sheet, Spot};

/// The longest loop that agrees with the marks.
pub fn longest(sheet: &Sheet, limits: &Limits) -> Answer {
    let answer = sheet.board.query().marks(&sheet.marks())?.limits(limits).longest();
    let status = match answer {
        Longest::Optimal(_) => "optimal",
        Longest::NoLoop => "none",
        Longest::Limit { .. } => "limit",
    };
    Ok(json!({
        "status": status,
        "bound": answer.bound(),
        "fence": answer.best().map(wire::fence),
        "missed": answer.best().map(|best| missed(&sheet.board, best)).unwrap_or_default(),
    }))
}

fn missed(board: &Board, fence: &Loop) -> Vec<Spot> {
    let visited: BTreeSet<&Post> = fence.posts().iter().collect();
    let row = |row| (0..=board.cols()).map(move |col| Post::new(row, col));
    wire::spots((0..=board.rows()).flat_map(row).filter(|post| !visited.contains(post)))
}
