use crate::{FUSE, level_set, support::Player};
use serde_json::json;
use std::fs;

fn player(name: &str, file: &[u8], place: [&str; 2]) -> Player {
    let arguments = [
        &["bricks", "--name", name, "--level", "0", "--levels", "set"][..],
        &place,
    ]
    .concat();
    Player::with_files(
        &arguments,
        &[("set", &level_set(&[FUSE])), ("scores", file)],
    )
}

/// The file after `name` has scored 3060.
fn after_a_game(name: &str, file: &[u8]) -> Vec<u8> {
    let mut player = player(name, file, ["--ranking", "scores"]);
    assert_eq!(
        player.play("key space; wait 60")["ranking"][0],
        json!([name, 3060])
    );
    fs::read(player.path("scores")).unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_name_with_spaces_and_digits_comes_back_in_the_next_run() {
    let file = after_a_game("Ann  Lee 2", b"");
    assert_eq!(file, b"Ann  Lee 2 3060\n");
    assert_eq!(
        player("Bo", &file, ["--ranking", "scores"]).state()["ranking"],
        json!([["Ann  Lee 2", 3060]])
    );
}

#[test]
fn a_game_is_appended_in_the_files_own_encoding_and_line_ends() {
    assert_eq!(
        after_a_game("Zoë", b"a 1\r\nb 2"),
        "a 1\r\nb 2\r\nZoë 3060\r\n".as_bytes()
    );
    assert_eq!(
        after_a_game("Zoë", b"Ren\xE9 1\n"),
        b"Ren\xE9 1\nZo\xEB 3060\n"
    );
    assert_eq!(
        after_a_game("Жора", &utf16("\u{feff}a 1\r\n")),
        utf16("\u{feff}a 1\r\nЖора 3060\r\n")
    );
}

#[test]
fn a_latin1_file_that_cannot_hold_the_name_becomes_utf8() {
    assert_eq!(
        after_a_game("Жора", b"Ren\xE9 1\r\nbad line"),
        "René 1\r\nbad line\r\nЖора 3060\r\n".as_bytes()
    );
}

#[test]
fn a_game_is_a_row_of_a_table_and_its_name_is_no_formula() {
    let table = "Level,Name,Score\r\n3,Ann,500\r\n";
    assert_eq!(
        after_a_game("=1+2", table.as_bytes()),
        format!("{table},'=1+2,3060\r\n").as_bytes()
    );

    let mut player = player("=1+2", b"", ["--ranking", "new.CSV"]);
    player.play("key space; wait 60");
    assert_eq!(
        fs::read_to_string(player.path("new.CSV")).unwrap(),
        "Name,Score\n'=1+2,3060\n"
    );
}

#[test]
fn a_bad_line_is_skipped_with_its_number() {
    let mut player = player("Bo", b"a 1\n\nnonsense\nb\t2\n", ["--ranking", "scores"]);
    assert_eq!(player.state()["ranking"], json!([["b", 2], ["a", 1]]));
    assert_eq!(
        player.finish(),
        "warning: scores: line 3: skipped a line that is not a name and a score\n"
    );
}

#[test]
fn the_data_folder_is_made_when_it_is_first_needed() {
    let mut player = player("Bo", b"", ["--data-dir", "my/data"]);
    player.play("key space; wait 60");
    assert_eq!(
        fs::read_to_string(player.path("my/data/ranking.txt")).unwrap(),
        "Bo 3060\n"
    );
}

#[test]
fn a_score_that_cannot_be_saved_is_still_shown_and_printed() {
    let mut player = player("Bo", b"", ["--ranking", "later"]);
    player.state();
    fs::create_dir(player.path("later")).unwrap();
    assert_eq!(
        player.play("key space; wait 60")["ranking"],
        json!([["Bo", 3060]])
    );
    assert!(player.shows("Score not saved"));
    assert!(
        player
            .finish()
            .starts_with("error: cannot add `Bo 3060` to later: ")
    );
}

#[test]
fn without_a_data_folder_a_script_leaves_nothing_behind() {
    let mut player = player("Bo", b"", ["--seed", "0"]);
    assert_eq!(player.play("key space; wait 60")["status"], "won");
    player.finish();
    assert_eq!(fs::read_dir(player.path("")).unwrap().count(), 2);
}
