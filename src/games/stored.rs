//! What the games share for storing themselves.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The best score for one size of a game, or for one level of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// A game's own constant, or the hash of a level set.
    pub table: u64,
    pub index: u32,
    pub score: u64,
}

impl Best {
    pub const BYTES: usize = 20;

    pub const fn rivals(self, other: Best) -> bool {
        self.table == other.table && self.index == other.index
    }

    pub fn to_bytes(self) -> [u8; Best::BYTES] {
        let mut bytes = [0; Best::BYTES];
        bytes[..8].copy_from_slice(&self.table.to_le_bytes());
        bytes[8..12].copy_from_slice(&self.index.to_le_bytes());
        bytes[12..].copy_from_slice(&self.score.to_le_bytes());
        bytes
    }

    pub fn list(bytes: &[u8]) -> impl Iterator<Item = Best> + Clone {
        let number = |bytes: &[u8]| {
            bytes
                .iter()
                .rfold(0, |sum, &byte| sum << 8 | u64::from(byte))
        };
        bytes.chunks_exact(Best::BYTES).map(move |entry| Best {
            table: number(&entry[..8]),
            index: number(&entry[8..12]) as u32,
            score: number(&entry[12..]),
        })
    }
}

/// Gives the length. A test shows that the largest state fits.
pub fn write(state: &impl Serialize, space: &mut [u8]) -> usize {
    postcard::to_slice(state, space).map_or(0, |written| written.len())
}

/// `None` unless the bytes are exactly one `T`.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((state, [])) => Some(state),
        _ => None,
    }
}

/// As `read`, for a state with a part that was added in a later version. An older one has none.
pub fn read_grown<T: DeserializeOwned, Added: DeserializeOwned + Default>(
    bytes: &[u8],
) -> Option<(T, Added)> {
    match postcard::take_from_bytes(bytes).ok()? {
        (state, []) => Some((state, Added::default())),
        (state, rest) => Some((state, read(rest)?)),
    }
}

/// Reads a large state field by field, into its place. Read whole, each level of it would be
/// copied several times over on a board's stack.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    #[inline(never)]
    pub fn fill<T: Deserialize<'a>>(&mut self, place: &mut T) -> Option<&mut Self> {
        (*place, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(self)
    }
}
