//! What the program writes must harm no other file, and a stalled reader must not cost a save.
#![cfg(unix)]

use crate::{
    FUSE, level_set,
    support::{Player, run, signal, tricade},
};
use std::{
    fs,
    io::{Read, Write},
    os::unix::fs::symlink,
    process::Command,
    thread,
    time::{Duration, Instant},
};

const SAVE: &[u8] = include_bytes!("../fixtures/version-3.save");

fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "{what}");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn no_output_goes_over_the_save_or_the_ranking_however_it_is_spelt() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("data")).unwrap();
    fs::write(path("data/games.save"), SAVE).unwrap();

    symlink("data", path("alias")).unwrap();
    symlink("alias/ranking.txt", path("dangling")).unwrap();
    let usual = ".local/share/tricade/games.save";
    let targets = [
        "data/games.save",
        "twin",
        "alias/../data/./ranking.txt",
        "dangling",
        "data/games.lock",
    ];
    for target in targets
        .into_iter()
        .chain(cfg!(target_os = "linux").then_some(usual))
    {
        // A run replaces the save, which parts it from its twin.
        fs::remove_file(path("twin")).ok();
        fs::hard_link(path("data/games.save"), path("twin")).unwrap();
        let start = ["2048", "--data-dir", "data", "--script", "-"];
        for flag in ["--record", "-o"] {
            let ran = run(
                folder.path(),
                &[&start[..], &[flag, target]].concat(),
                "key s",
            );
            assert!(
                ran.code == Some(2) && ran.err.contains("cannot write"),
                "{flag} {target}: {ran:?}"
            );
        }
        assert_eq!(
            run(folder.path(), &start, format!("shot {target}")).code,
            Some(1),
            "{target}"
        );
    }
    assert!(tricade::Save::parse(&fs::read(path("data/games.save")).unwrap()).is_ok());
    assert!(!path("data/ranking.txt").exists());
}

#[test]
fn no_output_goes_over_a_set_or_a_file_that_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir_all(path("data/levels")).unwrap();
    let (set, board) = (level_set(&[FUSE; 2]), b"2 12  0 2  4 8".to_vec());
    let files = [
        ("data/levels/Mine", &set),
        ("set", &set),
        ("a.board", &board),
    ];
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(path(name), bytes).unwrap());
    fs::hard_link(path("data/levels/Mine"), path("twin")).unwrap();
    let run = |line: &str, script: &str| {
        let line = format!("{line} --data-dir data --script -");
        run(folder.path(), &Vec::from_iter(line.split(' ')), script)
    };
    assert_eq!(
        run("bricks --name Bo --level 0 --levels set", "key space").code,
        Some(0)
    );
    let names = fs::read_dir(path("data"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    let kept = names
        .into_iter()
        .find(|name| name.starts_with("games.levels-"))
        .unwrap();

    for (line, script, code) in [
        ("2048 -o data/levels/Mine", "key s", 2),
        ("2048 -o twin", "key s", 2),
        ("--record data/levels/../levels/Mine", "", 2),
        ("bricks --ranking data/levels/Mine", "", 2),
        ("bricks --levels set --record set", "", 2),
        ("2048 -i a.board --record a.board", "", 2),
        (&format!("--record data/{kept}"), "", 2),
        ("2048", "shot data/levels/Mine", 1),
        ("2048 -i a.board", "shot a.board", 1),
        ("2048", "drop set\nshot set", 1),
        ("2048 -o set", "drop set\ndrop a.board\nkey s", 1),
    ] {
        let ran = run(line, script);
        assert!(
            ran.code == Some(code) && ran.err.contains("cannot write"),
            "{line}: {ran:?}"
        );
    }
    files
        .iter()
        .for_each(|(name, bytes)| assert_eq!(&&fs::read(path(name)).unwrap(), bytes));
}

#[test]
fn a_recording_is_emptied_neither_as_standard_input_nor_for_a_window_that_cannot_open() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a");
    fs::write(&file, "wait 1").unwrap();
    let mut command = tricade(folder.path());
    command
        .args(["--record", "a", "--script", "-"])
        .stdin(fs::File::open(&file).unwrap());
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    if cfg!(target_os = "linux") {
        assert_eq!(run(folder.path(), &["--record", "a"], "").code, Some(1));
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "wait 1");
}

#[test]
fn a_dangling_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    symlink("real", folder.path().join("link")).unwrap();
    assert_eq!(
        run(
            folder.path(),
            &["2048", "-o", "link", "--script", "-"],
            "key s"
        )
        .code,
        Some(0)
    );
    assert!(folder.path().join("link").is_symlink());
    assert!(
        fs::read_to_string(folder.path().join("real"))
            .unwrap()
            .starts_with("4\n0\n")
    );
}

#[test]
fn a_pipe_with_no_reader_is_an_error_and_saving_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(folder.path().join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    for flag in ["--record", "-o"] {
        let arguments = ["2048", flag, "pipe", "--data-dir", ".", "--script", "-"];
        let ran = run(folder.path(), &arguments, "key s\nkey left\nkey up");
        assert!(
            ran.code == Some(1) && ran.err.contains("nothing is reading it"),
            "{ran:?}"
        );
    }
    assert!(folder.path().join("games.save").exists());
}

#[test]
fn with_standard_output_full_it_saves_and_obeys_a_signal() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "2048",
        "--data-dir",
        ".",
        "--record",
        "/dev/stdout",
        "--script",
        "-",
    ];
    let mut child = tricade(folder.path()).args(arguments).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input
        .write_all(format!("type {}\n", "hjlk".repeat(9) + &"uhul".repeat(8000)).as_bytes())
        .unwrap();
    eventually("it never saved", || {
        folder.path().join("games.save").exists()
    });

    signal(&child, "TERM");
    eventually("it ignored the signal", || {
        child.try_wait().unwrap().is_some()
    });
    let mut output = Vec::new();
    child
        .stdout
        .take()
        .unwrap()
        .read_to_end(&mut output)
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(output.starts_with(b"recording\n"));
}

#[test]
fn a_script_whose_save_or_recording_fails_exits_with_1() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let full = cfg!(target_os = "linux").then_some(["--record", "/dev/full"]);
    for flags in [["--data-dir", "file/data"], ["-o", "file/board"]]
        .into_iter()
        .chain(full)
    {
        let arguments = [&["2048", "--script", "-"], &flags[..]].concat();
        let ran = run(folder.path(), &arguments, "key left\nkey up\nkey s");
        assert!(
            ran.code == Some(1) && ran.err.starts_with("error: "),
            "{ran:?}"
        );
    }
}

#[test]
fn a_score_waits_while_nothing_can_be_written_and_is_then_recorded_once() {
    let arguments = [
        "bricks",
        "--name",
        "Bo",
        "--level",
        "0",
        "--levels",
        "set",
        "--data-dir",
        ".",
    ];
    for blocked in [&["games.lock"][..], &["games.lock", "ranking.txt"]] {
        let mut player = Player::with_files(&arguments, &[("set", &level_set(&[FUSE; 2]))]);
        player.play("key space; wait 90; key space");
        fs::remove_file(player.path("games.lock")).unwrap();
        blocked
            .iter()
            .for_each(|name| fs::create_dir(player.path(name)).unwrap());
        player.play("key space; wait 90");
        assert!(player.shows("Score not saved"));

        blocked
            .iter()
            .for_each(|name| fs::remove_dir(player.path(name)).unwrap());
        let mut player = player.reopen(&arguments);
        player.play("key space");
        assert_eq!(
            fs::read_to_string(player.path("ranking.txt")).unwrap(),
            "Bo 6120\n"
        );
    }
}
