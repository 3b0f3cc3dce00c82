//! The snapshot assertions that other crates use.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use std::{env, fs, path::Path, process::Command};
use tricade::testing::{FakeBoard, Picture, Snapshot, assert_picture};

fn dotted(width: u32) -> Picture {
    Picture::from_fn(Size::new(width, 2), |at| {
        if at == Point::new(1, 1) {
            Rgb888::WHITE
        } else {
            Rgb888::BLACK
        }
    })
}

fn files(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.collect();
    names.sort();
    names
}

#[test]
fn a_reference_is_required_then_written_on_request_and_then_compared() {
    let folder = tempfile::tempdir().unwrap();
    let folder = &folder.path().join("new");
    let snapshot = Snapshot::new(folder.join("a.b.png")).updating(false);
    let problem = |picture: &Picture| snapshot.check(picture).unwrap_err().to_string();
    let black = Picture::new(Size::new(3, 2));

    assert!(problem(&black).starts_with("there is no reference at"));
    assert_eq!(files(folder), ["a.b.difference.png"]);

    assert_eq!(snapshot.clone().updating(true).check(&black), Ok(()));
    assert_eq!(files(folder), ["a.b.png"]);

    assert!(problem(&dotted(4)).contains("it is 4x2, and not 3x2"));
    assert!(problem(&dotted(3)).contains("1 of 6 pixels"));
    assert_eq!(files(folder), ["a.b.difference.png", "a.b.png"]);
    let sheet = Picture::read(&folder.join("a.b.difference.png")).unwrap();
    // The pixel that differs, in each of the three parts.
    let parts = [0, 1, 2].map(|part| sheet.at(12 + 112 * part + 24, 28 + 24));
    assert_eq!(
        (parts, sheet.count(0xFF00FF)),
        ([[0; 3], [255; 3], [255, 0, 255]], 16 * 16)
    );

    assert_eq!(snapshot.check(&black), Ok(()));
    assert_eq!(files(folder), ["a.b.png"]);
}

#[test]
fn a_reference_that_is_no_picture_is_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let reference = folder.path().join("a.png");
    fs::write(&reference, "version https://git-lfs").unwrap();
    let problem = Snapshot::new(&reference)
        .updating(false)
        .check(&dotted(3))
        .unwrap_err();
    assert!(
        problem.to_string().contains("a.png cannot be read: "),
        "{problem}"
    );
    assert_eq!(fs::read(&reference).unwrap(), b"version https://git-lfs");
}

#[test]
fn a_fault_in_a_script_is_reported_with_its_line() {
    let error = Picture::after_script("seed 1\nkey up\njump")
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("line 3") && error.contains("`jump` is not a command"),
        "{error}"
    );

    let error = FakeBoard::new("hold pad a\nrelease pad a\nhold pad a")
        .err()
        .unwrap()
        .to_string();
    assert!(
        error.contains("line 3") && error.contains("add a `wait 1`"),
        "{error}"
    );
}

#[test]
fn no_line_of_a_script_is_passed_over() {
    for line in [
        "game 2048",
        "size 5",
        "name Bo",
        "edition 2",
        "ranking Bo 5",
        "shot a.png",
        "state",
        "drop a",
    ] {
        let error = FakeBoard::new(&format!("seed 1\n{line}\npad a"))
            .err()
            .expect(line);
        assert!(error.to_string().contains("line 2"), "{error}");
    }
    for line in ["shot a.png", "state", "drop a"] {
        let error = Picture::after_script(&format!("seed 1\n{line}\npad a")).unwrap_err();
        assert!(error.to_string().contains("line 2"), "{error}");
    }
}

/// It runs itself again for each environment, since a test must not change its own.
#[test]
fn updates_are_asked_for_by_1_or_true_and_are_refused_in_ci() {
    const NAME: &str = "testing::updates_are_asked_for_by_1_or_true_and_are_refused_in_ci";
    if let Some(reference) = env::var_os("TEST_REFERENCE") {
        return assert_picture(&dotted(3), reference);
    }
    for (update, ci, problem) in [
        ("1", "", None),
        ("true", "", None),
        ("TRUE", "", None),
        ("0", "", Some("there is no reference")),
        ("", "true", Some("there is no reference")),
        ("yes", "", Some("must be 1, true")),
        ("1", "true", Some("refused while CI is set")),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let reference = folder.path().join("a.png");
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--exact", NAME, "--nocapture"])
            .env("TEST_REFERENCE", &reference);
        let ran = test
            .envs([("UPDATE_SNAPSHOTS", update), ("CI", ci)])
            .output()
            .unwrap();
        assert_eq!(
            [ran.status.success(), reference.exists()],
            [problem.is_none(); 2],
            "{update}, {ci}"
        );
        assert!(String::from_utf8_lossy(&ran.stderr).contains(problem.unwrap_or_default()));
    }
}
