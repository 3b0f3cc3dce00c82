//! Answers the picker and the editor, and adds the sets that a player opens.

use super::{
    files::Files,
    folder::{Folder, whole},
    loaded_sets::LoadedSets,
    open_sets::OpenSets,
    set_history::Origin,
    set_in_file::SetInFile,
    set_list::{ListedSets, find_sets},
    set_scores::SetScores,
    set_upkeep,
    set_writer::{candidates, set_name},
};
use crate::host::{
    job::SetRequest,
    reply::OwnedReply,
    report::{Failure, SkipWarnings},
    sets::SetSource,
};
use std::{
    path::{Path, PathBuf},
    prelude::rust_2024::*,
    vec,
};

type Replies = Result<Vec<OwnedReply>, Failure>;

#[derive(Default)]
pub struct SetFiles {
    pub scores: SetScores,
    pub loaded: LoadedSets,
    pub open: OpenSets,
    listed: ListedSets,
}

impl SetFiles {
    pub fn serve(&mut self, request: SetRequest, folder: &Folder<impl Files>) -> Replies {
        let SetFiles {
            scores,
            open,
            listed,
            ..
        } = self;
        match request {
            SetRequest::List {
                first,
                count,
                is_fresh,
            } => {
                if is_fresh {
                    *listed = ListedSets::find(open, folder);
                }
                let part = listed.part(first..first.saturating_add(count), open, scores, folder);
                Ok(vec![OwnedReply::Sets(part)])
            }
            SetRequest::Play(place) => self.with_file(place, |sets, file| sets.play(file, folder)),
            SetRequest::Edit(place) => {
                let file = place.and_then(|place| listed.files.get(place));
                open.edit(file.map(PathBuf::as_path), scores, folder)
            }
            SetRequest::Write(levels) => {
                open.change_draft(&levels, scores, folder);
                Ok(Vec::new())
            }
            SetRequest::PlayDraft => {
                // It may have nothing to break any more, which is no fault in a draft.
                let played = open
                    .draft_file()
                    .and_then(|file| self.play(&file, folder).ok());
                Ok(played.unwrap_or_default())
            }
            SetRequest::Download(None) => {
                let draft = open.draft().map(|(name, bytes)| (name, bytes.to_vec()));
                Ok(Vec::from_iter(
                    draft.map(|(name, bytes)| OwnedReply::Download { name, bytes }),
                ))
            }
            SetRequest::Download(Some(place)) => self.with_file(place, |sets, file| {
                let bytes = sets.open.read(file, SetSource::LIMIT_MIB, folder)?;
                Ok(vec![OwnedReply::Download {
                    name: set_name(file),
                    bytes,
                }])
            }),
            SetRequest::Rename(place, name) => self
                .with_file(place, |sets, file| sets.rename(file, &name, folder))
                .or_else(not_changed),
            SetRequest::Remove(place) => self
                .with_file(place, |sets, file| {
                    let id = set_upkeep::remove(file, &mut sets.open, folder)?;
                    Ok(vec![OwnedReply::SetRemoved(id)])
                })
                .or_else(not_changed),
        }
    }

    /// Does `work` with the file at this `place` in the list, if there is one.
    fn with_file(
        &mut self,
        place: usize,
        work: impl FnOnce(&mut Self, &Path) -> Replies,
    ) -> Replies {
        let file = self.listed.files.get(place).cloned();
        file.map_or(Ok(Vec::new()), |file| work(self, &file))
    }

    fn rename(&mut self, file: &Path, name: &str, folder: &Folder<impl Files>) -> Replies {
        let new = set_upkeep::rename(file, name, &mut self.open, folder)?;
        self.listed = ListedSets::find(&self.open, folder);
        let place = self.listed.files.iter().position(|it| *it == new);
        let mut replies = vec![OwnedReply::SetRenamed(place.unwrap_or(0))];
        if let Ok(found) = self.open.read_set(&new, folder) {
            let id = found.set.id();
            self.scores
                .note(found.sighting(Origin::Unknown, folder), folder);
            if self.loaded.has(id) {
                self.load(found);
                replies.extend(
                    (self.loaded.shown == Some(id))
                        .then(|| self.loaded.scores(id, None, &self.scores)),
                );
            }
        }
        Ok(replies)
    }

    /// Adds the set in `file` to the list, and chooses it. If it `is_given` as bytes, it is in no folder yet.
    pub fn add(
        &mut self,
        file: &Path,
        bytes: Vec<u8>,
        is_given: bool,
        folder: &Folder<impl Files>,
    ) -> Replies {
        let is_listed = |place: PathBuf| !is_given && whole(file).parent() == Some(&whole(&place));
        let own = folder
            .places
            .own_sets()
            .filter(|_| !folder.places.set_folders().any(is_listed));
        let mut found = parse_aloud(file, &bytes, folder)?;
        if let Some(own) = own {
            let is_alike = |file: &Path| {
                self.open
                    .read(file, SetSource::LIMIT_MIB, folder)
                    .is_ok_and(|there| there == bytes)
            };
            let name = set_name(file);
            let place = candidates(&own, &name)
                .find(|file| !self.open.is_taken(file, folder) || is_alike(file));
            found.path = place.expect("numbers do not run out");
            if !self.open.is_taken(&found.path, folder) {
                self.open.add(found.path.clone(), bytes);
                self.scores
                    .note(found.sighting(Origin::New, folder), folder);
            }
        }
        Ok(self.choose(found, folder))
    }

    /// Notes that the set which was `found` is chosen for new games. Gives the ids that it had before.
    pub fn note_chosen(&mut self, found: SetInFile, folder: &Folder<impl Files>) -> Vec<u64> {
        self.note(&found, folder);
        self.load(found)
    }

    fn note(&mut self, found: &SetInFile, folder: &Folder<impl Files>) {
        self.scores.tens.note_chosen(found.set.id());
        self.scores
            .note(found.sighting(Origin::Unknown, folder), folder);
    }

    /// Gives the ids that it had before.
    fn load(&mut self, found: SetInFile) -> Vec<u64> {
        let mut versions = self.scores.history.versions(found.set.id());
        self.loaded.add(Some(set_name(&found.path)), found.set);
        versions.pop();
        versions
    }

    /// The replies that choose the set which had this `id` in the last run. It may have been edited or renamed since.
    pub fn choose_again(
        &mut self,
        id: u64,
        folder: &Folder<impl Files>,
    ) -> Option<Vec<OwnedReply>> {
        let read = |file: PathBuf| self.open.read_set(&file, folder).ok();
        let known = self
            .scores
            .history
            .files_of(id)
            .find_map(|file| read(folder.path(file)));
        let listed = || {
            find_sets(folder)
                .into_iter()
                .filter_map(read)
                .find(|it| it.set.id() == id)
        };
        let found = known.or_else(listed)?;
        // A file with the same levels may be a mere copy, which must not pass for the set in its history.
        if found.set.id() != id {
            self.note(&found, folder);
        }
        Some(self.hand_over(found, OwnedReply::ChosenSet))
    }

    fn play(&mut self, file: &Path, folder: &Folder<impl Files>) -> Replies {
        let found = parse_aloud(
            file,
            &self.open.read(file, SetSource::LIMIT_MIB, folder)?,
            folder,
        )?;
        Ok(self.choose(found, folder))
    }

    fn choose(&mut self, found: SetInFile, folder: &Folder<impl Files>) -> Vec<OwnedReply> {
        self.note(&found, folder);
        self.hand_over(found, OwnedReply::Set)
    }

    /// The set's text with this `reply`, and its scores.
    fn hand_over(&mut self, found: SetInFile, reply: OwnedReply) -> Vec<OwnedReply> {
        let (id, set) = (found.set.id(), reply.after_text(&found.source.text()));
        let earlier = Some(self.load(found)).filter(|earlier| !earlier.is_empty());
        let earlier = earlier.map(|earlier| OwnedReply::EarlierSets { id, earlier });
        let scores = self.loaded.scores(id, None, &self.scores);
        earlier.into_iter().chain(set).chain([scores]).collect()
    }
}

fn not_changed(failure: Failure) -> Replies {
    Ok(vec![OwnedReply::SetNotChanged(failure.for_the_screen())])
}

/// Warns of all that the set leaves out.
pub fn parse_aloud(
    file: &Path,
    bytes: &[u8],
    folder: &Folder<impl Files>,
) -> Result<SetInFile, Failure> {
    let mut warnings = SkipWarnings::new(file.display(), folder.log);
    SetInFile::parse(file, bytes, folder.codec, |warning| {
        warnings.skip(warning.line(), warning.what())
    })
}
