//! Editions of the rules and menus, which let old recordings replay as they were played.
//!
//! The arcade and each game read one in their own `edition.rs`, where it becomes plain data.

use core::{fmt, marker::PhantomData, ops::Deref};

/// Which release's rules and menus are in force.
///
/// A change that would derail a recording applies only from a new edition on. An arcade plays the
/// newest unless it is [told otherwise](crate::Arcade::set_edition). The older ones come with the `script`
/// feature, since only scripts replay, and so firmware holds none of their rules and screens.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray,
)]
#[non_exhaustive]
pub enum Edition {
    /// Release 1's. A recording that names no edition has this one.
    #[cfg(feature = "script")]
    First = 1,
    /// Release 2's.
    #[cfg(feature = "script")]
    Second = 2,
    /// The newest.
    #[default]
    Third = 3,
}

impl Edition {
    /// From the oldest to the newest.
    pub const ALL: &[Edition] = strum::VariantArray::VARIANTS;

    /// As a script's `edition` line gives it.
    pub const fn number(self) -> u32 {
        self as u32
    }
}

/// Rules that differ between editions.
pub trait ByEdition: 'static {
    fn of(edition: Edition) -> &'static Self;
}

/// Stands for `&'static R`. Where there is one edition it takes no room, and each rule is a constant to the compiler.
pub struct InForce<R>(Edition, PhantomData<R>);

impl<R> InForce<R> {
    pub const fn under(edition: Edition) -> Self {
        InForce(edition, PhantomData)
    }

    /// Other rules of the same edition.
    pub const fn cast<Q>(self) -> InForce<Q> {
        InForce::under(self.0)
    }
}

impl<R> Default for InForce<R> {
    fn default() -> Self {
        InForce::under(Edition::default())
    }
}

impl<R> PartialEq for InForce<R> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R> Eq for InForce<R> {}

impl<R> fmt::Debug for InForce<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<R> Clone for InForce<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for InForce<R> {}

impl<R: ByEdition> Deref for InForce<R> {
    type Target = R;

    fn deref(&self) -> &R {
        R::of(self.0)
    }
}
