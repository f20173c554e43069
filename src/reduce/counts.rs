//! What counting the walls of each clue and post shows, on any board.

use super::NoLoop;
use crate::board::Mark;
use crate::grid::{Grid, Topology, WallId};

/// Marks walls until no count says more.
pub fn mark<T: Topology>(grid: &mut Grid<T>) -> Result<(), NoLoop> {
    let layout = grid.layout;
    let (mut cells, mut posts) = (Vec::from_iter(layout.cells()), Vec::from_iter(layout.posts()));
    let mut changed = Vec::new();
    loop {
        if let Some(cell) = cells.pop() {
            let Some(clue) = grid.clue(cell) else { continue };
            settle(grid, layout.cell_walls(cell), &[clue.into()], &mut changed)?;
        } else if let Some(post) = posts.pop() {
            settle(grid, layout.post_walls(post), &[0, 2], &mut changed)?;
        } else {
            return Ok(());
        }
        for wall in changed.drain(..) {
            cells.extend(layout.sides(wall));
            posts.extend(layout.ends(wall));
        }
    }
}

/// Marks the open walls, if the only count allowed that they can reach takes all of them or none.
fn settle(
    grid: &mut Grid<impl Topology>,
    walls: impl Iterator<Item = WallId> + Clone,
    allowed: &[usize],
    changed: &mut Vec<WallId>,
) -> Result<(), NoLoop> {
    let having = |mark| walls.clone().filter(|&wall| grid.known[wall] == mark).count();
    let (drawn, open) = (having(Some(Mark::Wall)), having(None));
    let mut reached = allowed.iter().filter(|count| (drawn..=drawn + open).contains(count));
    let mark = match (*reached.next().ok_or(NoLoop)?, reached.next()) {
        (count, None) if count == drawn => Mark::Cross,
        (count, None) if count == drawn + open => Mark::Wall,
        _ => return Ok(()),
    };
    changed.extend(walls.filter(|&wall| grid.known[wall].is_none()));
    changed.iter().for_each(|&wall| grid.known[wall] = Some(mark));
    Ok(())
}
