//! Builds that leave games, the demo or the computer players out.

use serde_json::Value;
use tricade::{
    Arcade, Button,
    Button::*,
    Colors, Control, Device, Driver, GameId, Input, Key, Mode, Save, Screen, Setup, SetupError,
    embedded_graphics::{
        pixelcolor::{Rgb565, raw::RawU16},
        prelude::*,
    },
    lineup::{
        Bricks, Connect4, Everything, Lineup, SmallScreen, Twenty48, WithoutCampaign,
        WithoutComputer, WithoutDemo, WithoutHelp, WithoutMusic,
    },
    testing::{Picture, Snapshot},
};

const OLED: Screen = Screen::sized::<128, 64>().with_colors(Colors::Mono);

fn new<L: Lineup>(device: Device) -> Arcade<L> {
    Arcade::with_lineup(Screen::Wide, device, 7)
}

fn press(arcade: &mut Arcade<impl Lineup>, controls: impl IntoIterator<Item = Control>) {
    for control in controls {
        arcade.input(Input::Press(control));
        arcade.input(Input::Release(control));
        (0..40).for_each(|_| arcade.tick());
    }
}

pub fn pad(arcade: &mut Arcade<impl Lineup>, buttons: &[Button]) {
    press(arcade, buttons.iter().copied().map(Control::Pad));
}

fn keys(arcade: &mut Arcade<impl Lineup>, text: &str) {
    press(
        arcade,
        text.chars()
            .map(|character| Control::Key(Key::Char(character))),
    );
}

pub fn state(arcade: &Arcade<impl Lineup>) -> Value {
    serde_json::to_value(arcade.state()).unwrap()
}

pub fn text(arcade: &Arcade<impl Lineup>) -> String {
    state(arcade)["text"].to_string()
}

pub fn saved(arcade: &Arcade<impl Lineup>) -> Vec<u8> {
    arcade.try_save(&mut [0; Save::LARGEST]).unwrap().to_vec()
}

#[test]
fn the_launcher_and_the_demo_have_only_the_games_that_are_named() {
    let mut arcade = new::<(Bricks, Connect4)>(Device::Board);
    let mut small = Arcade::<WithoutDemo<(Bricks, Connect4)>>::with_lineup(OLED, Device::Board, 7);
    pad(&mut small, &[B]);
    for (name, picture) in [
        ("wide", Picture::from(&arcade)),
        ("oled", Picture::from(&small)),
    ] {
        Snapshot::new(format!("tests/play/two-games-{name}.png"))
            .check(&picture)
            .unwrap();
    }
    let refusal = arcade
        .open(GameId::Twenty48, &Setup::default())
        .unwrap_err();
    assert_eq!(refusal, SetupError::LeftOut("2048"));
    assert_eq!(refusal.to_string(), "this build does not have 2048");

    pad(&mut arcade, &[Down, B]);
    let mut shown = vec![state(&arcade)["demo"].clone()];
    while shown.len() < 4 {
        (0..30).for_each(|_| arcade.tick());
        shown.push(state(&arcade)["demo"].clone());
        shown.dedup();
    }
    assert_eq!(shown, ["bricks", "connect4", "bricks", "connect4"]);
    pad(&mut arcade, &[A, A]);
    assert_eq!(state(&arcade)["screen"], "bricks");
}

#[test]
fn a_sole_game_opens_at_once_and_cannot_be_left() {
    let mut arcade = new::<WithoutHelp<WithoutDemo<Bricks>>>(Device::Board);
    pad(&mut arcade, &[B]);
    assert_eq!(state(&arcade)["page"], "home");
    assert!(text(&arcade).contains("Help") && !text(&arcade).contains("Quit"));
    pad(&mut arcade, &[Menu]);
    assert!(
        text(&arcade).contains("Resume")
            && !text(&arcade).contains("Leave")
            && !text(&arcade).contains("Help")
    );
}

#[test]
fn without_the_computer_nothing_offers_it_and_its_keys_do_nothing() {
    for game in [GameId::Connect4, GameId::Twenty48] {
        let mut arcade = new::<WithoutComputer<Everything>>(Device::Desktop);
        arcade.open(game, &Setup::default()).unwrap();
        keys(&mut arcade, "!");
        let before = Picture::from(&arcade);
        for key in ["o", "?", "z", "a"] {
            keys(&mut arcade, key);
            assert_eq!(Picture::from(&arcade), before, "{key}");
        }
        let mut read = String::new();
        for button in [Up, Menu, Up, Up, A, Right, Right, Right] {
            pad(&mut arcade, &[button]);
            read += &text(&arcade).to_lowercase();
        }
        assert!(read.contains("controls") && read.contains("resume"));
        for word in ["hint", "computer", "opponent", "puzzle", "auto"] {
            assert!(!read.contains(word), "{word}: {read}");
        }
    }
}

#[test]
fn without_the_computer_a_stored_game_against_it_is_for_two_people() {
    let mut whole = new::<Everything>(Device::Desktop);
    keys(&mut whole, " !z");
    let mut arcade = new::<WithoutComputer<Connect4>>(Device::Desktop);
    arcade.restore(&Save::parse(&saved(&whole)).unwrap());
    assert_eq!(state(&arcade)["board"], state(&whole)["board"]);
    assert_eq!(state(&arcade)["opponent"], "none");
    assert!(Save::parse(&saved(&arcade)).is_ok());
}

#[test]
fn the_games_that_are_left_out_come_through_a_save_whole() {
    type Alone = WithoutComputer<Twenty48>;
    let saves: [&[u8]; 3] = [
        include_bytes!("../fixtures/version-1.save"),
        include_bytes!("../fixtures/version-2.save"),
        include_bytes!("../fixtures/version-3.save"),
    ];
    for bytes in saves {
        let mut alone = new::<Alone>(Device::Board);
        alone.restore(&Save::parse_for::<Alone>(bytes).unwrap());
        assert_eq!(state(&alone)["screen"], "2048");
        let [direct, through] = [bytes, &saved(&alone)].map(|bytes| {
            let mut whole = new::<Everything>(Device::Board);
            whole.restore(&Save::parse(bytes).unwrap());
            saved(&whole)
        });
        assert!(direct == through);
    }
}

#[test]
fn the_small_table_of_changes_keeps_a_screen_of_any_size_up_to_date() {
    for screen in [
        OLED,
        Screen::sized::<240, 135>(),
        Screen::sized::<480, 480>(),
    ] {
        let mut driver = Driver::<SmallScreen<Twenty48>>::with_lineup(screen, Device::Board, 7);
        let (mut shown, mut buffer) = (Picture::new(screen.size()), [0; 2048]);
        for button in [A, Left, Up, Menu, Down, B] {
            pad(driver.arcade_mut(), &[button]);
            driver.begin_frame();
            while let Some((area, pixels)) = driver.next_strip(&mut buffer) {
                let colors = pixels
                    .iter()
                    .map(|&pixel| Rgb565::from(RawU16::new(pixel)).into());
                shown.fill_contiguous(&area, colors).unwrap();
            }
            assert_eq!(shown, Picture::from(driver.arcade()));
        }
    }
}

#[test]
fn without_the_campaign_it_is_never_offered_and_a_saved_one_is_kept_whole() {
    let save = Save::parse(include_bytes!("../fixtures/version-3-prizes.save")).unwrap();
    let mut arcade = new::<WithoutCampaign<Everything>>(Device::Desktop);
    arcade.restore(&save);
    assert!(!text(&arcade).contains("Campaign"));
    let mut setup = Setup::default();
    setup.mode = Some(Mode::Campaign);
    assert_eq!(
        arcade.open(GameId::Bricks, &setup),
        Err(SetupError::LeftOut("the campaign"))
    );
    arcade.open(GameId::Bricks, &Setup::default()).unwrap();
    assert!(text(&arcade).contains("Endless") && !text(&arcade).contains("Campaign"));
    pad(&mut arcade, &[A]);
    assert!(text(&arcade).contains("No campaign here"));

    let (mut space, mut whole) = ([0; Save::LARGEST], new::<Everything>(Device::Desktop));
    whole.restore(&Save::parse(arcade.try_save(&mut space).unwrap()).unwrap());
    whole.open(GameId::Bricks, &Setup::default()).unwrap();
    pad(&mut whole, &[A]);
    assert_eq!(state(&whole)["boss_run"], true);
}

#[test]
fn without_music_there_is_no_setting_and_no_tune() {
    let (mut arcade, mut setup) = (
        new::<WithoutMusic<Everything>>(Device::Desktop),
        Setup::default(),
    );
    pad(&mut arcade, &[Menu]);
    assert!(text(&arcade).contains("Sound") && !text(&arcade).contains("Music"));
    pad(&mut arcade, &[B]);
    (setup.name, setup.level) = (Some("Bo"), Some(0));
    arcade.open(GameId::Bricks, &setup).unwrap();
    pad(&mut arcade, &[A]);
    assert!(state(&arcade)["status"] == "playing" && arcade.music().is_none());
}
