//! A disk in memory that fails, fills and loses power.

use crate::files::file_system::{FileSystem, LockedFile};
use anyhow::{Result, bail};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    rc::Rc,
};

pub struct State {
    pub files: HashMap<PathBuf, Vec<u8>>,
    locked: HashSet<PathBuf>,
    pub random: Xoshiro128PlusPlus,
    /// The chance that a step fails, and that the power goes in it.
    pub failure_rate: f64,
    pub cut_rate: f64,
    /// Files whose names start with this cannot be written.
    pub full_for: Option<&'static str>,
    pub is_off: bool,
}

#[derive(Clone)]
pub struct FaultyDisk(pub Rc<RefCell<State>>);

pub struct Lock(FaultyDisk, PathBuf);

impl FaultyDisk {
    pub fn new(seed: u64) -> Self {
        FaultyDisk(Rc::new(RefCell::new(State {
            files: HashMap::new(),
            locked: HashSet::new(),
            random: Xoshiro128PlusPlus::seed_from_u64(seed),
            failure_rate: 0.0,
            cut_rate: 0.0,
            full_for: None,
            is_off: false,
        })))
    }
}

impl State {
    fn step(&mut self) -> Result<()> {
        if self.is_off || self.random.random_bool(self.failure_rate) {
            bail!("input/output error");
        }
        Ok(())
    }

    /// Leaves `path` with what `contents` makes of the share that is written before the power goes.
    fn write(
        &mut self,
        path: &Path,
        contents: impl FnOnce(&Self, Option<f64>) -> Option<Vec<u8>>,
    ) -> Result<()> {
        self.step()?;
        let name = path.file_name().unwrap().to_string_lossy();
        if self.full_for.is_some_and(|start| name.starts_with(start)) {
            bail!("no space left");
        }
        self.is_off = self.random.random_bool(self.cut_rate);
        let share = self.is_off.then(|| self.random.random_range(0.0..1.2));
        let contents = contents(self, share);
        self.files
            .extend(contents.map(|bytes| (path.to_owned(), bytes)));
        if self.is_off {
            bail!("the power has gone");
        }
        Ok(())
    }
}

impl FileSystem for FaultyDisk {
    type Locked = Lock;

    fn read(&self, path: &Path, _: u64) -> Result<Option<Vec<u8>>> {
        let mut state = self.0.borrow_mut();
        state.step().map(|()| state.files.get(path).cloned())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let whole_or_nothing = |_: &State, share: Option<f64>| {
            share
                .is_none_or(|share| share > 0.6)
                .then(|| bytes.to_vec())
        };
        self.0.borrow_mut().write(path, whole_or_nothing)
    }

    fn rename(&self, from: &Path, _: &Path) -> Result<()> {
        panic!("{from:?} has been damaged")
    }

    fn lock(&self, path: &Path) -> Result<Lock> {
        let mut state = self.0.borrow_mut();
        state.step()?;
        if !state.files.contains_key(path) {
            state.write(path, |_, _| Some(Vec::new()))?;
        }
        assert!(
            state.locked.insert(path.to_owned()),
            "{path:?} would never come free"
        );
        Ok(Lock(self.clone(), path.to_owned()))
    }

    fn is_locked(&self, path: &Path) -> bool {
        self.0.borrow().locked.contains(path)
    }

    fn remove_unlocked(&self, _: &Path, prefix: &str) {
        let State { files, locked, .. } = &mut *self.0.borrow_mut();
        files.retain(|path, _| {
            locked.contains(path)
                || !path
                    .file_name()
                    .unwrap()
                    .to_string_lossy()
                    .starts_with(prefix)
        });
    }
}

impl LockedFile for Lock {
    fn read(&mut self, limit_mib: u64) -> Result<Vec<u8>> {
        Ok(self.0.read(&self.1, limit_mib)?.unwrap())
    }

    fn append(&mut self, length: u64, bytes: &[u8]) -> Result<()> {
        self.0.0.borrow_mut().write(&self.1, |state, share| {
            // Nothing could mend half a line that was added while the save could not be written.
            let line = bytes.trim_ascii();
            let is_owed = state.files.values().any(|file| {
                file.starts_with(b"Tricade") && file.windows(line.len()).any(|text| text == line)
            });
            let written = share.filter(|_| is_owed).map_or(bytes.len(), |share| {
                (share.min(1.0) * bytes.len() as f64) as usize
            });
            Some([&state.files[&self.1][..length as usize], &bytes[..written]].concat())
        })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.0.borrow_mut().locked.remove(&self.1);
    }
}
