use crate::support::{Ran, run, tricade};
use std::{fs, io::Write};
use tempfile::TempDir;

fn refused(folder: &TempDir, arguments: &str, code: i32, message: &str) {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    let Ran {
        code: actual,
        out,
        err,
    } = run(folder.path(), &arguments, "");
    assert_eq!(
        (actual, out.as_str()),
        (Some(code), ""),
        "{arguments:?}: {err}"
    );
    assert!(
        err.contains(message) && err.matches("error:").count() == 1,
        "{arguments:?}: {err}"
    );
}

#[test]
fn a_wrong_flag_exits_with_2() {
    let folder = TempDir::new().unwrap();
    for (arguments, message) in [
        ("--colour", "unexpected argument '--colour'"),
        ("--screen 640x480", "from 128x64 to 480x480"),
        ("2048 --scale 0", "1..=16"),
        ("connect4 --size 7", "an even number from 6 to 20, not 7"),
        (
            "connect4 --size 262",
            "an even number from 6 to 20, not 262",
        ),
        ("2048 -s 11", "from 2 to 10, not 11"),
        ("bricks --level 6", "from 0 to 5, not 6"),
        ("bricks --name=", "the name may not be empty"),
        ("bricks --name seventeen-letters", "16 characters at most"),
        ("bricks --name a\nb", "control characters"),
    ] {
        refused(&folder, arguments, 2, message);
    }
}

#[test]
fn flags_go_together_or_not_on_either_side_of_the_command() {
    let folder = TempDir::new().unwrap();
    for arguments in [
        ["--script", "-", "2048", "--audit"].as_slice(),
        &["--audit", "2048", "--script", "-"],
    ] {
        let ran = run(folder.path(), arguments, "key left");
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{arguments:?}");
    }
    for (arguments, message) in [
        ("2048 --audit", "--audit needs --script"),
        ("2048 --script - --watch a", "--watch cannot be used"),
        ("--script - 2048 --watch a", "--watch cannot be used"),
        ("--watch a 2048 --record b", "--watch cannot be used"),
    ] {
        refused(&folder, arguments, 2, message);
    }
}

#[test]
fn help_has_examples_and_the_version_and_completions_print() {
    let folder = TempDir::new().unwrap();
    let printed = |arguments: &[&str]| {
        let ran = run(folder.path(), arguments, "");
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
        ran.out
    };
    assert!(printed(&["--help"]).contains("Examples:\n  tricade "));
    assert_eq!(
        printed(&["--version"]),
        concat!("tricade ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = printed(&["completions", shell]);
        assert!(
            script.contains("no-gpu") && script.contains("connect4"),
            "{shell}"
        );
    }
    assert!(printed(&["desktop-entry"]).starts_with("[Desktop Entry]\n"));
}

#[test]
fn a_file_that_cannot_be_used_exits_with_1() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bad"), "2\n0\n2 2\n2 \x1b[0m\n").unwrap();
    fs::write(folder.path().join("binary"), [0, 1, 2]).unwrap();
    fs::File::create(folder.path().join("huge"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    for (arguments, message) in [
        ("2048 -i missing", "cannot read missing: "),
        (
            "2048 -i bad",
            "bad: line 4: a tile must be 0 or a power of two from 2 to 2^30, not `\\u{1b}[0m`",
        ),
        ("2048 -i binary", "it is not text"),
        ("2048 -i huge", "larger than the limit of 1 MiB"),
        ("bricks --levels huge", "larger than the limit of 16 MiB"),
        ("bricks --ranking huge", "larger than the limit of 64 MiB"),
        ("bricks --levels bad", "bad: line 1: expected `Level:`"),
        ("bricks --ranking .", "cannot read .: "),
        ("--script missing", "cannot read missing: "),
    ] {
        refused(&folder, arguments, 1, message);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_file_and_a_missing_display_exit_with_1() {
    let folder = TempDir::new().unwrap();
    refused(
        &folder,
        "2048 -i /dev/zero",
        1,
        "larger than the limit of 1 MiB",
    );
    refused(
        &folder,
        "--script /dev/zero",
        1,
        "line 1: it is longer than the limit of 64 KiB",
    );
    refused(&folder, "2048", 1, "no display was found");
}

#[test]
fn flags_may_stand_before_or_after_the_command() {
    let folder = TempDir::new().unwrap();
    let state = |arguments| run(folder.path(), arguments, "state").out;
    let before = state(&["--seed", "9", "--script", "-", "2048"]);
    assert_eq!(before, state(&["2048", "--seed", "9", "--script", "-"]));
    assert_ne!(before, state(&["2048", "--seed", "10", "--script", "-"]));
}

#[test]
fn a_closed_output_pipe_is_no_crash() {
    let folder = TempDir::new().unwrap();
    for (arguments, input) in [
        (&["2048", "--script", "-"][..], "key left\nkey up\nstate\n"),
        (&["reverse"], "1\n1\n"),
    ] {
        let mut child = tricade(folder.path()).args(arguments).spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}
