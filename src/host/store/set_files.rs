//! Answers the picker and the editor, and opens the files that a player drops.

use super::{
    files::Files,
    folder::{Folder, whole},
    loaded_sets::LoadedSets,
    open_sets::OpenSets,
    set_history::Origin,
    set_in_file::SetInFile,
    set_list::{ListedSets, find_sets},
    set_scores::SetScores,
    set_writer::{candidates, set_name},
};
use crate::host::{
    job::SetRequest,
    reply::OwnedReply,
    report::{Failure, SkipWarnings},
    sets::SetSource,
    text::{BOARD_LIMIT_MIB, read_board},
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
            SetRequest::Play(place) => match listed.files.get(place).cloned() {
                Some(file) => self.play(&file, folder),
                None => Ok(Vec::new()),
            },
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
        }
    }

    /// A board is opened. Any other file must be a level set, which is added to the list and chosen.
    pub fn open_file(
        &mut self,
        file: &Path,
        bytes: Option<Vec<u8>>,
        folder: &Folder<impl Files>,
    ) -> Replies {
        let is_a_board = file
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("board"));
        let limit_mib = if is_a_board {
            BOARD_LIMIT_MIB
        } else {
            SetSource::LIMIT_MIB
        };
        let is_listed =
            |place: PathBuf| bytes.is_none() && whole(file).parent() == Some(&whole(&place));
        let own = folder
            .places
            .own_sets()
            .filter(|_| !folder.places.set_folders().any(is_listed));
        let bytes = bytes.map_or_else(|| self.open.read(file, limit_mib, folder), Ok)?;
        if is_a_board {
            let board = read_board(&bytes, folder.codec)
                .map_err(|cause| Failure::new("read", file, cause))?;
            return Ok(OwnedReply::Board.after_text(&board.to_string()));
        }
        let mut found = parse_aloud(file, &bytes, folder)?;
        if let Some(own) = own {
            let is_alike = |file: &Path| {
                self.open
                    .read(file, limit_mib, folder)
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
        let read = |file: PathBuf| {
            let bytes = self.open.read(&file, SetSource::LIMIT_MIB, folder).ok()?;
            SetInFile::parse(&file, &bytes, folder.codec, drop).ok()
        };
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
