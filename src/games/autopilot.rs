//! A brick player that a host can put in a person's place.

use super::bricks::{Bricks, Buttons, DailyLevel, Pilot};
use crate::{
    arcade::{Arcade, Daily, lineup::Lineup},
    engine::{
        input::{Button, Control, Direction, Input},
        random::Random,
    },
};

/// Plays the brick breaker by pressing pad buttons, as a person would.
///
/// It serves, steers and shoots. It leaves menus, pauses and finished levels to you.
///
/// ```
/// use tricade::{Arcade, Autopilot, Device, GameId, Screen, Setup};
///
/// let (mut arcade, mut setup) = (Arcade::new(Screen::Wide, Device::Board, 7), Setup::default());
/// (setup.name, setup.level) = (Some("Robot"), Some(0));
/// arcade.open(GameId::Bricks, &setup)?;
///
/// let mut autopilot = Autopilot::new(7, 0);
/// for _ in 0..600 {
///     autopilot.inputs(&arcade).for_each(|input| arcade.input(input));
///     arcade.tick();
/// }
/// assert_eq!(serde_json::to_value(arcade.state()).unwrap()["lives"], 3);
/// # Ok::<(), tricade::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    pilot: Pilot,
    held: Buttons,
}

impl Autopilot {
    /// It acts on what it saw `reaction_ticks` ago, up to 30, and the slower it is the more it
    /// misjudges. A person takes about 15.
    pub fn new(seed: u64, reaction_ticks: u8) -> Self {
        Autopilot {
            pilot: Pilot::new(reaction_ticks.into(), Random::stream(seed, "autopilot")),
            held: Buttons::default(),
        }
    }

    /// What it presses and lets go of now. Call it once before each tick.
    pub fn inputs<L: Lineup>(
        &mut self,
        arcade: &Arcade<L>,
    ) -> impl Iterator<Item = Input> + use<L> {
        let daily = arcade
            .running::<Daily<DailyLevel>>()
            .and_then(Daily::playing);
        let ordinary = arcade.running::<Bricks>().and_then(Bricks::running);
        let run = ordinary.or(daily.map(DailyLevel::run));
        let run = run.filter(|run| !run.is_paused() && run.round().is_under_way());
        let held = run.map_or_else(Buttons::default, |run| self.pilot.play(run.round()));
        let before = core::mem::replace(&mut self.held, held);
        let changes = buttons(before).into_iter().zip(buttons(held));
        changes
            .filter(|(before, now)| before != now)
            .map(|(_, (button, down))| {
                let input = if down { Input::Press } else { Input::Release };
                input(Control::Pad(button))
            })
    }
}

fn buttons(Buttons { steering, serve }: Buttons) -> [(Button, bool); 3] {
    [
        (Button::Left, steering == Some(Direction::Left)),
        (Button::Right, steering == Some(Direction::Right)),
        (Button::A, serve),
    ]
}
