//! Who plays: a monkey, the autopilot, and at the end someone with only a pad.

use crate::episode::Episode;
use embedded_graphics::geometry::Point;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use tricade::{Autopilot, Button, Control, Input, Key};

const EPISODE_TICKS: u64 = 4000;
/// Some levels wall their bricks in, and cannot be cleared.
const LEVEL_TICKS: u64 = 3 * 60 * 60;
const BUTTONS: [Button; 7] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::A,
    Button::B,
    Button::Menu,
];
const KEYS: [Key; 9] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Backspace,
];
const LETTERS: [char; 18] = [
    ' ', '!', '?', 'a', 'c', 'd', 'h', 'j', 'n', 'o', 'p', 'r', 's', 'u', 'y', 'z', '3', 'é',
];

pub fn drive(episode: &mut Episode) {
    match episode.plan.level {
        Some(_) => fly(episode, episode.plan.seed, LEVEL_TICKS),
        None => wander(episode),
    }
    escape_by_pad(episode);
}

pub fn wander(episode: &mut Episode) {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(episode.plan.seed);
    // Chance alone would seldom get through the brick game's form.
    if episode.plan.seed.is_multiple_of(3) {
        let level = char::from(b'0' + random.random_range(0..6));
        let keys = [
            Key::Up,
            Key::Enter,
            Key::Enter,
            Key::Char('B'),
            Key::Tab,
            Key::Char(level),
            Key::Enter,
        ];
        keys.into_iter()
            .for_each(|key| hold(episode, Control::Key(key), 1));
    }
    while episode.ticks < EPISODE_TICKS {
        let control = match random.random_range(0..3) {
            0 => Control::Pad(*BUTTONS.choose(&mut random).unwrap()),
            1 => Control::Key(*KEYS.choose(&mut random).unwrap()),
            _ => Control::Key(Key::Char(*LETTERS.choose(&mut random).unwrap())),
        };
        let at = Point::new(random.random_range(-9..329), random.random_range(-9..249));
        match random.random_range(0..100) {
            0..55 => hold(episode, control, random.random_range(0..3)),
            55..58 => hold(episode, control, random.random_range(20..50)),
            58..60 => episode.input(Input::Press(control)),
            60..72 => [Input::PointerMove(at), Input::PointerPress]
                .into_iter()
                .for_each(|it| episode.input(it)),
            72..77 => episode.input(Input::PointerMove(at)),
            77..85 => episode.input(Input::PointerRelease),
            85 => episode.input(Input::Blur),
            86..90 if episode.last_state["page"] == "play" => fly(episode, random.random(), 900),
            90 => (0..300).for_each(|_| episode.tick()),
            _ => (0..random.random_range(1..40)).for_each(|_| episode.tick()),
        }
    }
}

fn hold(episode: &mut Episode, control: Control, ticks: u32) {
    episode.input(Input::Press(control));
    (0..ticks).for_each(|_| episode.tick());
    episode.input(Input::Release(control));
}

/// For as long as a level is under way, up to `most_ticks`.
fn fly(episode: &mut Episode, seed: u64, most_ticks: u64) {
    let mut autopilot = Autopilot::new(seed, [0, 0, 8, 15][seed as usize % 4]);
    for _ in 0..most_ticks / 60 {
        let state = &episode.last_state;
        if state["status"] != "ready" && state["status"] != "playing" {
            break;
        }
        for _ in 0..60 {
            autopilot
                .inputs(&episode.arcade)
                .for_each(|input| episode.steer(input));
            episode.tick();
        }
        episode.check(None);
    }
    BUTTONS
        .into_iter()
        .for_each(|button| episode.steer(Input::Release(Control::Pad(button))));
}

/// No screen may be a dead end: the launcher must be in reach, and a game from there.
fn escape_by_pad(episode: &mut Episode) {
    episode.input(Input::PointerRelease);
    let press = |episode: &mut Episode, button| hold(episode, Control::Pad(button), 2);
    for _ in 0..6 {
        let state = &episode.last_state;
        if state["menu"] == true || state["demo"].is_string() {
            press(episode, Button::B);
        } else if state["screen"] == "launcher" {
            press(episode, Button::A);
            return assert_ne!(episode.last_state["screen"], "launcher");
        } else {
            press(episode, Button::Menu);
            if episode.last_state["menu"] == true {
                [Button::Up, Button::A]
                    .into_iter()
                    .for_each(|button| press(episode, button));
            }
        }
    }
    panic!("a pad cannot get out of {}", episode.last_state);
}
