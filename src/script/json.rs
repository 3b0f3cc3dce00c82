//! JSON that is safe on one line of a terminal or a script.

use std::{format, io, prelude::rust_2024::*};

/// JSON allows some characters raw that terminals obey and that some readers take for line ends.
pub fn json_line(value: &impl serde::Serialize) -> io::Result<String> {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    Ok(serde_json::to_string(value)?.chars().map(escape).collect())
}
