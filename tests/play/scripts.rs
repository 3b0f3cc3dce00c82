use crate::{
    pick,
    support::{Player, Ran, run},
};
use serde_json::{Value, json};

fn script(arguments: &[&str], text: impl AsRef<[u8]> + Send) -> Ran {
    run(
        tempfile::tempdir().unwrap().path(),
        &[&["--script", "-"], arguments].concat(),
        text,
    )
}

fn state(arguments: &[&str], text: impl AsRef<[u8]> + Send) -> Value {
    let ran = script(arguments, text);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
fn each_command_takes_its_stated_ticks() {
    for (command, ticks) in [
        ("key x", 1),
        ("key #", 1),
        ("pad up", 4),
        ("type a b ", 4),
        ("click 1 1", 1),
        ("wait 1000", 1000),
        (
            "move 1 1; hold pointer; release pointer; blur; shot a b.png",
            0,
        ),
        (
            "hold key up; release key up; hold pad b; release pad b; # key x",
            0,
        ),
    ] {
        assert_eq!(Player::new(&[]).play(command)["tick"], ticks, "{command}");
    }
}

#[test]
fn a_shot_is_the_framebuffer_unscaled() {
    for (screen, width) in [("320x240", 320), ("240x240", 240)] {
        let picture = Player::new(&["--screen", screen]).picture();
        assert_eq!((picture.width, picture.height), (width, 240));
    }
}

#[test]
fn a_bad_line_is_reported_with_its_number_after_the_lines_before_it_ran() {
    for (line, message) in [
        ("jump", "`jump` is not a command"),
        ("key f1", "`f1` is not a character or a key (up, "),
        ("pad x", "`x` is not a button (up, "),
        ("wait -1", "`-1` is not a whole number"),
        ("wait 10000001", "a wait is 10000000 ticks at most"),
        ("click 1", "`click` needs X and Y"),
        ("hold a", "`hold` needs `key K`, `pad B` or `pointer`"),
        ("seed 1", "`seed` must come before the first command"),
        ("shot nowhere/a.png", "cannot write nowhere/a.png"),
    ] {
        let ran = script(&[], format!("# comment\n\nstate\n{line}\nstate\n"));
        assert_eq!((ran.code, ran.out.lines().count()), (Some(1), 1));
        assert!(
            ran.err
                .starts_with(&format!("error: standard input: line 4: {message}")),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_header_stands_for_flags_and_flags_override_it() {
    let header = "seed 5\nscreen 240x240\ndevice board\ngame connect4\nsize 8\nstate";
    let flags = [
        "--seed", "5", "--screen", "240x240", "--device", "board", "connect4", "--size", "8",
    ];
    assert_eq!(state(&[], header), state(&flags, "state"));
    let others = [
        "--seed", "6", "--screen", "320x240", "--device", "desktop", "2048",
    ];
    assert_eq!(state(&others, header), state(&others, "state"));
}

#[test]
fn a_header_holds_files_inline() {
    let board = "game 2048\nboard 2\nboard 12\nboard 0 2\nboard 4 8\nstate";
    assert_eq!(
        pick(&state(&[], board), ["grid", "score"]),
        json!([[[0, 2], [4, 8]], 12])
    );
    assert_eq!(state(&["2048", "-s", "3"], board)["score"], 0);
    assert_eq!(
        state(&["bricks"], "ranking a 1\nranking b c 2\nstate")["ranking"],
        json!([["b c", 2], ["a", 1]])
    );
}

#[test]
fn a_script_may_have_any_line_ends_and_be_utf16() {
    let text = "\u{feff}game bricks\r\nkey enter\r\ntype Zoë\r\nstate\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), text.replace('\n', "").as_bytes(), &utf16] {
        assert_eq!(state(&[], bytes)["name"], "Zoë");
    }
}

#[test]
fn a_strange_name_stays_text_in_the_state() {
    let ran = script(&["bricks"], "ranking \"\\\x1b\u{9b}x 1\nstate");
    assert!(
        ran.out.contains(r#""ranking":[["\"\\\u001b\u009bx",1]]"#),
        "{}",
        ran.out
    );
}
