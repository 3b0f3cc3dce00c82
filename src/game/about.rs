//! What never changes about a game.

use super::{
    chunk::Tag,
    outcome::{Describe, Outcome},
};
use crate::engine::{
    canvas::Canvas,
    platform::{Extras, GameSkin},
    text::Label,
    widgets::Topic,
};
use embedded_graphics::primitives::Rectangle;

/// A game's names, and its card in the launcher.
#[derive(Clone, Copy)]
pub struct About {
    pub(crate) tag: Tag,
    /// On the command line, in scripts and in `state`.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) blurb: &'static str,
    /// The blurb in three or four words, for a compact screen.
    pub(crate) short_blurb: &'static str,
    pub(crate) picture: fn(&mut Canvas, Rectangle),
    /// The labels of the ways in that its card shows.
    pub(crate) shortcuts: &'static [&'static str],
    /// They are left out of a build that lacks any of these.
    pub(crate) shortcuts_need: Extras,
    /// Without any pages, the pause menu has no Help.
    pub(crate) help: &'static [Topic],
    /// The launcher lists the lowest first, and equal ones in the lineup's order.
    pub(crate) order: u8,
    /// Whether it shows what a player has typed, and so needs the typefaces' accented letters.
    pub(crate) shows_names: bool,
    pub(crate) skins: Skins,
    /// Only a daily game has it. That has no card, and is reached from the card that has its name.
    pub(crate) describe: Option<Describe>,
}

/// How a game's pieces look in each theme. A build for one screen links only one of them.
#[derive(Clone, Copy)]
pub struct Skins {
    pub full: GameSkin,
    pub mono: GameSkin,
}

impl Skins {
    /// For a game that draws in the theme's colours alone.
    pub const NONE: Skins = Skins {
        full: &(),
        mono: &(),
    };
}

impl About {
    /// The `tag` marks the game's part of a save. It is four capitals or digits, which begin with a capital
    /// and which no other game in the lineup has, and it must never change. The card shows the `title`, a
    /// `blurb` of a few words, and whatever `picture` draws in the area that it is given.
    pub const fn new(
        tag: [u8; 4],
        title: &'static str,
        blurb: &'static str,
        picture: fn(&mut Canvas, Rectangle),
    ) -> Self {
        About {
            tag,
            name: title,
            title,
            blurb,
            short_blurb: blurb,
            picture,
            shortcuts: &[],
            shortcuts_need: Extras::NONE,
            help: &[],
            order: u8::MAX,
            shows_names: false,
            skins: Skins::NONE,
            describe: None,
        }
    }

    /// With further ways in on its card, which has room for four short `labels`. Each leads to an
    /// [`Event::Shortcut`](super::Event::Shortcut).
    pub const fn with_shortcuts(self, labels: &'static [&'static str]) -> Self {
        About {
            shortcuts: labels,
            ..self
        }
    }

    /// For this game's daily game. Its `number`, from 1 to 3, ends its tag and places its results, and must never change.
    pub(crate) const fn daily(
        self,
        number: u8,
        help: &'static [Topic],
        describe: Describe,
    ) -> Self {
        About {
            tag: [b'D', b'L', b'Y', b'0' + number],
            help,
            describe: Some(describe),
            ..self
        }
    }

    pub(crate) const fn is_daily(&self) -> bool {
        self.describe.is_some()
    }

    pub(crate) fn describe(&self, outcome: Outcome, is_short: bool) -> Label {
        let describe = |it: Describe| it(outcome, is_short);
        self.describe.map(describe).unwrap_or_default()
    }
}
