//! Who plays: a monkey, and the autopilot.

use crate::{displays::BUTTONS, episode::Episode, escape};
use embedded_graphics::geometry::Point;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use tricade::{Autopilot, Control, Device, Input, Key};

const EPISODE_TICKS: u64 = 4000;
/// Some levels wall their bricks in, and cannot be cleared.
const LEVEL_TICKS: u64 = 3 * 60 * 60;
const KEYS: [Key; 13] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Backspace,
    Key::PageUp,
    Key::PageDown,
    Key::Undo,
    Key::Redo,
];
const LETTERS: [char; 22] = [
    ' ', '!', '?', 'a', 'c', 'd', 'h', 'j', 'n', 'o', 'p', 'r', 's', 'u', 'y', 'z', 'l', 't', 'v',
    'w', '3', 'é',
];

pub fn drive(episode: &mut Episode) {
    match episode.plan.level {
        Some(_) => fly(episode, episode.plan.seed, LEVEL_TICKS),
        None => wander(episode),
    }
    episode.input(Input::Blur);
    match episode.plan.device() {
        Device::Touch => escape::by_touch(episode),
        _ => escape::by_pad(episode),
    }
}

pub fn wander(episode: &mut Episode) {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(episode.plan.seed);
    // Chance alone would seldom get through the brick game's form.
    if episode.plan.seed.is_multiple_of(3) {
        start_bricks(episode, &mut random);
    }
    while episode.ticks < EPISODE_TICKS {
        let control = match random.random_range(0..3) {
            0 => Control::Pad(*BUTTONS.choose(&mut random).unwrap()),
            1 => Control::Key(*KEYS.choose(&mut random).unwrap()),
            _ => Control::Key(Key::Char(*LETTERS.choose(&mut random).unwrap())),
        };
        let size = episode.plan.screen().size();
        let at = Point::from(
            [size.width, size.height].map(|side| random.random_range(-9..side as i32 + 9)),
        );
        match random.random_range(0..100) {
            0..55 => hold(episode, control, random.random_range(0..3)),
            55..58 => hold(episode, control, random.random_range(20..50)),
            58..60 => episode.input(Input::Press(control)),
            60..72 => [Input::PointerMove(at), Input::PointerPress]
                .into_iter()
                .for_each(|it| episode.input(it)),
            72..74 => escape::tap(episode, at),
            74..77 => episode.input(Input::PointerMove(at)),
            77..85 => episode.input(Input::PointerRelease),
            85 => episode.input(Input::Blur),
            86..90 if episode.last_state["page"] == "play" => fly(episode, random.random(), 900),
            90 => (0..300).for_each(|_| episode.tick()),
            // Each step of a dial is a move, and the checks follow one move at a time.
            91 if episode.plan.device() == Device::ThreeButtons => {
                episode.input(Input::Wheel(random.random_range(-1..2)))
            }
            91 => episode.input(Input::Wheel(random.random_range(-3..4))),
            _ => (0..random.random_range(1..40)).for_each(|_| episode.tick()),
        }
    }
}

/// In any mode, at any difficulty.
fn start_bricks(episode: &mut Episode, random: &mut Xoshiro128PlusPlus) {
    let level = Key::Char(char::from(b'0' + random.random_range(0..6)));
    let harder = vec![Key::Right; random.random_range(0..3)];
    let keys: [&[Key]; 3] = match random.random_range(0..3) {
        0 => [
            &[
                Key::Up,
                Key::Enter,
                Key::Enter,
                Key::Char('B'),
                Key::Tab,
                level,
                Key::Tab,
            ],
            &harder,
            &[Key::Enter],
        ],
        // By the card's shortcuts. On both pages, Up goes to the difficulty.
        mode => [
            &[
                Key::Up,
                [Key::Right, Key::Left][mode - 1],
                Key::Enter,
                Key::Up,
            ],
            &harder,
            &[Key::Down, Key::Enter],
        ],
    };
    for key in keys.concat() {
        hold(episode, Control::Key(key), 1);
    }
}

pub fn hold(episode: &mut Episode, control: Control, ticks: u32) {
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
