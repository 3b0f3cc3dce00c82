//! The Windows program under Wine, from a terminal: its pictures, its console and its files.

use crate::{
    assert_gives_the_snapshots,
    support::{ANOTHER_GAME, FUSE, Player, level_set},
    wine::{Wine, finish},
};
use serde_json::json;
use std::{fs, io::Write, thread};

const BRICKS: [&str; 6] = ["bricks", "--levels", "set", "--level", "0", "--name"];

#[test]
fn it_gives_the_snapshots() {
    let (_desktop, wine) = Wine::start();
    assert_gives_the_snapshots(|folder| wine.command("tricade.com", folder));
}

#[test]
fn both_programs_read_and_write_the_streams_that_they_are_given() {
    let (desktop, wine) = Wine::start();
    for program in ["tricade.com", "tricade.exe"] {
        for (arguments, input, line) in [
            (
                &["reverse"][..],
                "3\r\n1 2 3\r\n",
                "Reversed in place: 3 2 1",
            ),
            (&["2048", "--script", "-"], "key left\r\n", "Moving Left"),
        ] {
            let mut child = wine
                .command(program, desktop.folder.path())
                .args(arguments)
                .spawn()
                .unwrap();
            child
                .stdin
                .take()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            let output = child.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
            assert!(
                String::from_utf8_lossy(&output.stdout).contains(line),
                "{output:?}"
            );
        }
    }
}

#[test]
fn a_game_is_resumed_under_wine_and_on_linux() {
    let (desktop, wine) = Wine::start();
    let arguments = [
        "2048",
        "--data-dir",
        desktop.folder.path().to_str().unwrap(),
    ];
    let mut grid = wine.player(&arguments, &[]).play("key left; key up")["grid"].take();
    for _ in 0..2 {
        let mut again = wine.player(&arguments, &[]);
        assert_eq!(again.state()["grid"], grid);
        grid = again.play("key right; key down")["grid"].take();
    }
    assert_eq!(Player::new(&arguments).state()["grid"], grid);
}

#[test]
fn the_ranking_grows_in_its_own_encoding_or_is_converted() {
    let (_desktop, wine) = Wine::start();
    let converted = "warning: scores is now in UTF-8; the file as it was is scores.original-1\n";
    for (name, after, warning) in [
        ("Zoë", &b"Ren\xE9 1\r\nZo\xEB 3060\r\n"[..], ""),
        ("Жора", "René 1\r\nЖора 3060\r\n".as_bytes(), converted),
    ] {
        let mut player = wine.player(
            &[&BRICKS[..], &[name, "--ranking", "scores"]].concat(),
            &[("set", &level_set(&[FUSE])), ("scores", b"Ren\xE9 1\r\n")],
        );
        assert_eq!(
            player.play("key space; wait 60")["ranking"][0],
            json!([name, 3060])
        );
        assert_eq!(finish(&mut player), warning);
        assert_eq!(fs::read(player.path("scores")).unwrap(), after);
    }
}

#[test]
fn a_line_that_cannot_be_added_is_added_at_the_next_start() {
    let (_desktop, wine) = Wine::start();
    let arguments = [&BRICKS[..], &["Ann", "--data-dir", "."]].concat();
    let files = [("set", &level_set(&[FUSE])[..]), ("ranking.txt", b"Bo 5\n")];
    let mut player = wine.player(&arguments, &files);
    // With no lock to be had, the line is stored as owed.
    fs::create_dir(player.path(".ranking.txt.lock")).unwrap();
    player.play("key space; wait 60");
    assert!(finish(&mut player).contains("cannot add `Ann 3060`"));

    fs::remove_dir(player.path(".ranking.txt.lock")).unwrap();
    let folder = player.path("");
    let mut again = wine.player(&["--data-dir", folder.to_str().unwrap()], &[]);
    assert_eq!(finish(&mut again), "");
    assert_eq!(
        fs::read(player.path("ranking.txt")).unwrap(),
        b"Bo 5\nAnn 3060\n"
    );
}

#[test]
fn copies_that_finish_games_at_once_lose_no_line_and_meet_no_lock() {
    let (desktop, wine) = Wine::start();
    let folder = desktop.folder.path();
    let ranking = folder.join("ranking.txt");
    let shared = ["--data-dir", folder.to_str().unwrap()];
    let only_the_ranking = ["--ranking", ranking.to_str().unwrap()];
    let with_a_folder = [&["--data-dir", "."][..], &only_the_ranking].concat();
    thread::scope(|scope| {
        for (name, place) in [
            ("Ann", &shared[..]),
            ("Bo", &with_a_folder),
            ("Cy", &only_the_ranking),
        ] {
            let arguments = [&BRICKS[..], &[name], place].concat();
            let mut copy = wine.player(&arguments, &[("set", &level_set(&[FUSE]))]);
            scope.spawn(move || {
                copy.play(&ANOTHER_GAME.repeat(20));
                assert_eq!(finish(&mut copy), "");
            });
        }
        // This one contends for Ann's save.
        let mut copy = wine.player(&[&["2048"][..], &shared].concat(), &[]);
        copy.play(&"key left; blur; key up; blur; key right; blur; ".repeat(10));
        assert_eq!(finish(&mut copy), "");
    });
    let lines = fs::read_to_string(ranking).unwrap();
    let counts = ["Ann 3060\n", "Bo 3060\n", "Cy 3060\n"].map(|line| lines.matches(line).count());
    assert_eq!(counts, [20; 3]);
}
