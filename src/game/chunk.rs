//! One part of a save, and its encoding.

use heapless::Vec;
use serde::{Deserialize, Serialize};

/// What was to be stored does not fit the space for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved data is too large")]
#[non_exhaustive]
pub struct TooLarge;

/// Tells one chunk of a save from all others. It is four letters or digits, and never changes.
pub type Tag = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chunk<'a> {
    pub version: u8,
    pub bytes: &'a [u8],
}

/// How one chunk of a save is known and checked.
#[derive(Clone, Copy, Debug)]
pub struct ChunkFormat {
    pub tag: Tag,
    /// The version that is written. Every one from 1 up to it can be read.
    pub version: u8,
    /// The most bytes that are written.
    pub capacity: usize,
    /// Whether play could have led to a chunk.
    pub is_valid: fn(Chunk) -> bool,
}

impl ChunkFormat {
    /// For a table that any game may have. It stands for that game's own tag, in small letters.
    pub const OWN_TAG: Tag = [0; 4];

    /// In its first version.
    pub const fn new(tag: Tag, capacity: usize, is_valid: fn(Chunk) -> bool) -> Self {
        ChunkFormat {
            tag,
            version: 1,
            capacity,
            is_valid,
        }
    }
}

/// Reads a chunk one stored value at a time, so that a board never holds a game twice over.
#[derive(Clone)]
pub struct Decoder<'a>(&'a [u8]);

impl<'a> Decoder<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Decoder(bytes)
    }

    pub fn read<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let mut reader = postcard::Deserializer::from_flavor(Source(self.0));
        let value = T::deserialize(&mut reader).ok()?;
        self.0 = reader.finalize().ok()?;
        Some(value)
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

    /// Passes one value on as it is.
    pub fn copy<T: Deserialize<'a>>(&mut self, encoder: &mut Encoder) -> Option<()> {
        let start = self.0;
        self.read::<T>()?;
        encoder.bytes(&start[..start.len() - self.0.len()]).ok()
    }

    pub fn skip<T: Deserialize<'a>>(&mut self, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.read::<T>().map(drop))
    }

    /// Values up to the end, or up to the first bytes that are none.
    pub fn all<T: Deserialize<'a>>(&mut self) -> impl Iterator<Item = T> {
        core::iter::from_fn(|| self.read())
    }

    /// What has yet to be read.
    pub const fn rest(&self) -> &'a [u8] {
        self.0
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
        postcard::serialize_with_flavor(value, Sink(self)).map_err(|_| TooLarge)
    }

    /// Adds `bytes` as they are.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), TooLarge> {
        let free = self.space[self.length..].get_mut(..bytes.len());
        free.ok_or(TooLarge)?.copy_from_slice(bytes);
        self.length += bytes.len();
        Ok(())
    }

    pub fn list(
        &mut self,
        mut values: impl Iterator<Item: Serialize> + Clone,
    ) -> Result<(), TooLarge> {
        self.write(&(values.clone().count() as u32))?;
        values.try_for_each(|value| self.write(&value))
    }

    pub fn written(&self) -> &[u8] {
        &self.space[..self.length]
    }
}

/// Has postcard call an encoder. Its own writer would be inlined for each field of each type, at a cost in flash.
struct Sink<'a, 'b>(&'a mut Encoder<'b>);

impl postcard::ser_flavors::Flavor for Sink<'_, '_> {
    type Output = ();

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0
            .bytes(bytes)
            .map_err(|_| postcard::Error::SerializeBufferFull)
    }

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        let Encoder { space, length } = self.0;
        *space
            .get_mut(*length)
            .ok_or(postcard::Error::SerializeBufferFull)? = byte;
        *length += 1;
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// The same for reading, from the bytes that are left.
struct Source<'a>(&'a [u8]);

impl<'a> postcard::de_flavors::Flavor<'a> for Source<'a> {
    type Remainder = &'a [u8];
    type Source = &'a [u8];

    #[inline(never)]
    fn pop(&mut self) -> postcard::Result<u8> {
        self.try_take_n(1).map(|bytes| bytes[0])
    }

    #[inline(never)]
    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.0
            .split_off(..count)
            .ok_or(postcard::Error::DeserializeUnexpectedEnd)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }

    fn finalize(self) -> postcard::Result<&'a [u8]> {
        Ok(self.0)
    }
}

/// Declares the stored twin of a live enum, with conversions both ways.
///
/// The twin's order is the stored format, so new variants go last. The live enum's order is free.
macro_rules! stored_enum {
    ($stored:ident for $live:ident { $($variant:ident $(($field:ident: $type:ty))?),* $(,)? }) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        pub enum $stored {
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
