//! Editions of the rules and menus, which let old recordings replay as they were played.

/// Which release's rules and menus are in force.
///
/// A change that would derail a recording applies only from a new edition on. An arcade plays the
/// newest unless it is [told otherwise](crate::Arcade::set_edition).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// Release 1's. A recording that names no edition has this one.
    First = 1,
    /// The newest.
    #[default]
    Second,
}

impl Edition {
    /// From the oldest to the newest.
    pub const ALL: &[Edition] = &[Edition::First, Edition::Second];

    /// As a script's `edition` line gives it.
    pub const fn number(self) -> u32 {
        self as u32
    }
}
