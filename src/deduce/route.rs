//! The faults of a loop that is given as a list of posts. The verifier stops at the first; a person
//! wants them all.

use std::collections::BTreeSet;

use super::drawing::Drawing;
use super::faults::{Fault, FaultKind, counted};
use super::labels::post_name;
use super::places::Places;
use crate::board::{BoardRef, Marks, Post, Wall};
use crate::grid::{Tiled, Topology};

pub(super) fn faults(board: impl Tiled, posts: &[Post]) -> Vec<Fault> {
    let (either, least) = (board.either(), if board.layout().squares().is_some() { 4 } else { 3 });
    let malformed = |detail| vec![FaultKind::Malformed.fault(detail, Places::new())];
    if let Some(post) = posts.iter().find(|&&post| !either.has_post(post)) {
        return malformed(format!("{post} is off the board"));
    } else if posts.len() < least {
        let found = counted(posts.len(), "post");
        return malformed(format!("a loop has at least {least} posts, and this has {found}"));
    }
    let marks = Marks::along(posts).iter().filter(|&(wall, _)| either.has_wall(wall)).collect();
    let mut faults = Drawing::new(board, &marks).wrong_counts(true);
    faults.extend(repeats(posts));
    faults.extend(jumps(either, posts));
    faults
}

fn repeats(posts: &[Post]) -> impl Iterator<Item = Fault> {
    let mut seen = BTreeSet::new();
    let repeated: BTreeSet<Post> =
        posts.iter().copied().filter(|&post| !seen.insert(post)).collect();
    repeated.into_iter().map(|post| {
        let is_both_ends = posts.first() == Some(&post) && posts.last() == Some(&post);
        let advice = if is_both_ends { "; the list does not repeat its first post" } else { "" };
        let detail = format!("the loop comes to {} more than once{advice}", post_name(post));
        FaultKind::Branch.fault(detail, Places::new().posts([post]))
    })
}

fn jumps(board: BoardRef, posts: &[Post]) -> impl Iterator<Item = Fault> {
    let steps = posts.iter().copied().zip(posts.iter().copied().cycle().skip(1));
    let is_step = |from, to| Wall::between(from, to).is_some_and(|wall| board.has_wall(wall));
    let jumps = steps.filter(|&(from, to)| from != to && !is_step(from, to));
    jumps.collect::<BTreeSet<_>>().into_iter().map(|(from, to)| {
        let detail =
            format!("the loop breaks off at {}, and goes on at {}", post_name(from), post_name(to));
        FaultKind::LooseEnd.fault(detail, Places::new().posts([from, to]))
    })
}
