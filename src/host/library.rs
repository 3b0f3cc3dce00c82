//! The level sets that a session holds: those in play, and the one that is being edited.

use super::{
    config::Config,
    draft::Draft,
    job::SetRequest,
    link,
    list::{SetCard, SetList},
    reply::{OwnedReply, ranking_of},
    sets::{SetSource, plain_text},
    text::Codec,
    workshop_link::WorkshopLink,
};
use crate::{
    arcade::{Arcade, Save},
    engine::{text::truncated, widgets::Notice},
    game::{Best, Encoder, LevelSet},
    games::bricks::{
        Miniature,
        set_tens::SetTen,
        workshop::{Ask, Card, Listing, MOST_CARDS, OpenLevel},
    },
};
use base64::prelude::*;
use std::{collections::BTreeMap, mem, prelude::rust_2024::*, vec};

/// Twice what a level set may have, since a byte of its file may take two here.
const LONGEST_TEXT: usize = 32 << 20;

#[derive(Default)]
pub struct Library {
    /// The set to play, and the one that the unfinished game was begun on.
    pub sets: [Option<LevelSet<Vec<u8>>>; 2],
    /// By set and level. The arcade keeps only the latest few.
    bests: BTreeMap<(u64, u32), u64>,
    /// By a set's id, the ids that it had before it was edited.
    earlier: BTreeMap<u64, Vec<u64>>,
    /// The parts of a file that have come so far.
    text: String,
    editing: Option<Editing>,
}

/// What a session's host must do about an [`Ask`].
pub enum Errand {
    Store(SetRequest),
    CopyLink(String),
}

struct Editing {
    draft: Draft,
    name: String,
    /// Whether it was the set to play when it was opened, and has changed since.
    outdates_the_chosen: bool,
    was_chosen: bool,
}

impl Library {
    pub fn new(config: &Config, save: &Save) -> Self {
        let mut library = Library::default();
        library.remember(save.bests());
        let chosen = config.levels.as_ref().map(LevelSet::id);
        library
            .earlier
            .extend(chosen.map(|id| (id, config.earlier_levels.clone())));
        library.sets = [&config.levels, &config.resumed_levels]
            .map(|set| set.as_ref().map(|set| library.with_bests(set.lend())));
        library
    }

    /// Call it before each input, which may begin a level and so push another's best out of the arcade.
    pub fn remember_bests(&mut self, arcade: &Arcade) {
        self.remember(arcade.bests().iter().copied());
    }

    /// Does what it can of what the workshop asks, and gives the rest for the host.
    pub fn answer(&mut self, ask: Ask, mut link: WorkshopLink) -> Option<Errand> {
        let request = match ask {
            Ask::List {
                first,
                count,
                is_fresh,
            } => Some(SetRequest::List {
                first,
                count,
                is_fresh,
            }),
            Ask::Play(Some(place)) => Some(SetRequest::Play(place)),
            Ask::Play(None) => {
                link.choose(LevelSet::BUILT_IN);
                self.put_chosen(None, link.set_in_use());
                None
            }
            Ask::Open(place) => Some(SetRequest::Edit(place)),
            Ask::Edit { edit, goes_on } => {
                let editing = self.editing.as_mut()?;
                let has_changed = editing.draft.apply(edit, goes_on);
                editing.outdates_the_chosen |= has_changed && editing.was_chosen;
                link.show_level(editing.draft.open_level(&editing.name));
                has_changed.then(|| SetRequest::Write(editing.draft.levels()))
            }
            Ask::Download(place) => Some(SetRequest::Download(place)),
            Ask::Rename(place, name) => Some(SetRequest::Rename(place, name.to_string())),
            Ask::Remove(place) => Some(SetRequest::Remove(place)),
            Ask::Link => {
                let level = plain_text(self.editing.as_ref()?.draft.shown(), "\n");
                return Some(Errand::CopyLink(link::pack(&level)));
            }
            Ask::Close => self
                .editing
                .take()?
                .outdates_the_chosen
                .then_some(SetRequest::PlayDraft),
        };
        request.map(Errand::Store)
    }

    /// Takes a reply that is about a set, a dropped file or another copy's play. Any other is ignored.
    pub fn take(&mut self, reply: &OwnedReply, mut link: WorkshopLink) {
        self.remember_bests(link.0);
        match reply {
            OwnedReply::Text(part) if self.text.len() < LONGEST_TEXT => self.text += part,
            OwnedReply::Sets(list) => {
                _ = link.change(|workshop| workshop.show_listing(self.listing(list)))
            }
            OwnedReply::Set => match LevelSet::read(mem::take(&mut self.text).as_bytes(), drop) {
                Ok(set) => {
                    let set = self.with_bests(set);
                    link.choose(set.lend());
                    self.put_chosen(Some(set), link.set_in_use());
                }
                Err(error) => link.refuse(error),
            },
            OwnedReply::ChosenSet => {
                let text = mem::take(&mut self.text);
                // One that this run was started with comes first.
                if let (Ok(set), None) = (LevelSet::read(text.as_bytes(), drop), &self.sets[0]) {
                    let set = self.with_bests(set);
                    link.restore(set.lend());
                    self.sets[0] = Some(set);
                }
            }
            OwnedReply::ResumedSet => {
                let text = mem::take(&mut self.text);
                self.sets[1] = LevelSet::read(text.as_bytes(), drop)
                    .ok()
                    .map(|set| self.with_bests(set));
            }
            OwnedReply::EarlierSets { id, earlier } => {
                _ = self.earlier.insert(*id, earlier.clone())
            }
            OwnedReply::News => self.take_news(link),
            OwnedReply::Unsaved(is_unsaved) => link.0.mark_unsaved(*is_unsaved),
            OwnedReply::SetScores {
                id,
                name,
                top,
                place,
            } => link.show_top_ten(SetTen {
                id: *id,
                name: truncated(format_args!("{name}")),
                ranking: ranking_of(top, *place),
            }),
            OwnedReply::Board => match mem::take(&mut self.text).parse() {
                Ok(board) => link.open_board(board),
                Err(error) => link.refuse(error),
            },
            OwnedReply::FileRefused(why) => link.refuse(why),
            OwnedReply::Draft(name) => self.open_draft(name, link),
            OwnedReply::DraftCopied(name) => {
                link.0.notify(Notice::remark("Saved as a copy", name));
                if let Some(editing) = &mut self.editing {
                    editing.name.clone_from(name);
                    link.show_level(editing.draft.open_level(name));
                }
            }
            OwnedReply::DraftSaved => link.0.notify(Notice::success("Levels saved")),
            OwnedReply::DraftNotSaved(why) => {
                link.0.notify(Notice::failure("Levels not saved", why))
            }
            OwnedReply::SetRenamed(place) => link.refresh_the_list(Some(*place)),
            OwnedReply::SetRemoved(id) => {
                if id.is_some() && *id == self.sets[0].as_ref().map(LevelSet::id) {
                    link.forget_set();
                    self.put_chosen(None, link.set_in_use());
                }
                link.refresh_the_list(None);
            }
            OwnedReply::SetNotChanged(why) => {
                link.0.notify(Notice::failure("Set not changed", why))
            }
            OwnedReply::Imported(what) => {
                link.0.notify(Notice::remark("Imported", what));
                link.refresh_the_list(None);
            }
            OwnedReply::Link(packed) => match linked_level(packed) {
                Ok(level) => link.play_linked(level),
                Err(error) => link.refuse(error),
            },
            OwnedReply::LinkCopied(how) => link.0.notify(Notice::remark("Link copied", how)),
            _ => {}
        }
    }

    fn take_news(&mut self, link: WorkshopLink) {
        let bytes = BASE64_STANDARD
            .decode(mem::take(&mut self.text))
            .unwrap_or_default();
        let news = Save::salvage(&bytes);
        link.0.take_up(&news);
        self.remember(news.bests());
        self.sets = [0, 1].map(|place| Some(self.with_bests(self.sets[place].as_ref()?.lend())));
    }

    fn open_draft(&mut self, name: &str, mut link: WorkshopLink) {
        let text = mem::take(&mut self.text);
        match SetSource::read(text.as_bytes(), Codec::UTF_8) {
            Ok(source) => {
                let draft = Draft::of(&source);
                link.open_editor(draft.open_level(name));
                let ids = self.sets[0]
                    .as_ref()
                    .zip(LevelSet::read(text.as_bytes(), drop).ok());
                self.editing = Some(Editing {
                    draft,
                    name: name.to_owned(),
                    was_chosen: ids.is_some_and(|(chosen, opened)| chosen.id() == opened.id()),
                    outdates_the_chosen: false,
                });
            }
            Err(error) => link.refuse(error),
        }
    }

    /// The set before it stays if the unfinished game has it `in_use`.
    fn put_chosen(&mut self, set: Option<LevelSet<Vec<u8>>>, in_use: Option<u64>) {
        let before = mem::replace(&mut self.sets[0], set);
        if let Some(needed) = before.filter(|set| in_use == Some(set.id())) {
            self.sets[1] = Some(needed);
        }
    }

    fn remember(&mut self, bests: impl Iterator<Item = Best>) {
        for Best {
            table,
            index,
            score,
        } in bests
        {
            let kept = self.bests.entry((table, index)).or_default();
            *kept = score.max(*kept);
        }
    }

    /// By level, the best on the set with this `id` or on any `earlier` version of it.
    fn bests_of(&self, id: u64, earlier: &[u64]) -> BTreeMap<u32, u64> {
        let mut bests = BTreeMap::new();
        for &id in earlier.iter().chain([&id]) {
            for (&(_, index), &score) in self.bests.range((id, 0)..=(id, u32::MAX)) {
                let best = bests.entry(index).or_default();
                *best = score.max(*best);
            }
        }
        bests
    }

    fn with_bests(&self, set: LevelSet<&[u8]>) -> LevelSet<Vec<u8>> {
        let table = set.id();
        let bests = self.bests_of(table, self.earlier.get(&table).map_or(&[], Vec::as_slice));
        let mut bytes = vec![0; bests.len() * Best::BYTES];
        let bests = bests.into_iter().map(|(index, score)| Best {
            table,
            index,
            score,
        });
        Best::write_all(bests, &mut Encoder::new(&mut bytes)).expect("there is room for each");
        set.with_stored_bests(&bytes).copied()
    }

    fn listing(&self, list: &SetList) -> Listing {
        Listing {
            initials: list.initials,
            first: list.first,
            cards: list
                .cards
                .iter()
                .take(MOST_CARDS)
                .map(|card| self.card(card))
                .collect(),
            folder: truncated(format_args!("{}", list.folder)),
        }
    }

    fn card(&self, card: &SetCard) -> Card {
        let mut bests = self.bests_of(card.id, &card.earlier);
        let furthest = bests.remove(&Best::FURTHEST).unwrap_or(0) as u32;
        Card {
            name: truncated(format_args!("{}", card.name)),
            author: truncated(format_args!("{}", card.author)),
            levels: card.levels,
            picture: Miniature::of_letters(&card.picture),
            best: bests.into_values().fold(card.best, u64::max),
            furthest: furthest.min(card.levels.saturating_sub(1)),
            is_own: card.is_own,
            fault: card
                .fault
                .as_ref()
                .map(|why| truncated(format_args!("{why}"))),
        }
    }
}

fn linked_level(packed: &str) -> Result<OpenLevel, link::LinkError> {
    Ok(Draft::of(&link::unpack(packed)?).open_level("From a link"))
}
