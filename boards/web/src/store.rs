//! One tab's view of the stored save, which it merges with whatever other tabs have stored.

use crate::{
    browser::Storage,
    scores::{self, Scores},
};
use anyhow::{Context, Result};
use base64::prelude::*;
use tricade::{Save, SaveError};

const KEY: &str = "save";

pub struct Store {
    storage: Storage,
    /// This tab's last save that was stored, which shows what it has changed since.
    last: Vec<u8>,
    /// Its latest save, if that could not be stored.
    unstored: Option<Vec<u8>>,
    /// Those that were last read, with the games that have ended here since.
    pub scores: Scores,
    /// Why the stored save was set aside, until that has been told.
    pub set_aside: Option<String>,
}

impl Store {
    pub fn new(storage: Storage) -> Self {
        Store {
            storage,
            last: Vec::new(),
            unstored: None,
            scores: Scores::default(),
            set_aside: None,
        }
    }

    /// What to start from. Play that could not be stored outlasts a restart of the session.
    pub fn load(&mut self) -> Result<Option<Vec<u8>>> {
        match &self.unstored {
            Some(save) => Ok(Some(save.clone())),
            None => Ok(Some(self.read()?).filter(|bytes| !bytes.is_empty())),
        }
    }

    /// `save` is what the arcade holds before the player has done anything.
    pub fn begin_from(&mut self, save: Vec<u8>) {
        if self.unstored.is_none() {
            self.last = save;
        }
    }

    /// It is written if it has changed, or if a game `has_ended`.
    pub fn save(&mut self, save: Vec<u8>, has_ended: bool) -> Result<()> {
        if save == self.last && !has_ended && self.unstored.is_none() {
            return Ok(());
        }
        let result = self.write(&save);
        match result {
            Ok(()) => (self.last, self.unstored) = (save, None),
            Err(_) => self.unstored = Some(save),
        }
        result
    }

    fn write(&mut self, save: &[u8]) -> Result<()> {
        let stored = self.read()?;
        let games = merge(save, &self.last, &stored, &[])?;
        // A brick game that this save pushes out is recorded as it stands, in case its tab is closed.
        let [before, after] = [&stored, &games].map(|it| Save::salvage(it).unfinished_game());
        let stays = after.as_ref().and_then(scores::id);
        if let Some(displaced) = before.filter(|it| scores::id(it) != stays && it.score() > 0) {
            self.scores.add_displaced(&displaced);
        }
        let whole = merge(&[], &[], &games, &serde_json::to_vec(&self.scores)?)?;
        self.storage.set(KEY, &BASE64_STANDARD.encode(whole))
    }

    /// A save that parses, or no bytes if there is none.
    fn read(&mut self) -> Result<Vec<u8>> {
        let Some(text) = self.storage.get(KEY)? else {
            return Ok(Vec::new());
        };
        let mut bytes = BASE64_STANDARD.decode(&text).unwrap_or_default();
        match Save::parse(&bytes) {
            Ok(_) => {}
            Err(newer @ SaveError::Newer) => return Err(newer.into()),
            Err(why) => bytes = self.salvage(&text, &bytes, why)?,
        }
        let mut scores = Scores::of(&Save::salvage(&bytes));
        scores.add_all(&self.scores);
        self.scores = scores;
        Ok(bytes)
    }

    /// Keeps the `text` as it is under another key, and goes on with the chunks of it that are good.
    fn salvage(&mut self, text: &str, bytes: &[u8], why: SaveError) -> Result<Vec<u8>> {
        let mut number = 1;
        let key = |number| format!("damaged-{number}");
        while self
            .storage
            .get(&key(number))?
            .is_some_and(|old| old != text)
        {
            number += 1;
        }
        self.storage.set(&key(number), text)?;
        let rest = Save::salvage(bytes);
        let good = merge(&[], &[], bytes, rest.note())?;
        self.storage.set(KEY, &BASE64_STANDARD.encode(&good))?;
        self.set_aside = Some(match rest.is_empty() {
            true => why.to_string(),
            false => Save::SALVAGED.to_owned(),
        });
        Ok(good)
    }
}

fn merge(ours: &[u8], before: &[u8], stored: &[u8], note: &[u8]) -> Result<Vec<u8>> {
    let mut space = vec![0; ours.len() + stored.len() + note.len() + Save::CAPACITY];
    let [ours, before, stored] = [ours, before, stored].map(Save::salvage);
    let merged = ours.merge(&before, &stored, note, &mut space);
    Ok(merged.context("the save is too large")?.to_vec())
}
