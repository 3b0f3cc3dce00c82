//! What a session asks of its store.

use super::sets::Level;
use crate::game::Record;
use std::{path::PathBuf, prelude::rust_2024::*, sync::Arc};

/// Work for a [`Store`](super::Store), which must get each in the order that they were made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Job {
    /// The arcade has taken up a stored save, at its start or later.
    Begin {
        /// The save that it has taken up.
        stored: Vec<u8>,
        /// What it would save now, against which its later saves show what was played.
        save: Vec<u8>,
    },
    /// Store this save, and tell of what other copies have stored.
    Save(Vec<u8>),
    /// As `Save`, with a brick game that has ended in it.
    Record(Record, Vec<u8>),
    /// For the picker or the editor.
    Sets(SetRequest),
    /// Open a board, add a level set and choose it, or merge a zip of a data folder, whichever the file holds.
    /// It is read unless its bytes are given.
    Open(PathBuf, Option<Vec<u8>>),
    /// Hand out a zip of the data folder.
    Export,
}

impl Job {
    /// Whether doing the `next` job leaves nothing of this one, so that a slow disk need not do both.
    pub const fn is_outdated_by(&self, next: &Job) -> bool {
        use SetRequest::{List, Write};
        matches!(
            (self, next),
            (Job::Sets(Write(_)), Job::Sets(Write(_)))
                | (
                    Job::Sets(List {
                        is_fresh: false,
                        ..
                    }),
                    Job::Sets(List { .. })
                )
        )
    }
}

/// What the picker or the editor needs. A place counts from 0, in the last list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum SetRequest {
    /// A part of the list of sets.
    List {
        /// The place of the first card that is wanted.
        first: usize,
        /// How many are wanted.
        count: usize,
        /// Whether to look in the folders again first.
        is_fresh: bool,
    },
    /// The set at this place, with its scores.
    Play(usize),
    /// The set at this place, or else a new one, for the editor.
    Edit(Option<usize>),
    /// Make these the levels of the set that is being edited.
    Write(Vec<Arc<Level>>),
    /// As `Play`, for the set that has been edited.
    PlayDraft,
    /// Hand out the file of the set at this place, or else of the one that is being edited.
    Download(Option<usize>),
    /// Give the set at this place another name.
    Rename(usize, String),
    /// Delete the file of the set at this place.
    Remove(usize),
}
