//! A real PulseAudio server, and a recording of its null sink.

use crate::desktop::{Desktop, Process, eventually};
use std::fs::{self, File};

pub const RATE: usize = 48_000;

pub fn with_a_sound_server(mut desktop: Desktop) -> Desktop {
    // A rewind would take the start of each sound back from the recording.
    fs::write(
        desktop.folder.path().join("server.pa"),
        "load-module module-native-protocol-unix\nload-module module-cli-protocol-unix\n\
         load-module module-null-sink norewinds=1\n",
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
pub fn heard(desktop: &Desktop) -> Vec<i16> {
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

/// Waits for the sound of choosing a game, which must be the first.
pub fn assert_hears_a_choice(desktop: &Desktop) {
    let sound = eventually("a sound", || {
        Some(heard(desktop)).filter(|sound| !sound.is_empty())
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
}
