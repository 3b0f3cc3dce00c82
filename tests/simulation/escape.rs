//! No screen may be a dead end: the launcher must be in reach, and a game from there.

use crate::{driver::hold, episode::Episode};
use embedded_graphics::geometry::Point;
use tricade::{Button, Control, Input, TICKS_PER_SECOND};

pub fn by_pad(episode: &mut Episode) {
    let press = |episode: &mut Episode, button| hold(episode, Control::Pad(button), 2);
    for _ in 0..6 {
        outwait_the_guards(episode);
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

/// It taps only what it can read, and swipes up to see the rest of a menu.
pub fn by_touch(episode: &mut Episode) {
    const WAYS_OUT: [&str; 7] = [
        "Leave",
        "Done",
        "Back",
        "Pause",
        "Stop the computer",
        "Demo: tap anywhere",
        "Go on",
    ];
    for _ in 0..9 {
        outwait_the_guards(episode);
        // The calendar names the games too.
        if let Some(card) =
            find(episode, "Connect Four").filter(|_| episode.last_state["menu"] == false)
        {
            tap(episode, card);
            return assert_eq!(episode.last_state["screen"], "connect4");
        }
        if let Some(at) = find(episode, "Resume") {
            gesture(episode, at, at - Point::new(0, 200));
        }
        match WAYS_OUT.iter().find_map(|text| find(episode, text)) {
            Some(at) => tap(episode, at),
            None => break,
        }
    }
    panic!("a finger cannot get out of {}", episode.last_state);
}

/// An ending takes no press at first, and a second tap in one place is half of a double tap.
fn outwait_the_guards(episode: &mut Episode) {
    (0..TICKS_PER_SECOND).for_each(|_| episode.tick());
    episode.check(None);
}

pub fn tap(episode: &mut Episode, at: Point) {
    gesture(episode, at, at);
}

fn gesture(episode: &mut Episode, from: Point, to: Point) {
    for input in [
        Input::PointerMove(from),
        Input::PointerPress,
        Input::PointerMove(to),
        Input::PointerRelease,
    ] {
        episode.input(input);
    }
    episode.tick();
}

fn find(episode: &Episode, wanted: &str) -> Option<Point> {
    let mut found = None;
    episode
        .arcade
        .read_text(|text, area| found = found.or((text == wanted).then(|| area.center())));
    found
}
