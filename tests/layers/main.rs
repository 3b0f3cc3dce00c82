//! Imports point one way, as `docs/architecture.md` says.

mod imports;

use imports::Imports;
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Each may use only those before it.
const LAYERS: [&str; 8] = [
    "engine", "game", "arcade", "port", "games", "host", "script", "testing",
];
const GAMES: [&str; 3] = ["connect4", "twenty48", "bricks"];

fn library() -> Imports {
    imports::of_crate("src/lib.rs".as_ref())
}

/// Fails if a file in `users` uses one in `used`. Each is a file or a folder in `src`.
#[track_caller]
fn assert_apart(imports: &Imports, users: &str, used: &str) {
    let [users, used] = [users, used].map(|it| Path::new("src").join(it));
    assert!(users.exists() && used.exists(), "{users:?}, {used:?}");
    for (file, others) in imports.iter().filter(|it| it.0.starts_with(&users)) {
        let other = others.iter().find(|it| it.starts_with(&used));
        assert_eq!(other, None, "{file:?} uses it");
    }
}

/// Each group of files in which every one leads to every other, with its imports.
fn circles(imports: &Imports) -> BTreeSet<Imports> {
    let reach = |file: &PathBuf| {
        let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&imports[file]));
        while let Some(file) = next.pop() {
            if seen.insert(file.clone()) {
                next.extend(&imports[file]);
            }
        }
        seen
    };
    let reached = Imports::from_iter(imports.keys().map(|it| (it.clone(), reach(it))));
    let circle = |(file, others): (&PathBuf, &BTreeSet<PathBuf>)| {
        let leads_back = |other: &&PathBuf| reached[*other].contains(file);
        let group = BTreeSet::from_iter(others.iter().filter(leads_back).cloned());
        let inside = |it: &PathBuf| (it.clone(), &imports[it] & &group);
        Imports::from_iter(group.iter().map(inside))
    };
    let circles = reached.iter().map(circle);
    circles.filter(|it| !it.is_empty()).collect()
}

/// Each of the library's files in `folder`, without its tests.
fn texts(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new("src").join(folder);
    let files = library().into_keys().filter(|it| it.starts_with(&folder));
    let with_text = |file| {
        let text = fs::read_to_string(&file).unwrap();
        let end = text.find("#[cfg(test)]\nmod tests {");
        (file, text[..end.unwrap_or(text.len())].to_owned())
    };
    files.map(with_text).collect()
}

#[test]
fn no_file_leads_back_to_itself() {
    for root in ["src/bin/tricade/main.rs", "src/lib.rs"] {
        let circles = circles(&imports::of_crate(root.as_ref()));
        assert!(circles.is_empty(), "{circles:#?}");
    }
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_path_in_code() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A;"),
        ("a.rs", "use super::b; pub struct A(b::B);"),
        ("b.rs", "pub struct B; fn make() -> crate::A {}"),
        ("c.rs", "use crate::A;"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let circles = circles(&imports::of_crate(&folder.path().join("lib.rs")));
    let files = circles.iter().flat_map(Imports::keys);
    let names = Vec::from_iter(files.map(|it| it.file_name().unwrap()));
    assert_eq!(names, ["a.rs", "b.rs"]);
}

#[test]
fn no_layer_uses_a_later_one() {
    let imports = library();
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for later in &LAYERS[index + 1..] {
            assert_apart(&imports, layer, later);
        }
    }
}

#[test]
fn a_game_uses_neither_the_arcade_nor_another_game() {
    let (imports, games) = (library(), GAMES.map(|game| format!("games/{game}")));
    for game in &games {
        let others = games.iter().filter(|other| *other != game);
        for other in others.map(String::as_str).chain(["arcade", "port"]) {
            assert_apart(&imports, game, other);
        }
    }
}

#[test]
fn no_rules_draw() {
    let imports = library();
    for (game, rules, view) in [
        ("connect4", "rules.rs", "view"),
        ("twenty48", "rules.rs", "view.rs"),
        ("bricks", "rules", "view"),
    ] {
        let own = ["skin", view].map(|it| format!("games/{game}/{it}"));
        let shared = ["canvas", "color.rs", "shapes", "skin", "theme", "widgets"];
        for drawing in shared.map(|it| format!("engine/{it}")).iter().chain(&own) {
            assert_apart(&imports, &format!("games/{game}/{rules}"), drawing);
        }
    }
}

#[test]
fn the_layers_under_the_games_never_speak_of_them() {
    let words = [
        "brick",
        "level set",
        "medal",
        "tile",
        "grid",
        "2048",
        "connect four",
    ];
    // The old formats know their chunks by their order, so that file has to list the tags.
    let is_checked = |file: &Path| !file.ends_with("save/migrate.rs");
    for (file, text) in LAYERS[..4].iter().flat_map(|layer| texts(layer)) {
        let text = text.to_lowercase();
        let word = words.iter().find(|word| text.contains(**word));
        assert_eq!(word.filter(|_| is_checked(&file)), None, "in {file:?}");
    }
}

#[test]
fn only_the_editions_own_files_tell_one_from_another() {
    // A script's header gives a recording that names no edition the first.
    let is_allowed = |file: &Path| file.ends_with("edition.rs") || file.ends_with("header.rs");
    let names = ["Edition::First", "Edition::Second", "Edition::Third"];
    let mut asking = texts("");
    asking.retain(|(_, text)| names.iter().any(|name| text.contains(name)));
    let files = Vec::from_iter(asking.iter().map(|it| it.0.as_path()));
    assert!(
        files.len() > GAMES.len() && files.iter().copied().all(is_allowed),
        "{files:?}"
    );
}

#[test]
fn only_the_themes_and_the_skins_name_a_colour_or_a_typeface() {
    let is_allowed = |file: &Path| {
        let is_art = file.iter().any(|part| part == "theme" || part == "skin");
        is_art || file.ends_with("metrics.rs") || file.ends_with("test_picture.rs")
    };
    let mut found = 0;
    for (file, text) in texts("") {
        let code = Vec::from_iter(text.lines().filter(|it| !it.trim_start().starts_with("//")));
        let has = |word| code.iter().any(|line| line.contains(word));
        if ["rgb(0x", "full::", "mono::", "faces::"]
            .into_iter()
            .any(has)
        {
            assert!(is_allowed(&file), "{file:?}");
            found += 1;
        }
    }
    assert!(found > 0);
}
