//! Each program in its default window, on an X server of its own.

use crate::{
    desktop::{Desktop, Process, field},
    median,
};
use std::{
    collections::HashSet,
    fs::{self, File},
    os::unix::fs::FileExt,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

const STARTS: usize = 7;
const SETTLING: Duration = Duration::from_secs(4);
const WATCHED: Duration = Duration::from_secs(10);
/// Of the server's screen, whose pixels are the end of its file.
const WIDTH: u64 = 1280;
const HEIGHT: u64 = 1024;

pub fn report() {
    let tricade = env!("CARGO_BIN_EXE_tricade");
    // With the keys that start brick play: for ours, the demo's autopilot.
    let programs = [
        ("tricade, by pixels", tricade.to_owned(), Some("key Up d")),
        (
            "tricade --no-gpu",
            format!("{tricade} --no-gpu"),
            Some("key Up d"),
        ),
        ("gnome-2048", "/usr/games/gnome-2048".to_owned(), None),
        (
            "lbreakouthd",
            "/usr/games/lbreakouthd".to_owned(),
            Some("key Return sleep 1 key Return sleep 3 keydown space"),
        ),
    ];
    println!(
        "  {:20}  first frame  resident  still: CPU, wake-ups a second  in play: CPU, resident",
        ""
    );
    for (name, command, keys) in programs {
        let mut desktop = Desktop::empty();
        desktop.xdotool("mousemove 1279 1023");
        let first_frame = median(STARTS, || {
            let (time, _stopped_at_once) = start(&desktop, &command);
            time
        });
        let program = start(&desktop, &command).1;
        desktop.processes.push(program);
        thread::sleep(SETTLING);
        let (cpu, wake_ups) = watch(desktop.game());
        let still = format!(
            "{:5} MB  {cpu:9.1}%, {wake_ups:17.1}",
            megabytes(desktop.game())
        );
        let playing = keys.map_or(String::new(), |keys| {
            desktop.xdotool(&format!("{keys} sleep 1"));
            let cpu = watch(desktop.game()).0;
            format!("{cpu:11.1}%, {:5} MB", megabytes(desktop.game()))
        });
        println!(
            "  {name:20}  {:8} ms  {still}  {playing}",
            first_frame.as_millis()
        );
    }
}

/// Gives the time until the middle of the screen shows more than a blank window.
fn start(desktop: &Desktop, command: &str) -> (Duration, Process) {
    let screen = File::open(desktop.folder.path().join("Xvfb_screen0")).unwrap();
    let first_pixel = screen.metadata().unwrap().len() - 4 * WIDTH * HEIGHT;
    let is_drawn = || {
        let (mut colors, mut row) = (HashSet::new(), [0; 4 * 400]);
        for y in (HEIGHT / 2 - 150..HEIGHT / 2 + 150).step_by(10) {
            screen
                .read_exact_at(&mut row, first_pixel + 4 * (y * WIDTH + WIDTH / 2 - 200))
                .unwrap();
            colors.extend(
                row.as_chunks::<4>()
                    .0
                    .iter()
                    .step_by(4)
                    .map(|pixel| [pixel[0], pixel[1], pixel[2]]),
            );
        }
        colors.len() > 2
    };
    crate::desktop::eventually("an empty screen", || (!is_drawn()).then_some(()));
    let started = Instant::now();
    let program = Process::start(
        desktop
            .command(command)
            .stdout(Stdio::null())
            .stderr(Stdio::null()),
    );
    while !is_drawn() {
        assert!(
            started.elapsed() < Duration::from_secs(30),
            "{command} drew nothing"
        );
        thread::sleep(Duration::from_millis(2));
    }
    (started.elapsed(), program)
}

/// Per cent of one core, and wake-ups a second.
fn watch(program: &Process) -> (f64, f64) {
    let nanos = || -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", program.0.id()))
            .unwrap()
            .flatten();
        let times =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        times.map(|line| field(&line, "")).sum()
    };
    let before = (nanos(), program.wake_ups());
    thread::sleep(WATCHED);
    let seconds = WATCHED.as_secs_f64();
    (
        (nanos() - before.0) as f64 / 1e7 / seconds,
        (program.wake_ups() - before.1) as f64 / seconds,
    )
}

fn megabytes(program: &Process) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap();
    field(&status, "VmRSS:") * 1024 / 1_000_000
}
