//! The card that ends a try: its result, and what to do next.

use crate::{
    engine::{
        canvas::Canvas,
        date::Date,
        input::{Action, Intent},
        platform::Platform,
        timer::Timer,
        widgets::{Dialog, Item, Menu},
    },
    game::{Occasion, Outcome},
};
use heapless::Vec;

#[derive(Clone, Copy)]
pub enum Choice {
    Today(Date),
    /// The day that a host asked for while another was under way.
    Asked(Date),
    Copy,
    Practice,
    Calendar,
    Leave,
}

pub type Choices = Vec<Choice, 5>;

#[derive(Default)]
pub struct Card {
    pub outcome: Outcome,
    /// While this runs, the game shows its own ending.
    pub delay: Timer,
    pub menu: Menu,
}

impl Card {
    pub fn act(
        &mut self,
        action: Action,
        [title, note]: [&str; 2],
        choices: &Choices,
        platform: &Platform,
    ) -> Option<Choice> {
        if action.is_menu() || action.intent() == Some(Intent::Back) {
            return Some(Choice::Leave);
        }
        let (note, items) = (Some(note), &items(choices));
        Dialog { title, note, items }.act(&mut self.menu, action, platform)?;
        choices.get(self.menu.cursor()).copied()
    }

    /// `behind` draws the game.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        [title, note]: [&str; 2],
        choices: &Choices,
        behind: &dyn Fn(&mut Canvas),
    ) {
        let (note, items) = (Some(note), &items(choices));
        Dialog { title, note, items }.draw(canvas, &self.menu, behind);
    }
}

/// After the `occasion`, with the day that was `asked` for and `today` as far as they are known.
pub fn choices(
    occasion: Occasion,
    asked: Option<Date>,
    today: Option<Date>,
    platform: &Platform,
) -> Choices {
    let next = asked.or(today).filter(|&day| day != occasion.date);
    let choices = [
        next.map(|day| match Some(day) == today {
            true => Choice::Today(day),
            false => Choice::Asked(day),
        }),
        // A board has no clipboard.
        (platform.has_files && occasion.counted.is_some()).then_some(Choice::Copy),
        Some(Choice::Practice),
        today.map(|_| Choice::Calendar),
        Some(Choice::Leave),
    ];
    choices.into_iter().flatten().collect()
}

fn items(choices: &Choices) -> Vec<Item, 5> {
    let label = |choice: &Choice| match choice {
        Choice::Today(_) => "Today's game",
        Choice::Asked(_) => "The day you opened",
        Choice::Copy => "Copy daily result",
        Choice::Practice => "Play for practice",
        Choice::Calendar => "Calendar",
        Choice::Leave => "Leave",
    };
    choices.iter().map(label).map(Item::new).collect()
}
