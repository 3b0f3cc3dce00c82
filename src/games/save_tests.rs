//! Saves of the three games together: the fixtures, damage, merging, and the largest that there can be.

use super::{
    bricks::{
        self, Bricks,
        medals::{CAMPAIGN_LEVELS, Medals},
        mode::{Category, Mode},
    },
    connect4,
    twenty48::{self, Twenty48, top_tens::Finish},
};
use crate::{
    Arcade, Button, Control, Date, Device, GameId, Input, Key, Ranking, Record, Reply, Save,
    SaveError, Screen, Setup, TooLarge,
    arcade::{
        lineup::{Contents, Everything},
        save::{
            format::{CHECKSUM, KEYED, MAGIC},
            shared::{LAST_GAME, RANKING},
        },
    },
    engine::random::Random,
    game::{Best, Encoder, Entry, Stored, Tag},
    mangle::{assert_some_pass, mangled, seeded},
};
use proptest::prelude::*;

const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/version-1.save");
const VERSION_2: &[u8] = include_bytes!("../../tests/fixtures/version-2.save");
const VERSION_3: &[u8] = include_bytes!("../../tests/fixtures/version-3.save");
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

/// A keyed `save` with one more chunk.
pub fn with_chunk(save: &[u8], tag: &[u8; 4], version: u8, body: &[u8]) -> Vec<u8> {
    let frame = [
        tag,
        &[version][..],
        &(body.len() as u32).to_le_bytes(),
        body,
    ]
    .concat();
    sealed(&[&save[..save.len() - 4], &sealed(&frame)].concat())
}

fn saved(arcade: &Arcade) -> Vec<u8> {
    arcade.try_save(&mut [0; Save::LARGEST]).unwrap().to_vec()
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

/// Connect Four's Down leads to pages and to new deals, which are not stored.
fn opens_more(state: &serde_json::Value, button: Button) -> bool {
    state["screen"] == "connect4" && button == Button::Down
}

/// Random play that stops at the end of a game, since the next deal is not stored.
fn play(arcade: &mut Arcade, random: &mut Random, taps: usize) -> bool {
    (0..taps).all(|_| {
        let state = game_state(arcade);
        let goes_on = state["over"] != true && state["status"] != "lost";
        let button = BUTTONS[random.index(5)];
        if goes_on && !opens_more(&state, button) {
            tap(arcade, Control::Pad(button), random.within(1..=12));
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
        unbroken.restore(&Save::default());
        unbroken.open(game, &Setup { name: Some("Bo"), level: Some(level), ..Setup::default() }).unwrap();
        if game != GameId::Bricks {
            // A deal that nobody has touched is not stored.
            let state = game_state(&unbroken);
            let buttons = BUTTONS.into_iter().filter(|&button| !opens_more(&state, button));
            buttons.for_each(|button| tap(&mut unbroken, Control::Pad(button), 1));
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

}

/// Opens each game, plays a little, and checks that what it saves can be opened.
fn play_every_game(arcade: &mut Arcade) {
    use Button::{A, B, Down, Left};
    for &game in GameId::ALL {
        arcade.open(game, &Setup::default()).unwrap();
        for button in [A, A, Left, A, B, Down, A] {
            arcade.read_text(|_, _| {});
            tap(arcade, Control::Pad(button), 20);
            assert!(Save::parse(&saved(arcade)).is_ok());
        }
    }
}

#[test]
fn what_passes_the_checksum_is_refused_or_can_be_played_and_saved() {
    for fixture in [VERSION_1, VERSION_2] {
        assert_some_pass(3000, &fixture[..fixture.len() - 4], |body| {
            restored(&sealed(body), 1)
                .map(|mut arcade| play_every_game(&mut arcade))
                .is_ok()
        });
    }
}

#[test]
fn a_chunk_that_passes_its_checksum_is_refused_or_can_be_played_and_saved() {
    let (whole, nothing) = (
        Save::parse(VERSION_3).unwrap(),
        sealed(&VERSION_3[..=MAGIC.len()]),
    );
    for tag in [*b"CON4", *b"2048", *b"BRIX", RANKING] {
        let chunk = whole.get(tag).unwrap();
        assert_some_pass(1000, chunk.bytes, |body| {
            let save = with_chunk(&nothing, &tag, chunk.version, body);
            restored(&save, 1)
                .map(|mut arcade| play_every_game(&mut arcade))
                .is_ok()
        });
    }
}

fn tags() -> impl Iterator<Item = Tag> {
    Everything::FORMATS
        .iter()
        .flatten()
        .map(|format| format.tag)
}

/// Each known chunk's bytes.
fn parts<'a>(save: &Save<'a>) -> Vec<Option<&'a [u8]>> {
    tags()
        .map(|tag| save.get(tag).map(|chunk| chunk.bytes))
        .collect()
}

fn merged(ours: &[u8], before: &[u8], stored: &[u8], note: &[u8]) -> Vec<u8> {
    let mut space = vec![0; ours.len() + stored.len() + note.len() + Save::LARGEST];
    let [ours, before, stored] = [ours, before, stored].map(Save::salvage);
    let both = ours
        .merge(&before, &stored, &mut drop, &mut space)
        .unwrap()
        .to_vec();
    let noted = Save::parse(&both).unwrap().with_note(note, &mut space);
    noted.expect("the promised space is enough").to_vec()
}

#[test]
fn impossible_and_newer_saves_are_told_from_damaged_ones() {
    let save = Save::parse(VERSION_1).unwrap();
    let chunk = save.get(*b"2048").unwrap();
    let grid_size = chunk.bytes.as_ptr() as usize - VERSION_1.as_ptr() as usize;
    for (at, byte, error) in [
        (grid_size, 11, SaveError::Impossible),
        (MAGIC.len(), KEYED + 1, SaveError::Newer),
    ] {
        let mut body = VERSION_1[..VERSION_1.len() - 4].to_vec();
        body[at] = byte;
        assert_eq!(Save::parse(&sealed(&body)).err(), Some(error));
    }
}

#[test]
fn an_impossible_chunk_of_an_old_save_costs_only_itself() {
    let (whole, part) = (Save::parse(VERSION_2).unwrap(), *b"2048");
    let mut body = VERSION_2[..VERSION_2.len() - 4].to_vec();
    body[whole.get(part).unwrap().bytes.as_ptr() as usize - VERSION_2.as_ptr() as usize] = 11;
    let mut expected = parts(&whole);
    expected[tags().position(|tag| tag == part).unwrap()] = None;
    assert_eq!(parts(&Save::salvage(&sealed(&body))), expected);
}

#[test]
fn a_changed_byte_anywhere_costs_one_chunk_at_most() {
    let whole = parts(&Save::parse(VERSION_3).unwrap());
    assert!(
        whole.iter().flatten().count() >= 7,
        "the fixture has every part"
    );
    for (at, flip) in (0..VERSION_3.len()).flat_map(|at| [(at, 1), (at, 0xFF)]) {
        let mut bytes = VERSION_3.to_vec();
        bytes[at] ^= flip;
        assert_eq!(Save::parse(&bytes).err(), Some(SaveError::Damaged));
        let rest = parts(&Save::salvage(&bytes));
        let changed: Vec<_> = rest
            .iter()
            .zip(&whole)
            .filter(|(rest, whole)| rest != whole)
            .collect();
        assert!(matches!(changed[..], [] | [(None, _)]), "byte {at}");
    }
}

#[test]
fn a_huge_file_of_false_starts_is_given_up() {
    let start = [&b"FAKE\x01"[..], &1_000_000_u32.to_le_bytes()].concat();
    assert!(Save::salvage(&start.repeat(200_000)).is_empty());
}

#[test]
fn unknown_tags_and_newer_versions_are_carried_through_restoring_and_merging() {
    for (tag, version) in [(b"NEW1", 1), (b"2048", 200)] {
        let stored = with_chunk(VERSION_3, tag, version, b"from the future");
        let frame = &stored[VERSION_3.len() - 4..stored.len() - 4];
        let count = |bytes: &[u8]| {
            bytes
                .windows(frame.len())
                .filter(|&window| window == frame)
                .count()
        };

        let mut arcade = restored(&stored, 1).unwrap();
        let before = saved(&arcade);
        arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
        play(&mut arcade, &mut Random::stream(1, "test"), 20);
        let ours = saved(&arcade);
        assert!(ours != before);
        assert_eq!(count(&ours), 1);
        assert_eq!(count(&merged(&ours, &before, &stored, b"")), 1);
        assert_eq!(count(&merged(VERSION_3, &[], &stored, b"")), 1);
    }
}

#[test]
fn any_two_formats_merge_within_the_promised_space_and_lose_nothing() {
    let fresh = saved(&Arcade::new(Screen::Wide, Device::Desktop, 1));
    for stored in [VERSION_1, VERSION_2, VERSION_3] {
        let expected = saved(&restored(stored, 1).unwrap());
        for ours in [&[], &fresh[..], stored] {
            let both = merged(ours, ours, stored, b"note");
            assert_eq!(Save::parse(&both).unwrap().note(), b"note");
            assert!(saved(&restored(&both, 1).unwrap()) == expected);
        }
    }
}

#[test]
fn a_visit_that_changes_nothing_leaves_the_same_save() {
    let mut fresh = Arcade::new(Screen::Wide, Device::Desktop, 1);
    fresh.restore(&Save::default());
    for mut arcade in [
        fresh,
        restored(VERSION_1, 1).unwrap(),
        restored(VERSION_2, 1).unwrap(),
    ] {
        let before = saved(&arcade);
        for &game in GameId::ALL {
            arcade.open(game, &Setup::default()).unwrap();
            let after = saved(&arcade);
            let [before, after] = [&before, &after].map(|bytes| Save::parse(bytes).unwrap());
            for part in tags().filter(|&tag| tag != LAST_GAME) {
                assert_eq!(after.get(part), before.get(part), "{game:?} {part:?}");
            }
        }
    }
}

/// The longest of every chunk, all in one save.
pub fn largest_save() -> Vec<u8> {
    fn with_game<S: Stored>(save: &[u8], tag: &Tag, game: S) -> Vec<u8> {
        let mut space = vec![0; size_of::<S::Room>()];
        let mut encoder = Encoder::new(&mut space);
        game.encode(&mut encoder).expect("it has room");
        with_chunk(save, tag, S::VERSION, encoder.written())
    }
    fn with_a_try<S: Stored>(save: &[u8], tag: &Tag, game: S) -> Vec<u8> {
        let mut space = vec![0; Save::LARGEST];
        let mut encoder = Encoder::new(&mut space);
        let day = Date::new(2099, 1, 1).unwrap().number();
        encoder.write(&Some((day, 0_u8, 0_u8, 0_u8))).unwrap();
        game.encode(&mut encoder).unwrap();
        with_chunk(save, tag, 1, encoder.written())
    }
    let mut save = sealed(&VERSION_3[..=MAGIC.len()]);
    save = with_game(&save, b"CON4", connect4::largest());
    save = with_game(&save, b"2048", twenty48::largest());
    save = with_game(&save, b"BRIX", bricks::largest());
    save = with_a_try(&save, b"DLY1", connect4::largest_daily());
    save = with_a_try(&save, b"DLY2", twenty48::largest_daily());
    save = with_a_try(&save, b"DLY3", bricks::largest_daily());
    let mut arcade = restored(&save, 1).unwrap();

    let name = "\u{1F600}".repeat(16);
    arcade.reply(Reply::Ranking(&Ranking::from_scores(
        [(&name, u64::MAX); 10],
        None,
    )));
    arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
    arcade.change(&(), |_: &mut Twenty48, context| {
        for index in 0..100 {
            context.bests.raise(Best {
                table: Best::LOADED,
                index,
                score: u64::MAX,
            });
        }
        for date in (0..40).filter_map(|days| Date::new(2027, 1, 1).unwrap().plus(days)) {
            let (game, outcome) = (*b"DLY2", Default::default());
            context.calendar.as_mut().unwrap().add(Entry {
                date,
                game,
                outcome,
            });
        }
        for id in 0..90 {
            let finish = Finish {
                was_hinted: true,
                highest: 11,
                id,
                score: u32::MAX - u32::from(id),
            };
            context.kept.top_tens.of_mut(2 + id as u8 % 9).add(finish);
        }
    });
    let bricks = &mut arcade.kept_mut::<Bricks>().unwrap().records;
    for (id, &mode) in (1..=30).zip(Mode::ALL.iter().cycle()) {
        let record =
            Record::new("Sixteen letters.", u32::MAX.into()).of_game(id.try_into().unwrap());
        bricks.tens.add(
            &record,
            Category {
                mode,
                ..Category::default()
            },
        );
    }
    for level in 0..CAMPAIGN_LEVELS as u32 {
        bricks
            .campaign
            .award(level, Medals::for_clearing(false, true), u32::MAX);
    }
    bricks.prizes.add_boss_run(999);
    assert!(!arcade.has_overflowed());
    saved(&arcade)
}

#[test]
fn the_largest_save_fills_every_chunk_and_one_byte_less_is_an_error() {
    let largest = largest_save();
    assert_eq!(largest.len(), 7629, "docs/saving.md gives this figure");
    let save = Save::parse(&largest).unwrap();
    for format in Everything::FORMATS.iter().flatten() {
        let length = save.body(format.tag).len();
        assert!(length + 16 >= format.capacity, "{format:?}: {length}");
    }
    let arcade = restored(&largest, 2).unwrap();
    assert!(saved(&arcade) == largest);
    for length in [0, 11, 1000, largest.len() - 1] {
        assert_eq!(arcade.try_save(&mut vec![0; length]), Err(TooLarge));
    }
    assert_eq!(
        arcade.try_save(&mut vec![0; largest.len()]),
        Ok(&largest[..])
    );
}

#[test]
fn a_new_game_with_no_room_gives_way_to_the_unfinished_game() {
    let largest = largest_save();
    let mut arcade = restored(&largest, 1).unwrap();
    arcade.open(GameId::Twenty48, &Setup::default()).unwrap();
    let unfinished = game_state(&arcade);
    arcade
        .open(
            GameId::Twenty48,
            &Setup {
                size: Some(10),
                ..Setup::default()
            },
        )
        .unwrap();
    assert_ne!(game_state(&arcade), unfinished);
    for game in [GameId::Connect4, GameId::Twenty48] {
        arcade.open(game, &Setup::default()).unwrap();
    }
    assert_eq!(game_state(&arcade), unfinished);
    assert!(saved(&arcade) == largest);
}
