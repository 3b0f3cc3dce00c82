//! Which file a path means, however it is spelt.

use same_file::Handle;
use std::{
    fs,
    path::{self, Component, Path, PathBuf},
};

/// As Linux allows. With more, links go round in a circle.
const MOST_LINKS: u8 = 40;

/// The whole path with every link followed, even to a file or a folder that does not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    let whole = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    follow(PathBuf::new(), &whole, &mut { MOST_LINKS })
}

fn follow(mut place: PathBuf, path: &Path, links_left: &mut u8) -> PathBuf {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = place.pop(),
            name => place.push(name),
        }
        if *links_left > 0
            && let Ok(target) = fs::read_link(&place)
        {
            *links_left -= 1;
            place.pop();
            place = follow(place, &target, links_left);
        }
    }
    place
}

/// Whether writing to one would change the other. Devices and pipes hold nothing to lose.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.exists(), b.exists()) {
        (true, true) => {
            a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
        }
        _ => resolve(a) == resolve(b),
    }
}

/// Whether standard input is read from the file at `path`.
pub fn is_standard_input(path: &Path) -> bool {
    let both = || Some((Handle::stdin().ok()?, Handle::from_path(path).ok()?));
    path.is_file() && both().is_some_and(|(input, file)| input == file)
}
