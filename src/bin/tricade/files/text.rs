//! Text as editors and other programs save it: in any usual encoding, with any line ends.

use anyhow::{Result, ensure};
use encoding_rs::WINDOWS_1252;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// It has every character of Latin-1 that is text.
    Windows1252,
}

impl Encoding {
    /// `None` if `text` would not read back the same.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let units = text.encode_utf16();
        match self {
            Encoding::Utf8 => Some(text.into()),
            Encoding::Utf16Little => Some(units.flat_map(u16::to_le_bytes).collect()),
            Encoding::Utf16Big => Some(units.flat_map(u16::to_be_bytes).collect()),
            Encoding::Windows1252 => {
                let bytes = WINDOWS_1252.encode(text).0.into_owned();
                (utf8_or_windows_1252(&bytes) == text).then_some(bytes)
            }
        }
    }
}

pub struct Text {
    pub content: String,
    pub encoding: Encoding,
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        Text {
            content,
            encoding: Encoding::Utf8,
        }
    }
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Result<Text> {
        let (content, encoding) = match bytes {
            [0xFF, 0xFE, rest @ ..] => (utf16(rest, u16::from_le_bytes)?, Encoding::Utf16Little),
            [0xFE, 0xFF, rest @ ..] => (utf16(rest, u16::from_be_bytes)?, Encoding::Utf16Big),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
                Ok(text) => (text.to_owned(), Encoding::Utf8),
                // Line by line, since two programs may have appended to one file.
                Err(_) => {
                    let lines = rest.split_inclusive(|byte| b"\r\n".contains(byte));
                    (
                        lines.map(utf8_or_windows_1252).collect(),
                        Encoding::Windows1252,
                    )
                }
            },
        };
        ensure!(
            !content.contains('\0'),
            "it is not text, or it is UTF-16 without a byte-order mark"
        );
        Ok(Text { content, encoding })
    }

    /// The first line's end, or `\n` if it has none.
    pub fn line_end(&self) -> &'static str {
        let from_first = self.content.trim_start_matches(|c| c != '\r' && c != '\n');
        let known = ["\r\n", "\r"]
            .into_iter()
            .find(|end| from_first.starts_with(end));
        known.unwrap_or("\n")
    }

    /// Files that were joined end to end may have a byte-order mark at the start of any line.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        let lines = self.content.lines().flat_map(|line| line.split('\r'));
        lines.map(|line| line.trim_start_matches('\u{feff}'))
    }
}

fn utf8_or_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::Borrowed,
    )
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    ensure!(
        rest.is_empty(),
        "it is UTF-16, and ends in the middle of a character"
    );
    Ok(String::from_utf16_lossy(
        &pairs.iter().copied().map(unit).collect::<Vec<_>>(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_reads_back_what_it_wrote() {
        use Encoding::*;
        for (encoding, mark) in [
            (Utf8, ""),
            (Utf8, "\u{feff}"),
            (Utf16Little, "\u{feff}"),
            (Utf16Big, "\u{feff}"),
            (Windows1252, ""),
        ] {
            let text =
                Text::decode(&encoding.encode(&format!("{mark}Zoë 1\r\n")).unwrap()).unwrap();
            assert_eq!(
                (text.content.as_str(), text.encoding, text.line_end()),
                ("Zoë 1\r\n", encoding, "\r\n")
            );
        }
    }

    #[test]
    fn a_file_may_mix_utf8_and_windows_1252_lines() {
        let text = Text::decode(b"Zo\xEB 1\rZo\xC3\xAB 2\r").unwrap();
        assert_eq!(text.lines().collect::<Vec<_>>(), ["Zoë 1", "Zoë 2", ""]);
    }

    #[test]
    fn windows_1252_refuses_what_it_could_not_give_back() {
        assert_eq!(
            [
                Encoding::Windows1252.encode("Ж"),
                Encoding::Windows1252.encode("Ã«")
            ],
            [None, None]
        );
    }
}
