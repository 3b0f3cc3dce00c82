//! Hardware whose controls follow a script, and whose clock moves only when it is waited for.

use crate::{
    engine::{
        input::{Button, Control, Input},
        scheduler::TICKS_PER_SECOND,
        sound::Note,
    },
    host::Config,
    port::{AsyncHardware, Hardware},
    script::{Error, Script, Step},
};
use embedded_graphics::geometry::Point;
use std::{collections::VecDeque, prelude::rust_2024::*};

const COUNTS_PER_TICK: u64 = 1_000;
/// A port's debouncing: a hundredth of a second.
const SETTLING_COUNTS: u64 = COUNTS_PER_TICK * TICKS_PER_SECOND as u64 / 100;

/// Plays a script through a [`Port`](crate::Port) of your own, as fast as it will go.
///
/// `pad` lines work its buttons, `click`, `move` and `hold pointer` its touch screen, and keys come
/// as [extra input](Hardware::take_input). The port has the last word on the screen, the device and
/// the seed, but can take them from the script's [`header`](Self::header).
///
/// ```
/// use tricade::{FittedPanel, Port, testing::{FakeBoard, Picture}};
///
/// let script = "seed 7\nscreen 160x128\ndevice board\npad down\npad a\npad left\nwait 30";
/// let mut board = FakeBoard::new(script)?;
/// let mut panel = FittedPanel::new(Picture::new(board.header().screen.size()))?;
/// let mut port = Port::new(panel.screen(), board.header().seed);
/// while board.is_playing() {
///     port.step(&mut board, &mut panel)?;
/// }
/// assert_eq!(panel.target, Picture::after_script(script)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct FakeBoard {
    header: Config,
    now: u64,
    end: u64,
    /// Each with its time.
    coming: VecDeque<(u64, Input)>,
    down: Vec<Button>,
    pointer: Point,
    is_touched: bool,
    extra: Option<Input>,
    notes: Vec<Note>,
}

impl FakeBoard {
    /// It takes the lines that work controls, and `wait`, `seed`, `screen`, `colors` and `device`. It refuses any
    /// other, a click on a text, and a button or a finger that changes faster than a real one can.
    pub fn new(script: &str) -> Result<Self, Error> {
        let (mut script, header) = Script::read("the script", script.as_bytes())?;
        script.limit_header(
            &["seed", "screen", "colors", "device"],
            "is not for a board to do; press its buttons, or call `Port::open`",
        )?;
        let (mut tick, mut at, mut coming) = (0, 0, VecDeque::<(u64, Input)>::new());
        while let Some(step) = script.next_step()? {
            let refuse = |why| Err(Error::at(script.place(), why));
            match step {
                Step::Wait(ticks) => tick += u64::from(ticks) * COUNTS_PER_TICK,
                Step::Input(input) => {
                    // Each has a time of its own, so that the port sees them in order.
                    at = at.max(tick) + 1;
                    let recent = coming
                        .iter()
                        .rev()
                        .take_while(|(then, _)| then + SETTLING_COUNTS > at);
                    let same = recent.filter(|(_, other)| is_same_contact(input, *other));
                    at = same.fold(at, |at, (then, _)| at.max(then + SETTLING_COUNTS));
                    if at >= tick + COUNTS_PER_TICK {
                        return refuse(
                            "real controls cannot change that often in one tick; add a `wait 1`",
                        );
                    }
                    coming.push_back((at, input));
                }
                Step::Reply(_) | Step::Drop(_) => {
                    return refuse("a board has no files to reply about");
                }
                Step::Resize(_) => return refuse("a board's display has one size"),
                Step::ClickOn(_) => return refuse("a board cannot read its screen; give X and Y"),
                Step::Shot(_) | Step::State => {
                    return refuse(
                        "a board cannot report; end the script here, and look at the port or its panel",
                    );
                }
            }
        }
        Ok(FakeBoard {
            header,
            now: 0,
            end: at.max(tick) + 1,
            coming,
            down: Vec::new(),
            pointer: Point::zero(),
            is_touched: false,
            extra: None,
            notes: Vec::new(),
        })
    }

    /// What the script's first lines ask for.
    pub const fn header(&self) -> &Config {
        &self.header
    }

    /// Whether the port has more steps to take before the script's end.
    pub const fn is_playing(&self) -> bool {
        self.now < self.end
    }

    /// Every note that its speaker has sounded.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// Whether the port's debouncing of one would hold up the other.
fn is_same_contact(one: Input, other: Input) -> bool {
    let contact = |input| match input {
        Input::Press(Control::Pad(button)) | Input::Release(Control::Pad(button)) => {
            Some(Some(button))
        }
        Input::PointerPress | Input::PointerRelease => Some(None),
        _ => None,
    };
    contact(one).is_some() && contact(one) == contact(other)
}

impl Hardware for FakeBoard {
    const COUNTS_PER_SECOND: u32 = COUNTS_PER_TICK as u32 * TICKS_PER_SECOND;

    fn now(&mut self) -> u32 {
        self.now as u32
    }

    fn is_down(&mut self, button: Button) -> bool {
        self.down.contains(&button)
    }

    fn touch(&mut self) -> Option<Point> {
        self.is_touched.then_some(self.pointer)
    }

    fn take_input(&mut self) -> Option<Input> {
        self.extra.take()
    }

    fn sleep_until(&mut self, deadline: Option<u32>) {
        let ahead = |deadline: u32| (deadline.wrapping_sub(self.now as u32) as i32).max(0) as u64;
        let next = self.coming.front().map_or(self.end, |(at, _)| *at);
        self.now = deadline.map_or(next, |deadline| next.min(self.now + ahead(deadline)));
        if self.now < next {
            return;
        }
        match self.coming.pop_front().map(|(_, input)| input) {
            Some(Input::Press(Control::Pad(button))) => self.down.push(button),
            Some(Input::Release(Control::Pad(button))) => self.down.retain(|&down| down != button),
            Some(Input::PointerMove(at)) => self.pointer = at,
            Some(Input::PointerPress) => self.is_touched = true,
            Some(Input::PointerRelease) => self.is_touched = false,
            other => self.extra = other,
        }
    }

    fn sound(&mut self, note: Option<Note>) {
        self.notes.extend(note);
    }
}

impl AsyncHardware for FakeBoard {
    async fn wait_until(&mut self, deadline: Option<u32>) {
        self.sleep_until(deadline);
    }
}
