//! What a list of level sets holds, for the picker.

use super::sets::SetSource;
use crate::{
    engine::text::unaccented,
    game::LevelSet,
    games::bricks::{
        levels::Layer,
        workshop::{INITIALS, initial_of},
    },
};
use serde::{Deserialize, Serialize};
use std::{format, prelude::rust_2024::*};

/// A level with fewer bricks in sight would make a set look empty.
const FEWEST_IN_A_PICTURE: usize = 12;

/// A part of the list of sets, for the picker.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetList {
    /// How many names begin with no letter from A to Z, and then how many begin with each.
    pub initials: [u16; INITIALS],
    /// The place of the first card.
    pub first: usize,
    /// Those that were asked for.
    pub cards: Vec<SetCard>,
    /// Where to put sets. It is shown only when there are none, and a host with no folders leaves it empty.
    pub folder: String,
}

impl SetList {
    /// The most sets that a list can have.
    pub(super) const LONGEST: usize = u16::MAX as usize;

    /// What the sets' names are sorted by.
    pub(super) fn order(name: &str) -> impl Ord + use<> {
        let plain: String = name.chars().map(unaccented).collect();
        (initial(name), plain.to_lowercase())
    }

    /// With no cards yet, for all the sets that have these `names`.
    pub(super) fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> SetList {
        let mut list = SetList::default();
        for name in names.into_iter().take(SetList::LONGEST) {
            list.initials[initial(name)] += 1;
        }
        list
    }
}

fn initial(name: &str) -> usize {
    name.chars().next().map_or(0, initial_of)
}

/// What the picker shows of one set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetCard {
    /// Its file's.
    pub name: String,
    /// Its [id](LevelSet::id).
    pub id: u64,
    /// The ids that it had before it was edited.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<u64>,
    /// That of its first level.
    pub author: String,
    /// How many can be played.
    pub levels: u32,
    /// The brick letters of its first level that has much to show, row after row.
    pub picture: String,
    /// The top of its ten, or 0.
    pub best: u64,
    /// Whether it is in the data folder, and so may be renamed and removed.
    pub is_own: bool,
    /// Why it cannot be played.
    pub fault: Option<String>,
}

impl SetCard {
    /// With no best score yet.
    pub(super) fn of(name: &str, source: &SetSource, set: &LevelSet<Vec<u8>>) -> SetCard {
        let mut playable = source
            .levels()
            .filter(|level| level.sheet.is_playable())
            .peekable();
        let first = *playable.peek().expect("the set was checked");
        let shown = playable.find(|level| level.sheet.visible_bricks() >= FEWEST_IN_A_PICTURE);
        SetCard {
            name: name.to_owned(),
            id: set.id(),
            author: format!("{:.64}", first.author),
            levels: set.last() + 1,
            picture: shown.unwrap_or(first).sheet.rows(Layer::Bricks).concat(),
            ..SetCard::default()
        }
    }

    /// For a file that is no set, for this reason.
    pub(super) fn faulty(name: &str, why: String) -> SetCard {
        SetCard {
            name: name.to_owned(),
            fault: Some(why),
            ..SetCard::default()
        }
    }
}
