//! The data folder's save file, which several copies of the game may share.

use super::{disk, host_data::HostData, ranking};
use crate::console;
use anyhow::{Context, Result, anyhow};
use std::{
    fs::{self, File},
    path::{self, Path, PathBuf},
};
use tricade::{Ranking, Record, Save, SaveError};

const FILE_NAME: &str = "games.save";
const LIMIT_MIB: u64 = 16;

/// The file's contents. No other copy changes them while this is held.
struct Locked {
    _lock: Option<File>,
    bytes: Option<Vec<u8>>,
    data: HostData,
}

pub struct Store {
    path: PathBuf,
    /// This copy's own last save, which shows what it has changed since.
    last: Vec<u8>,
    level_set: Option<(u64, PathBuf)>,
    /// Why the file was set aside, until that has been told.
    pub set_aside: Option<String>,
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
        let mut locked = self.read(lock)?;
        let bytes = locked.bytes.clone();
        if locked.data.pay_debts() {
            // The games must resume even if this fails; a paid debt is never paid again.
            self.commit(&mut locked, None).ok();
        }
        Ok(bytes)
    }

    /// `save` is what the arcade holds before the player has done anything.
    pub fn begin_from(&mut self, save: &[u8]) {
        self.last = save.to_vec();
    }

    pub fn remember_level_set(&mut self, id: u64, file: &Path) {
        self.level_set = path::absolute(file).ok().map(|file| (id, file));
    }

    pub fn save(&mut self, save: &[u8]) -> Result<()> {
        if save == self.last {
            return Ok(());
        }
        let mut locked = self.hold()?;
        self.commit(&mut locked, Some(save))
    }

    /// Stores that the game has ended and that its line is owed, then adds the line, then clears
    /// the debt. So wherever a crash falls, the game is either still unfinished or recorded once.
    pub fn record(
        &mut self,
        save: &[u8],
        record: &Record,
        file: &Path,
    ) -> (Result<Ranking>, Result<()>) {
        let owing = self.hold().and_then(|mut locked| {
            locked.data.pay_debts();
            locked.data.owe(record, file)?;
            self.commit(&mut locked, Some(save)).map(|()| locked)
        });
        let ranking = ranking::append_record(file, record);
        let saved = owing.and_then(|mut locked| {
            if ranking.is_err() {
                return Ok(());
            }
            locked.data.clear_last_debt();
            self.commit(&mut locked, None)
        });
        (ranking, saved)
    }

    fn hold(&mut self) -> Result<Locked> {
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

    fn read(&mut self, lock: Option<File>) -> Result<Locked> {
        let mut locked = Locked {
            _lock: lock,
            bytes: None,
            data: HostData::default(),
        };
        let failed = || format!("cannot read {}", self.path.display());
        let Some(bytes) = disk::read_if_present(&self.path, LIMIT_MIB).with_context(failed)? else {
            return Ok(locked);
        };
        match Save::parse(&bytes).map(|save| HostData::of(&save)) {
            Ok(data) => (locked.bytes, locked.data) = (Some(bytes), data),
            Err(newer @ SaveError::Newer) => {
                return Err(
                    anyhow!(newer).context(format!("{} is left alone", self.path.display()))
                );
            }
            Err(why) => self.set_aside(&bytes, why, &mut locked)?,
        }
        Ok(locked)
    }

    /// Keeps the file as it is under another name, and goes on with the chunks of it that are good.
    fn set_aside(&mut self, bytes: &[u8], why: SaveError, locked: &mut Locked) -> Result<()> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        // An earlier try may have got as far as this copy.
        let is_usable =
            |name: &PathBuf| fs::symlink_metadata(name).is_err() || disk::holds(name, bytes);
        let aside = names.find(is_usable).unwrap_or_default();
        let (path, rest) = (self.path.display(), Save::salvage(bytes));
        let failed = || format!("{path}: {why}, and cannot be set aside");
        if rest.is_empty() {
            fs::rename(&self.path, &aside).with_context(failed)?;
            console::warn(format_args!("{path}: {why}; it is now {}", aside.display()));
            self.set_aside = Some(why.to_string());
            return Ok(());
        }
        let (nothing, mut space) = (Save::default(), vec![0; bytes.len() + Save::CAPACITY]);
        let good = nothing
            .merge(&nothing, &rest, rest.note(), &mut space)
            .with_context(failed)?;
        disk::replace(&aside, bytes)
            .and_then(|()| disk::replace(&self.path, good))
            .with_context(failed)?;
        console::warn(format_args!(
            "{path}: {}; the file as it was is now {}",
            Save::SALVAGED,
            aside.display()
        ));
        self.set_aside = Some(Save::SALVAGED.to_owned());
        (locked.bytes, locked.data) = (Some(good.to_vec()), HostData::of(&rest));
        Ok(())
    }

    /// Writes the data, and lays `save` over the stored games.
    fn commit(&mut self, locked: &mut Locked, save: Option<&[u8]>) -> Result<()> {
        if let Some((id, file)) = &self.level_set {
            locked.data.add_level_set(*id, file);
        }
        let data = serde_json::to_vec(&locked.data)?;
        let (ours, stored) = (
            save.unwrap_or_default(),
            locked.bytes.as_deref().unwrap_or_default(),
        );
        let mut space = vec![0; ours.len() + stored.len() + data.len() + 4];
        let [ours, before, stored] = [ours, &self.last, stored].map(parse_or_nothing);
        let merged = ours?
            .merge(&before?, &stored?, &data, &mut space)
            .context("the save is too large")?;
        disk::replace(&self.path, merged)?;
        locked.bytes = Some(merged.to_vec());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_load_although_a_paid_debt_cannot_be_written_off() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("ranking.txt");
        let mut data = HostData::default();
        data.owe(&Ranking::read(["Bo 5"], None, |_| {}).top()[0], &file)
            .unwrap();
        let (nothing, mut space) = (Save::default(), [0; 4096]);
        let save = nothing
            .merge(
                &nothing,
                &nothing,
                &serde_json::to_vec(&data).unwrap(),
                &mut space,
            )
            .unwrap();
        fs::write(folder.path().join(FILE_NAME), save).unwrap();

        let mut store = Store::in_folder(folder.path());
        // Makes every commit fail, as a full disk would.
        store.begin_from(b"no save");
        for _ in 0..2 {
            assert_eq!(store.load().unwrap().as_deref(), Some(save));
            assert_eq!(fs::read_to_string(&file).unwrap(), "Bo 5\n");
        }
    }
}
