//! A level as the part of a link after its `#`: its text, deflated and in Base64.

use super::{sets::SetSource, text::Codec};
use base64::prelude::*;
use flate2::{Compression, bufread::ZlibDecoder, bufread::ZlibEncoder};
use std::{io::Read, prelude::rust_2024::*};

/// In characters of the link, and in bytes of the level. No level needs half as many.
const LONGEST: usize = 4096;

/// Why a link cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is too long to hold one level")]
    TooLong,
    #[error("the link is broken, or a part of it is missing")]
    Broken,
    #[error("the link has no level with a brick to break")]
    NothingToPlay,
}

pub fn pack(level: &str) -> String {
    let mut packed = Vec::new();
    let read = ZlibEncoder::new(level.as_bytes(), Compression::best()).read_to_end(&mut packed);
    read.expect("memory does not fail");
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

/// A full stop or a bracket, as a message may put after a link, is left out.
pub fn unpack(link: &str) -> Result<SetSource, LinkError> {
    if link.len() > LONGEST {
        return Err(LinkError::TooLong);
    }
    let link = link.trim_end_matches(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it));
    let packed = BASE64_URL_SAFE_NO_PAD
        .decode(link)
        .map_err(|_| LinkError::Broken)?;
    let (mut level, mut decoder) = (
        Vec::new(),
        ZlibDecoder::new(&packed[..]).take(LONGEST as u64 + 1),
    );
    if decoder
        .read_to_end(&mut level)
        .map_err(|_| LinkError::Broken)?
        > LONGEST
    {
        return Err(LinkError::TooLong);
    }
    let source = SetSource::read(&level, Codec::UTF_8).map_err(|_| LinkError::Broken)?;
    let first = source.levels().next().ok_or(LinkError::Broken)?;
    let is_playable = first.sheet.is_playable();
    is_playable
        .then_some(source)
        .ok_or(LinkError::NothingToPlay)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::format;

    fn unpack(link: &str) -> Result<String, LinkError> {
        super::unpack(link).map(|source| source.text())
    }

    fn level(row: &str) -> String {
        let blank = "..............\n";
        format!(
            "Level:\nZoë\nWall\nBricks:\n{}Bonus:\n{}",
            format!("{row}\n").repeat(18),
            blank.repeat(18)
        )
    }

    #[test]
    fn a_link_gives_its_level_back_and_every_part_of_one_is_refused() {
        let text = level("dd..ee..ff..gg");
        let link = pack(&text);
        assert!(link.len() < 120, "{link}");
        assert_eq!(unpack(&format!("{link}).")), Ok(text));
        for end in 0..link.len() {
            assert_eq!(unpack(&link[..end]), Err(LinkError::Broken), "{end}");
        }
    }

    #[test]
    fn what_is_too_long_or_has_nothing_to_break_is_refused() {
        assert_eq!(unpack(&"A".repeat(LONGEST + 1)), Err(LinkError::TooLong));
        assert_eq!(unpack(&pack(&" ".repeat(1 << 20))), Err(LinkError::TooLong));
        assert_eq!(
            unpack(&pack(&level("EE..EE..EE..EE"))),
            Err(LinkError::NothingToPlay)
        );
    }
}
