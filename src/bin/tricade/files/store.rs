//! The data folder's save file, which several copies of the game may share.

use super::{disk, ranking};
use crate::console;
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::{
    ffi::OsString,
    fs::{self, File},
    io::ErrorKind,
    path::{self, Path, PathBuf},
};
use tricade::{Ranking, Record, Save, SaveError};

const FILE_NAME: &str = "games.save";
const LIMIT_MIB: u64 = 16;
const MOST_LEVEL_SETS: usize = 16;

/// What the desktop stores beside the games, in the same stroke.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Note {
    /// Games that have ended and may not be in their ranking file yet.
    owed: Vec<Owed>,
    /// Where each level set was last loaded from, by its hash, the latest last.
    level_sets: Vec<(u64, OsString)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Owed {
    file: OsString,
    line: String,
    /// How many equal lines the file had before, which shows whether this one has been added.
    earlier: usize,
}

/// The file's contents. No other copy changes them while this is held.
struct Held {
    _lock: Option<File>,
    bytes: Option<Vec<u8>>,
    note: Note,
}

pub struct Store {
    path: PathBuf,
    /// This copy's own last save, which shows what it has changed since.
    last: Vec<u8>,
    level_set: Option<(u64, OsString)>,
    /// Why the file was set aside, until that has been told.
    pub set_aside: Option<SaveError>,
}

impl Store {
    pub fn in_folder(folder: &Path) -> Self {
        Store {
            path: folder.join(FILE_NAME),
            last: Vec::new(),
            level_set: None,
            set_aside: None,
        }
    }

    /// Gives a save that parses, if there is one. It also finishes what a crash left undone.
    pub fn load(&mut self) -> Result<Option<Vec<u8>>> {
        // A folder that cannot be locked may still be read.
        let lock = self.path.exists().then(|| self.lock().ok()).flatten();
        let mut held = self.read(lock)?;
        let bytes = held.bytes.clone();
        if pay_debts(&mut held.note) {
            self.commit(&mut held, None)?;
        }
        Ok(bytes)
    }

    /// `save` is what the arcade holds before the player has done anything.
    pub fn begin_from(&mut self, save: &[u8]) {
        self.last = save.to_vec();
    }

    pub fn remember_level_set(&mut self, id: u64, file: &Path) {
        self.level_set = path::absolute(file).ok().map(|file| (id, file.into()));
    }

    pub fn find_level_set(save: &Save, id: u64) -> Option<PathBuf> {
        let known = note_of(save)
            .level_sets
            .into_iter()
            .rfind(|set| set.0 == id);
        known.map(|(_, file)| file.into())
    }

    pub fn save(&mut self, save: &[u8]) -> Result<()> {
        if save == self.last {
            return Ok(());
        }
        let mut held = self.hold()?;
        self.commit(&mut held, Some(save))
    }

    /// Stores that the game has ended and that its line is owed, then adds the line, then clears
    /// the debt. So wherever a crash falls, the game is either still unfinished or recorded once.
    pub fn record(
        &mut self,
        save: &[u8],
        record: &Record,
        file: &Path,
    ) -> (Result<Ranking>, Result<()>) {
        let owing = self.hold().and_then(|mut held| {
            pay_debts(&mut held.note);
            let (file, line) = (path::absolute(file)?, record.to_string());
            let unpaid = held
                .note
                .owed
                .iter()
                .filter(|owed| owed.line == line)
                .count();
            let earlier = ranking::count(&file, &line).unwrap_or(0) + unpaid;
            held.note.owed.push(Owed {
                file: file.into(),
                line,
                earlier,
            });
            self.commit(&mut held, Some(save)).map(|()| held)
        });
        let ranking = ranking::append_record(file, record);
        let saved = owing.and_then(|mut held| {
            if ranking.is_err() {
                return Ok(());
            }
            held.note.owed.pop();
            self.commit(&mut held, None)
        });
        (ranking, saved)
    }

    fn hold(&mut self) -> Result<Held> {
        let lock = self
            .lock()
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        self.read(Some(lock))
    }

    /// On a file of its own, since the save file is replaced and a lock would not follow it.
    fn lock(&self) -> Result<File> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        disk::remove_leftovers(&self.path);
        Ok(lock)
    }

    fn read(&mut self, lock: Option<File>) -> Result<Held> {
        let mut held = Held {
            _lock: lock,
            bytes: None,
            note: Note::default(),
        };
        let failed = || format!("cannot read {}", self.path.display());
        let bytes = match File::open(&self.path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(held);
            }
            file => {
                disk::read_limited(&file.with_context(failed)?, LIMIT_MIB).with_context(failed)?
            }
        };
        match Save::parse(&bytes).map(|save| note_of(&save)) {
            Ok(note) => (held.bytes, held.note) = (Some(bytes), note),
            Err(newer @ SaveError::Newer) => {
                return Err(
                    anyhow!(newer).context(format!("{} is left alone", self.path.display()))
                );
            }
            Err(why) => self.move_aside(why)?,
        }
        Ok(held)
    }

    fn move_aside(&mut self, why: SaveError) -> Result<()> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        let aside = names
            .find(|name| fs::symlink_metadata(name).is_err())
            .unwrap_or_default();
        let path = self.path.display();
        fs::rename(&self.path, &aside)
            .with_context(|| format!("{path}: {why}, and cannot be set aside"))?;
        console::warn(format_args!("{path}: {why}; it is now {}", aside.display()));
        self.set_aside = Some(why);
        Ok(())
    }

    /// Writes the note, and lays `save` over the stored games.
    fn commit(&mut self, held: &mut Held, save: Option<&[u8]>) -> Result<()> {
        if let Some(set) = &self.level_set {
            let sets = &mut held.note.level_sets;
            sets.retain(|known| known.0 != set.0);
            sets.push(set.clone());
            sets.drain(..sets.len().saturating_sub(MOST_LEVEL_SETS));
        }
        let note = serde_json::to_vec(&held.note)?;
        let (ours, stored) = (
            save.unwrap_or_default(),
            held.bytes.as_deref().unwrap_or_default(),
        );
        let mut space = vec![0; ours.len() + stored.len() + note.len()];
        let [ours, before, stored] = [ours, &self.last, stored].map(parse_or_nothing);
        let merged = ours?
            .merge(&before?, &stored?, &note, &mut space)
            .context("the save is too large")?;
        disk::replace(&self.path, merged)?;
        held.bytes = Some(merged.to_vec());
        if let Some(save) = save {
            self.last = save.to_vec();
        }
        Ok(())
    }
}

fn parse_or_nothing(bytes: &[u8]) -> Result<Save<'_>, SaveError> {
    if bytes.is_empty() {
        Ok(Save::default())
    } else {
        Save::parse(bytes)
    }
}

/// A board's save has none.
fn note_of(save: &Save) -> Note {
    serde_json::from_slice(save.note()).unwrap_or_default()
}

/// Adds the lines that are missing from their files, and says whether any debt was cleared.
fn pay_debts(note: &mut Note) -> bool {
    let before = note.owed.len();
    note.owed.retain(
        |Owed {
             file,
             line,
             earlier,
         }| {
            let file = Path::new(file);
            let pay = |count| {
                if count > *earlier {
                    Ok(())
                } else {
                    ranking::append_line(file, line).map(drop)
                }
            };
            ranking::count(file, line)
                .and_then(pay)
                .inspect_err(|error| console::warn(format_args!("{error:#}")))
                .is_err()
        },
    );
    note.owed.len() < before
}
