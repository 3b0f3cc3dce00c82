//! Editions of the rules and menus, which let old recordings replay as they were played.
//!
//! The arcade and each game read one in their own `edition.rs`, where it becomes plain data.

/// Which release's rules and menus are in force.
///
/// A change that would derail a recording applies only from a new edition on. An arcade plays the
/// newest unless it is [told otherwise](crate::Arcade::set_edition).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray,
)]
#[non_exhaustive]
pub enum Edition {
    /// Release 1's. A recording that names no edition has this one.
    First = 1,
    /// Release 2's.
    Second,
    /// The newest.
    #[default]
    Third,
}

impl Edition {
    /// From the oldest to the newest.
    pub const ALL: &[Edition] = strum::VariantArray::VARIANTS;

    /// As a script's `edition` line gives it.
    pub const fn number(self) -> u32 {
        self as u32
    }
}
