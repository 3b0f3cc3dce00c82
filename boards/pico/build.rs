//! Points the linker at `memory.x` and the scripts that it includes, which the workspace's firmware shares.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(folder.join("memory.x"), include_str!("memory.x"))?;
    fs::write(folder.join("hot.x"), include_str!("hot.x"))?;
    // The copy has another name, since the linker looks in the working folder first.
    let is_blocking = env!("CARGO_PKG_NAME") == "tricade-pico";
    fs::write(
        folder.join("more.x"),
        if is_blocking {
            include_str!("warm.x")
        } else {
            ""
        },
    )?;
    // This script holds copies of them, and so is rebuilt and run again when any changes.
    println!("cargo::rerun-if-changed=Cargo.toml");
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-arg-bins=--nmagic");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    Ok(())
}
