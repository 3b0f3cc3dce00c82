//! The file that puts Tricade in a Linux desktop's menu.

use crate::console;
use anyhow::{Context, Result};

const ENTRY: &str = include_str!("tricade.desktop");

/// With this program's whole path, since a desktop's `PATH` seldom has Cargo's folder in it.
pub fn print() -> Result<()> {
    let program = std::env::current_exe().context("cannot find this program's own path")?;
    let program = program
        .to_str()
        .context("this program's path is not UTF-8")?;
    console::print(
        ENTRY
            .trim_end()
            .replace("Exec=tricade", &format!("Exec={}", quoted(program))),
    )
}

/// The format escapes twice: once for the command line, and once for the file.
fn quoted(path: &str) -> String {
    let escape = |character| match character {
        '"' | '`' | '$' => format!(r"\\{character}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        '\r' => r"\r".to_owned(),
        _ => character.to_string(),
    };
    format!("\"{}\"", path.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_stays_one_word_on_one_line() {
        assert_eq!(
            super::quoted("/a b/$x\\100%\n"),
            r#""/a b/\\$x\\\\100%%\n""#
        );
    }
}
