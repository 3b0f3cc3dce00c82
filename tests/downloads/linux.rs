//! The Linux archive.

use crate::{
    FOR_TWINS, assert_gives_the_snapshots, desktop::Desktop, play_each_game, support::at_home,
    unpack,
};
use std::{env::consts::ARCH, process::Command};
use tempfile::TempDir;

const PROGRAM: &str = "tricade/tricade";

fn unpacked() -> TempDir {
    unpack(&format!("tricade-linux-{ARCH}.tar.gz"))
}

#[test]
fn it_gives_the_snapshots() {
    let archive = unpacked();
    let program = archive.path().join(PROGRAM);
    assert_gives_the_snapshots(|folder| at_home(Command::new(&program), folder));
}

#[test]
fn each_game_is_played_in_its_window() {
    let (archive, mut desktop) = (unpacked(), Desktop::empty());
    let mut game = desktop.here(Command::new(archive.path().join(PROGRAM)));
    desktop.start_game(game.args(FOR_TWINS));
    let [lines, errors] = play_each_game(desktop).window.close();
    assert!(lines.contains("Moving Left"), "{lines}{errors}");
}
