//! The list of level sets. Its first row is Classic, or a new set.

mod buttons;
mod layout;
mod view;

use super::{
    exchange::{Ask, Asks, Card, INITIALS, Left, Listing, Purpose, initial_of},
    naming::{Naming, Typed},
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent, Key},
        platform::Platform,
        rect::Rect,
        widgets::{Hint, HintBar, Menu, Pad, PushButton, menu_sound, wrapped},
    },
    game::{Context, Effect, Event, Question, Status},
};
use heapless::Vec;
use layout::Layout;
use serde::ser::SerializeMap;
use view::View;

const HINTS: &[Hint] = &[
    Hint::SELECT,
    Hint::new("A-Z", Pad::None, "Jump"),
    Hint::CHOOSE,
    Hint::BACK,
];

const PHONES_HINTS: &[Hint] = &[
    buttons::OPEN,
    Hint::new("", Pad::None, "Play").tapping(Key::Enter),
    Hint::BACK,
];
const RENAMING_HINTS: &[Hint] = &[
    Hint::new("Enter", Pad::None, "Done").tapping(Key::Enter),
    Hint::new("Esc", Pad::Menu, "Cancel").tapping(Key::Escape),
];

const REMOVAL: Question = Question {
    title: "Remove set?",
    note: "Its file will be deleted.",
    answers: ["No, keep it", "Yes, remove it"],
    event: Event::Confirmed(0),
};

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
    /// While it takes the list's place.
    renaming: Option<Naming<1>>,
    /// Whether the last input has asked to remove a set.
    is_asking: bool,
}

impl SetPicker {
    pub fn open(&mut self, purpose: Purpose, asks: &mut Asks, platform: &Platform) {
        // Otherwise "New set" would be out of sight after a set has been picked for play.
        if core::mem::replace(&mut self.purpose, purpose) != purpose {
            self.menu = Menu::default();
        }
        self.renaming = None;
        self.ask_for_the_view(true, asks, platform);
    }

    /// Has the list made anew, and puts the cursor on the set at this `place` in it, if one is given.
    pub fn refresh(&mut self, place: Option<usize>, asks: &mut Asks, platform: &Platform) {
        let rows = self.layout(platform).rows;
        let row = place.map_or(self.menu.cursor(), |place| place + 1);
        self.menu.point_at(row, &rows);
        // A new list could put another set under the cursor, which the player's answer would then be for.
        let is_fresh = self.renaming.is_none() && !self.is_asking;
        self.asked = usize::MAX;
        self.ask_for_the_view(is_fresh, asks, platform);
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.renaming.iter_mut().for_each(|it| it.resize(platform));
    }

    /// The player has said yes to the one question that it asks.
    pub fn remove(&mut self, asks: &mut Asks) {
        self.is_asking = false;
        self.place()
            .into_iter()
            .for_each(|place| asks.push(Ask::Remove(place)));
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
        context: &mut Context<impl Sized>,
    ) -> Option<Left> {
        let (platform, layout) = (context.platform, self.layout(context.platform));
        context.effects.play(menu_sound(action));
        self.is_asking = false;
        if self.renaming.is_some() {
            self.rename(action, asks, platform);
            return None;
        }
        if self.act_on_a_file(action, asks, context).is_some() {
            return None;
        }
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
            // A finger cannot hover, so its tap only shows the card.
            (Action::Click(_), ..) if platform.device.has_touch() => {}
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
        if let Some(naming) = &self.renaming {
            return naming.draw(canvas);
        }
        let layout = &self.layout(canvas.platform);
        let (buttons, panel) = self.buttons(canvas.platform);
        View {
            purpose: self.purpose,
            listing: self.listing.as_ref(),
            menu: &self.menu,
            layout,
            button: self.button(layout),
            panel,
        }
        .draw(canvas);
        buttons.iter().for_each(|button| canvas.figure(button));
    }

    pub fn status(&self, status: &mut Status, platform: &Platform) {
        status.erases = self.renaming.is_some();
        status.page -= u8::from(self.renaming.is_some());
        let hints = match self.count() {
            _ if self.renaming.is_some() => RENAMING_HINTS,
            _ if platform.is_a_phone() => PHONES_HINTS,
            0 => Hint::FOR_A_MENU,
            _ => HINTS,
        };
        status.hints = HintBar::footer_if_room(platform, hints);
    }

    pub fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        fields.serialize_entry("sets", &self.count())?;
        fields.serialize_entry("set", &self.card().map(|card| &card.name))
    }

    /// `None` if `action` is neither a button of the card nor its key.
    fn act_on_a_file(
        &mut self,
        action: Action,
        asks: &mut Asks,
        context: &mut Context<impl Sized>,
    ) -> Option<()> {
        let (platform, (buttons, _)) = (context.platform, self.buttons(context.platform));
        let pressed = buttons.iter().find_map(|button| button.pressed_by(action));
        match pressed.or(action.key())? {
            Key::Open if platform.is_in_a_browser() => context.effects.push(Effect::ChooseFile),
            key if buttons.iter().all(|button| button.hint.key() != Some(key)) => return None,
            Key::Save => asks.push(Ask::Download(self.place())),
            Key::F2 => {
                let name = [("Name", &*self.card()?.name)];
                self.renaming = Some(Naming::new("Rename", name, platform));
            }
            _ => {
                self.is_asking = true;
                context.confirm(&REMOVAL);
            }
        }
        Some(())
    }

    fn rename(&mut self, action: Action, asks: &mut Asks, platform: &Platform) -> Option<()> {
        let naming = self.renaming.as_mut()?;
        match naming.act(action, platform)? {
            Typed::Text { .. } => return None,
            Typed::Done if naming.has_typed() => {
                let name = naming.text(0);
                asks.push(Ask::Rename(self.place()?, name));
            }
            Typed::Done | Typed::Left => {}
        }
        self.renaming.take().map(drop)
    }

    /// With the room that they leave for the card.
    fn buttons(&self, platform: &Platform) -> (Vec<PushButton, 3>, Rect) {
        let hints = buttons::offered(self.card(), platform);
        buttons::place(&hints, self.layout(platform).card, platform)
    }

    /// Of the set under the cursor.
    fn card(&self) -> Option<&Card> {
        self.listing.as_ref()?.card(self.place()?)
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
