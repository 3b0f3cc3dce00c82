//! Text as editors and other programs save it: in any usual encoding, with any line ends.

use crate::games::twenty48::board::Board;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::prelude::rust_2024::*;

/// The most that a 2048 board's file may have.
pub const BOARD_LIMIT_MIB: u64 = 1;
/// The detector is slow, so it sees only this much after the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// Some bytes have a zero among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not text, or it is UTF-16 without a byte-order mark")]
#[non_exhaustive]
pub struct NotText;

pub struct Text {
    pub content: String,
    pub encoding: &'static Encoding,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Result<Text, NotText> {
        let end = bytes
            .len()
            .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        let (content, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
        let content = Some(content.into_owned()).filter(|text| !text.contains('\0'));
        Ok(Text {
            content: content.ok_or(NotText)?,
            encoding,
        })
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

/// A character that `encoding` lacks comes out as something else, so read the result back.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs reads UTF-16, but does not write it.
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// Reads the file of a 2048 board.
pub fn read_board(bytes: &[u8]) -> Result<Board, Box<dyn core::error::Error + Send + Sync>> {
    let text = Text::decode(bytes)?;
    Ok(Vec::from_iter(text.lines()).join("\n").parse()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};

    #[test]
    fn each_encoding_reads_back_what_it_wrote() {
        for (encoding, mark, line) in [
            (UTF_8, "", "Zoë 1\r\n"),
            (UTF_8, "\u{feff}", "Zoë 1\r\n"),
            (UTF_16LE, "\u{feff}", "Zoë 1\r\n"),
            (UTF_16BE, "\u{feff}", "Zoë 1\r\n"),
            (WINDOWS_1252, "", "René 1\r\n"),
            (WINDOWS_1251, "", "Александр 1\r\n"),
        ] {
            let text = Text::decode(&encode(&format!("{mark}{line}"), encoding)).unwrap();
            assert_eq!((text.content.as_str(), text.line_end()), (line, "\r\n"));
        }
    }
}
