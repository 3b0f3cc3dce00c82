use crate::{
    FUSE, level_set,
    support::{Picture, Player, run},
};
use std::fs;

/// Plays the recording where other games and scores are stored, and checks that they stay.
fn replay(recorder: &mut Player) -> Picture {
    recorder.finish();
    let recording = fs::read_to_string(recorder.path("game.script")).unwrap();
    assert!(recording.starts_with("recording\nedition 3\n"));
    assert!(!recording.contains(|c: char| c.is_control() && c != '\n'));

    let theirs: [(&str, &[u8]); 2] = [
        ("games.save", include_bytes!("../fixtures/version-1.save")),
        ("ranking.txt", b"Cy 99999\n"),
    ];
    let mut viewer = Player::with_files(&["--data-dir", "."], &theirs);
    viewer.play(&recording);
    let picture = viewer.picture();
    assert_eq!(viewer.finish(), "");
    assert_eq!(
        fs::read_dir(viewer.path("")).unwrap().count(),
        theirs.len() + 1,
        "only the shot is new"
    );
    theirs
        .iter()
        .for_each(|(name, bytes)| assert_eq!(fs::read(viewer.path(name)).unwrap(), *bytes));
    picture
}

#[test]
fn a_resumed_game_with_a_save_in_it_replays_to_the_same_pixels() {
    let mut player = Player::new(&["2048", "--data-dir", ".", "--seed", "3"]);
    player.play("key left; key up; key right");
    let mut player = player.reopen(&[
        "2048",
        "--data-dir",
        ".",
        "--screen",
        "240x240",
        "--record",
        "game.script",
    ]);
    player.play("pad down; move 99 99; hold pointer; move 150 99; release pointer; key s; wait 3");
    assert!(player.picture() == replay(&mut player));
}

#[test]
fn a_loaded_board_and_a_failed_save_replay_too() {
    let arguments = [
        "2048",
        "-i",
        "in",
        "-o",
        "nowhere/out",
        "--device",
        "board",
        "--record",
        "game.script",
    ];
    let mut player = Player::with_files(&arguments, &[("in", b"3 9  2 2 4  0 0 0  0 0 8")]);
    player.play("key left; key s");
    assert!(player.shows("Board not saved"));
    assert!(player.picture() == replay(&mut player));
}

#[test]
fn a_resumed_level_set_an_odd_name_and_the_ranking_replay_too() {
    let scores = "\x1b[2J\u{9b}\"x 9000\n".repeat(12);
    let files: [(&str, &[u8]); 2] = [
        ("set", &level_set(&[FUSE, FUSE])),
        ("ranking.txt", scores.as_bytes()),
    ];
    let mut player = Player::with_files(&["bricks", "--levels", "set", "--data-dir", "."], &files);
    player.play("key enter; type # é\u{a0},; key enter; key space; wait 90; key space");
    let mut player = player.reopen(&["--data-dir", ".", "--record", "game.script"]);
    player.play("key enter; key enter; blur; key r; key space; wait 90; key space");
    assert!(player.shows("13"));
    assert!(player.picture() == replay(&mut player));

    let mut player = player.reopen(&["bricks", "--data-dir", ".", "--record", "game.script"]);
    player.play("key enter; type  #\u{a0}\u{301}");
    assert!(player.picture() == replay(&mut player));
}

#[test]
fn a_recording_never_empties_the_file_that_is_being_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), "wait 1").unwrap();
    assert_eq!(
        run(folder.path(), &["--script", "a", "--record", "./a"], "").code,
        Some(2)
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("a")).unwrap(),
        "wait 1"
    );
}

#[test]
fn the_picker_a_dropped_set_and_the_editor_replay_where_there_are_no_sets() {
    let arguments = ["bricks", "--data-dir", ".", "--record", "game.script"];
    for commands in [
        "key esc; key enter; key up; key enter; key down",
        "type Bo; key enter; key space; wait 90; key space; key left",
        "key esc; key up; key up; key enter; key down; key enter; key space; key c; wait 9",
    ] {
        let mut player = Player::with_files(&arguments, &[("Zoë", &level_set(&[FUSE]))]);
        player.play(&format!("drop Zoë; {commands}"));
        assert!(player.picture() == replay(&mut player), "{commands}");
    }
}
