//! A level that is being edited, or has come by a link, in play.

use crate::{
    engine::{
        input::{Action, Button},
        platform::Platform,
        random::Random,
    },
    game::{Context, InForce, LevelSet},
    games::bricks::{
        edition::Rules,
        levels::Course,
        run::{Entry, Run},
        solo::Solo,
        workshop::exchange::{Left, OpenLevel},
    },
};
use heapless::String;

/// A level's text, with the longest name.
const LEVEL_BYTES: usize = 768;

/// A game of `level` alone, as its file would give it. `None` if it has nothing to break.
pub fn run_of(level: &OpenLevel, random: Random, rules: InForce<Rules>) -> Option<Run> {
    let mut text = String::<LEVEL_BYTES>::new();
    level.sheet.write("", &level.name, &mut text).ok()?;
    let set = LevelSet::read(text.as_bytes(), drop).ok()?;
    let entry = Entry {
        rules,
        ..Entry::default()
    };
    Some(Run::new("", entry, Course::on(set), random, 0).numbered(level.number))
}

pub fn start(
    level: &OpenLevel,
    random: Random,
    rules: InForce<Rules>,
    platform: &Platform,
) -> Option<Solo> {
    Some(Solo::new(run_of(level, random, rules)?, platform))
}

pub fn act(
    trial: &mut Solo,
    action: Action,
    context: &mut Context<impl Sized>,
    platform: &Platform,
) -> Option<Left> {
    let goes_back = action.is_menu() || action.button() == Some(Button::B);
    (goes_back || trial.act(action, context, platform)).then_some(Left)
}
