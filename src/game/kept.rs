//! What the arcade keeps in memory for a game, whichever is being played.

use super::{
    chunk::{ChunkFormat, Encoder, Tag, TooLarge},
    context::Records,
    demo::Demo,
    edition::Edition,
    leaderboard::Leaderboard,
};
use crate::engine::{
    platform::{Extras, Platform},
    text::Label,
};

/// A game's tables, such as its top tens, each of which has a chunk of its own in a save. Beside them is the
/// little that should last until a reboot but is never saved, such as random streams and cursors.
pub trait Kept: Sized + 'static {
    /// The game's turn in the launcher's demo, or `()`.
    type Demo: Demo;

    /// The chunks of its tables.
    const TABLES: &'static [ChunkFormat] = &[];

    /// The `extras` are a constant of the lineup. Inline this, so that a build does not link those that it leaves out.
    fn new(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self;

    /// The screen has another size, so whatever was laid out for the last one is stale.
    fn resize(&mut self, _platform: &Platform) {}

    /// What the launcher says of the player's best, if there is one: in full, or in a few letters.
    fn best(_records: Records<Self>, _is_short: bool) -> Option<Label> {
        None
    }

    /// The scores for the arcade's own page of them.
    fn top_ten(&self) -> Option<&Leaderboard<u32>> {
        None
    }

    /// Replaces the table with this `tag` by the one in `bytes`, which are valid.
    fn load(&mut self, _tag: Tag, _bytes: &[u8]) {}

    /// Adds to that table what another copy of it has gained since it was `before`.
    fn merge(&mut self, _tag: Tag, _bytes: &[u8], _before: &[u8]) {}

    fn store(&self, _tag: Tag, _encoder: &mut Encoder) -> Result<(), TooLarge> {
        Ok(())
    }
}

impl Kept for () {
    type Demo = ();

    fn new(_: &Platform, _: u64, _: Edition, _: Extras) {}
}
