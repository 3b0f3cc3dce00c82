//! The list of level sets. Its first row is Classic, or a new set.

mod layout;
mod view;

use super::exchange::{Ask, Asks, INITIALS, Left, Listing, Purpose, initial_of};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent, Key},
        platform::Platform,
        widgets::{Hint, HintBar, Menu, Pad, PushButton, menu_sound, wrapped},
    },
    game::Effects,
};
use layout::Layout;
use serde::ser::SerializeMap;
use view::View;

const HINTS: &[Hint] = &[
    Hint::SELECT,
    Hint::new("A-Z", Pad::None, "Jump"),
    Hint::CHOOSE,
    Hint::BACK,
];

const TO_EDITOR: Hint = Hint::new("Tab", Pad::None, "Editor").clicking(Key::Tab);
const TO_PLAY: Hint = Hint::new("Tab", Pad::None, "Play").clicking(Key::Tab);

#[derive(Default)]
pub struct SetPicker {
    purpose: Purpose,
    pub can_switch: bool,
    /// `None` until the first one comes.
    listing: Option<Listing>,
    menu: Menu,
    /// The place of the first set that was last asked for.
    asked: usize,
}

impl SetPicker {
    pub fn open(&mut self, purpose: Purpose, asks: &mut Asks, platform: &Platform) {
        // Otherwise "New set" would be out of sight after a set has been picked for play.
        if core::mem::replace(&mut self.purpose, purpose) != purpose {
            self.menu = Menu::default();
        }
        self.ask_for_the_view(true, asks, platform);
    }

    pub fn show(&mut self, listing: Listing, asks: &mut Asks, platform: &Platform) {
        self.listing = Some(listing);
        // The list may have become shorter.
        let rows = self.layout(platform).rows;
        self.menu
            .point_at(self.menu.cursor().min(rows.count - 1), &rows);
        self.ask_for_the_view(false, asks, platform);
    }

    pub fn act(
        &mut self,
        action: Action,
        asks: &mut Asks,
        effects: &mut Effects,
        platform: &Platform,
    ) -> Option<Left> {
        effects.play(menu_sound(action));
        let layout = self.layout(platform);
        if let Some(button) = self.button(&layout)
            && (button.pressed_by(action).or(action.key()) == Some(Key::Tab)
                || action.button() == Some(Button::Menu))
        {
            self.purpose = if self.purpose == Purpose::Play {
                Purpose::Edit
            } else {
                Purpose::Play
            };
            return None;
        }
        let is_on_a_row = self.menu.follow_pointer(action, &layout.rows).is_some();
        let mut row = None;
        match (action, action.intent(), action.key()) {
            (_, Some(Intent::Back), _) => return Some(Left),
            _ if action.is_menu() => return Some(Left),
            (_, Some(Intent::Confirm), _) => self.choose(asks),
            (Action::Click(_), ..) if is_on_a_row => self.choose(asks),
            (Action::Click(at), ..) => {
                row = layout
                    .initial_at(at)
                    .and_then(|initial| self.row_for(initial))
            }
            (_, Some(Intent::Go(way)), _) if way.is_horizontal() => {
                row = self.next_initial(way.sign())
            }
            (_, _, Some(Key::Char(letter))) => row = self.row_for(initial_of(letter)),
            _ => Menu::step_of(action)
                .into_iter()
                .for_each(|step| self.menu.step(step, &layout.rows)),
        }
        if let Some(row) = row {
            self.menu.jump_to(row, &layout.rows);
        }
        self.ask_for_the_view(false, asks, platform);
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let layout = &self.layout(canvas.platform);
        View {
            purpose: self.purpose,
            listing: self.listing.as_ref(),
            menu: &self.menu,
            layout,
            button: self.button(layout),
        }
        .draw(canvas);
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        HintBar::footer_if_room(
            platform,
            if self.count() > 0 {
                HINTS
            } else {
                Hint::FOR_A_MENU
            },
        )
    }

    pub fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        let both = self.listing.as_ref().zip(self.place());
        let card = both.and_then(|(listing, place)| listing.card(place));
        fields.serialize_entry("sets", &self.count())?;
        fields.serialize_entry("set", &card.map(|card| &card.name))
    }

    fn button(&self, layout: &Layout) -> Option<PushButton> {
        self.can_switch.then_some(PushButton {
            area: layout.button,
            hint: if self.purpose == Purpose::Play {
                &TO_EDITOR
            } else {
                &TO_PLAY
            },
            is_primary: false,
        })
    }

    fn count(&self) -> usize {
        self.listing.as_ref().map_or(0, Listing::count)
    }

    /// Of the set under the cursor.
    const fn place(&self) -> Option<usize> {
        self.menu.cursor().checked_sub(1)
    }

    fn layout(&self, platform: &Platform) -> Layout {
        Layout::new(self.count(), platform)
    }

    fn choose(&self, asks: &mut Asks) {
        asks.push(match self.purpose {
            Purpose::Play => Ask::Play(self.place()),
            Purpose::Edit => Ask::Open(self.place()),
        });
    }

    /// The first set with this initial or a later one; or, from one of them, the next.
    fn row_for(&self, initial: usize) -> Option<usize> {
        let listing = self.listing.as_ref()?;
        let alike = listing.start_of(initial)..listing.start_of(initial + 1);
        let next = self
            .place()
            .filter(|place| alike.contains(place) && alike.contains(&(place + 1)));
        Some(
            next.map_or(alike.start, |place| place + 1)
                .min(listing.count().checked_sub(1)?)
                + 1,
        )
    }

    /// The first set with the nearest other initial that any has, round the ends.
    fn next_initial(&self, step: i32) -> Option<usize> {
        let listing = self.listing.as_ref()?;
        let before_all = if step > 0 { INITIALS - 1 } else { 0 };
        let now = self
            .place()
            .map_or(before_all, |place| listing.initial_at(place));
        let mut others = (1..=INITIALS as i32).map(|steps| wrapped(now, steps * step, INITIALS));
        let found = others.find(|&initial| listing.initials[initial] > 0)?;
        Some(listing.start_of(found) + 1)
    }

    /// Unless it `is_fresh`, it asks only if the list has scrolled.
    fn ask_for_the_view(&mut self, is_fresh: bool, asks: &mut Asks, platform: &Platform) {
        let layout = self.layout(platform);
        let first = self
            .menu
            .scroll()
            .in_view(&layout.rows)
            .start
            .saturating_sub(1);
        if core::mem::replace(&mut self.asked, first) != first || is_fresh {
            asks.push(Ask::List {
                first,
                count: layout.most_rows,
                is_fresh,
            });
        }
    }
}
