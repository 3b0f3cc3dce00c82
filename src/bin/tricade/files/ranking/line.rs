//! The lines that Tricade writes in a ranking file, which read the same in any file.

use std::borrow::Cow;

/// A name and its score.
pub type Score<'a> = (Cow<'a, str>, u64);

/// Reads `name score` with the one space that we write. A name that ends in a comma or a semicolon
/// has one more comma after it. `None` for a line that we cannot have written.
pub fn parse_plain(line: &str) -> Option<(&str, u64)> {
    let (before, digits) = line.rsplit_once(' ')?;
    let name = match before.strip_suffix(',') {
        Some(name) => Some(name).filter(|name| name.ends_with([',', ';']))?,
        None => Some(before).filter(|name| !name.ends_with(';'))?,
    };
    let is_name = !name.is_empty() && name == name.trim() && !name.contains(char::is_control);
    let is_as_we_write = digits.bytes().all(|byte| byte.is_ascii_digit())
        && (digits == "0" || !digits.starts_with('0'));
    Some((name, digits.parse().ok()?)).filter(|_| is_name && is_as_we_write)
}

/// For a name that the rest of the file would make read otherwise: in quotes, with a tab after it.
pub fn quoted(name: &str, score: u64) -> String {
    format!("\"{}\"\t{score}", name.replace('"', "\"\""))
}

/// Reads what `quoted` writes.
pub fn parse_quoted(line: &str) -> Option<Score<'_>> {
    let (inside, digits) = line.strip_prefix('"')?.rsplit_once("\"\t")?;
    let (name, score) = (inside.replace("\"\"", "\""), digits.parse().ok()?);
    (!name.is_empty() && quoted(&name, score) == line).then(|| (name.into(), score))
}
