//! Regions that are shut off, and have no room for a longer loop.
//!
//! A row of 0s may leave a loop free to lie on either side, so that no post is forced. But no loop
//! has a wall across the border, and so one with more walls than a side has posts misses all of it.

use super::finding::Finding;
use super::inquiry::{Core, Inquiry};
use crate::board::Post;
use crate::budget::Stop;
use crate::grid::{ByPost, Cycle, Grid, Layout, PostId, even};
use crate::search::drawn;

/// The clues to blame are sought so many posts beyond a region.
const REACH: usize = 3;

/// Closes the open holes that lie in pockets.
pub fn find(
    inquiry: &mut Inquiry,
    guide: &Cycle,
    is_open: &mut ByPost<bool>,
    findings: &mut Vec<Finding>,
) -> Result<(), Stop> {
    let (layout, grid) = (inquiry.layout, inquiry.plain_grid()?);
    // Each region is known by its first post.
    let mut regions = ByPost::new(layout, None);
    inquiry.start_stage();
    for first in layout.posts() {
        if !is_open[first] || regions[first].is_some() || inquiry.is_spent() {
            continue;
        }
        let region = flood(&grid, first, is_open, &mut regions);
        if !(even::SHORTEST..=guide.length()).contains(&region.len()) {
            continue;
        }
        let ways = region.iter().flat_map(|&post| layout.ways(post));
        let border = ways.filter(|&(_, next)| regions[next] != Some(first));
        let (middle, side) = square_round(layout, &region);
        let (_, premises) = inquiry.turn_to(middle, side + 2 * REACH)?;
        let crossing = inquiry.wish_any(border.map(|(wall, _)| drawn(wall)).collect());
        if let Some(Core { blame, .. }) = inquiry.core(&[crossing], &premises)? {
            region.iter().for_each(|&post| is_open[post] = false);
            let posts = region.into_iter().map(|post| layout.post(post));
            findings.push(inquiry.keep(Finding::pocket(posts.collect(), blame))?);
        }
        inquiry.withdraw(crossing);
    }
    Ok(())
}

/// The open holes that possible walls join to the first. That is only a guess at a pocket.
fn flood(
    grid: &Grid,
    first: PostId,
    is_open: &ByPost<bool>,
    regions: &mut ByPost<Option<PostId>>,
) -> Vec<PostId> {
    let (mut region, mut done) = (vec![first], 0);
    regions[first] = Some(first);
    while let Some(&post) = region.get(done) {
        done += 1;
        for (wall, next) in grid.layout.ways(post) {
            if grid.is_possible(wall) && is_open[next] && regions[next].replace(first).is_none() {
                region.push(next);
            }
        }
    }
    region
}

/// The middle and the side of a square that holds the posts.
fn square_round(layout: Layout, posts: &[PostId]) -> (Post, usize) {
    let [mut top, mut left, mut bottom, mut right] = [usize::MAX, usize::MAX, 0, 0];
    for Post { row, col } in posts.iter().map(|&post| layout.post(post)) {
        [top, left, bottom, right] = [top.min(row), left.min(col), bottom.max(row), right.max(col)];
    }
    (Post::new(top.midpoint(bottom), left.midpoint(right)), (bottom - top).max(right - left) + 1)
}
