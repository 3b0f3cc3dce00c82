//! How long the program takes to start and end with a ranking of a million lines.

use crate::{median, support::run};
use std::{fs, time::Instant};

const LINES: u64 = 1_000_000;
const NAMES: [&str; 4] = ["Ann Lee", "René", "Bo", "Zoë"];

pub fn report() {
    let text = |separator: char| {
        let line = |number: u64| {
            format!(
                "{}{separator}{}\n",
                NAMES[number as usize % 4],
                number * 7919 % 99_991
            )
        };
        String::from_iter((0..LINES).map(line))
    };
    let plain = text(' ');
    let utf_16 = format!("\u{feff}{plain}");
    for (kind, bytes) in [
        ("UTF-8", plain.clone().into_bytes()),
        (
            "UTF-16",
            utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        (
            "Windows-1252",
            plain.chars().map(|letter| letter as u8).collect(),
        ),
        ("a table", format!("Name,Score\n{}", text(',')).into_bytes()),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("ranking"), bytes).unwrap();
        let time = median(5, || {
            let started = Instant::now();
            let ran = run(
                folder.path(),
                &["bricks", "--ranking", "ranking", "--script", "-"],
                "state",
            );
            assert!(
                ran.out.contains(r#"["René",99990]"#) && ran.err.is_empty(),
                "{ran:?}"
            );
            started.elapsed()
        });
        println!("  {kind}: {time:.2?}");
    }
}
