//! Files that other programs wrote. They are not ours to ship, so this suite needs `../shared/data`
//! and Debian's `lbreakouthd-data`, and fails without them.

pub mod support;

use serde_json::{Value, json};
use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};
use support::Player;
use tricade::{
    Arcade, Control, Device, GameId, Input, Key, LevelSet, Save, Screen, Setup,
    host::{Codec, SetSource},
};

const LEVEL_SETS: &str = "/usr/share/games/lbreakouthd/levels";

fn data(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data")
        .join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

fn load(board: &Path) -> Player {
    Player::new(&["2048", "-i", board.to_str().unwrap()])
}

fn course(name: &str) -> Player {
    load(&data(&format!("course-tester/{name}.in")))
}

fn cells(state: &Value) -> Vec<u64> {
    serde_json::from_value::<Vec<Vec<u64>>>(state["grid"].clone())
        .unwrap()
        .concat()
}

#[test]
fn each_move_gives_the_expected_grid_and_one_new_tile() {
    for way in ["up", "down", "left", "right"] {
        let expected =
            fs::read_to_string(data(&format!("course-tester/moveTest.{way}.grid"))).unwrap();
        let expected: Vec<u64> = expected
            .split_whitespace()
            .map(|cell| cell.parse().unwrap())
            .collect();
        let actual = cells(&course("moveTest").play(&format!("key {way}")));
        assert_eq!(actual.len(), expected.len());
        let differences: Vec<_> = expected
            .into_iter()
            .zip(actual)
            .filter(|(a, b)| a != b)
            .collect();
        assert!(
            matches!(differences[..], [(0, 2 | 4)]),
            "{way}: {differences:?}"
        );
    }
}

#[test]
fn only_the_expected_moves_are_possible() {
    let possible = |name| {
        ["up", "down", "left", "right"].map(|way| {
            let mut player = course(name);
            player.state()["grid"] != player.play(&format!("key {way}"))["grid"]
        })
    };
    assert_eq!(possible("canMoveTest1"), [false, true, false, true]);
    assert_eq!(possible("canMoveTest2"), [true; 4]);
}

#[test]
fn only_the_expected_game_is_over() {
    assert_eq!(
        ["gameOver0", "gameOver1"].map(|name| course(name).state()["over"].clone()),
        [true, false]
    );
}

#[test]
fn each_good_board_saves_back_unchanged_and_the_bad_one_is_refused() {
    let (bad, good): (Vec<_>, Vec<_>) = files_in(data("boards"))
        .into_iter()
        .partition(|file| file.ends_with("10-4x4-bad-tile.board"));
    assert_eq!((bad.len(), good.len()), (1, 19));
    for file in good {
        let mut player = load(&file);
        player.play("key s");
        let original = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        assert_eq!(
            fs::read_to_string(player.path("2048.board")).unwrap(),
            original,
            "{file:?}"
        );
    }
    let error = load(&bad[0]).finish();
    assert!(
        error.contains("bad-tile.board: line 5: ") && error.contains("`1111`"),
        "{error}"
    );
}

#[test]
fn the_real_ranking_shows_its_top_ten() {
    let text = fs::read_to_string(data("ranking/record.txt")).unwrap();
    let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
    let mut records: Vec<(&str, u64)> = pairs
        .map(|(name, score)| (name, score.parse().unwrap()))
        .collect();
    records.sort_by_key(|record| Reverse(record.1));

    let mut player = Player::with_files(
        &["bricks", "--ranking", "copy"],
        &[("copy", text.as_bytes())],
    );
    assert_eq!(player.state()["ranking"], json!(records[..10]));
    assert_eq!(player.finish(), "");
}

#[test]
fn every_packaged_level_set_loads_and_plays() {
    let sets = files_in(LEVEL_SETS);
    assert_eq!(sets.len(), 135);
    for set in sets {
        let mut player = Player::new(&[
            "bricks",
            "--name",
            "Bo",
            "--level",
            "0",
            "--levels",
            set.to_str().unwrap(),
        ]);
        assert_eq!(
            player.play("key space; wait 10")["status"],
            "playing",
            "{set:?}"
        );
    }
}

#[test]
fn every_packaged_level_is_played_and_saved_or_is_skipped() {
    let (mut played, mut skipped) = (0, 0);
    for file in files_in(LEVEL_SETS) {
        let levels = LevelSet::read(fs::read(&file).unwrap().leak(), |warning| {
            skipped += u32::from(warning.to_string().ends_with("nothing to break"))
        })
        .unwrap();
        for level in 0..=levels.last() {
            let (mut arcade, mut setup) = (
                Arcade::new(Screen::Wide, Device::Desktop, 1),
                Setup::default(),
            );
            (setup.name, setup.level, setup.lent_levels) = (Some("Bo"), Some(level), Some(levels));
            arcade.open(GameId::Bricks, &setup).unwrap();
            arcade.input(Input::Press(Control::Key(Key::Enter)));
            (0..120).for_each(|_| arcade.tick());
            let parsed = Save::parse(arcade.try_save(&mut [0; Save::LARGEST]).unwrap()).map(drop);
            assert_eq!(parsed, Ok(()), "{file:?}, level {level}");
            played += 1;
        }
    }
    assert_eq!(played + skipped, 3420);
}

#[test]
fn every_packaged_level_set_passes_through_the_editor_with_every_byte_kept() {
    for set in files_in(LEVEL_SETS) {
        // The editor is given a copy, so that no fault of ours can harm the package.
        let original = fs::read(&set).unwrap();
        let mut player = Player::with_files(&["edit", "set"], &[("set", &original)]);
        player.play("key space");
        let painted = fs::read(player.path("set")).unwrap();
        // Erasing a brick erases its drop too.
        let changes = original
            .iter()
            .zip(&painted)
            .filter(|(old, new)| old != new)
            .count();
        assert!(
            painted.len() == original.len() && (1..=2).contains(&changes),
            "{set:?}"
        );
        player.play("key +; key u; key u");
        assert!(fs::read(player.path("set")).unwrap() == original, "{set:?}");
    }
}

#[test]
fn the_packaged_sets_that_are_not_utf_8_keep_their_levels_and_their_accents() {
    // The detector takes the stray byte in `Nations` for the start of a character of GBK.
    for (name, word) in [("Fantaisie", "\nPelé\n"), ("Nations", "ologne\n")] {
        let bytes = fs::read(Path::new(LEVEL_SETS).join(name)).unwrap();
        let set = SetSource::read(&bytes, Codec::DETECTING)
            .and_then(|source| source.to_set(drop))
            .unwrap();
        assert_eq!(
            set.id(),
            LevelSet::read(&bytes, drop).unwrap().id(),
            "{name}"
        );
        assert!(str::from_utf8(set.text()).unwrap().contains(word), "{name}");
    }
}
