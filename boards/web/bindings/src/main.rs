//! Does the work of the `wasm-bindgen` command, which is slow to install and must match the library's version exactly.

use anyhow::{Result, bail};
use std::env;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: bindings MODULE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)
}
