//! Text as editors and other programs save it: in any usual encoding, with any line ends.

use crate::game::Board;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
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

/// How a host turns bytes into text, and back.
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    decode: fn(&[u8]) -> String,
    /// Writes a text in the encoding that a file is in.
    encode: fn(&str, &[u8]) -> Vec<u8>,
}

impl Codec {
    /// By chardetng and encoding_rs, whose tables are too large for the web page.
    pub const DETECTING: Codec = Codec {
        decode: |bytes| detect(bytes).decode(bytes).0.into_owned(),
        encode: |text, file| detect(file).encode(text).0.into_owned(),
    };

    /// For text that has been decoded already.
    pub(super) const UTF_8: Codec =
        Codec::reading(|bytes| String::from_utf8_lossy(bytes).into_owned());

    /// One that reads by `decode`, which must drop a byte-order mark, and writes only Unicode.
    pub const fn reading(decode: fn(&[u8]) -> String) -> Codec {
        Codec {
            decode,
            encode: |text, _| text.into(),
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Result<Text, NotText> {
        let content = Some((self.decode)(bytes)).filter(|text| !text.contains('\0'));
        content.map(|content| Text { content }).ok_or(NotText)
    }

    /// `text` in the encoding of `file`. A character that it lacks comes out as another, so read the result back.
    pub(super) fn encode(self, text: &str, file: &[u8]) -> Vec<u8> {
        // encoding_rs reads UTF-16, but does not write it.
        match utf_16_order(file) {
            Some(order) => text.encode_utf16().flat_map(order).collect(),
            None => (self.encode)(text, file),
        }
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// How `file` spells its units, if its byte-order mark is that of UTF-16.
pub fn utf_16_order(file: &[u8]) -> Option<fn(u16) -> [u8; 2]> {
    [u16::to_le_bytes, u16::to_be_bytes]
        .into_iter()
        .find(|order| file.starts_with(&order(0xFEFF)))
}

pub struct Text {
    pub content: String,
}

impl Text {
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
        let mut rest = self.content.as_str();
        core::iter::from_fn(move || {
            let end = rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
            let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
            let is_a_line = !rest.is_empty();
            rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
            is_a_line.then(|| line.trim_start_matches('\u{feff}'))
        })
    }
}

/// Whether a file begins with a number, as a board does and no level set can.
pub fn is_a_board(bytes: &[u8], codec: Codec) -> bool {
    let start = (codec.decode)(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    start
        .trim_start()
        .starts_with(|it: char| it.is_ascii_digit())
}

/// Reads the file of a 2048 board.
pub fn read_board(
    bytes: &[u8],
    codec: Codec,
) -> Result<Board, Box<dyn core::error::Error + Send + Sync>> {
    let text = codec.decode(bytes)?;
    Ok(Vec::from_iter(text.lines()).join("\n").parse()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_is_read_and_is_added_to_as_it_is() {
        let codec = Codec::DETECTING;
        for (file, line, mark) in [
            (&b"Zo\xC3\xAB 1\r"[..], "Zoë 1\r", 0),
            (b"\xEF\xBB\xBFZo\xC3\xAB 1\r", "Zoë 1\r", 3),
            (b"\xFF\xFE\xEB\0\r\0", "ë\r", 2),
            (b"\xFE\xFF\0\xEB\0\r", "ë\r", 2),
            (b"Ren\xE9 1\r", "René 1\r", 0),
            (
                b"\xC0\xEB\xE5\xEA\xF1\xE0\xED\xE4\xF0 1\r",
                "Александр 1\r",
                0,
            ),
        ] {
            let text = codec.decode(file).unwrap();
            assert_eq!((text.content.as_str(), text.line_end()), (line, "\r"));
            assert_eq!(codec.encode(line, file), file[mark..]);
        }
    }
}
