//! Sound, as recorded from a real PulseAudio server's null sink.

use crate::{
    desktop::{Desktop, Process, eventually},
    twins::Twins,
};
use std::{
    fs::{self, File},
    thread,
    time::Duration,
};

const RATE: usize = 48_000;

fn with_a_sound_server() -> Desktop {
    let mut desktop = Desktop::empty();
    // A rewind would take the start of each sound back from the recording.
    fs::write(
        desktop.folder.path().join("server.pa"),
        "load-module module-native-protocol-unix\nload-module module-null-sink norewinds=1\n",
    )
    .unwrap();
    desktop.start("pulseaudio -n --exit-idle-time=-1 -F server.pa");
    eventually("the sound server", || {
        desktop.try_run("pactl get-sink-volume null")
    });
    let file = File::create(desktop.folder.path().join("heard.raw")).unwrap();
    let words = format!(
        "parec -d null.monitor --latency-msec=10 --format=s16le --channels=1 --rate={RATE}"
    );
    desktop
        .processes
        .push(Process::start(desktop.command(&words).stdout(file)));
    eventually("the recording", || {
        (!samples(&desktop).is_empty()).then_some(())
    });
    desktop
}

fn samples(desktop: &Desktop) -> Vec<i16> {
    let bytes = fs::read(desktop.folder.path().join("heard.raw")).unwrap();
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&pair| i16::from_le_bytes(pair))
        .collect()
}

/// From the first that is not silent to the last, once half a second has followed what is there.
fn heard(desktop: &Desktop) -> Vec<i16> {
    let so_far = samples(desktop).len();
    let all = eventually("more of the recording", || {
        Some(samples(desktop)).filter(|all| all.len() > so_far + RATE / 2)
    });
    let is_loud = |sample: &i16| sample.abs() > 100;
    match (all.iter().position(is_loud), all.iter().rposition(is_loud)) {
        (Some(first), Some(last)) => all[first..=last].to_vec(),
        _ => Vec::new(),
    }
}

fn hertz(samples: &[i16]) -> usize {
    let rises = samples
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0] < 0 && pair[1] >= 0);
    let rises: Vec<usize> = rises.map(|(index, _)| index).collect();
    (rises.len() - 1) * RATE / (rises[rises.len() - 1] - rises[0])
}

#[test]
fn choosing_a_game_plays_its_two_notes_and_then_nothing_wakes() {
    let mut twins = Twins::on(with_a_sound_server(), &["--no-gpu"], &[]);
    twins.play("key Return", "key enter");
    let sound = eventually("a sound", || {
        Some(heard(&twins.window)).filter(|sound| !sound.is_empty())
    });
    let millis = |from: usize, to: usize| &sound[from * RATE / 1000..to * RATE / 1000];
    assert!(
        (78..=90).contains(&(sound.len() * 1000 / RATE)),
        "{} samples",
        sound.len()
    );
    let pitches = [millis(2, 32), millis(40, 75)].map(hertz);
    assert!(
        pitches[0].abs_diff(784) <= 4 && pitches[1].abs_diff(1175) <= 4,
        "{pitches:?}"
    );
    twins.window.game().wait_until_still();
}

#[test]
fn muted_it_is_silent_until_the_player_turns_the_sound_on() {
    let mut twins = Twins::on(with_a_sound_server(), &["--no-gpu", "--mute"], &[]);
    twins.play("key Down Down Escape", "key down; key down; key esc");
    thread::sleep(Duration::from_millis(300));
    assert_eq!(heard(&twins.window), [0; 0]);
    twins.play("key Return", "key enter");
    eventually("a sound", || heard(&twins.window).first().copied());
}
