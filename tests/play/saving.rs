use crate::{FUSE, level_set, pick, support::Player};
use serde_json::json;
use std::fs;

const MOVES: &str = "key left; key up; key right; key down; key left; key up; key right; key down";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').chain(["--data-dir", "."]).collect()
}

fn open(line: &str) -> Player {
    Player::with_files(&words(line), &[("set", &level_set(&[FUSE, FUSE, FUSE]))])
}

fn again(player: Player, line: &str) -> Player {
    player.reopen(&words(line))
}

fn ranking_file(player: &Player) -> String {
    fs::read_to_string(player.path("ranking.txt")).unwrap_or_default()
}

#[test]
fn connect_four_resumes_with_its_size_mode_selection_and_undo() {
    let mut player = open("connect4 --size 14");
    let first = player.state()["board"].clone();
    let fields = ["board", "player", "selection", "bonus"];
    let left = pick(
        &player.play(
            "key !; pad right; pad right; pad a; pad left; pad left; pad a; pad right; pad a",
        ),
        fields,
    );
    let mut player = again(player, "connect4 --seed 9");
    assert_eq!(pick(&player.state(), fields), left);
    assert_eq!(player.play("key u")["board"], first);
}

#[test]
fn a_2048_game_resumes_with_its_size_its_best_and_its_next_tiles() {
    let mut unbroken = Player::new(&["2048", "-s", "5"]);
    unbroken.play(MOVES);
    let mut player = open("2048 -s 5");
    player.play(MOVES);
    let fields = ["grid", "score", "best"];
    assert_eq!(
        pick(&again(player, "2048 --seed 9").play(MOVES), fields),
        pick(&unbroken.play(MOVES), fields)
    );
}

#[test]
fn bricks_resumes_paused_with_the_last_name() {
    let mut player = open("bricks --name Zoë --level 3");
    let fields = ["level", "balls", "bricks", "score", "seconds_left"];
    let left = pick(&player.play("key space; wait 70"), fields);
    let mut player = again(player, "bricks");
    assert_eq!(
        pick(&player.state(), ["page", "name"]),
        json!(["home", "Zoë"])
    );
    let state = player.play("key enter; wait 30");
    assert_eq!(
        (pick(&state, fields), &state["status"]),
        (left, &json!("paused"))
    );
}

#[cfg(unix)]
#[test]
fn a_signal_saves_a_script_that_is_waiting_for_its_next_line() {
    for signal in ["INT", "TERM"] {
        let mut player = open("2048");
        let grid = player.play(MOVES)["grid"].clone();
        player.signal(signal);
        assert_eq!(again(player, "2048").state()["grid"], grid);
    }
}

#[test]
fn a_game_set_up_by_flags_replaces_the_unfinished_one_only_at_its_first_move() {
    const WARNING: &str = "Your first move replaces the unfinished game";
    let block_to_the_left = "pad right; pad right; pad a; pad left; pad left; pad a";
    for (set_up, play, resume, field) in [
        ("connect4 --size 8", block_to_the_left, "", "board"),
        ("2048 -s 4", MOVES, "", "grid"),
        (
            "bricks --name Bo --level 0",
            "key space; wait 90",
            "key enter",
            "balls",
        ),
    ] {
        let plain = set_up.split(' ').next().unwrap();
        let mut player = open(&format!("{set_up} --seed 1"));
        assert!(!player.shows(WARNING));
        let unfinished = player.play(&format!("{play}; {play}"))[field].clone();

        let mut player = again(player, set_up);
        player.play("key esc; key esc; wait 9");
        assert!(player.shows(WARNING));
        let mut player = again(player, plain);
        assert_eq!(player.play(resume)[field], unfinished, "{set_up}");

        let mut player = again(player, set_up);
        let new = player.play(play)[field].clone();
        assert!(!player.shows(WARNING) && new != unfinished);
        assert_eq!(again(player, plain).play(resume)[field], new, "{set_up}");
    }
}

#[test]
fn a_replaced_brick_game_is_recorded_once_at_the_serve() {
    const COURT: &str = "bricks --name Bo --level 0 --levels set";
    let mut player = open(COURT);
    player.play("key space; wait 90");
    let mut player = again(player, COURT);
    assert_eq!(player.state()["ranking"], json!([]));
    player.play("key space; key r; key space");
    let mut player = again(player, "bricks");
    assert_eq!(
        (player.state()["ranking"].clone(), ranking_file(&player)),
        (json!([["Bo", 3060]]), "Bo 3060\n".into())
    );
}

#[test]
fn each_level_of_each_set_keeps_its_best_however_many_there_are() {
    let best = |player: &mut Player| {
        let text = player.state()["text"].clone();
        let mut texts = text.as_array().unwrap().iter();
        texts.find(|text| *text == "Best");
        texts.next().unwrap().clone()
    };
    let mut player = Player::with_files(
        &words("bricks --name Bo --level 0 --levels set"),
        &[("set", &level_set(&[FUSE; 25]))],
    );
    player.play(&"key space; wait 90; key space; ".repeat(25));
    for (flags, expected) in [
        ("--level 1 --levels set", "6120"),
        ("--level 24 --levels set", "76500"),
        ("--level 1", "0"),
    ] {
        player = again(player, &format!("bricks --name Bo {flags}"));
        assert_eq!(best(&mut player), expected);
    }
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let fixture: [(&str, &[u8]); 1] =
        [("games.save", include_bytes!("../fixtures/version-1.save"))];
    let mut player = Player::with_files(&words("connect4"), &fixture);
    assert_eq!(
        pick(&player.state(), ["board", "selection", "bonus"]),
        json!(["GBGGBBGBGBGB", 2, true])
    );
    let next = "key esc; key up; key enter; key down; key enter";
    assert_eq!(
        pick(&player.play(next), ["grid", "score", "best"]),
        json!([[[0, 0, 0], [2, 0, 0], [4, 2, 4]], 4, 4])
    );
    let state = player.play(&format!("{next}; key enter"));
    assert_eq!(
        pick(&state, ["name", "level", "score", "bricks", "balls"]),
        json!(["Zoë", 2, 3650, 31, [{"x": 212, "y": 191, "fire": false}, {"x": 211, "y": 191, "fire": false}]])
    );
    assert_eq!(player.finish(), "");
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let fixture: [(&str, &[u8]); 1] =
        [("games.save", include_bytes!("../fixtures/version-2.save"))];
    let mut player = Player::with_files(&words("connect4"), &fixture);
    assert_eq!(
        pick(
            &player.state(),
            ["board", "opponent", "puzzle", "sound", "reduced_motion"]
        ),
        json!(["BGBBGGBBGG", "perfect", true, false, true])
    );
    let next = "key esc; key up; key enter; key down; key enter";
    assert_eq!(
        pick(&player.play(next), ["grid", "score", "best"]),
        json!([
            [[0, 2, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [0, 4, 8, 4]],
            24,
            24
        ])
    );
    assert_eq!(
        pick(&player.play("type uuu"), ["grid", "score"]),
        json!([[[2, 8, 0, 0], [2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]], 16])
    );
    let state = player.play(&format!("{next}; key enter"));
    assert_eq!(
        pick(&state, ["name", "level", "score", "bricks"]),
        json!(["Zoë", 3, 100, 64])
    );
    assert_eq!(player.finish(), "");
}

#[test]
fn a_version_1_save_is_whole_after_it_has_been_written_again() {
    let fixture: [(&str, &[u8]); 1] =
        [("games.save", include_bytes!("../fixtures/version-1.save"))];
    let mut player = Player::with_files(&words("connect4"), &fixture);
    player.play("key o");
    let mut player = again(player, "2048");
    assert_eq!(fs::read(player.path("games.save")).unwrap()[7], 3);
    assert_eq!(
        player.play("key u")["grid"],
        json!([[0, 0, 0], [2, 0, 0], [4, 2, 4]])
    );
    assert_eq!(again(player, "bricks").play("key enter")["score"], 3650);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported_and_never_overwritten() {
    let files: [(&str, &[u8]); 2] = [("games.save", b"second"), ("games.damaged-1", b"first")];
    let mut player = Player::with_files(&words("2048"), &files);
    assert!(player.shows("Old save set aside"));
    let grid = player.play(MOVES)["grid"].clone();
    assert!(
        player
            .finish()
            .contains("the saved data is damaged; the file as it was is now")
    );
    let aside = ["games.damaged-1", "games.damaged-2"]
        .map(|name| fs::read_to_string(player.path(name)).unwrap());
    assert_eq!(aside, ["first", "second"]);
    assert_eq!(again(player, "2048").state()["grid"], grid);
}

#[test]
fn a_newer_file_is_left_alone_and_the_ranking_still_grows() {
    let body = b"Tricade\xFF from the future";
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body);
    let newer = [&body[..], &checksum.to_le_bytes()].concat();
    let files: [(&str, &[u8]); 2] = [("games.save", &newer), ("set", &level_set(&[FUSE]))];
    let mut player = Player::with_files(&words("bricks --name Bo --level 0 --levels set"), &files);
    assert!(player.shows("Cannot save"));
    player.play("key space; wait 90");
    assert_eq!(player.finish().matches("from a newer Tricade").count(), 1);
    assert_eq!(
        (
            fs::read(player.path("games.save")).unwrap(),
            ranking_file(&player)
        ),
        (newer, "Bo 3060\n".into())
    );
}

#[test]
fn where_nothing_can_be_written_the_game_goes_on_and_says_so_once() {
    let files: [(&str, &[u8]); 2] = [("file", b""), ("set", &level_set(&[FUSE; 3]))];
    let arguments = [
        "bricks",
        "--name",
        "Bo",
        "--level",
        "0",
        "--levels",
        "set",
        "--data-dir",
        "file/data",
    ];
    let mut player = Player::with_files(&arguments, &files);
    player.play("key space; wait 90");
    assert!(player.shows("Cannot save"));
    assert!(player.shows("games.save: a file stands where its folder should be"));
    let state = player.play("key space; key space; wait 400");
    assert_eq!(pick(&state, ["score", "unsaved"]), json!([6120, true]));
    assert!(!player.shows("Cannot save"));
    assert_eq!(
        player
            .finish()
            .matches("error: cannot write file/data/games.save")
            .count(),
        1
    );
}

#[test]
fn the_mark_of_a_failing_save_goes_when_the_save_works_again() {
    let mut player = Player::with_files(&["2048", "--data-dir", "file/data"], &[("file", b"")]);
    assert_eq!(
        player.play(&format!("{MOVES}; blur; wait 600"))["unsaved"],
        true
    );
    fs::remove_file(player.path("file")).unwrap();
    let state = player.play("key left; blur");
    assert_eq!(state["unsaved"], false);
    assert_eq!(
        player.reopen(&["2048", "--data-dir", "file/data"]).state()["grid"],
        state["grid"]
    );
}

#[test]
fn a_score_that_could_not_be_added_is_added_by_the_next_run() {
    let mut player = open("bricks --name Bo --level 2 --levels set");
    player.state();
    fs::create_dir(player.path("ranking.txt")).unwrap();
    player.play("key space; wait 90");
    player.finish();
    fs::remove_dir(player.path("ranking.txt")).unwrap();
    for _ in 0..2 {
        player = again(player, "bricks");
        assert_eq!(player.state()["ranking"], json!([["Bo", 3060]]));
    }
}

#[test]
fn the_version_3_fixture_opens_whole() {
    let fixture: [(&str, &[u8]); 1] =
        [("games.save", include_bytes!("../fixtures/version-3.save"))];
    let mut player = Player::with_files(&words("connect4"), &fixture);
    assert_eq!(
        pick(
            &player.state(),
            ["board", "opponent", "puzzle", "sound", "reduced_motion"]
        ),
        json!(["BGBBGGBBGG", "perfect", true, false, true])
    );
    let next = "key esc; key up; key enter; key down; key enter";
    assert_eq!(
        pick(&player.play(next), ["grid", "score", "best"]),
        json!([
            [[0, 4, 8, 4], [0, 0, 0, 4], [0, 0, 0, 4], [0, 0, 2, 0]],
            32,
            32
        ])
    );
    assert_eq!(player.play("type uuu")["score"], 24);
    let state = player.play(&format!("{next}; key enter"));
    assert_eq!(
        pick(&state, ["name", "level", "score", "bricks"]),
        json!(["Zoë", 0, 150, 43])
    );
    assert_eq!(player.finish(), "");
}

#[test]
fn the_fixture_of_2048s_chunk_2_and_bricks_chunk_3_opens_whole() {
    let bytes = include_bytes!("../fixtures/version-3-chunks-2-and-3.save");
    let mut player = Player::with_files(&words("2048"), &[("games.save", bytes)]);
    assert_eq!(
        pick(&player.state(), ["grid", "score", "best"]),
        json!([
            [[0, 0, 0, 0], [2, 0, 0, 0], [0, 0, 4, 8], [0, 2, 2, 2]],
            16,
            12
        ])
    );
    player.play("type uu");
    assert!(player.shows("Autoplayed"));
    player.play("key u");
    assert!(!player.shows("Autoplayed"));
    assert_eq!(
        pick(
            &again(player, "bricks").play("key enter"),
            ["name", "score", "lives", "bricks"]
        ),
        json!(["Zoë", 50, 2, 45])
    );
}

#[test]
fn the_fixture_of_the_settings_chunk_2_opens_whole() {
    let bytes = include_bytes!("../fixtures/version-3-settings-2.save");
    let mut player = Player::with_files(&["--data-dir", "."], &[("games.save", bytes)]);
    assert_eq!(
        pick(&player.state(), ["sound", "reduced_motion", "whole_steps"]),
        json!([true, true, true])
    );
}

#[test]
fn a_damaged_chunk_is_set_aside_and_the_other_games_go_on() {
    let mut bytes = include_bytes!("../fixtures/version-3.save").to_vec();
    let tag = bytes.windows(4).position(|tag| tag == b"2048").unwrap();
    bytes[tag + 20] ^= 1;
    let mut player = Player::with_files(&words("connect4"), &[("games.save", &bytes)]);
    assert!(player.shows("a part of it was unusable, and the rest is kept"));
    assert_eq!(player.state()["board"], "BGBBGGBBGG");
    assert!(player.finish().contains("games.damaged-1"));
    assert_eq!(fs::read(player.path("games.damaged-1")).unwrap(), bytes);

    let mut player = again(player, "2048");
    assert_eq!(pick(&player.state(), ["score", "best"]), json!([0, 32]));
    assert_eq!(player.finish(), "", "it is reported once");
    assert_eq!(again(player, "bricks").play("key enter")["score"], 150);
}

/// Serves and waits until the score has just passed `score`, and gives it.
fn play_past(player: &mut Player, score: u64) -> u64 {
    let mut scores = (0..2000).map(|_| player.play("key space")["score"].as_u64().unwrap());
    scores.find(|&now| now > score).unwrap()
}

#[test]
fn a_resumed_level_set_has_its_own_best_to_beat() {
    const LOADED: &str = "bricks --name Bo --level 0 --levels set";
    let files: [(&str, &[u8]); 1] = [("set", &level_set(&["dddddddddddddd"; 2]))];
    for (earlier, is_new_best) in [("bricks --name Bo --level 0", false), (LOADED, true)] {
        let mut player = Player::with_files(&words(earlier), &files);
        let best = play_past(&mut player, 0);
        let mut player = again(player, LOADED);
        player.play("key space");

        let mut player = again(player, "bricks");
        player.play("key enter; key p");
        play_past(&mut player, best);
        assert_eq!(player.shows("New best!"), is_new_best, "after {earlier}");
    }
}
