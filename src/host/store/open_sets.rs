//! The set in the editor, and any other that is in memory because it could not be written yet.

use super::{
    files::Files,
    folder::Folder,
    set_history::Origin,
    set_in_file::SetInFile,
    set_scores::SetScores,
    set_writer::{SetWriter, candidates, set_name},
};
use crate::host::{
    reply::OwnedReply,
    report::Failure,
    sets::{Level, SetSource},
};
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
    sync::Arc,
    vec,
};

const NEW_NAME: &str = "My levels";

#[derive(Default)]
pub struct OpenSets {
    /// The set in the editor, with its file as it was opened.
    draft: Option<(SetSource, SetWriter)>,
    /// Other sets that are to be written. They can be played and edited meanwhile.
    waiting: Vec<SetWriter>,
}

impl OpenSets {
    /// The next `write` makes a new `file` of these `bytes`.
    pub fn add(&mut self, file: PathBuf, bytes: Vec<u8>) {
        let mut writer = SetWriter::new(file, None);
        writer.unwritten = Some(bytes);
        self.waiting.push(writer);
    }

    /// The set in `file`, with no warnings of what it leaves out.
    pub fn read_set(&self, file: &Path, folder: &Folder<impl Files>) -> Result<SetInFile, Failure> {
        let bytes = self.read(file, SetSource::LIMIT_MIB, folder)?;
        SetInFile::parse(file, &bytes, folder.codec, drop)
    }

    /// Whatever waits for `file` is never written.
    pub fn forget(&mut self, file: &Path) {
        self.waiting.retain(|writer| writer.path != file);
        self.draft.take_if(|(_, writer)| writer.path == file);
    }

    pub fn draft_file(&self) -> Option<PathBuf> {
        self.draft.as_ref().map(|(_, writer)| writer.path.clone())
    }

    pub fn unwritten_files(&self) -> impl Iterator<Item = PathBuf> {
        let unwritten = self.writers().filter(|writer| writer.unwritten.is_some());
        unwritten.map(|writer| writer.path.clone())
    }

    /// Gives the replies that open the editor on `file`, which need not exist yet, or else on a new set.
    pub fn edit(
        &mut self,
        file: Option<&Path>,
        scores: &mut SetScores,
        folder: &Folder<impl Files>,
    ) -> Result<Vec<OwnedReply>, Failure> {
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
            scores.note(found.sighting(Origin::Unknown, folder), folder);
        }
        let replies = OwnedReply::Draft(set_name(&file)).after_text(&source.text());
        let writer = waiting.map_or_else(
            || SetWriter::new(file, bytes),
            |index| self.waiting.remove(index),
        );
        self.draft = Some((source, writer));
        Ok(replies)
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
        scores: &mut SetScores,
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
                note_edit(writer, &before, scores, folder);
            }
        }
        self.waiting.retain(|writer| writer.unwritten.is_some());
        result
    }

    pub fn change_draft(
        &mut self,
        levels: &[Arc<Level>],
        scores: &mut SetScores,
        folder: &Folder<impl Files>,
    ) {
        if let Some((source, writer)) = &mut self.draft {
            let was_begun = writer.bytes().is_some();
            writer.unwritten = Some(source.with_levels(levels));
            // A new set may get the name of one that has been renamed or removed.
            if !was_begun {
                scores.vacate(&writer.path, folder);
            }
            note_edit(writer, &writer.path, scores, folder);
        }
    }

    /// A set that is waiting to be written counts as its file.
    pub fn read(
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

    pub fn is_taken(&self, file: &Path, folder: &Folder<impl Files>) -> bool {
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
