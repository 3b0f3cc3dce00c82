//! Endless's page, which lies over Home.

use super::Contents;
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        text::{Label, label},
        widgets::{Dialog, Item, Menu, Pick},
    },
    games::bricks::mode::{Difficulty, Mode},
};
use heapless::Vec;

#[derive(Clone, Copy)]
pub enum Outcome {
    Continue,
    Play,
    /// Steps the difficulty.
    Step(i32),
}

#[derive(Clone, Copy, Default)]
pub struct Endless(Menu);

impl Endless {
    pub fn act(
        &mut self,
        action: Action,
        difficulty: Difficulty,
        contents: &Contents,
        platform: &Platform,
    ) -> Option<Outcome> {
        let items = items(difficulty, contents);
        // Another copy of the program may have ended the game that could be continued.
        if self.0.cursor() >= items.len() {
            *self = Endless::default();
        }
        Some(
            match dialog(&note(contents), &items).act(&mut self.0, action, platform)? {
                Pick::Step(step) => Outcome::Step(step),
                Pick::Choose if self.0.cursor() == 0 && is_waiting(contents) => Outcome::Continue,
                Pick::Choose => Outcome::Play,
            },
        )
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        difficulty: Difficulty,
        contents: &Contents,
        behind: &dyn Fn(&mut Canvas),
    ) {
        dialog(&note(contents), &items(difficulty, contents)).draw(canvas, &self.0, behind);
    }
}

fn is_waiting(contents: &Contents) -> bool {
    contents
        .unfinished
        .is_some_and(|(category, _)| category.mode == Mode::Endless)
}

fn items(difficulty: Difficulty, contents: &Contents) -> Vec<Item, 3> {
    let labels: &[_] = if is_waiting(contents) {
        &["Continue", "New game"]
    } else {
        &["Play"]
    };
    let difficulty = Item::choice("Difficulty", difficulty.title());
    labels
        .iter()
        .map(|label| Item::new(label))
        .chain([difficulty])
        .collect()
}

fn note(contents: &Contents) -> Label {
    match contents.records.kept.tens.best(Mode::Endless) {
        0 => label!("Keep the rows back."),
        best => label!("Best {best}"),
    }
}

const fn dialog<'a>(note: &'a str, items: &'a [Item]) -> Dialog<'a> {
    Dialog {
        title: Mode::Endless.title(),
        note: Some(note),
        items,
    }
}
