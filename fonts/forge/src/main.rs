//! Makes each `fonts/*.ttf` from the drawings beside it. With `--check` it only compares.

mod face;
mod glyph;
mod ttf;

use anyhow::{Context, Result, ensure};
use std::{env, fs, path::Path};

const FACES: [&str; 7] = [
    "tiny",
    "narrow",
    "bold",
    "heavy-4x9",
    "heavy-5x9",
    "heavy-7x16",
    "heavy-9x18",
];

fn main() -> Result<()> {
    let check = env::args().any(|argument| argument == "--check");
    let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for name in FACES {
        let source = fs::read_to_string(fonts.join(format!("{name}.txt")))?;
        let face = face::Face::parse(&source).with_context(|| format!("fonts/{name}.txt"))?;
        let compiled = ttf::compile(&face)?;
        let file = fonts.join(format!("{name}.ttf"));
        if check {
            ensure!(
                fs::read(file)? == compiled,
                "fonts/{name}.ttf is stale: run `cargo run -p forge`"
            );
        } else {
            fs::write(file, compiled)?;
        }
    }
    Ok(())
}
