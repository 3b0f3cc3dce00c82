use crate::{pick, support::Player};
use serde_json::{Value, json};
use std::fs;

const MID_GAME: &str = "3\n100\n2 2 4 \n0 0 0 \n0 0 0 \n";

fn loaded(board: &str, more: &[&str]) -> Player {
    let arguments = [&["2048", "-i", "in.board"], more].concat();
    Player::with_files(&arguments, &[("in.board", board.as_bytes())])
}

fn tiles(state: &Value) -> Vec<u64> {
    let cells = state["grid"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap());
    cells
        .map(|cell| cell.as_u64().unwrap())
        .filter(|&value| value > 0)
        .collect()
}

#[test]
fn a_game_starts_with_two_tiles_at_every_size() {
    for size in 2..=10 {
        let state = Player::new(&["2048", "-s", &size.to_string()]).state();
        assert_eq!(
            (state["grid"].as_array().unwrap().len(), tiles(&state).len()),
            (size, 2)
        );
    }
}

#[test]
fn a_move_scores_spawns_one_tile_and_prints_its_line() {
    let mut player = loaded(MID_GAME, &["-s", "7"]);
    let state = player.play("key left");
    assert_eq!(tiles(&state).len(), 3);
    assert_eq!(
        json!([state["grid"][0][0], state["grid"][0][1], state["score"]]),
        json!([4, 4, 104])
    );
    assert_eq!(player.printed, ["Moving Left"]);
}

#[test]
fn a_move_that_changes_nothing_spawns_nothing_and_prints_nothing() {
    let mut player = loaded(MID_GAME, &[]);
    assert_eq!(tiles(&player.play("key up; wait 30")), [2, 2, 4]);
    assert!(player.printed.is_empty());
}

#[test]
fn arrows_letters_the_pad_and_drags_all_move() {
    let drag = |x, y| {
        format!("move 200 120; hold pointer; move 203 121; move {x} {y}; move 0 0; release pointer")
    };
    for (commands, line) in [
        (["key up", "key k", "pad up", &drag(204, 100)], "Moving Up"),
        (
            ["key down", "key J", "pad down", &drag(200, 140)],
            "Moving Down",
        ),
        (
            ["key left", "key h", "pad left", &drag(180, 128)],
            "Moving Left",
        ),
        (
            ["key right", "key l", "pad right", &drag(400, 120)],
            "Moving Right",
        ),
    ] {
        for command in commands {
            let mut player = loaded("3 0  0 0 0  0 2 0  0 0 0", &[]);
            player.play(command);
            assert_eq!(player.printed, [line], "{command}");
        }
    }
}

#[test]
fn quick_keys_are_neither_dropped_nor_delayed() {
    let keys = ["left", "up", "right", "down"].repeat(5);
    let grid_after = |pause: &str| {
        let script: String = keys
            .iter()
            .map(|key| format!("hold key {key}; release key {key}; {pause}; "))
            .collect();
        let mut player = Player::new(&["2048"]);
        (player.play(&script)["grid"].clone(), player.printed.len())
    };
    let unhurried = grid_after("wait 40");
    assert!(unhurried.1 >= 18);
    assert_eq!(grid_after("wait 0"), unhurried);
    assert_eq!(grid_after("wait 3"), unhurried);
}

#[test]
fn the_game_is_over_only_when_no_merge_remains() {
    let mut player = loaded("2 0  8 8  32 64", &[]);
    assert_eq!(player.state()["over"], false);
    assert_eq!(player.play("key left; wait 20")["over"], true);
    assert!(player.shows("Game Over"));
    player.play("key enter; key s");
    assert!(
        fs::read_to_string(player.path("2048.board"))
            .unwrap()
            .starts_with("2\n16\n16 ")
    );
    assert_eq!(
        pick(&player.play("wait 40; pad a"), ["over", "score"]),
        json!([false, 0])
    );
}

#[test]
fn the_first_2048_is_celebrated_and_play_goes_on() {
    let mut player = loaded("3 0  1024 1024 0  1024 0 0  1024 0 0", &[]);
    player.play("key left; wait 20");
    assert!(player.shows("You win!"));
    assert_eq!(player.play("key down; wait 80")["score"], 4096);
    assert!(!player.shows("You win!"));
}

#[test]
fn no_stray_key_or_pair_of_keys_wipes_a_game() {
    let mut player = loaded(MID_GAME, &[]);
    let harmless = ('!'..='~')
        .filter(|key| !"hjklHJKLrR".contains(*key))
        .map(String::from);
    for key in harmless.chain(["enter", "space", "tab", "backspace"].map(String::from)) {
        assert_eq!(player.play(&format!("key {key}"))["score"], 100, "{key}");
    }
    for pair in [
        "key r; key r; key esc",
        "key r; key enter",
        "key r; key n",
        "pad a; pad b",
        "key esc; key down; key enter; key enter; key esc",
    ] {
        assert_eq!(
            pick(&player.play(pair), ["score", "menu"]),
            json!([100, false]),
            "{pair}"
        );
    }
}

#[test]
fn r_starts_again_once_the_player_agrees() {
    for yes in ["key y", "key down; key enter"] {
        let mut player = loaded(MID_GAME, &[]);
        player.play("key r");
        assert!(player.shows("New game?"));
        assert_eq!(
            pick(&player.play(yes), ["score", "menu"]),
            json!([0, false])
        );
        assert_eq!(
            player.play("key r")["menu"],
            false,
            "a game with no move is not under way"
        );
    }
}

#[test]
fn each_size_keeps_its_own_game_and_best_score() {
    let mut player = Player::new(&["2048"]);
    let played = pick(
        &player.play(&"key left; key up; key right; ".repeat(4)),
        ["grid", "score", "best"],
    );
    assert!(played[1] == played[2] && played[1] != 0);
    assert_eq!(
        player.play("key esc; key down; key down; key right")["best"],
        0
    );
    assert_eq!(
        pick(
            &player.play("key left; key enter"),
            ["grid", "score", "best"]
        ),
        played
    );
    assert_eq!(
        pick(&player.play("key r; key y"), ["score", "best"]),
        json!([0, played[2]])
    );
}

#[test]
fn a_loaded_game_sets_no_best_score_and_its_score_never_wraps() {
    let state = loaded("2 18446744073709551614  2 2  0 0", &[]).play("key left");
    assert_eq!(pick(&state, ["score", "best"]), json!([u64::MAX, 0]));
}

#[test]
fn s_saves_the_board_byte_for_byte_and_says_so() {
    let mut player = loaded(MID_GAME, &["-o", "my game.board"]);
    player.play("key s");
    assert_eq!(
        fs::read_to_string(player.path("my game.board")).unwrap(),
        MID_GAME
    );
    assert_eq!(player.printed, ["Saving Board to my game.board"]);
    assert!(player.shows("Board saved"));
    player.play("wait 120");
    assert!(!player.shows("Board saved"));
}

#[test]
fn a_failed_save_says_why_and_the_game_goes_on() {
    let mut player = loaded(MID_GAME, &["-o", "nowhere/out.board"]);
    player.play("key s");
    assert!(player.shows("Board not saved"));
    assert_eq!(player.play("key left")["score"], 104);
    assert!(
        player
            .finish()
            .starts_with("error: cannot write nowhere/out.board: ")
    );
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut player = loaded(MID_GAME, &[]);
    fs::write(player.path("real"), "old").unwrap();
    fs::set_permissions(player.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", player.path("2048.board")).unwrap();
    player.play("key s");
    assert_eq!(fs::read_to_string(player.path("real")).unwrap(), MID_GAME);
    assert_eq!(
        fs::metadata(player.path("real"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}
