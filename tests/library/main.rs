//! The library through its public face, against a brute force, reference answers and itself.
//! Every board comes from a fixed seed, and no test depends on how fast the machine is.

mod case;
mod check;
mod compose;
mod count;
mod geometry;
mod hint;
mod justify;
mod limits;
mod longest;
mod map_hints;
mod maps;
mod mistake;
mod references;
mod revise;
mod solve;
mod steps;
mod style;
mod teach;
mod verifier;
mod why;

// Users may build these two field by field, so a private field would break them as no list shows.
const _: (zombie_fences::Cell, zombie_fences::Post) =
    (zombie_fences::Cell { row: 0, col: 0 }, zombie_fences::Post { row: 0, col: 0 });
