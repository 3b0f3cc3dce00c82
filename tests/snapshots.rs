//! Each `snapshots/NAME.script` is a test at each screen size: its last picture must equal
//! `snapshots/NAME.SIZE.png`. See `docs/testing.md`.

pub mod support;

use libtest_mimic::{Arguments, Failed, Trial};
use std::{
    env, fs,
    path::{Path, PathBuf},
};
use support::Picture;

const SCREENS: [&str; 2] = ["320x240", "240x240"];
const UPDATE: &str = "UPDATE_SNAPSHOTS=1 cargo test --test snapshots";

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let mut files: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();

    let mut trials = Vec::new();
    for script in files
        .iter()
        .filter(|file| file.extension().is_some_and(|end| end == "script"))
    {
        for screen in SCREENS {
            let name = format!("{}.{screen}", script.file_stem().unwrap().display());
            let script = script.clone();
            trials.push(Trial::test(name.clone(), move || {
                check(&script, screen, &name)
            }));
        }
    }
    trials.push(Trial::test("every_picture_has_a_script", move || {
        check_for_orphans(&files)
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(script: &Path, screen: &str, name: &str) -> Result<(), Failed> {
    let actual = last_picture(script, screen)?;
    let reference = script.with_file_name(format!("{name}.png"));
    let expected = Picture::read(&reference);
    if expected.as_ref().is_ok_and(|expected| *expected == actual) {
        return Ok(());
    }
    if env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1") {
        return Ok(actual.write(&reference)?);
    }

    let evidence = Path::new(env!("CARGO_TARGET_TMPDIR")).join("snapshots");
    fs::create_dir_all(&evidence)?;
    actual.write(&evidence.join(format!("{name}.actual.png")))?;
    let problem = match expected {
        Ok(expected) => {
            actual
                .difference(&expected)
                .write(&evidence.join(format!("{name}.difference.png")))?;
            "the picture differs from its reference".to_owned()
        }
        Err(error) => format!("there is no reference ({error})"),
    };
    let evidence = evidence.display();
    Err(format!("{problem}\nlook at {evidence}/{name}.*.png\nif it is right: {UPDATE}").into())
}

fn last_picture(script: &Path, screen: &str) -> Result<Picture, Failed> {
    let folder = tempfile::tempdir()?;
    let commands = fs::read_to_string(script)? + "\nshot last.png\n";
    let ran = support::run(
        folder.path(),
        &["--audit", "--screen", screen, "--script", "-"],
        commands,
    );
    if ran.code != Some(0) {
        return Err(ran.err.into());
    }
    Ok(Picture::read(&folder.path().join("last.png"))?)
}

fn check_for_orphans(files: &[PathBuf]) -> Result<(), Failed> {
    let script_of = |file: &Path| file.with_extension("").with_extension("script");
    match files.iter().find(|file| !script_of(file).exists()) {
        Some(orphan) => Err(format!("{} has no script", orphan.display()).into()),
        None => Ok(()),
    }
}
