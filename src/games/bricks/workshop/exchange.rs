//! What the workshop asks of whoever keeps the sets, and what it is shown in return.

use super::editor::{Brush, Sheet};
use crate::{
    engine::{
        recent::Recent,
        text::{Label, label, unaccented},
    },
    games::bricks::{rules::Cell, view::Miniature},
};
use heapless::{Deque, String, Vec};

/// More than the tallest screen shows.
pub const MOST_CARDS: usize = 24;
/// The sets are in order of their first letters: all that are not A to Z, and then those.
pub const INITIALS: usize = 27;
/// Room for the 31 characters that LBreakout2 reads of a level's name or author.
pub const TITLE_BYTES: usize = 31 * 4;

pub type Title = String<TITLE_BYTES>;

#[derive(Clone, Debug)]
pub enum Ask {
    /// For a [`Listing`] of these sets. A fresh one looks in the folders again.
    List {
        first: usize,
        count: usize,
        is_fresh: bool,
    },
    /// The set at this place in the list, or Classic.
    Play(Option<usize>),
    /// The set at this place in the list, or a new one.
    Open(Option<usize>),
    /// One that `goes_on` from the edit before is undone together with it.
    Edit {
        edit: Edit,
        goes_on: bool,
    },
    /// The file of the set at this place, or of the one that is being edited.
    Download(Option<usize>),
    Rename(usize, Title),
    Remove(usize),
    /// For a link to the level that is being edited.
    Link,
    /// The editor has been left.
    Close,
}

/// Each acts on the level that is shown.
#[derive(Clone, Debug)]
pub enum Edit {
    Paint {
        brush: Brush,
        line: [Cell; 2],
        is_mirrored: bool,
    },
    Flip,
    Name(Title),
    Author(Title),
    /// Shows the level that is -1 or 1 on, round the ends.
    Turn(i32),
    /// Swaps it with the level that is -1 or 1 on.
    Move(i32),
    Add,
    Copy,
    Delete,
    Undo,
    Redo,
}

/// Those that have yet to be taken. One input, or the ticks of one frame, never fill it.
#[derive(Default)]
pub struct Asks(Deque<Ask, 4>);

impl Asks {
    pub fn push(&mut self, ask: Ask) {
        self.0.push_recent(ask);
    }

    pub fn edit(&mut self, edit: Edit, goes_on: bool) {
        self.push(Ask::Edit { edit, goes_on });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Option<Ask> {
        self.0.pop_front()
    }
}

/// A part of the list of sets.
#[derive(Default)]
pub struct Listing {
    /// How many sets have each initial.
    pub initials: [u16; INITIALS],
    /// The place of the first of `cards`.
    pub first: usize,
    pub cards: Vec<Card, MOST_CARDS>,
    /// Where to put sets.
    pub folder: String<256>,
}

impl Listing {
    pub fn count(&self) -> usize {
        self.start_of(INITIALS)
    }

    /// The place of the first set with this initial, or with a later one.
    pub fn start_of(&self, initial: usize) -> usize {
        self.initials[..initial]
            .iter()
            .map(|&count| usize::from(count))
            .sum()
    }

    pub fn initial_at(&self, place: usize) -> usize {
        (1..INITIALS)
            .take_while(|&initial| self.start_of(initial) <= place)
            .count()
    }

    pub fn card(&self, place: usize) -> Option<&Card> {
        self.cards.get(place.checked_sub(self.first)?)
    }
}

/// Where a name that begins with `character` goes among the [`INITIALS`].
pub fn initial_of(character: char) -> usize {
    match unaccented(character).to_ascii_uppercase() {
        letter @ 'A'..='Z' => 1 + letter as usize - 'A' as usize,
        _ => 0,
    }
}

#[derive(Default)]
pub struct Card {
    pub name: Label,
    pub author: Label,
    pub levels: u32,
    pub picture: Miniature,
    /// 0 where there is none.
    pub best: u64,
    /// The furthest level reached, from 0.
    pub furthest: u32,
    /// Whether it is in the player's own folder, and so may be renamed and removed.
    pub is_own: bool,
    /// Why it cannot be played.
    pub fault: Option<String<120>>,
}

/// What the editor shows of the set that it works on.
#[derive(Clone, Default, PartialEq)]
pub struct OpenLevel {
    pub set_name: Label,
    /// Of this level, from 0.
    pub index: usize,
    /// What it is called in play, which leaves out the levels that have nothing to break.
    pub number: u32,
    pub count: usize,
    pub name: Title,
    pub author: Title,
    pub sheet: Sheet,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl OpenLevel {
    pub fn title(&self) -> Label {
        match self.sheet.is_playable() {
            true => label!("Level {}", self.number),
            false => label!("Empty"),
        }
    }
}

/// What the picker or the editor gives when the player has left it.
pub struct Left;

/// What a set is picked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Play,
    Edit,
}
