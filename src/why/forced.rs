//! The posts that no loop visits.
//!
//! Each hole is tried in ever larger windows, so that it is blamed on the nearest clues that will do.
//! The same clues often shut off a whole region, so the blame is then spread to the holes beside it.

use super::finding::{Finding, Premise};
use super::inquiry::{Core, Inquiry, sides};
use crate::budget::Stop;
use crate::grid::{ByPost, PostId};
use crate::search::visited;

/// Closes the open holes that are forced.
pub fn find(
    inquiry: &mut Inquiry,
    is_open: &mut ByPost<bool>,
    findings: &mut Vec<Finding>,
) -> Result<(), Stop> {
    let layout = inquiry.layout;
    let mut holes = Vec::from_iter(layout.posts().filter(|&post| is_open[post]));
    inquiry.start_stage();
    for side in sides() {
        for &hole in &holes {
            if !is_open[hole] || inquiry.is_spent() {
                continue;
            }
            let (_, premises) = inquiry.turn_to(layout.post(hole), side)?;
            if !premises.is_empty()
                && let Some(Core { blame, .. }) = inquiry.core(&[visited(hole)], &premises)?
            {
                let posts = spread(inquiry, hole, &blame, is_open)?;
                let (missed, posts) = (posts.len(), posts.into_iter().map(|it| layout.post(it)));
                findings.push(inquiry.keep(Finding::new(posts.collect(), missed, blame))?);
            }
        }
        holes.retain(|&hole| is_open[hole]);
        if inquiry.is_covered_by(side) {
            break;
        }
    }
    Ok(())
}

/// The forced hole, and the open ones joined to it that the same blame rules out. They are closed.
///
/// It is a flood that tries twice as many posts at once after each success, and one after a failure.
fn spread(
    inquiry: &mut Inquiry,
    hole: PostId,
    blame: &[Premise],
    is_open: &mut ByPost<bool>,
) -> Result<Vec<PostId>, Stop> {
    let (layout, mut queue, mut forced, mut spared) = (inquiry.layout, vec![hole], vec![], vec![]);
    let (mut done, mut batch) = (0, 1);
    is_open[hole] = false;
    while done < queue.len() && (done == 0 || !inquiry.is_spent()) {
        let (known, mut end) = (queue.len(), done);
        while end < queue.len().min(done + batch) {
            let beside = layout.ways(queue[end]).map(|(_, next)| next);
            queue.extend(beside.into_iter().filter(|&next| std::mem::take(&mut is_open[next])));
            end += 1;
        }
        if done == 0 || inquiry.rules_out(blame, &queue[done..end])? {
            forced.extend(&queue[done..end]);
            (done, batch) = (end, 2 * (end - done));
        } else {
            queue.drain(known..).for_each(|post| is_open[post] = true);
            if end - done == 1 {
                spared.push(queue[done]);
                done = end;
            }
            batch = 1;
        }
    }
    spared.iter().chain(&queue[done..]).for_each(|&post| is_open[post] = true);
    Ok(forced)
}
