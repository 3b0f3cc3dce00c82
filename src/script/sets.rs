//! What a session asks its host about level sets, and what a list of them holds.

use crate::{
    engine::text::{decoded, unaccented},
    games::bricks::{
        levels::{Layer, LevelSet, Levels},
        workshop::{INITIALS, Sheet, initial_of},
    },
};
use serde::{Deserialize, Serialize};
use std::{iter, mem, prelude::rust_2024::*};

/// A level with fewer bricks in sight would make a set look empty.
const FEWEST_IN_A_PICTURE: usize = 12;

/// Work for a host that [keeps level sets](super::Host::serve). A place counts from 0, in the last list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetRequest {
    /// Answer with [`Sets`](super::OwnedReply::Sets).
    List {
        /// The place of the first card that is wanted.
        first: usize,
        /// How many are wanted.
        count: usize,
        /// Whether to look in the folders again first.
        is_fresh: bool,
    },
    /// Answer with the [`Set`](super::OwnedReply::Set) at this place, and with its scores.
    Play(usize),
    /// Answer with the set at this place, or else a new one, as a [`Draft`](super::OwnedReply::Draft).
    Edit(Option<usize>),
    /// Make this the whole text of the draft's file.
    Write(String),
    /// As `Play`, for the draft's file as it now is.
    PlayDraft,
}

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
    pub const LONGEST: usize = u16::MAX as usize;

    /// What a host must sort its sets' names by.
    pub fn order(name: &str) -> impl Ord + use<> {
        let plain: String = name.chars().map(unaccented).collect();
        (initial(name), plain.to_lowercase())
    }

    /// With no cards yet, for all the sets that have these `names`.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> SetList {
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
    /// That of its first level.
    pub author: String,
    /// How many can be played.
    pub levels: u32,
    /// The brick letters of its first level that has much to show, row after row.
    pub picture: String,
    /// The top of its ten, or 0.
    pub best: u64,
    /// Why it cannot be played.
    pub fault: Option<String>,
}

impl SetCard {
    /// With no best score yet.
    pub fn of(name: &str, set: LevelSet<&[u8]>) -> SetCard {
        let (mut reader, mut sheet) = (Levels::new(set.text()), Sheet::default());
        let levels = iter::from_fn(|| {
            let heading =
                reader.read(&mut |letter| sheet.set(letter.layer, letter.cell, letter.byte()))?;
            Some((heading.ok()?, mem::take(&mut sheet)))
        });
        let mut playable = levels.filter(|(heading, _)| heading.playable);
        let first = playable.next().expect("the set was checked");
        let picture = iter::once(first.1.clone())
            .chain(playable.map(|level| level.1))
            .find(|sheet| sheet.visible_bricks() >= FEWEST_IN_A_PICTURE);
        SetCard {
            name: name.to_owned(),
            id: set.id(),
            author: decoded(first.0.author).as_str().to_owned(),
            levels: set.last() + 1,
            picture: picture.unwrap_or(first.1).rows(Layer::Bricks).concat(),
            ..SetCard::default()
        }
    }

    /// For a file that is no set, for this reason.
    pub fn faulty(name: &str, why: String) -> SetCard {
        SetCard {
            name: name.to_owned(),
            fault: Some(why),
            ..SetCard::default()
        }
    }
}
