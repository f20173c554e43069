//! The questions about a setter's draft. Those after `solve` answer null at a limit.

use serde_json::{Value, json};
use zombie_fences::{Query, Solution};

use crate::wire;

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
