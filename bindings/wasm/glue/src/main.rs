//! `wasm-glue MODULE FOLDER` writes `fences.js`, its types and its WebAssembly into the folder.

mod order;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: wasm-glue MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("fences").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;
    let wasm = Path::new(folder).join("fences_bg.wasm");
    Ok(fs::write(&wasm, order::reordered(&fs::read(&wasm)?)?)?)
}
