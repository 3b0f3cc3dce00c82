//! A disk in memory that fails, fills and loses power.

use crate::host::{Files, check_size};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    rc::Rc,
};

pub struct State {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// The data folder. Nothing may be written outside it.
    pub folder: PathBuf,
    locked: BTreeSet<PathBuf>,
    pub random: Xoshiro128PlusPlus,
    /// The chance in a thousand that a step fails, and that the power goes in a write.
    pub failure_rate: u32,
    pub cut_rate: u32,
    /// Files whose names start with this cannot be written.
    pub full_for: Option<&'static str>,
    /// A lock that cannot be taken.
    pub broken_lock: Option<PathBuf>,
    pub is_off: bool,
}

#[derive(Clone)]
pub struct FaultyDisk(pub Rc<RefCell<State>>);

pub struct Lock(FaultyDisk, PathBuf);

impl FaultyDisk {
    pub fn new(seed: u64) -> Self {
        FaultyDisk(Rc::new(RefCell::new(State {
            files: BTreeMap::new(),
            folder: "/data".into(),
            locked: BTreeSet::new(),
            random: Xoshiro128PlusPlus::seed_from_u64(seed),
            failure_rate: 0,
            cut_rate: 0,
            full_for: None,
            broken_lock: None,
            is_off: false,
        })))
    }

    pub fn below(&self, count: usize) -> usize {
        self.0.borrow_mut().random.random_range(0..count)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.borrow().folder.join(name)
    }

    /// A file of the data folder, read with no fault.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.0.borrow().files.get(&self.path(name)).cloned()
    }

    pub fn move_folder(&self, to: &Path) {
        let State { files, folder, .. } = &mut *self.0.borrow_mut();
        let moved =
            |(path, bytes): (PathBuf, _)| (to.join(path.strip_prefix(&folder).unwrap()), bytes);
        *files = std::mem::take(files).into_iter().map(moved).collect();
        *folder = to.to_owned();
    }
}

impl State {
    fn step(&mut self) -> io::Result<()> {
        match self.is_off || self.random.random_ratio(self.failure_rate, 1000) {
            true => Err(io::Error::other("input/output error")),
            false => Ok(()),
        }
    }
}

impl Files for FaultyDisk {
    type Lock = Lock;

    fn read(&self, path: &Path, limit_mib: u64) -> io::Result<Option<Vec<u8>>> {
        let mut state = self.0.borrow_mut();
        state.step()?;
        let bytes = state.files.get(path).cloned();
        check_size(bytes.as_ref().map_or(0, Vec::len) as u64, limit_mib).map(|()| bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let state = &mut *self.0.borrow_mut();
        let name = path
            .strip_prefix(&state.folder)
            .expect("it writes outside the folder");
        assert!(
            !name.to_string_lossy().contains("damaged"),
            "the save has been damaged"
        );
        state.step()?;
        if state
            .full_for
            .is_some_and(|start| name.to_string_lossy().starts_with(start))
        {
            return Err(ErrorKind::StorageFull.into());
        }
        state.is_off = state.random.random_ratio(state.cut_rate, 1000);
        if !state.is_off || state.random.random_ratio(1, 2) {
            state.files.insert(path.to_owned(), bytes.to_vec());
        }
        match state.is_off {
            true => Err(io::Error::other("the power has gone")),
            false => Ok(()),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut state = self.0.borrow_mut();
        state.step().map(|()| drop(state.files.remove(path)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let state = self.0.borrow();
        let files = state
            .files
            .keys()
            .filter(|file| file.parent() == Some(folder));
        files.cloned().collect()
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        let mut state = self.0.borrow_mut();
        state.step()?;
        if state.broken_lock.as_deref() == Some(path) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        assert!(
            state.locked.insert(path.to_owned()),
            "{path:?} would never come free"
        );
        Ok(Lock(self.clone(), path.to_owned()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.0.borrow_mut().locked.remove(&self.1);
    }
}
