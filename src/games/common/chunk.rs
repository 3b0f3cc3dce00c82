//! One part of a save, and its encoding.

use heapless::Vec;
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
    pub const fn decoder(self) -> Decoder<'a> {
        Decoder(self.bytes)
    }

    /// `None` unless it is exactly one `T`.
    pub fn decode<T: Deserialize<'a>>(self) -> Option<T> {
        let mut decoder = self.decoder();
        decoder.read().filter(|_| decoder.is_at_end())
    }
}

/// Reads a chunk one stored value at a time, so that a board never holds a game twice over.
#[derive(Clone)]
pub struct Decoder<'a>(&'a [u8]);

impl<'a> Decoder<'a> {
    pub fn read<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let value;
        (value, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(value)
    }

    /// For a value at the end, which older releases did not write.
    pub fn read_or_default<T: Deserialize<'a> + Default>(&mut self) -> Option<T> {
        if self.is_at_end() {
            Some(T::default())
        } else {
            self.read()
        }
    }

    /// A count and that many values, each made live by `convert`.
    pub fn list<T: Deserialize<'a>, Live, const MOST: usize>(
        &mut self,
        convert: impl Fn(T) -> Live,
    ) -> Option<Vec<Live, MOST>> {
        let mut list = Vec::new();
        for _ in 0..self.read::<u32>()? {
            list.push(convert(self.read()?)).ok()?;
        }
        Some(list)
    }

    pub fn skip<T: Deserialize<'a>>(&mut self, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.read::<T>().map(drop))
    }

    pub const fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }
}

/// Writes what a [`Decoder`] reads.
pub struct Encoder<'a> {
    space: &'a mut [u8],
    length: usize,
}

impl<'a> Encoder<'a> {
    pub const fn new(space: &'a mut [u8]) -> Self {
        Encoder { space, length: 0 }
    }

    pub fn write(&mut self, value: &impl Serialize) -> Result<(), TooLarge> {
        self.length += encode(value, &mut self.space[self.length..])?;
        Ok(())
    }

    pub fn list(
        &mut self,
        mut values: impl Iterator<Item: Serialize> + Clone,
    ) -> Result<(), TooLarge> {
        self.write(&(values.clone().count() as u32))?;
        values.try_for_each(|value| self.write(&value))
    }

    /// Of all that has been written.
    pub const fn length(&self) -> usize {
        self.length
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
