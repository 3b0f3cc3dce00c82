//! The arcade as another crate uses it.

use crate::{FUSE, level_set, pick};
use embedded_graphics::{
    framebuffer::{Framebuffer, buffer_size},
    pixelcolor::{Rgb565, raw::LittleEndian},
    prelude::*,
};
use serde_json::{Value, json};
use tricade::{Arcade, Control, Device, GameId, Input, Key, LevelLibrary, LevelSet, Screen, Setup};

fn state(arcade: &Arcade) -> Value {
    serde_json::to_value(arcade.state()).unwrap()
}

fn tap(arcade: &mut Arcade, key: Key, ticks: u32, levels: &dyn LevelLibrary) -> Value {
    arcade.input_with(Input::Press(Control::Key(key)), levels);
    arcade.input_with(Input::Release(Control::Key(key)), levels);
    (0..ticks).for_each(|_| arcade.tick());
    state(arcade)
}

fn on_the_court(levels: Option<LevelSet<&[u8]>>) -> Arcade {
    let (mut arcade, mut setup) = (
        Arcade::new(Screen::Wide, Device::Desktop, 1),
        Setup::default(),
    );
    (setup.name, setup.level, setup.lent_levels) = (Some("Bo"), Some(0), levels);
    arcade.open(GameId::Bricks, &setup).unwrap();
    arcade
}

#[test]
fn drawing_the_arcade_gives_the_pixels_that_painting_does() {
    const BYTES: usize = buffer_size::<Rgb565>(320, 240);
    let mut display = Framebuffer::<Rgb565, _, LittleEndian, 320, 240, BYTES>::new();
    let mut arcade = on_the_court(None);
    tap(&mut arcade, Key::Escape, 0, &());
    let Ok(()) = arcade.draw(&mut display);

    let mut pixels = vec![0; 320 * 240];
    let painted = arcade.paint(arcade.bounding_box(), &mut pixels).iter();
    assert!(
        painted
            .flat_map(|pixel| pixel.to_le_bytes())
            .eq(*display.data())
    );
}

#[test]
fn opening_a_game_suspends_the_one_that_it_leaves() {
    let mut arcade = on_the_court(None);
    tap(&mut arcade, Key::Enter, 10, &());
    arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
    assert_eq!(tap(&mut arcade, Key::Char('a'), 10, &())["autoplay"], true);

    arcade.open(GameId::Bricks, &Setup::default()).unwrap();
    assert_eq!(state(&arcade)["status"], "paused");
    arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
    assert_eq!(state(&arcade)["autoplay"], false);
}

#[test]
fn a_refused_setup_leaves_the_running_game_running() {
    let mut arcade = on_the_court(None);
    let before = tap(&mut arcade, Key::Enter, 10, &());
    let mut setup = Setup::default();
    (setup.size, setup.level) = (Some(11), Some(6));
    for game in [GameId::Connect4, GameId::Twenty48, GameId::Bricks] {
        assert!(arcade.open(game, &setup).is_err());
        assert_eq!(state(&arcade), before);
    }
}

#[test]
fn a_game_that_is_put_away_keeps_what_a_save_would_leave_out() {
    use Key::{Char, Enter, Left, Tab};
    // An untouched deal with a cursor, a hint after an undo, and a name that is half typed.
    let visits = [
        (GameId::Connect4, &[Tab, Tab][..]),
        (GameId::Twenty48, &[Left, Char('u'), Char('?')]),
        (GameId::Bricks, &[Enter, Char('B')]),
    ];
    let picture = |arcade: &Arcade| {
        arcade
            .paint(arcade.bounding_box(), &mut vec![0; 320 * 240])
            .to_vec()
    };
    for (seed, (game, keys)) in (0..6).zip(visits.into_iter().cycle()) {
        let [mut stayed, mut left] = [(); 2].map(|()| {
            let mut arcade = Arcade::new(Screen::Wide, Device::Desktop, seed);
            arcade.open(game, &Setup::default()).unwrap();
            for &key in keys {
                tap(&mut arcade, key, 40, &());
            }
            arcade
        });
        for &other in GameId::ALL.iter().chain([&game]) {
            left.open(other, &Setup::default()).unwrap();
        }
        assert!(picture(&left) == picture(&stayed), "{game:?}");
        for key in [Char('r'), Left, Enter] {
            assert_eq!(tap(&mut left, key, 9, &()), tap(&mut stayed, key, 9, &()));
        }
    }
}

#[test]
fn a_lent_set_may_be_dropped_and_lent_again() {
    let load = || {
        LevelSet::read(&level_set(&[FUSE, "dd............"]), |_| {})
            .unwrap()
            .copied::<Vec<u8>>()
    };
    let mut arcade = on_the_court(Some(load().lend()));

    assert_eq!(tap(&mut arcade, Key::Enter, 90, &())["status"], "won");

    let state = tap(&mut arcade, Key::Enter, 0, &());
    assert_eq!(pick(&state, ["level", "status"]), json!([0, "won"]));
    assert!(state["text"].to_string().contains("Its level set is gone"));

    let state = tap(&mut arcade, Key::Enter, 0, &load());
    assert_eq!(pick(&state, ["level", "bricks"]), json!([1, 2]));
}
