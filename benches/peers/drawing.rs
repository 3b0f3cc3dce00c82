//! Painting the busiest screens whole.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use std::{
    hint::black_box,
    time::{Duration, Instant},
};
use tricade::{Arcade, Control, Device, GameId, Input, Key, Screen, Setup};

const TRIES: u32 = 100;
const ROUNDS: u32 = 50;

pub fn report() {
    let mut pixels = vec![0_u16; 320 * 240];
    for (name, arcade) in screens() {
        let area = Rectangle::new(Point::zero(), Screen::Wide.size());
        // The best, since a busy moment on the machine only ever adds time.
        let tries = (0..TRIES).map(|_| time(|| _ = black_box(arcade.paint(area, &mut pixels))));
        println!("  {name}: {:.1?}", tries.min().unwrap());
    }
}

fn time(mut work: impl FnMut()) -> Duration {
    let started = Instant::now();
    (0..ROUNDS).for_each(|_| work());
    started.elapsed() / ROUNDS
}

fn screens() -> Vec<(&'static str, Arcade)> {
    let full_grid = |size: usize| {
        let tiles: String = (0..size * size)
            .map(|cell| format!(" {}", 2 << (cell * 7 % 13)))
            .collect();
        format!("{size} 123456{tiles}").parse().ok()
    };
    let open = |game, choose: &dyn Fn(&mut Setup)| {
        let (mut arcade, mut setup) = (
            Arcade::new(Screen::Wide, Device::Desktop, 1),
            Setup::default(),
        );
        choose(&mut setup);
        arcade.open(game, &setup).unwrap();
        arcade
    };
    let court = || {
        open(GameId::Bricks, &|setup| {
            (setup.name, setup.level) = (Some("Bo"), Some(5))
        })
    };
    let mut paused = court();
    paused.input(Input::Press(Control::Key(Key::Escape)));
    vec![
        (
            "the launcher",
            Arcade::new(Screen::Wide, Device::Desktop, 1),
        ),
        (
            "Connect Four, 20 pieces",
            open(GameId::Connect4, &|setup| setup.size = Some(20)),
        ),
        (
            "2048, a full 4x4",
            open(GameId::Twenty48, &|setup| setup.board = full_grid(4)),
        ),
        (
            "2048, a full 10x10",
            open(GameId::Twenty48, &|setup| setup.board = full_grid(10)),
        ),
        ("bricks, level 5", court()),
        ("the same, behind the pause menu", paused),
    ]
}
