//! What each release recorded and saved must give the states that it gave then.

use crate::support::run;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

fn fixtures(release: u8, extension: &str) -> Vec<PathBuf> {
    let folder = format!("tests/fixtures/release-{release}");
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == extension))
        .collect()
}

fn states(lines: &str) -> Vec<Value> {
    let states = lines.lines().filter(|line| line.starts_with('{'));
    states.map(|line| line.parse().unwrap()).collect()
}

/// Later releases may add fields, so only those that were printed then are compared.
fn assert_same_states(printed: &str, expected: &Path) {
    let (actual, wanted) = (
        states(printed),
        states(&fs::read_to_string(expected).unwrap()),
    );
    assert_eq!(actual.len(), wanted.len(), "{expected:?}");
    for (number, (actual, wanted)) in (1..).zip(actual.iter().zip(&wanted)) {
        for (field, value) in wanted.as_object().unwrap() {
            assert_eq!(
                &actual[field], value,
                "{expected:?}, line {number}: {field}"
            );
        }
    }
}

#[test]
fn each_recording_replays_to_its_states() {
    let recordings = [1, 2].map(|release| fixtures(release, "script"));
    assert_eq!(recordings.each_ref().map(Vec::len), [12, 22]);
    for recording in recordings.concat() {
        let folder = tempfile::tempdir().unwrap();
        let script = fs::read(&recording).unwrap();
        let ran = run(folder.path(), &["--script", "-"], script);
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{recording:?}");
        assert_same_states(&ran.out, &recording.with_extension("states"));
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

/// Beside each list of states is a save, or a whole data folder.
#[test]
fn each_save_resumes_all_three_games() {
    let lists = [1, 2].map(|release| fixtures(release, "resumed"));
    assert_eq!(lists.each_ref().map(Vec::len), [2, 2]);
    for expected in lists.concat() {
        let resume = |(game, script): (&str, &str)| {
            let (folder, stored) = (tempfile::tempdir().unwrap(), expected.with_extension(""));
            if stored.is_dir() {
                copy_folder(&stored, folder.path());
            } else {
                let save = expected.with_extension("save");
                fs::copy(save, folder.path().join("games.save")).unwrap();
            }
            let arguments = [game, "--data-dir", ".", "--script", "-"];
            let ran = run(folder.path(), &arguments, script);
            assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{expected:?}");
            ran.out
        };
        let printed = [
            ("connect4", "state"),
            ("2048", "state\nkey u\nkey u\nstate"),
            ("bricks", "key enter\nstate"),
        ]
        .map(resume);
        assert_same_states(&printed.concat(), &expected);
    }
}
