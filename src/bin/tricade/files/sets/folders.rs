//! Where level sets are looked for, and the list of those that are there.

use crate::files::{disk, place};
use anyhow::{Context, Result};
use directories::BaseDirs;
use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};
use tricade::script::SetList;

const OWN_FOLDER: &str = "levels";
/// Where LBreakout2 and LBreakoutHD keep a player's own sets, from the home folder.
const IN_HOME: [&str; 2] = [".lgames/lbreakout2-levels", ".lbreakouthd/levels"];
/// Where packages and builds from source put the sets that come with those games.
const PREFIXES: [&str; 4] = [
    "/usr/share/games",
    "/usr/share",
    "/usr/local/share/games",
    "/usr/local/share",
];
const IN_PREFIX: [&str; 2] = ["lbreakouthd/levels", "lbreakout2/levels"];

#[derive(Clone)]
pub struct SetFile {
    pub name: String,
    pub path: PathBuf,
}

impl SetFile {
    /// The format has no name for a whole set, so it is its file's.
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        SetFile {
            name: name.strip_suffix(".txt").unwrap_or(&name).to_owned(),
            path: path.to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Folders {
    /// In the data folder. It is the only one that sets are added to.
    own: Option<PathBuf>,
    others: Vec<PathBuf>,
}

impl Folders {
    pub fn new(data_dir: Option<&Path>, has_usual_ones: bool) -> Self {
        let home = BaseDirs::new().map(|places| places.home_dir().to_owned());
        let in_home = home
            .iter()
            .flat_map(|home| IN_HOME.map(|folder| home.join(folder)));
        Folders {
            own: data_dir.map(|folder| folder.join(OWN_FOLDER)),
            others: in_home
                .chain(installed())
                .filter(|_| has_usual_ones)
                .collect(),
        }
    }

    pub const fn has_own(&self) -> bool {
        self.own.is_some()
    }

    /// The place in the own folder for a file of the same name as `file`.
    pub fn own_namesake(&self, file: &Path) -> Option<PathBuf> {
        Some(self.own.as_ref()?.join(file.file_name()?))
    }

    /// For the screen. It goes into recordings, so it leaves out the home folder's name.
    pub fn own_in_words(&self) -> String {
        let Some(own) = self.own.as_deref().map(place::resolve) else {
            return format!("{OWN_FOLDER}, in the data folder");
        };
        let in_home = BaseDirs::new().and_then(|places| {
            Some(Path::new("~").join(own.strip_prefix(places.home_dir()).ok()?))
        });
        in_home.unwrap_or(own).display().to_string()
    }

    /// In the picker's order. No file is opened, so that a long list takes no longer than a short one.
    pub fn list(&self) -> Vec<SetFile> {
        let entries = self.all().flat_map(fs::read_dir).flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
        let mut sets: Vec<_> = files
            .map(|entry| SetFile::at(&entry.path()))
            .filter(|set| !set.name.starts_with('.'))
            .collect();
        sets.sort_by_cached_key(|set| (SetList::order(&set.name), set.name.clone()));
        // The two games come with many of the same sets.
        let namesakes: HashSet<_> = sets
            .windows(2)
            .filter(|pair| pair[0].name == pair[1].name)
            .map(|pair| pair[0].name.clone())
            .collect();
        let mut seen = HashSet::new();
        let size = |set: &SetFile| fs::metadata(&set.path).map(|about| about.len()).ok();
        sets.retain(|set| {
            !namesakes.contains(&set.name)
                || !is_installed(&set.path)
                || seen.insert((set.name.clone(), size(set)))
        });
        sets.truncate(SetList::LONGEST);
        sets
    }

    /// Whether the picker lists `file` already.
    pub fn holds(&self, file: &Path) -> bool {
        let whole = place::resolve(file);
        self.all()
            .any(|folder| whole.parent() == Some(&place::resolve(folder)))
    }

    /// Puts `bytes` in a new file of the own folder, called `name` or else that and a number. If a file of
    /// such a name has those very bytes and `may_share`, it is given instead.
    pub fn add(&self, name: &str, bytes: &[u8], may_share: bool) -> Result<SetFile> {
        let folder = self
            .own
            .as_deref()
            .context("there is no data folder for a copy")?;
        let add = || {
            fs::create_dir_all(folder)?;
            loop {
                let mut paths = candidates(folder, name);
                let is_alike = |path: &Path| {
                    may_share && path.is_file() && fs::read(path).is_ok_and(|there| there == bytes)
                };
                let path = paths
                    .find(|path| is_free(path) || is_alike(path))
                    .expect("numbers do not run out");
                // Another copy of the program may take the name first.
                if !is_free(&path) || disk::create(&path, bytes)? {
                    return io::Result::Ok(SetFile::at(&path));
                }
            }
        };
        add().with_context(|| format!("cannot add a set to {}", folder.display()))
    }

    /// The name that [`add`](Self::add) would give a new file now.
    pub fn free_name(&self, name: &str) -> String {
        let free = self
            .own
            .as_deref()
            .and_then(|folder| candidates(folder, name).find(|path| is_free(path)));
        free.map_or(name.to_owned(), |path| SetFile::at(&path).name)
    }

    fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.own.iter().chain(&self.others)
    }
}

/// Whether `file` belongs to a package, and so is not ours to change even where the system allows it.
pub fn is_installed(file: &Path) -> bool {
    installed().any(|folder| file.starts_with(folder))
}

fn installed() -> impl Iterator<Item = PathBuf> {
    PREFIXES
        .into_iter()
        .flat_map(|prefix| IN_PREFIX.map(|folder| Path::new(prefix).join(folder)))
}

fn candidates(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    // The picker would not list a hidden file, and a file system takes no name of any length.
    let name = Some(name.trim_start_matches('.'))
        .filter(|name| !name.is_empty())
        .unwrap_or("Levels");
    (1..).map(move |number| match number {
        1 => folder.join(format!("{name:.60}")),
        _ => folder.join(format!("{name:.60} {number}")),
    })
}

fn is_free(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err()
}
