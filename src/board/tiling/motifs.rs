//! The tilings, as data.
//!
//! The order of the tiles, the corner at which each starts, and the tiles that a board's edge
//! leaves out are those of Simon Tatham's Loopy, whose IDs and saved games count cells and walls so.

use std::f64::consts::SQRT_2;

use super::lattice::compass::*;
use super::lattice::{Lattice, Site, Stagger, Tile};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
const ROOT_7: f64 = 2.645_751_311_064_590_7;

// From the centre of a regular polygon to the middle of a side.
const TRIANGLE: f64 = ROOT_3 / 6.0;
const SQUARE: f64 = 0.5;
const HEXAGON: f64 = ROOT_3 / 2.0;
const OCTAGON: f64 = (1.0 + SQRT_2) / 2.0;
const DODECAGON: f64 = 1.0 + ROOT_3 / 2.0;

const fn lattice(step: [f64; 2], stagger: Stagger, motifs: &'static [&'static [Tile]]) -> Lattice {
    Lattice { step, stagger, motifs }
}

/// Sites with six neighbours each, all at this distance.
const fn honeycomb(distance: f64, stagger: Stagger, motifs: &'static [&'static [Tile]]) -> Lattice {
    match stagger {
        Stagger::Rows => lattice([distance, distance * ROOT_3 / 2.0], stagger, motifs),
        _ => lattice([distance * ROOT_3 / 2.0, distance], stagger, motifs),
    }
}

fn even_row(site: Site) -> bool {
    site.row.is_multiple_of(2)
}

fn odd_row(site: Site) -> bool {
    !even_row(site)
}

/// As on a chessboard.
fn light(site: Site) -> bool {
    (site.row + site.col).is_multiple_of(2)
}

fn dark(site: Site) -> bool {
    !light(site)
}

pub static SQUARES: Lattice = lattice([1.0, 1.0], Stagger::None, &[&[Tile::regular(4, 225.0)]]);

/// A triangle that points up, this far along its row.
const fn up(first_corner: f64, x: f64) -> Tile {
    Tile::regular(3, first_corner).at(x, 2.0 * TRIANGLE)
}

const fn down(x: f64) -> Tile {
    Tile::regular(3, 210.0).at(x, TRIANGLE)
}

/// A row has one more triangle one way up than the other, and no corner hangs on by one side.
pub static TRIANGLES: Lattice = lattice(
    [1.0, HEXAGON],
    Stagger::None,
    &[
        &[
            up(150.0, 0.0).when(|site| even_row(site) && (site.has(S) || site.has(W))),
            up(150.0, 1.0).when(|site| even_row(site) && site.has(S) && !site.has(E)),
            down(0.0).when(odd_row),
            down(1.0).when(|site| odd_row(site) && !site.has(E)),
        ],
        &[down(0.5).when(even_row), up(150.0, 0.5).when(odd_row)],
    ],
);

/// Loopy's first triangles, in pairs, of which two corners hang on by one side.
pub static PAIRED_TRIANGLES: Lattice = lattice(
    [1.0, HEXAGON],
    Stagger::None,
    &[&[
        down(0.0).when(even_row),
        up(270.0, 0.5).when(even_row),
        up(270.0, 0.0).when(odd_row),
        down(0.5).when(odd_row),
    ]],
);

pub static HEXAGONS: Lattice =
    honeycomb(2.0 * HEXAGON, Stagger::Columns, &[&[Tile::regular(6, 240.0)]]);

/// Half the step between the tilted squares.
const SNUB: f64 = (SQUARE + HEXAGON) / 2.0;

pub static SNUB_SQUARES: Lattice = lattice(
    [2.0 * SNUB; 2],
    Stagger::None,
    &[&[
        Tile::regular(4, 285.0).when(light),
        Tile::regular(3, 270.0).at(-SNUB, SNUB - TRIANGLE).beside(W).when(light),
        Tile::regular(3, 240.0).at(TRIANGLE - SNUB, -SNUB).beside(N).when(light),
        Tile::regular(4, 255.0).when(dark),
        Tile::regular(3, 330.0).at(-SNUB, TRIANGLE - SNUB).beside(W).when(dark),
        Tile::regular(3, 180.0).at(SNUB - TRIANGLE, -SNUB).beside(N).when(dark),
    ]],
);

/// The pentagon with equal sides and two right angles, which lie this far from its axis.
const SPAN: f64 = (ROOT_7 + 1.0) / 4.0;
const PENTAGON: &[[f64; 2]] =
    &[[-SPAN, 0.0], [0.0, 0.5 - SPAN], [SPAN, 0.0], [0.5, SPAN], [-0.5, SPAN]];

pub static CAIRO: Lattice = lattice(
    [2.0 * SPAN; 2],
    Stagger::None,
    &[&[
        Tile::turned(PENTAGON, 0, 0.0).at(0.0, -SPAN).beside(N).when(light),
        Tile::turned(PENTAGON, 0, 90.0).at(-SPAN, 0.0).beside(W).when(light),
        Tile::turned(PENTAGON, 3, 180.0).at(0.0, -SPAN).beside(N).when(dark),
        Tile::turned(PENTAGON, 2, 270.0).at(-SPAN, 0.0).beside(W).when(dark),
    ]],
);

pub static GREAT_HEXAGONS: Lattice = honeycomb(
    2.0 * (HEXAGON + SQUARE),
    Stagger::Columns,
    &[&[
        Tile::regular(6, 240.0),
        Tile::regular(4, 225.0).out(HEXAGON + SQUARE, 90.0).beside(S),
        Tile::regular(4, 255.0).out(HEXAGON + SQUARE, 30.0).beside(SE),
        Tile::regular(4, 285.0).out(HEXAGON + SQUARE, 150.0).beside(SW),
        Tile::regular(3, 240.0).out(1.0 + 2.0 * TRIANGLE, 60.0).beside(S | SE),
        Tile::regular(3, 300.0).out(1.0 + 2.0 * TRIANGLE, 120.0).beside(S | SW),
    ]],
);

pub static OCTAGONS: Lattice = lattice(
    [2.0 * OCTAGON; 2],
    Stagger::None,
    &[&[Tile::regular(8, 247.5), Tile::regular(4, 270.0).at(-OCTAGON, -OCTAGON).beside(NW)]],
);

const fn kite(sixths: u8) -> Tile {
    const KITE: &[[f64; 2]] = &[[0.0, 0.0], [ROOT_3, 0.0], [ROOT_3, 1.0], [ROOT_3 / 2.0, 1.5]];
    Tile::turned(KITE, 0, 60.0 * sixths as f64)
}

pub static KITES: Lattice = honeycomb(
    2.0 * ROOT_3,
    Stagger::Rows,
    &[&[kite(0), kite(1), kite(2), kite(3), kite(4), kite(5)]],
);

const fn petal(sixths: u8) -> Tile {
    const PETAL: &[[f64; 2]] =
        &[[0.0, 0.0], [1.0, ROOT_3], [2.0, ROOT_3], [2.5, ROOT_3 / 2.0], [2.0, 0.0]];
    /// The angle whose tangent is √3 / 2: it stands the flowers in upright columns.
    const TILT: f64 = 40.893_394_649_130_9;
    // The last of several rows has only the flowers that lie low.
    let is_kept = |site: Site| site.col % 2 == 1 || site.row + 1 < site.rows || site.rows == 1;
    Tile::turned(PETAL, 0, TILT - 60.0 * sixths as f64).when(is_kept)
}

/// Its rows count from the bottom.
pub static FLORETS: Lattice = lattice(
    [1.5 * ROOT_7, -ROOT_3 * ROOT_7],
    Stagger::Columns,
    &[&[petal(0), petal(1), petal(2), petal(3), petal(4), petal(5)]],
);

const HUB: Tile = Tile::regular(12, 285.0);

pub static DODECAGONS: Lattice = honeycomb(
    2.0 * DODECAGON,
    Stagger::Rows,
    &[&[
        HUB,
        Tile::regular(3, 330.0).out(DODECAGON + TRIANGLE, 90.0).beside(SW | SE),
        Tile::regular(3, 150.0).out(DODECAGON + TRIANGLE, 270.0).beside(NW | NE),
    ]],
);

pub static GREAT_DODECAGONS: Lattice = honeycomb(
    2.0 * (DODECAGON + SQUARE),
    Stagger::Rows,
    &[&[
        HUB,
        Tile::regular(6, 300.0).out(DODECAGON + HEXAGON, 90.0).beside(SW | SE),
        Tile::regular(6, 120.0).out(DODECAGON + HEXAGON, 270.0).beside(NW | NE),
        Tile::regular(4, 225.0).out(DODECAGON + SQUARE, 0.0).beside(E),
        Tile::regular(4, 165.0).out(DODECAGON + SQUARE, 300.0).beside(NE),
        Tile::regular(4, 105.0).out(DODECAGON + SQUARE, 240.0).beside(NW),
    ]],
);

pub static GREAT_GREAT_DODECAGONS: Lattice = honeycomb(
    2.0 * (DODECAGON + HEXAGON),
    Stagger::Rows,
    &[&[
        HUB,
        Tile::regular(6, 330.0).out(DODECAGON + HEXAGON, 300.0).beside(NE),
        Tile::regular(6, 330.0).out(DODECAGON + HEXAGON, 0.0).beside(E),
        Tile::regular(6, 330.0).out(DODECAGON + HEXAGON, 60.0).beside(SE),
        Tile::regular(4, 285.0).out(DODECAGON + SQUARE, 330.0).beside(NE | E),
        Tile::regular(4, 345.0).out(DODECAGON + SQUARE, 30.0).beside(E | SE),
        Tile::regular(4, 315.0).out(DODECAGON + SQUARE, 90.0).beside(SE | SW),
        Tile::regular(4, 285.0).out(DODECAGON + SQUARE, 150.0).beside(SW | W),
        Tile::regular(4, 345.0).out(DODECAGON + SQUARE, 210.0).beside(W | NW),
        Tile::regular(4, 315.0).out(DODECAGON + SQUARE, 270.0).beside(NW | NE),
        Tile::regular(3, 330.0).out(DODECAGON + 1.0 + TRIANGLE, 330.0).beside(NE | E),
        Tile::regular(3, 30.0).out(DODECAGON + 1.0 + TRIANGLE, 30.0).beside(E | SE),
    ]],
);

/// A point of the star round a hexagon.
const fn ray(first_corner: f64, bearing: f64) -> Tile {
    Tile::regular(3, first_corner).out(HEXAGON + TRIANGLE, bearing)
}

/// A triangle needs two of its three hexagons.
pub static KAGOME: Lattice = honeycomb(
    2.0,
    Stagger::Rows,
    &[&[
        Tile::regular(6, 300.0),
        ray(330.0, 330.0).when(|site| site.has(E) || site.has(NE)),
        ray(30.0, 30.0).when(|site| site.has(E) || site.has(SE)),
        ray(330.0, 210.0).beside(NW).when(|site| !site.has(W)),
        ray(30.0, 150.0).beside(SW).when(|site| !site.has(W)),
    ]],
);

/// A part of the compass rose between four dodecagons, this far from its middle.
const fn rose(sides: usize, first_corner: f64, [right, down]: [f64; 2]) -> Tile {
    const ARM: f64 = SQUARE + TRIANGLE;
    Tile::regular(sides, first_corner)
        .at(DODECAGON + right * ARM, DODECAGON + down * ARM)
        .beside(SE)
}

pub static COMPASS_DODECAGONS: Lattice = lattice(
    [2.0 * DODECAGON; 2],
    Stagger::None,
    &[&[
        HUB,
        rose(3, 270.0, [0.0, -1.0]),
        rose(3, 0.0, [1.0, 0.0]),
        rose(3, 330.0, [0.0, 1.0]),
        rose(3, 300.0, [-1.0, 0.0]),
        rose(4, 315.0, [0.0, 0.0]),
    ]],
);
