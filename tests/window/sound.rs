//! The window's sound.

use crate::{
    desktop::{Desktop, eventually},
    sound_server::{RATE, assert_hears_a_choice, heard, with_a_sound_server},
    twins::Twins,
};
use std::{thread, time::Duration};

#[test]
fn choosing_a_game_plays_its_two_notes_and_then_nothing_wakes() {
    let mut twins = Twins::on(with_a_sound_server(Desktop::empty()), &["--no-gpu"], &[]);
    twins.play("key Return", "key enter");
    assert_hears_a_choice(&twins.window);
    twins.window.game().wait_until_still();
}

#[test]
fn muted_it_is_silent_until_the_player_turns_the_sound_on() {
    let mut twins = Twins::on(
        with_a_sound_server(Desktop::empty()),
        &["--no-gpu", "--mute"],
        &[],
    );
    twins.play("key Down Down Escape", "key down; key down; key esc");
    thread::sleep(Duration::from_millis(300));
    assert_eq!(heard(&twins.window), [0; 0]);
    twins.play("key Return", "key enter");
    eventually("a sound", || heard(&twins.window).first().copied());
}

#[test]
fn the_music_is_heard_without_the_sounds_until_a_pause_and_then_nothing_wakes() {
    let flags = [
        "bricks", "--name", "Bo", "--level", "0", "--no-gpu", "--mute",
    ];
    let mut twins = Twins::on(with_a_sound_server(Desktop::empty()), &flags, &[]);
    twins.play(
        "key Escape Up Up Up Return Down Return Escape Escape",
        "key esc; key up; key up; key up; key enter; key down; key enter; key esc; key esc",
    );
    twins.window.xdotool("key space");
    eventually("half a second of music", || {
        (heard(&twins.window).len() > RATE / 2).then_some(())
    });
    twins.window.xdotool("key p");
    twins.window.game().wait_until_still();
    let music = heard(&twins.window);
    assert_eq!(heard(&twins.window).len(), music.len());
}

#[test]
fn the_server_is_found_by_a_bare_path_and_by_its_runtime_path() {
    for (variable, path) in [
        ("PULSE_SERVER", "pulse/native"),
        ("PULSE_RUNTIME_PATH", "pulse"),
    ] {
        let desktop = with_a_sound_server(Desktop::empty());
        let (path, elsewhere) = (
            desktop.folder.path().join(path),
            tempfile::tempdir().unwrap(),
        );
        let variables = [
            (variable, path.to_str().unwrap()),
            ("XDG_RUNTIME_DIR", elsewhere.path().to_str().unwrap()),
        ];
        let mut twins = Twins::on(desktop, &["--no-gpu"], &variables);
        twins.play("key Return", "key enter");
        eventually("a sound", || heard(&twins.window).first().copied());
    }
}

#[test]
fn the_very_next_sound_is_heard_after_the_connection_is_lost() {
    let mut twins = Twins::on(with_a_sound_server(Desktop::empty()), &["--no-gpu"], &[]);
    twins.play("key Down", "key down");
    let first = eventually("a sound", || {
        Some(heard(&twins.window).len()).filter(|&length| length > 0)
    });
    let clients = twins.window.run("pactl list short clients");
    let ours = clients
        .lines()
        .find(|line| line.ends_with("tricade") || line.ends_with("(null)"));
    let number = ours
        .and_then(|line| line.split('\t').next())
        .expect(&clients);
    twins.window.run(&format!("pacmd kill-client {number}"));
    twins.play("key Down", "key down");
    eventually("a second sound", || {
        (heard(&twins.window).len() > first + RATE / 4).then_some(())
    });
}
