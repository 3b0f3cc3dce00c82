//! One part of a save, and its encoding.

use serde::{Deserialize, Serialize};

/// What was to be stored does not fit the space for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved data is too large")]
#[non_exhaustive]
pub struct TooLarge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chunk<'a> {
    pub version: u8,
    pub bytes: &'a [u8],
}

impl<'a> Chunk<'a> {
    /// The `T` at its start, and the rest of it.
    pub fn split<T: Deserialize<'a>>(self) -> Option<(T, Chunk<'a>)> {
        let (value, bytes) = postcard::take_from_bytes(self.bytes).ok()?;
        Some((value, Chunk { bytes, ..self }))
    }

    /// `None` unless it is exactly one `T`.
    pub fn decode<T: Deserialize<'a>>(self) -> Option<T> {
        match postcard::take_from_bytes(self.bytes) {
            Ok((value, [])) => Some(value),
            _ => None,
        }
    }

    /// As `decode`, for a tail that older releases did not write.
    pub fn decode_or_default<T: Deserialize<'a> + Default>(self) -> Option<T> {
        match self.bytes {
            [] => Some(T::default()),
            _ => self.decode(),
        }
    }
}

/// Writes `bytes` at the start of `space`, and gives their length.
pub fn copy(bytes: &[u8], space: &mut [u8]) -> Result<usize, TooLarge> {
    space
        .get_mut(..bytes.len())
        .ok_or(TooLarge)?
        .copy_from_slice(bytes);
    Ok(bytes.len())
}

/// Writes `value` at the start of `space`, and gives its length.
pub fn encode(value: &impl Serialize, space: &mut [u8]) -> Result<usize, TooLarge> {
    let written = postcard::to_slice(value, space);
    written.map(|bytes| bytes.len()).map_err(|_| TooLarge)
}

/// Declares the stored twin of a live enum, with conversions both ways.
///
/// The twin's order is the stored format, so new variants go last. The live enum's order is free.
macro_rules! stored_enum {
    ($stored:ident for $live:ident { $($variant:ident $(($field:ident: $type:ty))?),* $(,)? }) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        enum $stored {
            $($variant $(($type))?,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $($live::$variant $(($field))? => $stored::$variant $(($field))?,)*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant $(($field))? => $live::$variant $(($field))?,)*
                }
            }
        }
    };
}
pub(crate) use stored_enum;
