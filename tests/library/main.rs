//! The library through its public face, against a brute force, reference answers and itself.
//! Every board comes from a fixed seed, and no test depends on how fast the machine is.

mod case;
mod check;
mod compose;
mod count;
mod limits;
mod longest;
mod references;
mod solve;
mod teach;
mod verifier;
