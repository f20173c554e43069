//! The prices in the board's own terms, so that a proof can state them with no programme.

use super::cuts::EulerCut;
use super::relaxation::{Relaxation, Scope};
use crate::grid::{CellId, Layout, Node};

/// A sum that passes between two neighbours whenever the cells that both see are shaded so.
pub struct Transfer {
    /// The one whose toll falls by the price, and the one whose toll rises.
    pub between: [Node; 2],
    /// Cells of the board, and whether each is inside.
    pub shading: Vec<(CellId, bool)>,
    pub price: i64,
}

/// The prices that are not 0, in the units of a [`Tariff`](crate::grid::Tariff).
pub struct Deal {
    pub transfers: Vec<Transfer>,
    /// Of the count of corners.
    pub corners: i64,
    pub cuts: Vec<(EulerCut, i64)>,
}

impl Deal {
    pub(super) fn of(relaxation: &Relaxation, prices: &[f32], cuts: &[EulerCut]) -> Deal {
        let Relaxation { programme, layout, shadings, agreements, .. } = relaxation;
        let (prices, rows) =
            (Vec::from_iter(relaxation.rounded(prices)), Vec::from_iter(programme.rows.iter()));
        let mut transfers = Vec::new();
        for (agreed, scopes) in agreements {
            let cells = scopes.map(|scope| cells_of(scope, *layout));
            for row in agreed.clone().map(|row| row as usize).filter(|&row| prices[row] != 0) {
                // Any column of the row shows its shading.
                let (column, side) = (rows[row][0].column, usize::from(rows[row][0].value < 0.0));
                let is_inside = (0..).map(|bit| shadings[column as usize] >> bit & 1 == 1);
                let shading = cells[side].iter().rev().copied().zip(is_inside);
                let is_shared = |cell| layout.has_cell(cell) && cells[1 - side].contains(&cell);
                let shading = shading.filter(|&(cell, _)| is_shared(cell)).collect();
                transfers.push(Transfer {
                    between: scopes.map(node_of),
                    shading,
                    price: prices[row],
                });
            }
        }
        let of_cuts = cuts.iter().copied().zip(prices[programme.equations..].iter().copied());
        let cuts = of_cuts.filter(|&(_, price)| price != 0).collect();
        Deal { transfers, corners: prices[programme.equations - 1], cuts }
    }
}

fn node_of(scope: Scope) -> Node {
    match scope {
        Scope::Quad(post) => Node::post(post),
        Scope::Plus(cell) | Scope::Nine(cell) => Node::cell(cell),
    }
}

/// From the highest bit of a shading to the lowest.
fn cells_of(scope: Scope, layout: Layout) -> Vec<CellId> {
    match scope {
        Scope::Quad(post) => layout.post_cells(post).into(),
        Scope::Plus(cell) => {
            let [above, left, below, right] = layout.cells_beside(cell);
            vec![cell, above, below, left, right]
        }
        Scope::Nine(cell) => layout.cells_around(cell).concat(),
    }
}
