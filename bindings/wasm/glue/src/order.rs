//! Puts the functions of a module in the order in which they compress best.
//!
//! The copies of a generic function are nearly alike, but gzip looks back only 32 KiB, and
//! wasm-bindgen sorts functions by size. So each place goes to the function that has the most in
//! common with those just before it. The code itself does not change.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of so many bytes.
const RUN: usize = 6;
/// A run that so many functions have says nothing of their likeness.
const COMMON: usize = 100;
/// What a function has in common with another fades over about so many bytes.
const MEMORY: f32 = 12_000.0;

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut indices: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (new, old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Shuffle { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|it| it.windows(RUN).collect()).collect();
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| owners.entry(run).or_default().push(function));
    }
    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    // The share of each function's runs that came lately, the rare ones counting most.
    let mut shared = vec![0_f32; bodies.len()];
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| shared[left[a]].total_cmp(&shared[left[b]]))
    {
        let function = left.swap_remove(best);
        order.push(function);
        let fading = MEMORY / (MEMORY + bodies[function].len() as f32);
        shared.iter_mut().for_each(|share| *share *= fading);
        for owners in runs[function].iter().map(|run| &owners[run]).filter(|it| it.len() < COMMON) {
            for &other in owners {
                shared[other] += 1.0 / (owners.len() * runs[other].len()) as f32;
            }
        }
    }
    order
}

struct Shuffle {
    /// The module's own functions, in their new order.
    order: Vec<usize>,
    /// The new index of every function, the imported ones too.
    indices: Vec<u32>,
}

impl Reencode for Shuffle {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
