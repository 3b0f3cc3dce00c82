//! The level sets on disk, for the picker and the editor, and the files that are dropped on the window.

mod draft_file;
mod folders;
mod tens;

pub use draft_file::DraftFile;
pub use folders::Folders;
pub use tens::{SetGame, SetTens};

use super::{
    input::{self, LEVELS_LIMIT_MIB},
    writer::{cause_of, report},
};
use crate::console;
use anyhow::{Context, Result, ensure};
use folders::SetFile;
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};
use tricade::{
    LevelSet, Record,
    script::{OwnedReply, SetCard, SetList, SetRequest},
};

/// For a set that is inline in a script.
const NAMELESS: &str = "Level set";

#[derive(Default)]
pub struct SetFiles {
    folders: Folders,
    listed: Vec<SetFile>,
    /// Of the listed sets that have been shown, by their places.
    cards: HashMap<usize, SetCard>,
    /// Where each set that has been loaded came from, by its id.
    pub loaded: HashMap<u64, PathBuf>,
    pub tens: SetTens,
    pub draft: Option<DraftFile>,
}

impl SetFiles {
    pub fn new(folders: Folders) -> Self {
        SetFiles {
            folders,
            ..SetFiles::default()
        }
    }

    pub fn serve(&mut self, request: SetRequest) -> Vec<OwnedReply> {
        let replies = match request {
            SetRequest::List {
                first,
                count,
                is_fresh,
            } => Ok(vec![self.list(first, count, is_fresh)]),
            SetRequest::Play(place) => self.path_at(place).and_then(|path| self.play(&path)),
            SetRequest::Edit(place) => self.edit(place),
            SetRequest::Write(text) => Ok(Vec::from_iter(
                self.draft
                    .as_mut()
                    .and_then(|draft| draft.write(text, &self.folders)),
            )),
            SetRequest::PlayDraft => {
                let file = self.draft.as_ref().and_then(DraftFile::file).cloned();
                // It may have nothing to break any more, which is no fault in a draft.
                Ok(file
                    .and_then(|file| self.play(&file.path).ok())
                    .unwrap_or_default())
            }
            _ => Ok(Vec::new()),
        };
        or_refusal(replies)
    }

    /// A board is opened. Any other file must be a level set, which is added to the list and chosen.
    pub fn take_dropped(&mut self, path: &Path) -> Vec<OwnedReply> {
        or_refusal(self.open_dropped(path))
    }

    /// The top ten of the set with this `id`, on which the `latest` game may just have ended.
    pub fn scores(&self, id: u64, latest: Option<&Record>) -> OwnedReply {
        OwnedReply::SetScores {
            id,
            name: self
                .loaded
                .get(&id)
                .map_or(NAMELESS.to_owned(), |path| SetFile::at(path).name),
            top: self
                .tens
                .ranking(id)
                .top()
                .iter()
                .map(Record::to_string)
                .collect(),
            place: latest
                .and_then(SetGame::of)
                .and_then(|game| self.tens.place(&game)),
        }
    }

    pub fn has_unwritten(&self) -> bool {
        self.draft.as_ref().is_some_and(DraftFile::has_unwritten)
    }

    pub fn retry(&mut self) -> Option<OwnedReply> {
        self.draft.as_mut()?.retry(&self.folders)
    }

    pub fn close_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            draft.close(&self.folders);
        }
    }

    /// It reads only the sets whose cards are wanted.
    fn list(&mut self, first: usize, count: usize, is_fresh: bool) -> OwnedReply {
        if is_fresh {
            (self.listed, self.cards) = (self.folders.list(), HashMap::new());
        }
        let mut list = SetList::of(self.listed.iter().map(|set| set.name.as_str()));
        list.first = first;
        for (place, file) in self.listed.iter().enumerate().skip(first).take(count) {
            let mut card = self
                .cards
                .entry(place)
                .or_insert_with(|| card_of(file))
                .clone();
            card.best = self
                .tens
                .ranking(card.id)
                .top()
                .first()
                .map_or(0, Record::score);
            list.cards.push(card);
        }
        if self.listed.is_empty() {
            list.folder = self.folders.own_in_words();
        }
        OwnedReply::Sets(list)
    }

    fn path_at(&self, place: usize) -> Result<PathBuf> {
        Ok(self
            .listed
            .get(place)
            .context("it is no longer listed")?
            .path
            .clone())
    }

    fn play(&mut self, path: &Path) -> Result<Vec<OwnedReply>> {
        check_is_a_file(path)?;
        Ok(self.choose(&input::read_levels(path)?, path))
    }

    fn choose(&mut self, set: &LevelSet<Vec<u8>>, path: &Path) -> Vec<OwnedReply> {
        self.loaded.insert(set.id(), path.to_owned());
        let mut replies = OwnedReply::Set.after_text(&String::from_utf8_lossy(set.text()));
        replies.push(self.scores(set.id(), None));
        replies
    }

    fn edit(&mut self, place: Option<usize>) -> Result<Vec<OwnedReply>> {
        self.close_draft();
        let (draft, replies) = match place {
            Some(place) => DraftFile::open(&self.path_at(place)?)?,
            None => DraftFile::new(&self.folders),
        };
        self.draft = Some(draft);
        Ok(replies)
    }

    fn open_dropped(&mut self, path: &Path) -> Result<Vec<OwnedReply>> {
        check_is_a_file(path)?;
        if path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("board"))
        {
            return Ok(OwnedReply::Board.after_text(&input::read_board(path)?.to_string()));
        }
        let set = input::read_levels(path)?;
        if !self.folders.has_own() || self.folders.holds(path) {
            return Ok(self.choose(&set, path));
        }
        let copy = self
            .folders
            .add(&SetFile::at(path).name, &fs::read(path)?, true);
        let mut replies = self.choose(&set, copy.as_ref().map_or(path, |copy| &copy.path));
        // It can be played all the same.
        replies.extend(
            copy.err()
                .map(|error| OwnedReply::DraftNotSaved(report(&error))),
        );
        Ok(replies)
    }
}

fn card_of(file: &SetFile) -> SetCard {
    let read = || {
        check_is_a_file(&file.path)?;
        let text = input::read_text(&file.path, LEVELS_LIMIT_MIB)?;
        anyhow::Ok(SetCard::of(
            &file.name,
            LevelSet::new(text.as_bytes(), drop)?,
        ))
    };
    read().unwrap_or_else(|error| SetCard::faulty(&file.name, cause_of(&error)))
}

/// Reading a pipe or a device might never end.
fn check_is_a_file(path: &Path) -> Result<()> {
    let check = || {
        ensure!(fs::metadata(path)?.is_file(), "it is not a file");
        Ok(())
    };
    check().with_context(|| format!("cannot read {}", path.display()))
}

/// The screen says so and play goes on, so it is only a warning.
fn or_refusal(replies: Result<Vec<OwnedReply>>) -> Vec<OwnedReply> {
    replies.unwrap_or_else(|error| {
        console::warn(format_args!("{error:#}"));
        vec![OwnedReply::FileRefused(cause_of(&error))]
    })
}
