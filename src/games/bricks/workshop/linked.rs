//! A level that has come by a link. It is played at once, as often as is wanted, and nothing is stored.

use super::{
    exchange::{Left, OpenLevel},
    trial,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Key},
        platform::Platform,
        random::Random,
        widgets::{Hint, HintBar, Pad},
    },
    game::{Context, InForce},
    games::bricks::{edition::Rules, records::Records, solo::Solo},
};

const HINTS: &[Hint] = &[Hint::new("Esc", Pad::B, "Leave").tapping(Key::Escape)];

pub struct Linked {
    level: OpenLevel,
    rules: InForce<Rules>,
    /// Each try's own stream is forked from this.
    random: Random,
    pub trial: Solo,
}

impl Linked {
    /// `None` if the level has nothing to break.
    pub fn new(level: OpenLevel, rules: InForce<Rules>, platform: &Platform) -> Option<Self> {
        let mut random = Random::stream(0, "linked level");
        Some(Linked {
            trial: trial::start(&level, random.fork(), rules, platform)?,
            level,
            rules,
            random,
        })
    }

    pub fn act(&mut self, action: Action, context: &mut Context<impl Sized>) -> Option<Left> {
        let platform = context.platform;
        if action.is_menu() || action.button() == Some(Button::B) {
            return Some(Left);
        }
        if action.shortcut() == Some('r')
            || trial::act(&mut self.trial, action, context, platform).is_some()
        {
            self.trial = trial::start(&self.level, self.random.fork(), self.rules, platform)?;
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        let again = ["Space: play again", "A: play again", "Tap to play again"];
        let again = canvas.platform.device.pick(again);
        self.trial.draw(
            canvas,
            records.kept.prizes.style,
            0,
            &self.level.set_name,
            again,
        );
    }

    pub const fn hints(&self) -> HintBar {
        self.trial.hints(HINTS)
    }
}
