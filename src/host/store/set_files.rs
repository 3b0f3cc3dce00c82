//! The level sets in files, for the picker and the editor, and the files that a player opens.

use super::{
    files::Files,
    folder::{Folder, whole},
    loaded_sets::LoadedSets,
    set_history::Origin,
    set_in_file::SetInFile,
    set_list,
    set_scores::SetScores,
    set_writer::{SetWriter, candidates, set_name},
};
use crate::host::{
    job::SetRequest,
    list::{SetCard, SetList},
    reply::OwnedReply,
    report::{Failure, SkipWarnings},
    sets::{Level, SetSource},
    text::{BOARD_LIMIT_MIB, read_board},
};
use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
    sync::Arc,
    vec,
};

const NEW_NAME: &str = "My levels";

type Replies = Result<Vec<OwnedReply>, Failure>;

#[derive(Default)]
pub struct SetFiles {
    pub scores: SetScores,
    pub loaded: LoadedSets,
    listed: Vec<PathBuf>,
    /// Of the listed sets that have been shown, by their places.
    cards: BTreeMap<usize, SetCard>,
    /// The set in the editor, with its file as it was opened.
    draft: Option<(SetSource, SetWriter)>,
    /// Other sets that could not be written. They can be played and edited meanwhile.
    waiting: Vec<SetWriter>,
}

impl SetFiles {
    pub fn serve(&mut self, request: SetRequest, folder: &Folder<impl Files>) -> Replies {
        let listed = |place: usize| self.listed.get(place).cloned();
        match request {
            SetRequest::List {
                first,
                count,
                is_fresh,
            } => Ok(vec![self.list(first, count, is_fresh, folder)]),
            SetRequest::Play(place) => {
                listed(place).map_or(Ok(Vec::new()), |file| self.play(&file, folder))
            }
            SetRequest::Edit(place) => self.edit(place.and_then(listed).as_deref(), folder),
            SetRequest::Write(levels) => {
                self.change_draft(&levels, folder);
                Ok(Vec::new())
            }
            SetRequest::PlayDraft => {
                let file = self.draft.as_ref().map(|(_, writer)| writer.path.clone());
                // It may have nothing to break any more, which is no fault in a draft.
                Ok(file
                    .and_then(|file| self.play(&file, folder).ok())
                    .unwrap_or_default())
            }
        }
    }

    /// A board is opened. Any other file must be a level set, which is added to the list and chosen.
    pub fn open(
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
        let bytes = bytes.map_or_else(|| self.read(file, limit_mib, folder), Ok)?;
        if is_a_board {
            let board = read_board(&bytes, folder.codec)
                .map_err(|cause| Failure::new("read", file, cause))?;
            return Ok(OwnedReply::Board.after_text(&board.to_string()));
        }
        let mut found = parse_aloud(file, &bytes, folder)?;
        if let Some(own) = own {
            let is_alike = |file: &Path| {
                self.read(file, limit_mib, folder)
                    .is_ok_and(|there| there == bytes)
            };
            let name = set_name(file);
            let place =
                candidates(&own, &name).find(|file| !self.is_taken(file, folder) || is_alike(file));
            found.path = place.expect("numbers do not run out");
            if !self.is_taken(&found.path, folder) {
                let mut writer = SetWriter::new(found.path.clone(), None);
                writer.unwritten = Some(bytes);
                self.waiting.push(writer);
                self.scores
                    .note(found.sighting(Origin::New, folder), folder);
            }
        }
        Ok(self.choose(found, folder))
    }

    /// Gives the replies that open the editor on `file`, which need not exist yet, or else on a new set.
    pub fn edit(&mut self, file: Option<&Path>, folder: &Folder<impl Files>) -> Replies {
        let left = self.draft.take().map(|(_, writer)| writer);
        self.waiting
            .extend(left.filter(|writer| writer.unwritten.is_some()));
        let is_new = file.is_none();
        let new = || {
            candidates(&folder.places.own_sets()?, NEW_NAME).find(|it| !self.is_taken(it, folder))
        };
        // A script without a data folder stores nothing.
        let Some(file) = file.map(PathBuf::from).or_else(new) else {
            return Ok(vec![OwnedReply::Draft(NEW_NAME.to_owned())]);
        };
        let waiting = self.waiting.iter().position(|writer| writer.path == file);
        let bytes = match waiting {
            Some(index) => self.waiting[index].unwritten.clone(),
            None if is_new => None,
            None => folder
                .read(&file, SetSource::LIMIT_MIB)
                .map_err(|it| it.during("edit"))?,
        };
        let known = bytes.as_deref().unwrap_or_default();
        let source = SetSource::read(known, folder.codec)
            .map_err(|cause| Failure::new("edit", &file, cause))?;
        if let Ok(found) = SetInFile::parse(&file, known, folder.codec, drop) {
            self.scores
                .note(found.sighting(Origin::Unknown, folder), folder);
        }
        let replies = OwnedReply::Draft(set_name(&file)).after_text(&source.text());
        let writer = waiting.map_or_else(
            || SetWriter::new(file, bytes),
            |index| self.waiting.remove(index),
        );
        self.draft = Some((source, writer));
        Ok(replies)
    }

    /// Notes that the set which was `found` is chosen for new games. Gives the ids that it had before.
    pub fn note_chosen(&mut self, found: SetInFile, folder: &Folder<impl Files>) -> Vec<u64> {
        let id = found.set.id();
        self.scores.tens.note_chosen(id);
        self.scores
            .note(found.sighting(Origin::Unknown, folder), folder);
        self.loaded.add(Some(set_name(&found.path)), found.set);
        let mut versions = self.scores.history.versions(id);
        versions.pop();
        versions
    }

    /// The set in the editor, once it has been begun: its name and its file's bytes.
    pub fn draft(&self) -> Option<(String, &[u8])> {
        let (_, writer) = self.draft.as_ref()?;
        Some((set_name(&writer.path), writer.bytes()?))
    }

    /// Each set that is in no file, with its name.
    pub fn unwritten(&self) -> impl Iterator<Item = (String, &[u8])> {
        let sets = self.writers();
        sets.filter_map(|writer| Some((set_name(&writer.path), writer.unwritten.as_deref()?)))
    }

    /// Writes what is unwritten. If the draft has had to go to a copy, `replies` tells of that.
    pub fn write(
        &mut self,
        replies: &mut Vec<OwnedReply>,
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        let mut result = Ok(());
        let draft = self.draft.iter_mut().map(|(_, writer)| (writer, true));
        for (writer, is_draft) in self
            .waiting
            .iter_mut()
            .map(|writer| (writer, false))
            .chain(draft)
        {
            let before = writer.path.clone();
            result = writer.write(folder).and(result);
            if writer.path != before {
                replies.extend(is_draft.then(|| OwnedReply::DraftCopied(set_name(&writer.path))));
                note_edit(writer, &before, &mut self.scores, folder);
            }
        }
        self.waiting.retain(|writer| writer.unwritten.is_some());
        result
    }

    fn change_draft(&mut self, levels: &[Arc<Level>], folder: &Folder<impl Files>) {
        if let Some((source, writer)) = &mut self.draft {
            let was_begun = writer.bytes().is_some();
            writer.unwritten = Some(source.with_levels(levels));
            // A new set may get the name of one that has been renamed or removed.
            if !was_begun {
                self.scores.vacate(&writer.path, folder);
            }
            note_edit(writer, &writer.path, &mut self.scores, folder);
        }
    }

    /// It reads only the sets whose cards are wanted.
    fn list(
        &mut self,
        first: usize,
        count: usize,
        is_fresh: bool,
        folder: &Folder<impl Files>,
    ) -> OwnedReply {
        if is_fresh {
            let unwritten = self.writers().filter(|writer| writer.unwritten.is_some());
            self.listed = set_list::list_sets(unwritten.map(|writer| writer.path.clone()), folder);
            self.cards.clear();
        }
        let names = Vec::from_iter(self.listed.iter().map(|file| set_name(file)));
        let mut list = SetList::of(names.iter().map(String::as_str));
        list.first = first;
        for (place, file) in self.listed.iter().enumerate().skip(first).take(count) {
            let card = self
                .cards
                .get(&place)
                .cloned()
                .unwrap_or_else(|| self.card(file, folder));
            self.cards.insert(place, card.clone());
            list.cards.push(card);
        }
        if self.listed.is_empty() {
            list.folder.clone_from(&folder.places.sets_in_words);
        }
        OwnedReply::Sets(list)
    }

    fn card(&self, file: &Path, folder: &Folder<impl Files>) -> SetCard {
        let bytes = self.read(file, SetSource::LIMIT_MIB, folder);
        let found = match bytes.and_then(|bytes| SetInFile::parse(file, &bytes, folder.codec, drop))
        {
            Ok(found) => found,
            Err(failure) => return SetCard::faulty(&set_name(file), failure.cause().to_owned()),
        };
        let SetScores { tens, history, .. } = &self.scores;
        let seen = found.sighting(Origin::Unknown, folder);
        let mut versions = history.versions_of(&seen, &|file| folder.lacks(file));
        let best = tens.ten(&versions).first().map_or(0, |line| line.2);
        versions.pop();
        SetCard {
            best,
            earlier: versions,
            ..SetCard::of(&set_name(file), &found.source, &found.set)
        }
    }

    fn play(&mut self, file: &Path, folder: &Folder<impl Files>) -> Replies {
        let found = parse_aloud(
            file,
            &self.read(file, SetSource::LIMIT_MIB, folder)?,
            folder,
        )?;
        Ok(self.choose(found, folder))
    }

    fn choose(&mut self, found: SetInFile, folder: &Folder<impl Files>) -> Vec<OwnedReply> {
        let (id, set) = (
            found.set.id(),
            OwnedReply::Set.after_text(&found.source.text()),
        );
        let earlier = Some(self.note_chosen(found, folder)).filter(|earlier| !earlier.is_empty());
        let earlier = earlier.map(|earlier| OwnedReply::EarlierSets { id, earlier });
        let scores = self.loaded.scores(id, None, &self.scores);
        earlier.into_iter().chain(set).chain([scores]).collect()
    }

    /// A set that is waiting to be written counts as its file.
    fn read(
        &self,
        file: &Path,
        limit_mib: u64,
        folder: &Folder<impl Files>,
    ) -> Result<Vec<u8>, Failure> {
        let unwritten = self
            .writers()
            .filter(|it| it.path == file)
            .find_map(|it| it.unwritten.clone());
        let bytes =
            unwritten.map_or_else(|| folder.read(file, limit_mib), |bytes| Ok(Some(bytes)))?;
        bytes.ok_or_else(|| Failure::of("read", file, &ErrorKind::NotFound.into()))
    }

    fn is_taken(&self, file: &Path, folder: &Folder<impl Files>) -> bool {
        folder.exists(file)
            || self
                .writers()
                .any(|it| it.path == file && it.unwritten.is_some())
    }

    fn writers(&self) -> impl Iterator<Item = &SetWriter> {
        self.waiting
            .iter()
            .chain(self.draft.iter().map(|(_, writer)| writer))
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

/// Notes that what `writer` has is a new version of the set that was in the file `before`.
fn note_edit(
    writer: &SetWriter,
    before: &Path,
    scores: &mut SetScores,
    folder: &Folder<impl Files>,
) {
    if scores.history.has(&folder.key(before))
        && let Ok(edited) = SetInFile::parse(
            &writer.path,
            writer.bytes().unwrap_or_default(),
            folder.codec,
            drop,
        )
    {
        let origin = match writer.path == before {
            true => Origin::Edited,
            false => Origin::CopyOf(folder.key(before)),
        };
        scores.note(edited.sighting(origin, folder), folder);
    }
}
