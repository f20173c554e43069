//! The questions about a setter's draft. Those after `solve` answer null at a limit.

use serde_json::{Value, json};
use zombie_fences::{Breakdown, Query, Solution};

use crate::wire::{self, Spot};

pub fn solve(query: Query) -> Value {
    let answer = query.solve();
    let status = match answer {
        Solution::Unique(_) => "unique",
        Solution::Multiple(..) => "multiple",
        Solution::NoLoop => "none",
        Solution::Limit { .. } => "limit",
    };
    json!({ "status": status, "fence": answer.first().map(wire::fence) })
}

pub fn shared(query: Query) -> Value {
    json!(query.shared_marks().ok().flatten().as_ref().map(wire::inks))
}

/// In decimal, since it may be too large for a number.
pub fn count(query: Query) -> Value {
    json!(query.count().ok().map(|count| count.to_string()))
}

/// Each wall that some loops use and others do not, with the share that do.
pub fn heat(query: Query) -> Value {
    let Ok(census) = query.census(Breakdown::new().by_wall(true)) else { return Value::Null };
    let (total, walls) = (census.total(), census.by_wall().unwrap_or_default());
    let loose = walls.iter().filter(|(_, count)| !count.is_zero() && count != total);
    loose.map(|(wall, count)| json!([Spot::from(*wall), count.share_of(total)])).collect()
}

pub fn grade(query: Query) -> Value {
    let explanation = query.explain();
    let techniques = explanation.techniques().into_iter().map(|(technique, _)| technique.name());
    let techniques: Vec<&str> = techniques.collect();
    json!(
        explanation.grade().map(|grade| json!({ "name": grade.name(), "techniques": techniques }))
    )
}

pub fn repair(query: Query) -> Value {
    let repair = query.repair();
    let Some(mend) = repair.mend() else { return Value::Null };
    let changes = mend.changes.iter();
    let changes = changes.map(|&(cell, clue)| json!([Spot::from(cell), clue.walls().to_string()]));
    let conflict = wire::spots(repair.conflict().iter().copied());
    json!({ "conflict": conflict, "changes": Value::from_iter(changes) })
}
