//! Where a desktop keeps things, and where it looks for level sets.

use super::same;
use directories::BaseDirs;
use std::path::{Path, PathBuf};
use tricade::host::Places;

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

/// If it `has_usual_sets`, the picker lists those of the other two games as well.
pub fn places(data: Option<&Path>, ranking: Option<&Path>, has_usual_sets: bool) -> Places {
    let home = BaseDirs::new().map(|places| places.home_dir().to_owned());
    let in_home = home
        .iter()
        .flat_map(|home| IN_HOME.map(|folder| home.join(folder)));
    let mut places = Places::default();
    (places.data, places.ranking) = (data.map(PathBuf::from), ranking.map(PathBuf::from));
    places.other_sets = in_home
        .chain(installed())
        .filter(|_| has_usual_sets)
        .collect();
    places.sets_in_words = match places.own_sets().as_deref().map(same::resolve) {
        // It goes into recordings, so it leaves out the home folder's name.
        Some(own) => {
            let in_home =
                home.and_then(|home| Some(Path::new("~").join(own.strip_prefix(home).ok()?)));
            in_home.unwrap_or(own).display().to_string()
        }
        None => "levels, in the data folder".to_owned(),
    };
    places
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
