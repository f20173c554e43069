//! The table's two inner loops, on vector instructions. Each has a scalar twin in the tests.
//!
//! `fearless_simd` picks the instructions: at run time on x86, NEON on Arm, and on WebAssembly
//! whatever the build allows.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::chart::{NEVER, Toll, Tolls};
use super::graph::Edge;

pub const LANES: usize = 32;

/// A toll for each of 32 frontiers that differ only in the half of the board that is at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes(pub [Toll; LANES]);

impl Lanes {
    pub const NEVER: Lanes = Lanes([NEVER; LANES]);
}

/// One step back: each node is worth the cheaper of its two edges.
pub fn relax(level: Level, nodes: &[[Edge; 2]], tolls: &Tolls, after: &[Lanes], out: &mut [Lanes]) {
    #[inline(always)]
    fn run<S: Simd>(
        simd: S,
        nodes: &[[Edge; 2]],
        tolls: &Tolls,
        after: &[Lanes],
        out: &mut [Lanes],
    ) {
        for (&[a, b], out) in nodes.iter().zip(out) {
            let by_a = u16x32::load_array_ref(simd, &after[a.target()].0);
            let by_b = u16x32::load_array_ref(simd, &after[b.target()].0);
            let by_a = by_a.saturating_add(tolls[a.shading().index()]);
            by_a.min(by_b.saturating_add(tolls[b.shading().index()])).store_array(&mut out.0);
        }
    }
    dispatch!(level, simd => run(simd, nodes, tolls, after, out));
}

/// Lane `j` of `rows[i]` becomes lane `i` of `out[j]`.
pub fn transpose(level: Level, rows: &[&Lanes; LANES], out: &mut [Lanes; LANES]) {
    /// Interleaving the first half of a square with the second turns the ten bits of each toll's
    /// place round by one. Five turns exchange its row and its lane.
    #[inline(always)]
    fn shuffle<S: Simd>(simd: S, from: &[Lanes; LANES], to: &mut [Lanes; LANES]) {
        for row in 0..LANES / 2 {
            let upper = u16x32::load_array_ref(simd, &from[row].0);
            let (low, high) = upper.interleave(u16x32::load_array_ref(simd, &from[row + 16].0));
            low.store_array(&mut to[2 * row].0);
            high.store_array(&mut to[2 * row + 1].0);
        }
    }
    #[inline(always)]
    fn run<S: Simd>(simd: S, rows: &[&Lanes; LANES], out: &mut [Lanes; LANES]) {
        let mut spare = rows.map(|row| *row);
        shuffle(simd, &spare, out);
        for _ in 0..2 {
            shuffle(simd, out, &mut spare);
            shuffle(simd, &spare, out);
        }
    }
    dispatch!(level, simd => run(simd, rows, out));
}

#[cfg(test)]
mod tests {
    use testkit::rand::Rng;

    use super::super::chart::Shading;
    use super::*;

    /// The machine's best instructions, and each lesser set that it has.
    fn levels() -> Vec<Level> {
        let levels = [Level::new(), Level::baseline()].into_iter();
        #[cfg(target_arch = "x86_64")]
        let levels = levels.chain(Level::new().as_avx2().map(Level::Avx2));
        levels.collect()
    }

    /// Small, large, and too large to add.
    fn toll(rng: &mut impl Rng) -> Toll {
        [rng.random::<u8>().into(), rng.random(), NEVER][rng.random_range(0..3)]
    }

    fn square(rng: &mut impl Rng) -> [Lanes; LANES] {
        std::array::from_fn(|_| Lanes(std::array::from_fn(|_| toll(rng))))
    }

    #[test]
    fn relax_agrees_with_its_scalar_twin() {
        for (seed, level) in (0..60).zip(levels().into_iter().cycle()) {
            let rng = &mut testkit::seeded(seed);
            let (after, tolls): (_, Tolls) = (square(rng), std::array::from_fn(|_| toll(rng)));
            let mut edge =
                || Edge::new(rng.random_range(0..LANES), Shading(rng.random_range(0..32)));
            let nodes: Vec<_> = (0..50).map(|_| [edge(), edge()]).collect();
            let scalar = |edges: &[Edge; 2]| {
                Lanes(std::array::from_fn(|lane| {
                    let [a, b] = edges.map(|edge| {
                        after[edge.target()].0[lane].saturating_add(tolls[edge.shading().index()])
                    });
                    a.min(b)
                }))
            };
            let mut out = vec![Lanes::NEVER; nodes.len()];
            relax(level, &nodes, &tolls, &after, &mut out);
            assert_eq!(out, nodes.iter().map(scalar).collect::<Vec<_>>(), "{level:?}");
        }
    }

    #[test]
    fn transpose_agrees_with_its_scalar_twin() {
        for level in levels() {
            let (rows, mut out) = (square(&mut testkit::seeded(1)), [Lanes::NEVER; LANES]);
            transpose(level, &rows.each_ref(), &mut out);
            let scalar = std::array::from_fn(|lane| Lanes(rows.map(|row| row.0[lane])));
            assert_eq!(out, scalar, "{level:?}");
        }
    }
}
