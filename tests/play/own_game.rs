//! What a game from another crate gets by being named in a lineup.

#[path = "../../docs/examples/own_game.rs"]
mod snake;

use crate::lineups::{pad, saved, state, text};
use snake::{Snake, WithSnake};
use tricade::{
    Arcade,
    Button::*,
    Colors, Device, Driver, FittedPanel, Port, Save, SaveError, Screen, TooLarge, Wake,
    game::{About, Canvas, Context, Event, Game, Records},
    lineup::{Everything, Lineup, WithoutDemo},
    testing::{FakeBoard, Picture, assert_picture},
};

fn rebooted<L: Lineup>(save: &[u8]) -> Arcade<L> {
    let mut arcade = Arcade::with_lineup(Screen::Wide, Device::Board, 7);
    arcade.restore(&Save::parse_for::<L>(save).unwrap());
    arcade
}

/// In the pause menu. One game has ended at the wall with three cells, and the next has eaten once too.
fn played() -> Arcade<WithSnake> {
    let mut arcade = Arcade::with_lineup(Screen::Wide, Device::Board, 7);
    pad(&mut arcade, &[Up, A, Right, Up, Up, Right, Menu]);
    arcade
}

#[test]
fn it_has_a_card_the_pause_menu_and_a_top_ten() {
    let mut arcade = played();
    assert_eq!(state(&arcade)["screen"], "Snake");
    assert!(
        text(&arcade).starts_with(r#"["Paused","Resume","Restart","Top ten","Settings","Leave","#)
    );
    pad(&mut arcade, &[Down, A]);
    assert!(text(&arcade).contains("New game?"));
    pad(&mut arcade, &[B, Down, A]);
    assert_picture(&Picture::from(&arcade), "tests/play/own-game-top-ten.png");
    pad(&mut arcade, &[B, Down, Down, A]);
    assert_picture(&Picture::from(&arcade), "tests/play/own-game-card.png");
}

#[test]
fn it_goes_on_after_a_reboot_even_by_way_of_a_build_without_it() {
    let mut arcade = played();
    let direct = saved(&arcade);
    pad(&mut arcade, &[B]);
    for save in [saved(&rebooted::<Everything>(&direct)), direct] {
        let mut again = rebooted::<WithSnake>(&save);
        if !text(&again).contains("Snake") {
            pad(&mut again, &[Up]);
        }
        assert!(text(&again).contains("Best 3") && text(&again).contains("Game waiting"));
        pad(&mut again, &[A]);
        assert_eq!(Picture::from(&again), Picture::from(&arcade));
    }
}

#[test]
fn a_step_sends_only_what_has_changed() {
    let mut driver = Driver::<WithoutDemo<Snake>>::with_lineup(Screen::Wide, Device::Board, 7);
    let pixels_sent = |driver: &mut Driver<_>| {
        let (mut buffer, mut count) = ([0; 2560], 0);
        driver.begin_frame();
        while let Some((_, pixels)) = driver.next_strip(&mut buffer) {
            count += pixels.len();
        }
        count
    };
    assert_eq!(
        (pixels_sent(&mut driver), driver.deadline()),
        (320 * 240, None)
    );
    pad(driver.arcade_mut(), &[Right]);
    assert!((1..320 * 240 / 10).contains(&pixels_sent(&mut driver)));
}

#[test]
fn each_kind_of_panel_shows_the_whole_picture() {
    let oled = Screen::sized::<128, 64>().with_colors(Colors::Mono);
    for (screen, device, script) in [
        (
            oled,
            Device::Board,
            "pad right\nwait 45\npad up\nwait 22\npad menu",
        ),
        (
            Screen::Square,
            Device::Touch,
            "move 50 50\nhold pointer\nwait 2\nmove 90 50\nwait 55",
        ),
        (
            Screen::sized::<480, 320>(),
            Device::Board,
            "pad down\nwait 25",
        ),
    ] {
        let mut panel = FittedPanel::showing(Picture::new(screen.size()), screen).unwrap();
        let mut port = Port::<WithoutDemo<Snake>>::with_lineup(screen, device, 7);
        let mut board = FakeBoard::new(script).unwrap();
        port.step(&mut board, &mut panel).unwrap();
        let first = panel.target.clone();
        while board.is_playing() {
            port.step(&mut board, &mut panel).unwrap();
        }
        assert_eq!(panel.target, Picture::from(port.arcade()));
        assert_ne!(panel.target, first);
    }
}

#[test]
fn the_demo_passes_over_it_and_is_not_offered_for_it_alone() {
    let mut arcade = Arcade::<WithSnake>::with_lineup(Screen::Wide, Device::Board, 7);
    pad(&mut arcade, &[Up, B]);
    assert_eq!(state(&arcade)["demo"], "connect4");
    let mut alone = Arcade::<Snake>::with_lineup(Screen::Wide, Device::Board, 7);
    pad(&mut alone, &[B]);
    assert!(text(&alone).contains("Snake") && !text(&alone).contains("Demo"));
}

/// Its save is so many bytes, and one or two for their count.
struct Hoard<const BYTES: usize>;

impl<const BYTES: usize> Game for Hoard<BYTES> {
    const ABOUT: About = About::new(*b"SNAK", "Hoard", "", |_, _| {});

    type Saved = Vec<u8>;
    type Kept = ();

    fn new(_: Option<Vec<u8>>, _: &mut Context<()>) -> Self {
        Hoard
    }

    fn update(&mut self, _: Event, _: &mut Context<()>) -> Wake {
        Wake::Never
    }

    fn draw(&self, _: &mut Canvas, _: Records<()>) {}

    fn save(&self) -> Vec<u8> {
        vec![0xFF; BYTES]
    }
}

#[test]
fn a_save_past_its_limit_is_refused_and_one_of_another_type_is_known_for_that() {
    fn save<const BYTES: usize>() -> Result<Vec<u8>, TooLarge> {
        let arcade =
            Arcade::<WithoutDemo<Hoard<BYTES>>>::with_lineup(Screen::Wide, Device::Board, 7);
        arcade.try_save(&mut [0; Save::LARGEST]).map(<[u8]>::to_vec)
    }
    let largest = save::<1022>().unwrap();
    assert!(Save::parse_for::<Hoard<0>>(&largest).is_ok());
    assert_eq!(
        Save::parse_for::<Snake>(&largest).err(),
        Some(SaveError::Impossible)
    );
    assert!(save::<1023>().is_err());
}
