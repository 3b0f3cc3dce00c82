//! When music plays, and how it sounds. Each tune is left in `target/tmp/music` as a WAV file.

use crate::{pick, robot::Robot, support::Player};
use serde_json::{Value, json};
use std::{f64::consts::TAU, fs, path::Path};
use tricade::{
    Arcade, Control, Device, Difficulty, GameId, Input, Key, Mode, Music, Ranking, Reply, Screen,
    Setup, Wake,
};

const RATE: usize = 48_000;
const PER_TICK: usize = RATE / 60;
const BRICKS: [&str; 5] = ["bricks", "--name", "Bo", "--level", "0"];
/// The next move to the left wins.
const NEARLY_WON: &str =
    "game 2048; board 4; board 0; board 1024 1024 0 0; board 0 0 0 0; board 0 0 0 0; board 0 0 0 0";

/// The music as a level is served.
fn loop_of(mode: Mode, level: u32) -> Music {
    let mut robot = Robot::new(mode, level);
    robot.press(&[Key::Enter]);
    robot.arcade.music().unwrap()
}

/// The jingle that ends a level.
fn jingle_of(mut robot: Robot, is_played: bool) -> Music {
    loop {
        match robot.arcade.music() {
            Some(music) if !music.loops() => return music,
            _ if is_played => robot.fly(1),
            music => {
                robot.press(&[Key::Enter][..usize::from(music.is_none())]);
                robot.arcade.tick();
            }
        }
    }
}

fn jingle_of_2048() -> Music {
    let (mut arcade, mut setup) = (
        Arcade::new(Screen::Wide, Device::Desktop, 1),
        Setup::default(),
    );
    setup.board = Some(
        "4\n0\n1024 1024 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0"
            .parse()
            .unwrap(),
    );
    arcade.open(GameId::Twenty48, &setup).unwrap();
    arcade.input(Input::Press(Control::Key(Key::Left)));
    arcade.music().unwrap()
}

fn write_wav(name: &str, samples: &[i16]) {
    let (bytes, rate) = (2 * samples.len() as u32, RATE as u32);
    let numbers = |all: &[u32]| Vec::from_iter(all.iter().flat_map(|it| it.to_le_bytes()));
    // One channel of PCM, and then two bytes and 16 bits for each sample.
    let format = numbers(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    let data = Vec::from_iter(samples.iter().flat_map(|it| it.to_le_bytes()));
    let parts: [&[u8]; 7] = [
        b"RIFF",
        &numbers(&[36 + bytes]),
        b"WAVEfmt ",
        &format,
        b"data",
        &numbers(&[bytes]),
        &data,
    ];
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("music");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name).with_extension("wav"), parts.concat()).unwrap();
}

/// How strong this pitch is in `samples`, by Goertzel's method.
fn strength(samples: &[i16], pitch: f64) -> f64 {
    let factor = 2.0 * (TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f64).cos();
    let (last, before) = samples.iter().fold((0.0, 0.0), |(last, before), &sample| {
        (f64::from(sample) + factor * last - before, last)
    });
    (last * last + before * before - factor * last * before).sqrt() / samples.len() as f64
}

fn loudness(samples: &[i16]) -> f64 {
    let squares = samples.iter().map(|&it| f64::from(it).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt()
}

/// The melody's pitch in each step, where it has one. It is sought in quarter tones, so that one out of tune shows.
fn melody(samples: &[i16], ticks_per_step: usize) -> Vec<Option<u32>> {
    let pitch = |step: &[i16]| {
        let strengths = (2 * 57..2 * 90_u32).map(|half| {
            (
                half,
                strength(&step[PER_TICK..5 * PER_TICK], f64::from(half) / 2.0),
            )
        });
        let strong = strengths.filter(|it| it.1 > 300.0).collect::<Vec<_>>();
        // The bass may reach this high too, so it is the highest peak.
        let is_a_peak = |it: &&(u32, f64)| {
            strong
                .iter()
                .all(|other| other.0.abs_diff(it.0) > 3 || other.1 <= it.1)
        };
        let half = strong.iter().rfind(is_a_peak)?.0;
        assert!(half % 2 == 0, "{half} is between two keys");
        Some(half / 2)
    };
    samples
        .chunks(ticks_per_step * PER_TICK)
        .map(pitch)
        .collect()
}

/// From its sound alone.
fn check(music: Music, name: &str, ticks_per_step: usize) -> Vec<Option<u32>> {
    assert_eq!(music.name(), name);
    let length = music.length() as usize * PER_TICK;
    let twice = Vec::from_iter(music.samples(RATE as u32).take(2 * length));
    assert_eq!(twice.len(), if music.loops() { 2 * length } else { length });
    let once = &twice[..length];
    write_wav(name, once);

    // Under the loudest effect, which is 18% of full scale.
    assert!(
        once.iter().all(|it| it.abs() < i16::MAX / 100 * 16) && loudness(once) > 500.0,
        "{name} is too loud or too soft"
    );
    let seam = twice[length - 8..].iter().take(16);
    assert!(
        seam.clone().all(|it| it.abs() < 1000)
            && once[length - 1].abs() < 10
            && twice.get(length).is_none_or(|&it| it == 0),
        "{name} clicks"
    );

    let swells = |&tick: &usize| {
        let at = tick * PER_TICK;
        loudness(&once[at + 200..at + 600]) > 3.0 * loudness(&once[at - 200..at]) + 100.0
    };
    let onsets = Vec::from_iter((1..music.length() as usize).filter(swells));
    assert!(
        onsets.len() * ticks_per_step * 5 > music.length() as usize,
        "{name} has no beat"
    );
    assert!(
        onsets.iter().all(|tick| tick % ticks_per_step == 0),
        "{name} is out of time: {onsets:?}"
    );

    let melody = melody(once, ticks_per_step);
    let is_in_key = |key: u32| {
        melody
            .iter()
            .flatten()
            .all(|pitch| [0, 2, 4, 5, 7, 9, 11].contains(&((pitch + key) % 12)))
    };
    assert!(
        melody.iter().flatten().count() * 2 > melody.len() && (0..12).any(is_in_key),
        "{name} is out of key: {melody:?}"
    );
    melody
}

#[test]
fn each_loop_lasts_half_a_minute_in_key_and_in_time_and_its_motif_returns() {
    for (level, name, ticks_per_step) in [
        (0, "harbor", 12),
        (6, "dungeon", 15),
        (12, "orbit", 12),
        (18, "glacier", 15),
        (24, "eclipse", 12),
        (5, "boss", 10),
    ] {
        let music = loop_of(Mode::Campaign, level);
        assert!(music.loops() && music.length() >= 30 * 60, "{name}");
        let melody = check(music, name, ticks_per_step);
        let (motif, rest) = melody.split_at(8);
        assert!(
            rest.windows(8).any(|later| later == motif),
            "{name}: {melody:?}"
        );
        let repeats_after = |steps: usize| melody[steps..] == melody[..melody.len() - steps];
        assert!(!(1..=melody.len() / 2).any(repeats_after), "{name}");
    }
}

#[test]
fn each_jingle_is_short_and_in_key_and_in_time() {
    let mut beaten = Robot::new(Mode::Endless, 0);
    beaten.arcade.reply(Reply::Ranking(&Ranking::from_scores(
        [("Al", 999_999)],
        None,
    )));
    beaten.start("Ann", Mode::Classic, Difficulty::Hard, 5);
    for (music, name, ticks_per_step) in [
        (jingle_of(Robot::new(Mode::Campaign, 0), true), "clear", 6),
        (jingle_of(beaten, false), "loss", 8),
        (
            jingle_of(Robot::new(Mode::Campaign, 29), true),
            "ending",
            10,
        ),
        (jingle_of_2048(), "win", 6),
    ] {
        assert!(music.length() <= 10 * 60);
        check(music, name, ticks_per_step);
    }
}

#[test]
fn classic_and_endless_borrow_the_worlds_tunes() {
    let names = [(Mode::Classic, 1), (Mode::Classic, 5), (Mode::Endless, 0)]
        .map(|(mode, level)| loop_of(mode, level).name());
    assert_eq!(names, ["dungeon", "harbor", "harbor"]);
}

#[test]
fn it_plays_only_while_the_ball_does() {
    let mut player = Player::new(&BRICKS);
    for (commands, plays) in [
        ("wait 9", false),
        ("key space", true),
        ("key p", false),
        ("key p", true),
        ("key esc", false),
        ("key esc", true),
        ("blur", false),
    ] {
        assert_eq!(
            player.play(commands)["music"],
            json!(plays.then_some("harbor")),
            "{commands}"
        );
    }
}

#[test]
fn a_jingle_ends_by_itself_or_at_a_pause_and_the_screen_then_sleeps() {
    for stop in ["wait 120", "key esc; key esc", "blur"] {
        let mut player = Player::new(&[]);
        assert_eq!(
            player.play(&format!("{NEARLY_WON}; key left; wait 70"))["music"],
            "win"
        );
        assert_eq!(player.play(stop)["music"], Value::Null, "{stop}");
    }
    let mut robot = Robot::new(Mode::Campaign, 0);
    robot.finish_the_level();
    assert!(robot.arcade.music().is_none() && robot.arcade.wake() == Wake::Never);
}

#[test]
fn it_is_a_setting_of_its_own_which_is_kept_and_starts_off_on_a_board() {
    let serve = |flags: &[&str]| {
        pick(
            &Player::new(&[&BRICKS[..], flags].concat()).play("pad a"),
            ["sound", "music"],
        )
    };
    assert_eq!(serve(&["--device", "board"]), json!([true, null]));
    assert_eq!(serve(&["--device", "touch"]), json!([true, null]));

    for (device, line, after) in [
        ("desktop", "Music", json!([true, null])),
        ("desktop", "Sound", json!([false, "harbor"])),
        ("board", "Music", json!([true, "harbor"])),
    ] {
        let stored = ["--data-dir", ".", "--device", device];
        let mut player = Player::new(&stored);
        player.play(&format!(r#"pad menu; click "{line}""#));
        let state = player
            .reopen(&[&BRICKS[..], &stored].concat())
            .play("pad a");
        assert_eq!(pick(&state, ["sound", "music"]), after);
    }
    assert_eq!(
        Player::new(&BRICKS).play(r#"reply "muted"; key space"#)["music"],
        Value::Null
    );
}
