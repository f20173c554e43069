//! The faults of a loop that is given as a list of posts. The verifier stops at the first; a person
//! wants them all.

use std::collections::BTreeSet;

use super::drawing::Drawing;
use super::faults::{Fault, FaultKind, counted};
use super::places::Places;
use crate::board::{Board, Marks, Post, Wall};

pub(super) fn faults(board: &Board, posts: &[Post]) -> Vec<Fault> {
    let malformed = |detail| vec![FaultKind::Malformed.fault(detail, Places::new())];
    if let Some(post) = posts.iter().find(|&&post| !board.has_post(post)) {
        return malformed(format!("{post} is off the board"));
    } else if posts.len() < 4 {
        let found = counted(posts.len(), "post");
        return malformed(format!("a loop has at least 4 posts, and this has {found}"));
    }
    let mut faults = Drawing::new(board, &Marks::along(posts)).wrong_counts(true);
    faults.extend(repeats(posts));
    faults.extend(jumps(posts));
    faults
}

fn repeats(posts: &[Post]) -> impl Iterator<Item = Fault> {
    let mut seen = BTreeSet::new();
    let repeated: BTreeSet<Post> =
        posts.iter().copied().filter(|&post| !seen.insert(post)).collect();
    repeated.into_iter().map(|post| {
        let is_both_ends = posts.first() == Some(&post) && posts.last() == Some(&post);
        let advice = if is_both_ends { "; the list does not repeat its first post" } else { "" };
        let detail = format!("the loop comes to {post} more than once{advice}");
        FaultKind::Branch.fault(detail, Places::new().posts([post]))
    })
}

fn jumps(posts: &[Post]) -> impl Iterator<Item = Fault> {
    let steps = posts.iter().copied().zip(posts.iter().copied().cycle().skip(1));
    let jumps = steps.filter(|&(from, to)| from != to && Wall::between(from, to).is_none());
    jumps.collect::<BTreeSet<_>>().into_iter().map(|(from, to)| {
        let detail = format!("the loop breaks off at {from}, and goes on at {to}");
        FaultKind::LooseEnd.fault(detail, Places::new().posts([from, to]))
    })
}
