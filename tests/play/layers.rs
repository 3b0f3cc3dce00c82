//! Imports point one way, as `docs/architecture.md` says.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may name only those before it.
const LAYERS: [&str; 5] = ["engine", "games", "arcade", "port", "script"];

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The files in or at `path` whose code, tests and comments aside, has a path through `module`.
fn naming(module: &str, path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| naming(module, &entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let mut paths =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !":_".contains(c)));
    let names_it = paths.any(|path| {
        path.split("::")
            .zip(path.split("::").skip(1))
            .any(|(name, _)| name == module)
    });
    Vec::from_iter((names_it && !path.ends_with("tests.rs")).then(|| path.to_owned()))
}

#[test]
fn no_layer_names_a_later_one() {
    assert!(
        !naming("engine", &source("games")).is_empty(),
        "imports are found"
    );
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for later in &LAYERS[index + 1..] {
            assert_eq!(naming(later, &source(layer)), [] as [PathBuf; 0], "{later}");
        }
    }
}

#[test]
fn no_game_names_another_and_no_rules_draw() {
    let games = [
        ("connect4", "rules.rs"),
        ("twenty48", "rules.rs"),
        ("bricks", "rules"),
    ];
    for (game, rules) in games {
        let folder = source("games").join(game);
        for (other, _) in games.into_iter().filter(|&(other, _)| other != game) {
            assert_eq!(naming(other, &folder), [] as [PathBuf; 0]);
        }
        for drawing in ["canvas", "color", "shapes", "widgets", "view"] {
            assert_eq!(naming(drawing, &folder.join(rules)), [] as [PathBuf; 0]);
        }
    }
}
