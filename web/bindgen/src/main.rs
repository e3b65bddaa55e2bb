//! Usage: perim-bindgen INPUT.wasm OUTPUT_FOLDER

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [input, folder] = &arguments[..] else { return Err("name a module and a folder".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.demangle(false).remove_name_section(true).generate(folder)?)
}
