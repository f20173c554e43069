//! The private half of the Python package: the library, asked and answering in tuples, lists and dicts.
//!
//! The public classes are Python, in `zombie_fences/`, where `_native.pyi` gives this module's types.

mod book;
mod certificates;
mod errors;
mod families;
mod generate;
mod limits;
mod loops;
mod question;
mod reader;
mod sheet;
mod wire;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        book::Book,
        certificates::{Certificate, verify},
        families::Boards,
        generate::generate,
        limits::Allowance,
        loops::Loops,
        question::Question,
        reader::Sheets,
        sheet::{Fence, Sheet},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
