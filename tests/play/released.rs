//! What release 1 recorded and saved must give the states that it gave then.

use crate::support::run;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

fn fixtures(extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-1");
    let files = fs::read_dir(folder).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == extension))
        .collect()
}

fn states(lines: &str) -> Vec<Value> {
    let states = lines.lines().filter(|line| line.starts_with('{'));
    states.map(|line| line.parse().unwrap()).collect()
}

/// Later releases may add fields, so only those that release 1 had are compared.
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
    let recordings = fixtures("script");
    assert_eq!(recordings.len(), 12);
    for recording in recordings {
        let folder = tempfile::tempdir().unwrap();
        let script = fs::read(&recording).unwrap();
        let ran = run(folder.path(), &["--script", "-"], script);
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{recording:?}");
        assert_same_states(&ran.out, &recording.with_extension("states"));
    }
}

#[test]
fn each_save_resumes_all_three_games() {
    let saves = fixtures("save");
    assert_eq!(saves.len(), 2);
    for save in saves {
        let resume = |(game, script): (&str, &str)| {
            let folder = tempfile::tempdir().unwrap();
            fs::copy(&save, folder.path().join("games.save")).unwrap();
            let arguments = [game, "--data-dir", ".", "--script", "-"];
            let ran = run(folder.path(), &arguments, script);
            assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{save:?}");
            ran.out
        };
        let printed = [
            ("connect4", "state"),
            ("2048", "state\nkey u\nkey u\nstate"),
            ("bricks", "key enter\nstate"),
        ]
        .map(resume);
        assert_same_states(&printed.concat(), &save.with_extension("resumed"));
    }
}
