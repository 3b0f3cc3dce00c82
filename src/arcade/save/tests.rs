use super::*;
use crate::{
    Button, Control, Device, Input, Key, LevelSet, Ranking, Reply, Screen, Setup,
    engine::random::Random,
    testing::{mangled, seeded},
};
use proptest::prelude::*;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/version-1.save");
const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/version-2.save");
const BUTTONS: [Button; 5] = [
    Button::Left,
    Button::Right,
    Button::Up,
    Button::Down,
    Button::A,
];

/// `body` with its checksum after it.
pub fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &CHECKSUM.checksum(body).to_le_bytes()].concat()
}

fn saved(arcade: &Arcade) -> Vec<u8> {
    arcade.save(&mut [0; Save::CAPACITY]).to_vec()
}

fn restored(bytes: &[u8], seed: u64) -> Result<Arcade, SaveError> {
    let mut arcade = Arcade::new(Screen::Square, Device::Board, seed);
    arcade.restore(&Save::parse(bytes)?);
    Ok(arcade)
}

fn tap(arcade: &mut Arcade, control: Control, ticks: i32) {
    arcade.input(Input::Press(control));
    (0..ticks).for_each(|_| arcade.tick());
    arcade.input(Input::Release(control));
}

/// The game's own fields of `state`. A hint is like an animation, and is not stored.
fn game_state(arcade: &Arcade) -> serde_json::Value {
    let mut state = serde_json::to_value(arcade.state()).unwrap();
    (state["tick"], state["text"], state["hint"]) = Default::default();
    state
}

/// Random play that stops at the end of a game, since the next deal is not stored.
fn play(arcade: &mut Arcade, random: &mut Random, taps: usize) -> bool {
    (0..taps).all(|_| {
        let state = game_state(arcade);
        let goes_on = state["over"] != true && state["status"] != "lost";
        if goes_on {
            tap(
                arcade,
                Control::Pad(BUTTONS[random.index(5)]),
                random.within(1..=12),
            );
        }
        goes_on
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_resumed_at_any_tick_goes_on_exactly_as_the_unbroken_one(
        game in prop::sample::select(GameId::ALL),
        seed: u64,
        level in 0..6_u32,
        taps in 10..80_usize,
    ) {
        let mut unbroken = Arcade::new(Screen::Square, Device::Board, seed);
        unbroken.open(game, &Setup { name: Some("Bo"), level: Some(level), ..Setup::default() }).unwrap();
        if game != GameId::Bricks {
            // A deal that nobody has touched is not stored.
            BUTTONS.into_iter().for_each(|button| tap(&mut unbroken, Control::Pad(button), 1));
        }
        let mut random = Random::stream(seed, "test");
        play(&mut unbroken, &mut random, taps);
        prop_assume!(game_state(&unbroken)["status"] != "lost");

        let mut resumed = restored(&saved(&unbroken), !seed).unwrap();
        resumed.open(game, &Setup::default()).unwrap();
        if game == GameId::Bricks {
            tap(&mut resumed, Control::Key(Key::Enter), 0);
            prop_assert!(["paused", "won"].contains(&game_state(&resumed)["status"].as_str().unwrap()));
            tap(&mut resumed, Control::Key(Key::Char('p')), 0);
        }
        for _ in 0..10 {
            prop_assert_eq!(game_state(&resumed), game_state(&unbroken));
            prop_assert!(saved(&resumed) == saved(&unbroken));
            play(&mut resumed, &mut random.clone(), 8);
            play(&mut unbroken, &mut random, 8);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_damage_is_noticed(bytes in mangled(VERSION_1)) {
        prop_assert!(bytes == VERSION_1 || Save::parse(&bytes).err() == Some(SaveError::Damaged));
    }

    #[test]
    fn what_passes_the_checksum_is_refused_or_can_be_played_and_saved(
        body in mangled(&VERSION_1[..VERSION_1.len() - 4]),
        newer_body in mangled(&VERSION_2[..VERSION_2.len() - 4]),
    ) {
        for mut arcade in [body, newer_body].iter().flat_map(|body| restored(&sealed(body), 1)) {
            for &game in GameId::ALL {
                arcade.open(game, &Setup::default()).unwrap();
                for button in [Button::A, Button::A, Button::Left, Button::A, Button::B, Button::Down, Button::A] {
                    arcade.read_text(|_, _| {});
                    tap(&mut arcade, Control::Pad(button), 20);
                    prop_assert!(Save::parse(&saved(&arcade)).is_ok());
                }
            }
        }
    }
}

#[test]
fn impossible_and_newer_saves_are_told_from_damaged_ones() {
    let save = Save::parse(VERSION_1).unwrap();
    let grid_size = save.games[1].as_ptr() as usize - VERSION_1.as_ptr() as usize;
    for (at, byte, error) in [
        (grid_size, 11, SaveError::Impossible),
        (MAGIC.len(), VERSION + 1, SaveError::Newer),
    ] {
        let mut body = VERSION_1[..VERSION_1.len() - 4].to_vec();
        body[at] = byte;
        assert_eq!(Save::parse(&sealed(&body)).err(), Some(error));
    }
}

#[test]
fn the_largest_games_fit_with_room_for_every_ball_drop_and_best() {
    /// 8 balls, 64 drops, 6 bolts, 7 effects and 25 best scores at their longest, which play
    /// cannot be made to reach at once.
    const RESERVE: usize = 8 * 14 + 64 * 4 + 6 * 4 + 7 * 6 + 25 * Best::BYTES;
    let mut arcade = Arcade::new(Screen::Square, Device::Board, 1);
    let name = "\u{1F600}".repeat(16);
    let line = format!("{name} {}", u64::MAX);
    arcade.reply(Reply::Ranking(&Ranking::read(
        [line.as_str(); 10],
        None,
        |_| {},
    )));
    let rows = "vvvvvvvvvvvvvv\n".repeat(18);
    let set = format!(
        "Level:\n\n{name}\nBricks:\n{rows}Bonus:\n{}",
        rows.replace('v', "5")
    );
    let levels = LevelSet::new(set.leak().as_bytes(), |_| {}).ok();
    arcade
        .open(
            GameId::Bricks,
            &Setup {
                name: Some(&name),
                level: Some(0),
                levels,
                ..Setup::default()
            },
        )
        .unwrap();
    for size in 2..=10 {
        let board = format!("{size} {} 0{}", u64::MAX, " 2".repeat(size * size - 1))
            .parse()
            .ok();
        arcade
            .open(
                GameId::Twenty48,
                &Setup {
                    board,
                    ..Setup::default()
                },
            )
            .unwrap();
        tap(&mut arcade, Control::Pad(Button::Left), 1);
    }
    // Connect Four's history is 64 positions of at most 5 bytes, and each grid's undo 10 bytes.
    let length = saved(&arcade).len() + RESERVE + 64 * 5 + 9 * 10;
    assert!((3000..=Save::CAPACITY).contains(&length), "{length}");
}
