//! Points the linker at `memory.x`, which the workspace's firmware shares.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(folder.join("memory.x"), include_str!("memory.x"))?;
    // This script holds a copy of the file, and so is rebuilt and run again when that changes.
    println!("cargo::rerun-if-changed=Cargo.toml");
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-arg-bins=--nmagic");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    Ok(())
}
