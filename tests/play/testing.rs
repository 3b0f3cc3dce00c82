//! The snapshot assertions that other crates use.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use std::{fs, path::Path};
use tricade::testing::{FakeBoard, Picture, Snapshot};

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
    assert_eq!(files(folder), ["a.b.actual.png"]);

    assert_eq!(snapshot.clone().updating(true).check(&black), Ok(()));
    assert_eq!(files(folder), ["a.b.png"]);

    assert!(problem(&dotted(4)).contains("it is 4x2, and not 3x2"));
    assert!(problem(&dotted(3)).contains("1 of 6 pixels"));
    assert_eq!(
        Picture::read(&folder.join("a.b.actual.png")).unwrap(),
        dotted(3)
    );
    let difference = Picture::read(&folder.join("a.b.difference.png")).unwrap();
    assert_eq!(
        (difference.at(1, 1), difference.count(0xFF00FF)),
        ([255, 0, 255], 1)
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
