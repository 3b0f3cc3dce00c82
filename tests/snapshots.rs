//! Each `snapshots/NAME.script` is audited on every named screen and on two random ones. Where a
//! picture is kept, its last must equal `snapshots/NAME.SCREEN.png`. See `docs/testing.md`.

pub mod support;

use libtest_mimic::{Arguments, Failed, Trial};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};
use std::{
    env, fs,
    path::{Path, PathBuf},
};
use support::random_display;
use tricade::{
    Colors, Device,
    testing::{Picture, Snapshot},
};

/// A script with this line asks for a grid that a small screen must refuse.
const LARGE_GRID: &str = "# Not every screen offers this grid.";
const RANDOM_DISPLAYS: u64 = 2;

/// Each is a size, and then `-mono`, `-touch` or `-phone` where it has those.
const WITH_ALL_PICTURES: [&str; 4] = ["320x240", "240x240", "160x128", "128x64-mono"];
const WITH_A_DOZEN: [&str; 7] = [
    "128x128",
    "240x135",
    "240x320",
    "480x320",
    "240x240-touch",
    "240x426-phone",
    "519x240-phone",
];
/// These play only the dozen.
const ONLY_THE_DOZEN: [&str; 2] = ["320x240-touch", "320x240-mono"];
const THE_DOZEN: [&str; 12] = [
    "launcher",
    "connect4-legal",
    "connect4-bonus-menu",
    "connect4-hint",
    "2048-tiles",
    "2048-won",
    "bricks-home",
    "bricks-picker",
    "bricks-level-5",
    "bricks-effects",
    "bricks-help-bricks",
    "bricks-ranking-unplaced",
];
/// The editor needs 240x240, so a script whose name begins with `editor` has these in the place of all.
const FOR_THE_EDITOR: [&str; 5] = ["320x240", "240x240", "240x320", "480x320", "320x240-mono"];

/// A script whose name begins with one of these names its own device. It is audited on these displays, and
/// the first three keep its pictures.
const OTHER_DEVICES: [&str; 2] = ["three-buttons", "keyboard"];
const FOR_OTHER_DEVICES: [&str; 8] = [
    "240x135",
    "320x240",
    "128x64-mono",
    "128x128",
    "160x128",
    "240x240",
    "240x320",
    "480x320",
];

/// A script whose name begins with `phone` has these in the place of all, and the first two keep its pictures.
const FOR_A_PHONE: [&str; 7] = [
    "240x426-phone",
    "519x240-phone",
    "240x240-phone",
    "240x720-phone",
    "720x240-phone",
    "320x427-phone",
    "427x320-phone",
];

/// One script on one display.
struct Case {
    script: PathBuf,
    display: String,
    has_picture: bool,
}

impl Case {
    fn all_of(script: &Path) -> Vec<Case> {
        let stem = script.file_stem().unwrap().to_str().unwrap();
        let case = |(display, has_picture)| Case {
            script: script.to_owned(),
            display,
            has_picture,
        };
        if stem.starts_with("editor") {
            return FOR_THE_EDITOR.map(|it| case((it.to_owned(), true))).into();
        }
        if stem.starts_with("phone") {
            let displays = FOR_A_PHONE.iter().enumerate();
            return displays
                .map(|(place, &it)| case((it.to_owned(), place < 2)))
                .collect();
        }
        if OTHER_DEVICES.iter().any(|device| stem.starts_with(device)) {
            let displays = FOR_OTHER_DEVICES.iter().enumerate();
            return displays
                .map(|(place, &it)| case((it.to_owned(), place < 3)))
                .collect();
        }
        let is_of_the_dozen = THE_DOZEN.contains(&stem);
        let named = WITH_ALL_PICTURES
            .map(|display| (display, true))
            .into_iter()
            .chain(WITH_A_DOZEN.map(|display| (display, is_of_the_dozen)))
            .chain(
                ONLY_THE_DOZEN
                    .map(|display| (display, true))
                    .into_iter()
                    .filter(|_| is_of_the_dozen),
            );
        // Seeded by the script's name, so that a new script changes no other's displays.
        let seed = stem
            .bytes()
            .fold(setting("SNAPSHOT_SEED", 0), |seed, byte| {
                seed.wrapping_mul(31).wrapping_add(byte.into())
            });
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let random = (0..setting("SNAPSHOT_DISPLAYS", RANDOM_DISPLAYS)).map(|_| {
            let (screen, device) = random_display(random.random());
            let mono = if screen.colors() == Colors::Mono {
                "-mono"
            } else {
                ""
            };
            let touch = if matches!(device, Device::Touch | Device::BoardWithTouch) {
                "-touch"
            } else {
                ""
            };
            (
                format!(
                    "{}x{}{mono}{touch}",
                    screen.size().width,
                    screen.size().height
                ),
                false,
            )
        });
        let displays = named
            .map(|(display, has_picture)| (display.to_owned(), has_picture))
            .chain(random);
        displays.map(case).collect()
    }

    fn name(&self) -> String {
        format!(
            "{}.{}",
            self.script.file_stem().unwrap().display(),
            self.display
        )
    }

    fn reference(&self) -> PathBuf {
        self.script.with_file_name(self.name() + ".png")
    }

    /// `None` if the screen has rightly refused the script's grid.
    fn last_picture(&self) -> Result<Option<Picture>, Failed> {
        let mut arguments = vec!["--audit", "--script", "-"];
        for part in self.display.split('-') {
            arguments.extend(match part {
                "mono" => ["--colors", part],
                "touch" | "phone" => ["--device", part],
                _ => ["--screen", part],
            });
        }
        let (folder, script) = (tempfile::tempdir()?, fs::read_to_string(&self.script)?);
        let ran = support::run(
            folder.path(),
            &arguments,
            format!("{script}\nshot last.png\n"),
        );
        let may_be_refused =
            script.contains(LARGE_GRID) && !(self.has_picture && self.reference().exists());
        match ran.code {
            Some(0) => Ok(Some(Picture::read(&folder.path().join("last.png"))?)),
            _ if may_be_refused && ran.err.contains("on this screen the size must be") => Ok(None),
            _ => Err(ran.err.into()),
        }
    }
}

fn setting(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |value| value.parse().unwrap())
}

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let mut files: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();

    let scripts = files
        .iter()
        .filter(|file| file.extension().is_some_and(|end| end == "script"));
    let cases: Vec<Case> = scripts
        .clone()
        .flat_map(|script| Case::all_of(script))
        .collect();
    let references = cases
        .iter()
        .filter(|case| case.has_picture)
        .map(Case::reference);
    let known: Vec<PathBuf> = references.chain(scripts.cloned()).collect();

    let mut trials: Vec<Trial> = cases
        .into_iter()
        .map(|case| Trial::test(case.name(), move || check(&case)))
        .collect();
    trials.push(Trial::test("every_picture_is_checked", move || match files
        .iter()
        .find(|file| !known.contains(file))
    {
        Some(orphan) => Err(format!("no script makes {}", orphan.display()).into()),
        None => Ok(()),
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(case: &Case) -> Result<(), Failed> {
    let Some(actual) = case.last_picture()?.filter(|_| case.has_picture) else {
        return Ok(());
    };
    let evidence = Path::new(env!("CARGO_TARGET_TMPDIR")).join("snapshots");
    Ok(Snapshot::new(case.reference())
        .with_evidence_in(evidence)
        .check(&actual)?)
}
