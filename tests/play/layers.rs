//! Imports point one way, as `docs/architecture.md` says.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may name only those before it.
const LAYERS: [&str; 7] = [
    "engine", "games", "arcade", "port", "host", "script", "testing",
];

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Without its tests and its comments.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let code = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .filter(|_| !file.ends_with("tests.rs"));
    let lines = code.into_iter().flat_map(str::lines);
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The files in or at `path` whose code has a path through `module`.
fn naming(module: &str, path: &Path) -> Vec<PathBuf> {
    let names_it = |file: &PathBuf| {
        let code = code(file);
        let mut paths = code.split(|c: char| !c.is_alphanumeric() && !":_".contains(c));
        paths.any(|path| {
            path.split("::")
                .zip(path.split("::").skip(1))
                .any(|(name, _)| name == module)
        })
    };
    files_in(path).into_iter().filter(names_it).collect()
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
        for drawing in [
            "canvas", "color", "shapes", "theme", "widgets", "skin", "view",
        ] {
            assert_eq!(naming(drawing, &folder.join(rules)), [] as [PathBuf; 0]);
        }
    }
}

#[test]
fn only_the_themes_and_the_skins_name_a_colour_or_a_typeface() {
    let is_allowed = |file: &PathBuf| {
        let is_art = file.iter().any(|part| part == "theme" || part == "skin");
        is_art || file.ends_with("metrics.rs") || file.ends_with("test_picture.rs")
    };
    let mut found = 0;
    for layer in LAYERS.map(source) {
        let literals = files_in(&layer)
            .into_iter()
            .filter(|file| code(file).contains("rgb(0x"));
        let users = ["full", "mono", "faces"]
            .into_iter()
            .flat_map(|module| naming(module, &layer));
        for file in literals.chain(users) {
            assert!(is_allowed(&file), "{file:?}");
            found += 1;
        }
    }
    assert!(found > 0);
}
