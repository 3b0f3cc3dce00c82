//! Carries out a session's effects with the browser, and words the replies.

use crate::{
    browser::{Browser, Storage},
    sets::Sets,
    store::Store,
};
use anyhow::Result;
use std::{collections::HashMap, fmt::Display, mem};
use tricade::{
    Arcade, Effect, LevelSet, Note, Record, Save, Sound,
    script::{Host, OwnedReply, SetCard, SetList, SetRequest},
};

const BOARD_FILE: &str = "2048.board";
const GONE: &str = "it is no longer stored";

pub struct WebHost {
    pub browser: Browser,
    pub store: Store,
    pub sets: Sets,
    /// The sets' names as the picker last had them.
    listed: Vec<String>,
    /// The name of each set that has been loaded, by its id.
    loaded: HashMap<u64, String>,
    /// A run of failures is reported once.
    cannot_save: bool,
    cannot_store_sets: bool,
}

impl WebHost {
    pub fn new(browser: Browser) -> Self {
        WebHost {
            store: Store::new(Storage(browser.clone())),
            sets: Sets::new(Storage(browser.clone())),
            browser,
            listed: Vec::new(),
            loaded: HashMap::new(),
            cannot_save: false,
            cannot_store_sets: false,
        }
    }

    /// The save to start from, and what the arcade must hear first.
    pub fn load(&mut self) -> (Option<Vec<u8>>, Vec<OwnedReply>) {
        let mut stored = None;
        let result = self.store.load().map(|save| stored = save);
        let mut replies = self.replies_about_the_store(result);
        replies.push(self.store.scores.ranking(None, None).into());
        (stored, replies)
    }

    /// The stored set that has this `id`, with the reply that gives its scores.
    pub fn find_set(&mut self, id: u64) -> Option<(LevelSet<Vec<u8>>, OwnedReply)> {
        let (name, set) = self.sets.names().into_iter().find_map(|name| {
            let set = LevelSet::new(self.sets.text(&name)?.as_bytes(), drop)
                .ok()?
                .copied();
            (set.id() == id).then_some((name, set))
        })?;
        self.loaded.insert(id, name);
        Some((set, self.scores_of(id, None)))
    }

    pub fn open_file(&mut self, name: &str, text: &str) -> Vec<OwnedReply> {
        if name.to_lowercase().ends_with(".board") {
            return OwnedReply::Board.after_text(text);
        }
        if let Err(why) = LevelSet::new(text.as_bytes(), drop) {
            return refusal(why);
        }
        let name = self
            .sets
            .add(name.strip_suffix(".txt").unwrap_or(name), text);
        // The player has just asked for this, so a failure is news.
        self.cannot_store_sets = false;
        let mut replies = self.choose(&name);
        replies.extend(self.store_sets());
        replies
    }

    fn choose(&mut self, name: &str) -> Vec<OwnedReply> {
        let Some(text) = self.sets.text(name) else {
            return refusal(GONE);
        };
        let id = match LevelSet::new(text.as_bytes(), drop) {
            Ok(set) => set.id(),
            Err(why) => return refusal(why),
        };
        self.loaded.insert(id, name.to_owned());
        let mut replies = OwnedReply::Set.after_text(&text);
        replies.push(self.scores_of(id, None));
        replies
    }

    fn list(&mut self, first: usize, count: usize, is_fresh: bool) -> OwnedReply {
        if is_fresh {
            self.listed = self.sets.names();
        }
        let mut list = SetList::of(self.listed.iter().map(String::as_str));
        let in_view = self.listed.iter().skip(first).take(count);
        (list.first, list.cards) = (first, in_view.map(|name| self.card(name)).collect());
        OwnedReply::Sets(list)
    }

    fn card(&self, name: &str) -> SetCard {
        let text = self.sets.text(name).unwrap_or_default();
        let mut card = match LevelSet::new(text.as_bytes(), drop) {
            Ok(set) => SetCard::of(name, set),
            Err(why) => return SetCard::faulty(name, why.to_string()),
        };
        let ranking = self.store.scores.ranking(Some(card.id), None);
        card.best = ranking.top().first().map_or(0, Record::score);
        card
    }

    fn scores_of(&self, id: u64, latest: Option<&Record>) -> OwnedReply {
        let ranking = self.store.scores.ranking(Some(id), latest);
        OwnedReply::SetScores {
            id,
            name: self.loaded.get(&id).cloned().unwrap_or_default(),
            top: ranking.top().iter().map(Record::to_string).collect(),
            place: ranking
                .place()
                .filter(|&place| place <= ranking.top().len()),
        }
    }

    fn record(&mut self, record: &Record, arcade: &Arcade) -> Vec<OwnedReply> {
        self.store.scores.add_finished(record);
        let result = self.store.save(snapshot(arcade), true);
        let failure = result.as_ref().err().map(ToString::to_string);
        let mut replies = self.replies_about_the_store(result);
        replies.push(self.store.scores.ranking(None, Some(record)).into());
        replies.extend(
            record
                .level_set()
                .map(|id| self.scores_of(id, Some(record))),
        );
        replies.extend(failure.map(OwnedReply::ScoreNotSaved));
        replies
    }

    fn replies_about_the_store(&mut self, result: Result<()>) -> Vec<OwnedReply> {
        let is_news = !mem::replace(&mut self.cannot_save, result.is_err());
        let failure = result.err().filter(|_| is_news);
        let set_aside = self.store.set_aside.take().map(OwnedReply::SaveSetAside);
        let failure = failure.map(|why| OwnedReply::CannotSave(why.to_string()));
        set_aside.into_iter().chain(failure).collect()
    }

    fn store_sets(&mut self) -> Option<OwnedReply> {
        let result = self.sets.store();
        match (
            mem::replace(&mut self.cannot_store_sets, result.is_err()),
            result,
        ) {
            (false, Err(why)) => Some(OwnedReply::DraftNotSaved(why.to_string())),
            (true, Ok(())) => Some(OwnedReply::DraftSaved),
            _ => None,
        }
    }
}

impl Host for WebHost {
    fn carry_out(&mut self, effect: Effect, arcade: &Arcade) -> Vec<OwnedReply> {
        match effect {
            Effect::Print(line) => self.browser.print(line),
            Effect::Play(sound) => self.browser.play(&notes(sound)),
            Effect::SaveBoard(board) => {
                self.browser.download(BOARD_FILE, &board.to_string());
                return vec![OwnedReply::BoardSaved];
            }
            Effect::RecordScore(record) => return self.record(&record, arcade),
            _ => {}
        }
        Vec::new()
    }

    fn save(&mut self, arcade: &Arcade) -> Vec<OwnedReply> {
        let result = self.store.save(snapshot(arcade), false);
        let mut replies = self.replies_about_the_store(result);
        replies.extend(self.store_sets());
        replies
    }

    fn serve(&mut self, request: SetRequest) -> Vec<OwnedReply> {
        let name_at = |place: usize| self.listed.get(place).cloned();
        match request {
            SetRequest::List {
                first,
                count,
                is_fresh,
            } => vec![self.list(first, count, is_fresh)],
            SetRequest::Play(place) => {
                name_at(place).map_or_else(|| refusal(GONE), |name| self.choose(&name))
            }
            SetRequest::Edit(place) => {
                let name = place.and_then(name_at);
                let (name, text) = self.sets.edit(name.as_deref());
                OwnedReply::Draft(name.to_owned()).after_text(text)
            }
            SetRequest::Write(text) => {
                let copied = self.sets.write_draft(text).map(OwnedReply::DraftCopied);
                copied.into_iter().chain(self.store_sets()).collect()
            }
            SetRequest::PlayDraft => {
                // It may have nothing to break any more, which is no fault in a draft.
                let is_playable = |text: &str| LevelSet::new(text.as_bytes(), drop).is_ok();
                let draft = self.sets.draft().filter(|(_, text)| is_playable(text));
                let name = draft.map(|(name, _)| name.to_owned());
                name.map_or_else(Vec::new, |name| self.choose(&name))
            }
            _ => Vec::new(),
        }
    }
}

pub fn snapshot(arcade: &Arcade) -> Vec<u8> {
    let mut space = [0; Save::LARGEST];
    let save = arcade.try_save(&mut space);
    save.expect("no save is larger").to_vec()
}

fn refusal(why: impl Display) -> Vec<OwnedReply> {
    vec![OwnedReply::FileRefused(why.to_string())]
}

fn notes(sound: Sound) -> Vec<f32> {
    let numbers = |note: Note| {
        let strength = f32::from(note.strength) / f32::from(Note::FULL_STRENGTH);
        [note.hertz.into(), f32::from(note.millis) / 1000.0, strength]
    };
    sound.notes().flat_map(numbers).collect()
}
