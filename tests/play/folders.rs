//! Data folders that have been moved, that come from another system, or whose note cannot be read.

use crate::{FUSE, level_set, pick, support::Player};
use serde_json::{Value, json};
use std::fs;
use tricade::Save;

const SAVE: &[u8] = include_bytes!("../fixtures/release-2/data-1/games.save");
const MINE: &[u8] = include_bytes!("../fixtures/release-2/data-1/levels/Mine");
const STORED: [&str; 3] = ["bricks", "--data-dir", "."];
/// From the home page, with a game to continue.
const TO_THE_SETS_TEN: &str = r#"drop levels/Mine; key esc; click "Ranking"; key left"#;

fn note_of(save: &[u8]) -> Value {
    serde_json::from_slice(Save::parse(save).unwrap().note()).unwrap()
}

/// Release 2's data folder, with this `note` in its save.
fn with_note(note: &str) -> (Player, Vec<u8>) {
    let mut space = vec![0; 1 << 16];
    let save = Save::parse(SAVE)
        .unwrap()
        .with_note(note.as_bytes(), &mut space);
    let (mut player, save) = (Player::new(&[]), save.unwrap().to_vec());
    player.finish();
    fs::create_dir(player.path("levels")).unwrap();
    fs::write(player.path("levels/Mine"), MINE).unwrap();
    fs::write(player.path("games.save"), &save).unwrap();
    (player, save)
}

fn unix(path: &str) -> Value {
    json!({"Unix": path.as_bytes()})
}

fn windows(path: &str) -> Value {
    json!({"Windows": Vec::from_iter(path.encode_utf16())})
}

#[test]
fn a_moved_folder_continues_its_game_and_writes_nothing_to_its_old_place() {
    let arguments = ["bricks", "--name", "Bo", "--data-dir", "old"];
    let mut player = Player::with_files(&arguments, &[("Arch", &level_set(&[FUSE; 2]))]);
    player.state();
    fs::create_dir_all(player.path("old/ranking.txt")).unwrap();
    let win = "key space; wait 90";
    player.play(&format!(
        "drop Arch; key enter; {win}; key space; {win}; drop Arch; key 0; key enter; {win}"
    ));
    player.finish();
    fs::remove_dir(player.path("old/ranking.txt")).unwrap();
    fs::rename(player.path("old"), player.path("new")).unwrap();
    let note = note_of(&fs::read(player.path("new/games.save")).unwrap()).to_string();
    assert!(
        !note.contains("old") && note.contains("\"levels/Arch\""),
        "{note}"
    );

    let mut player = player.reopen(&["bricks", "--data-dir", "new"]);
    let state = player.play(&format!(
        "key enter; wait 30; key space; {win}; key space; key left"
    ));
    assert_eq!(
        pick(&state, ["set", "top_ten"]),
        json!(["Arch", [["Bo", 6120], ["Bo", 6120]]])
    );
    assert_eq!(player.finish(), "");
    assert_eq!(
        fs::read_to_string(player.path("new/ranking.txt")).unwrap(),
        "Bo 6120\n".repeat(2)
    );
    assert!(!player.path("old").exists());
}

#[test]
fn release_2s_folder_from_either_system_keeps_its_top_tens_and_pays_its_debts_here() {
    let old_place = tempfile::tempdir().unwrap();
    let there = old_place.path().to_str().unwrap();
    for (path, folder, separator) in [
        (unix as fn(&str) -> Value, there, "/"),
        (windows, r"C:\Users\Zoë\Tricade", r"\"),
    ] {
        let (mut note, ranking) = (
            note_of(SAVE),
            path(&[folder, "ranking.txt"].join(separator)),
        );
        note["level_sets"][0][1] = path(&[folder, "levels", "Mine"].join(separator));
        note["player"]["file"] = ranking.clone();
        note["owed"] = json!([
            {"game": 1, "file": ranking, "line": "Paid 5", "earlier": 0, "length": 0},
            {"file": ranking, "line": "Owed;, 7"},
            {"game": 2, "file": path(&[folder, "shared.txt"].join(separator)), "line": "Away 8", "earlier": 3},
        ]);
        note["displaced"] = json!([[{"game": 3, "file": ranking, "line": "Pushed 9"}, 77]]);
        let (player, _) = with_note(&note.to_string());
        fs::write(player.path("ranking.txt"), "Paid 5\n").unwrap();
        fs::write(player.path("games.running-004d"), "").unwrap();
        // It has been edited since, and so the game's own set is nowhere.
        fs::write(
            player.path("levels/Mine"),
            [MINE, &level_set(&[FUSE])].concat(),
        )
        .unwrap();

        let mut player = player.reopen(&STORED).reopen(&STORED);
        assert_eq!(
            player.play(TO_THE_SETS_TEN)["top_ten"],
            json!([["Set", 4650]])
        );
        assert_eq!(player.finish(), "");
        let lines = fs::read_to_string(player.path("ranking.txt")).unwrap();
        assert_eq!(lines, "Paid 5\nOwed;, 7\nAway 8\nPushed 9\n");
        assert!(!player.path("games.running-004d").exists());
        assert_eq!(fs::read_dir(there).unwrap().count(), 0);
    }
}

#[test]
fn release_2s_browser_storage_is_taken_in_once_and_is_set_aside_if_it_is_damaged() {
    let storage: Value =
        serde_json::from_slice(include_bytes!("../fixtures/release-2/browser.json")).unwrap();
    let whole = storage["tricade/save"].as_str().unwrap();
    let damaged = format!("{}AAAA", &whole[..whole.len() - 4]);
    for save in [whole, &damaged] {
        let mut player =
            Player::with_files(&["2048", "--data-dir", "."], &[("save", save.as_bytes())]);
        assert_eq!(player.shows("Old save set aside"), save != whole);
        assert_eq!(player.state()["grid"][0], json!([8, 2, 0, 2]));
        assert_eq!(
            [
                player.path("save").exists(),
                player.path("games.damaged-1").exists()
            ],
            [false, save != whole]
        );
        // As if it could not have been removed.
        fs::write(player.path("save"), save).unwrap();
        let ranking = player.reopen(&STORED).state()["ranking"].clone();
        assert_eq!(ranking, json!([["=Zoë,", 3060], ["Ann", 50]]));
    }
}

#[test]
fn a_note_that_cannot_be_read_is_set_aside_and_its_good_fields_are_kept() {
    let spoiled = |field: &str| {
        let mut note = note_of(SAVE);
        note[field] = json!("nonsense");
        note.to_string()
    };
    let ten = json!([["Set", 4650]]);
    for (note, expected) in [
        (spoiled("owed"), &ten),
        (spoiled("from_a_later_release"), &ten),
        (spoiled("set_tens"), &json!([])),
        (note_of(SAVE).to_string()[..40].to_owned(), &json!([])),
    ] {
        let (player, save) = with_note(&note);
        let mut player = player.reopen(&STORED);
        assert!(player.shows("Old save set aside"), "{note}");
        assert_eq!(&player.play(TO_THE_SETS_TEN)["top_ten"], expected);
        assert!(player.finish().contains("games.damaged-1"));
        assert_eq!(fs::read(player.path("games.damaged-1")).unwrap(), save);
        assert_eq!(player.reopen(&STORED).finish(), "", "it is reported once");
    }
}
