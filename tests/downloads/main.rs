//! The archives in `target/dist`, unpacked and played. Run `.ci/dist` first; see `docs/testing.md`.

#[path = "../window/desktop.rs"]
pub mod desktop;
mod firmware;
mod linux;
#[path = "../window/sound_server.rs"]
pub mod sound_server;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../window/twins.rs"]
pub mod twins;
mod windows_files;
mod windows_window;
mod wine;

use desktop::Desktop;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use support::{Picture, Player};
use tempfile::TempDir;
use twins::{SCALE, Twins};

const FOR_TWINS: [&str; 7] = [
    twins::DATE,
    "--seed",
    "7",
    "--scale",
    "2",
    "--data-dir",
    ".",
];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn run(command: &mut Command) {
    let status = command.status();
    let is_done = status.as_ref().is_ok_and(|status| status.success());
    assert!(is_done, "{command:?}: {status:?}; see docs/testing.md");
}

fn unpack(archive: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let (program, flag) = match archive.ends_with(".zip") {
        true => ("unzip", "-q"),
        false => ("tar", "-xzf"),
    };
    let archive = in_project("target/dist").join(archive);
    run(Command::new(program)
        .arg(flag)
        .arg(archive)
        .current_dir(&folder));
    folder
}

#[test]
fn each_has_the_licences_of_its_own_libraries() {
    let linux = format!("tricade-linux-{}.tar.gz", std::env::consts::ARCH);
    for (archive, file, own, foreign) in [
        (&*linux, "tricade/NOTICES.txt", " pulseaudio ", " cpal "),
        (
            "tricade-windows-x86_64.zip",
            "NOTICES.txt",
            " cpal ",
            " pulseaudio ",
        ),
        (
            "tricade-site.zip",
            "NOTICES.txt",
            " wasm-bindgen ",
            " winit ",
        ),
        (
            "tricade-firmware.zip",
            "tricade-firmware/NOTICES-pico.txt",
            " rp2040-hal ",
            " winit ",
        ),
        (
            "tricade-firmware.zip",
            "tricade-firmware/NOTICES-lm3s6965.txt",
            " cortex-m ",
            " rp2040-hal ",
        ),
    ] {
        let notices = fs::read_to_string(unpack(archive).path().join(file)).unwrap();
        for wanted in [own, " embedded-graphics ", "Permission is hereby granted"] {
            assert!(notices.contains(wanted), "{archive}: {wanted}");
        }
        assert!(!notices.contains(foreign), "{archive}");
    }
}

/// Plays every snapshot's script that has a picture at 320x240, with the program that `tricade` starts in a folder.
fn assert_gives_the_snapshots(tricade: impl Fn(&Path) -> Command) {
    let (folder, mut count) = (TempDir::new().unwrap(), 0);
    for entry in fs::read_dir(in_project("tests/snapshots")).unwrap() {
        let reference = entry.unwrap().path();
        let Some(stem) = reference.to_str().unwrap().strip_suffix(".320x240.png") else {
            continue;
        };
        let script = fs::read_to_string(format!("{stem}.script")).unwrap() + "\nshot last.png\n";
        fs::write(folder.path().join("last.script"), script).unwrap();
        let arguments = ["--screen", "320x240", "--script", "last.script"];
        let output = tricade(folder.path()).args(arguments).output().unwrap();
        assert!(output.status.success(), "{stem}: {output:?}");
        let actual = Picture::read(&folder.path().join("last.png")).unwrap();
        assert!(actual == Picture::read(&reference).unwrap(), "{stem}");
        count += 1;
    }
    assert!(count >= 140, "{count}");
}

/// `window` shows the launcher of a program that was started with `FOR_TWINS`.
fn play_each_game(window: Desktop) -> Twins {
    let mut twins = Twins {
        window,
        script: Player::new(&FOR_TWINS),
    };
    twins.assert_alike();
    twins.play("mousemove --window WINDOW 320 130 click 1", "click 160 65");
    let centers = twins.script.state()["centers"].clone();
    for piece in [2, 9] {
        let [x, y] = [0, 1].map(|axis| centers[piece][axis].as_u64().unwrap() as usize);
        twins.window.click(x * SCALE, y * SCALE);
        twins.script.play(&format!("click {x} {y}; wait 90"));
        twins.assert_alike();
    }
    let (leave, next) = (
        "key Escape Up Return Down Return",
        "key esc; key up; key enter; key down; key enter",
    );
    twins.play(leave, next);
    twins.play("key Left Up Right", "key left; key up; key right; wait 60");
    twins.play(leave, next);
    twins.play("key Return B o Return", "key enter; type Bo; key enter");
    twins.play("keydown Left", "hold key left; wait 90");
    twins.play("keyup Left", "release key left");
    assert_eq!(twins.script.state()["page"], "play");
    twins
}
