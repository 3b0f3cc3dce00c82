//! Autoplay on 4x4, until the game is over or the goal is made.

use crate::each_seed;
use std::time::Instant;
use tricade::{
    Arcade, Control, Device, Effect, GameId, Input, Key, Screen, Setup, TICKS_PER_SECOND,
};

struct Game {
    highest: u64,
    moves: u32,
    ticks: u32,
}

pub fn report(device: Device, goal: u64) {
    let started = Instant::now();
    let games = each_seed(|seed| play(device, seed, goal));
    for tile in [2048, 4096, 8192].into_iter().filter(|&tile| tile <= goal) {
        let reached = games.iter().filter(|game| game.highest >= tile).count();
        println!("  made {tile}: {reached}");
    }
    let moves: u32 = games.iter().map(|game| game.moves).sum();
    let ticks: u32 = games.iter().map(|game| game.ticks).sum();
    let pace = f64::from(moves) * f64::from(TICKS_PER_SECOND) / f64::from(ticks);
    println!(
        "  {pace:.1} moves a second of play; {moves} moves in {:.0?}",
        started.elapsed()
    );
}

fn play(device: Device, seed: u64, goal: u64) -> Game {
    let mut arcade = Arcade::new(Screen::Wide, device, seed);
    arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
    arcade.input(Input::Press(Control::Key(Key::Char('a'))));
    let mut game = Game {
        highest: 0,
        moves: 0,
        ticks: 0,
    };
    while game.highest < goal {
        arcade.tick();
        game.ticks += 1;
        let effects = std::iter::from_fn(|| arcade.take_effect());
        if effects
            .filter(|effect| matches!(effect, Effect::Print(_)))
            .count()
            > 0
        {
            let state = serde_json::to_value(arcade.state()).unwrap();
            let rows: Vec<Vec<u64>> = serde_json::from_value(state["grid"].clone()).unwrap();
            game.highest = rows.concat().into_iter().max().unwrap();
            game.moves += 1;
            if state["over"] == true {
                break;
            }
        }
    }
    game
}
