//! Ports onto a plain `DrawTarget`, written as a user of the crate would.

use embedded_graphics::{pixelcolor::*, prelude::*};
use std::{
    cell::Cell,
    pin::pin,
    task::{Context, Poll, Waker},
};
use tricade::{
    Button, Device, FittedPanel, GameId, Hardware, LevelLibrary, LevelSet, PanelError, Port,
    Screen, Setup, StripSink,
    testing::{FakeBoard, Picture},
};

/// Each game, the pause menu, and a ball in flight.
const TOUR: &str =
    "pad a\npad right\npad a\npad menu\npad up\npad a\npad down\npad a\npad left\npad up\nwait 20
    pad menu\npad up\npad a\npad down\npad a\npad a\npad a\npad a\npad menu\npad a\npad a\nwait 50";

/// A display with colours of the kind `C`, which refuses a pixel that is not on it.
struct Glass<C> {
    size: Size,
    pixels: Vec<C>,
    /// Fails once, after this many more pixels.
    fails_after: Option<usize>,
}

impl<C: PixelColor + From<Rgb565> + Into<Rgb888>> Glass<C> {
    /// It starts white, so that what is never drawn shows.
    fn new(width: u32, height: u32) -> Self {
        let pixels = vec![Rgb565::WHITE.into(); (width * height) as usize];
        Glass {
            size: Size::new(width, height),
            pixels,
            fails_after: None,
        }
    }

    fn picture(&self) -> Picture {
        Picture::from_fn(self.size, |at| {
            self.pixels[(at.y * self.size.width as i32 + at.x) as usize]
        })
    }
}

impl<C> OriginDimensions for Glass<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor> DrawTarget for Glass<C> {
    type Color = C;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), ()> {
        for Pixel(at, color) in pixels {
            if let Some(left) = self.fails_after {
                self.fails_after = left.checked_sub(1);
                self.fails_after.ok_or(())?;
            }
            assert!(self.bounding_box().contains(at));
            self.pixels[(at.y * self.size.width as i32 + at.x) as usize] = color;
        }
        Ok(())
    }
}

/// Says how many steps failed.
fn play(port: &mut Port, script: &str, panel: &mut impl StripSink) -> usize {
    let (mut board, mut failures) = (FakeBoard::new(script).unwrap(), 0);
    while board.is_playing() {
        failures += usize::from(port.step(&mut board, panel).is_err());
    }
    failures
}

fn on_the_desktop(header: &str, script: &str) -> Picture {
    Picture::after_script(&format!("seed 5\n{header}\n{script}")).unwrap()
}

fn state(port: &Port) -> serde_json::Value {
    serde_json::to_value(port.arcade().state()).unwrap()
}

#[test]
fn a_buffer_of_any_size_gives_the_desktops_picture_even_after_a_failed_transfer() {
    fn shown<const PIXELS: usize>(fails_after: Option<usize>) -> (Picture, usize) {
        let glass = Glass::<Rgb888> {
            fails_after,
            ..Glass::new(240, 240)
        };
        let mut panel = FittedPanel::new(glass).unwrap().with_buffer::<PIXELS>();
        let failures = play(&mut Port::new(Screen::Square, 5), TOUR, &mut panel);
        (panel.target.picture(), failures)
    }
    let expected = on_the_desktop("screen 240x240\ndevice board", TOUR);
    for result in [
        shown::<128>(None),
        shown::<1000>(None),
        shown::<57_600>(None),
    ] {
        assert_eq!(result, (expected.clone(), 0));
    }
    for pixels in [10, 60_000, 150_000] {
        assert_eq!(
            shown::<2560>(Some(pixels)),
            (expected.clone(), 1),
            "after {pixels} pixels"
        );
    }
}

#[test]
fn a_target_of_any_kind_of_color_gives_its_own_size_and_theme() {
    fn check<C: PixelColor + From<Rgb565> + Into<Rgb888>>(width: u32, height: u32, colors: &str) {
        let mut panel = FittedPanel::new(Glass::<C>::new(width, height)).unwrap();
        assert_eq!(play(&mut Port::new(panel.screen(), 5), TOUR, &mut panel), 0);
        let frame = on_the_desktop(
            &format!("screen {width}x{height}\ncolors {colors}\ndevice board"),
            TOUR,
        );
        let converted = Picture::from_fn(frame.size(), |at| {
            let [red, green, blue] = frame.at(at.x as usize, at.y as usize);
            C::from(Rgb888::new(red, green, blue).into())
        });
        assert_eq!(panel.target.picture(), converted);
    }
    check::<BinaryColor>(128, 64, "mono");
    check::<Gray2>(200, 200, "mono");
    check::<Gray4>(256, 64, "full");
    check::<Gray8>(128, 128, "full");
    check::<Rgb565>(160, 128, "full");
    check::<Bgr565>(240, 135, "full");
    check::<Rgb666>(480, 320, "full");
    check::<Rgb888>(240, 320, "full");
}

#[test]
fn a_larger_target_shows_the_screen_centered_on_black_and_touch_follows_it() {
    let mut panel = FittedPanel::showing(Glass::<Rgb565>::new(520, 500), Screen::Square)
        .unwrap()
        .with_buffer::<700>();
    let mut port = Port::with_device(Screen::Square, Device::Touch, 5);
    // A tap on 2048's card, and a swipe to the left.
    let script = |x: &dyn Fn(i32) -> i32, y: &dyn Fn(i32) -> i32| {
        let [card, from, to] =
            [(120, 130), (200, 120), (40, 120)].map(|at| format!("{} {}", x(at.0), y(at.1)));
        format!(
            "click {card}\nwait 9\nmove {from}\nhold pointer\nwait 2\nmove {to}\nwait 2\nrelease pointer\nwait 30"
        )
    };
    play(
        &mut port,
        &script(&|x| 20 + 2 * x, &|y| 10 + 2 * y),
        &mut panel,
    );
    let frame = on_the_desktop("screen 240x240\ndevice touch", &script(&|x| x, &|y| y));
    let expected = Picture::from_fn(Size::new(520, 500), |at| match (at.x - 20, at.y - 10) {
        (x @ 0..480, y @ 0..480) => {
            let [red, green, blue] = frame.at(x as usize / 2, y as usize / 2);
            Rgb888::new(red, green, blue)
        }
        _ => Rgb888::BLACK,
    });
    assert_eq!(panel.target.picture(), expected);
    let tiles = state(&port)["grid"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap().clone())
        .filter(|tile| tile != 0)
        .count();
    assert_eq!(tiles, 3, "the swipe made a move");
}

#[test]
fn a_target_that_is_too_small_is_refused_with_both_sizes() {
    let refusal = |result: Result<FittedPanel<Glass<Rgb565>>, _>| {
        result
            .err()
            .map(|error: tricade::ScreenError| error.to_string())
            .unwrap()
    };
    assert_eq!(
        refusal(FittedPanel::new(Glass::new(128, 32))),
        "the display is 128x32, and needs to be 128x64 or more"
    );
    assert_eq!(
        refusal(FittedPanel::new(Glass::new(0, 0))),
        "the display is 0x0, and needs to be 128x64 or more"
    );
    assert_eq!(
        refusal(FittedPanel::showing(Glass::new(240, 320), Screen::Wide)),
        "the display is 240x320, and needs to be 320x240 or more; it would do if its driver turned it by 90 degrees"
    );
    assert_eq!(
        refusal(FittedPanel::new(Glass::new(122, 250))),
        "the display is 122x250, and needs to be 128x64 or more; it would do if its driver turned it by 90 degrees"
    );
    assert_eq!(
        refusal(FittedPanel::round(Glass::new(128, 128))),
        "the display is 128x128, and needs to be 160x160 or more"
    );
    assert!(
        Screen::new(80, 160)
            .unwrap_err()
            .to_string()
            .ends_with("turned it by 90 degrees")
    );
}

#[test]
fn a_buffered_driver_is_flushed_after_each_frame_that_changed_and_no_other() {
    let mut flushed = Vec::new();
    let mut panel = FittedPanel::new(Glass::<BinaryColor>::new(128, 64))
        .unwrap()
        .flushed_by(|glass| {
            flushed.push(glass.picture());
            Ok::<(), ()>(())
        });
    // B does nothing in the launcher, and nor does a button's release.
    play(
        &mut Port::new(panel.screen(), 5),
        "wait 9\npad b\npad down\nwait 200",
        &mut panel,
    );
    let last = panel.target.picture();
    assert_eq!(flushed.last(), Some(&last));
    assert!(flushed.len() > 1 && flushed.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_failed_flush_is_reported_and_tried_again() {
    let flushes = Cell::new(0);
    let flush = |_: &mut _| {
        if flushes.replace(flushes.get() + 1) == 0 {
            Err("no answer")
        } else {
            Ok(())
        }
    };
    let mut panel = FittedPanel::new(Glass::<BinaryColor>::new(128, 64))
        .unwrap()
        .flushed_by(flush);
    let (mut port, mut board) = (
        Port::new(panel.screen(), 5),
        FakeBoard::new("wait 9").unwrap(),
    );
    let results = [(); 3].map(|()| port.step(&mut board, &mut panel));
    assert_eq!(
        (results, flushes.get()),
        ([Err(PanelError::Flush("no answer")), Ok(()), Ok(())], 2)
    );
}

#[test]
fn a_keyboard_plays_through_the_extra_inputs() {
    let script = "key down\nkey enter\nkey left\ntype kl\nwait 30";
    let mut panel = FittedPanel::new(Glass::<Rgb565>::new(320, 240)).unwrap();
    play(
        &mut Port::with_device(Screen::Wide, Device::Desktop, 5),
        script,
        &mut panel,
    );
    assert_eq!(panel.target.picture(), on_the_desktop("", script));
}

/// A board that keeps a level set, and presses A over and over.
struct Lender {
    levels: LevelSet<Vec<u8>>,
    now: u32,
}

impl Hardware for Lender {
    const COUNTS_PER_SECOND: u32 = 10;

    fn now(&mut self) -> u32 {
        self.now
    }

    fn is_down(&mut self, button: Button) -> bool {
        button == Button::A && self.now % 2 == 1
    }

    fn sleep_until(&mut self, _: Option<u32>) {
        self.now += 1;
    }

    fn levels(&self) -> &dyn LevelLibrary {
        &self.levels
    }
}

#[test]
fn it_boots_into_a_game_and_plays_on_through_the_levels_that_the_board_lends() {
    let level = |name| {
        let rows = |first: &str| format!("{first}\n{}", "..............\n".repeat(17));
        format!(
            "Level:\nTricade\n{name}\nBricks:\n{}Bonus:\n{}",
            rows("**************"),
            rows("..............")
        )
    };
    let text = (level("First") + &level("Second")).into_bytes();
    let mut board = Lender {
        levels: LevelSet::read(&text, |_| {}).unwrap().copied(),
        now: 0,
    };
    let mut panel = FittedPanel::new(Glass::<Rgb565>::new(320, 240)).unwrap();
    let mut port = Port::new(panel.screen(), 5);
    let mut setup = Setup::default();
    (setup.name, setup.lent_levels) = (Some("Ada"), Some(board.levels.lend()));
    setup.level = Some(0);
    port.open(GameId::Bricks, &setup).unwrap();

    let mut names = Vec::new();
    while board.now < 200 {
        port.step(&mut board, &mut panel).unwrap();
        port.arcade().read_text(|text, _| {
            names.extend(["First", "Second"].into_iter().find(|name| *name == text))
        });
    }
    names.dedup();
    assert_eq!(names[..2], ["First", "Second"]);
}

/// Is pending once, as a real timer or bus would be.
async fn later() {
    let mut is_ready = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut is_ready, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await
}

/// Polls `future` so many times at most.
fn poll<T>(future: impl Future<Output = T>, times: usize) -> Option<T> {
    let (mut future, mut context) = (pin!(future), Context::from_waker(Waker::noop()));
    (0..times).find_map(|_| match future.as_mut().poll(&mut context) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    })
}

#[test]
fn the_async_loop_shows_and_sounds_what_the_blocking_one_does_even_if_it_is_cancelled() {
    let mut blocking = FakeBoard::new(TOUR).unwrap();
    let mut panel = FittedPanel::new(Glass::<Rgb565>::new(160, 128)).unwrap();
    let mut port = Port::new(panel.screen(), 5);
    while blocking.is_playing() {
        port.step(&mut blocking, &mut panel).unwrap();
    }

    let (mut board, mut shown) = (FakeBoard::new(TOUR).unwrap(), None);
    let mut buffered = FittedPanel::new(Glass::<Rgb565>::new(160, 128))
        .unwrap()
        .flushed_by_async(async |glass| {
            later().await;
            shown = Some(glass.picture());
            Ok::<(), ()>(())
        });
    let mut port = Port::new(panel.screen(), 5);
    while board.is_playing() {
        // Each flush is first given up on.
        if poll(port.step_async(&mut board, &mut buffered), 1).is_none() {
            assert_eq!(
                poll(port.step_async(&mut board, &mut buffered), 2),
                Some(Ok(()))
            );
        }
    }
    assert_eq!(shown, Some(panel.target.picture()));
    assert!(!board.notes().is_empty() && board.notes() == blocking.notes());
}
