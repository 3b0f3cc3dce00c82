//! The launcher's cursor, which is on a card, on one of its shortcuts or on its Daily.

use super::{card::Parts, layout::Layout};
use crate::{
    arcade::{catalog::Listing, lineup::Lineup},
    engine::{
        input::{Action, Intent},
        platform::Platform,
        rect::Rect,
        widgets::{Menu, Scroll, wrapped},
    },
};
use core::marker::PhantomData;

/// What the cursor moves over.
pub struct Cards<L> {
    pub games: &'static [Option<Listing>],
    pub layout: Layout,
    pub has_shortcuts: bool,
    pub knows_the_date: bool,
    pub lineup: PhantomData<L>,
}

impl<L: Lineup> Cards<L> {
    pub const fn has_daily(&self) -> bool {
        L::HAS_DAILY && self.knows_the_date && self.has_shortcuts
    }

    /// Of the card in this `place`, which lies in `area`.
    pub fn parts(&self, place: usize, area: Rect, is_chosen: bool, platform: &Platform) -> Parts {
        Parts::new(
            area,
            self.layout.title,
            self.shortcuts(place),
            is_chosen,
            self.has_a_daily(place),
            platform,
        )
    }

    fn has_a_daily(&self, place: usize) -> bool {
        let daily = |game: &Listing| L::daily_of(game.index);
        self.has_daily() && self.games[place].as_ref().and_then(daily).is_some()
    }

    /// The cursor's, on the card in this `place`.
    fn last_stop(&self, place: usize) -> usize {
        self.shortcuts(place).len() + usize::from(self.has_a_daily(place))
    }

    fn shortcuts(&self, place: usize) -> &'static [&'static str] {
        match &self.games[place] {
            Some(Listing { about, .. })
                if self.has_shortcuts && L::EXTRAS.include(about.shortcuts_need) =>
            {
                about.shortcuts
            }
            _ => &[],
        }
    }
}

#[derive(Default)]
pub struct Cursor {
    menu: Menu,
    /// 0 for the card itself, from 1 for its shortcuts, and then one for its Daily.
    stop: usize,
}

impl Cursor {
    pub const fn card(&self) -> usize {
        self.menu.cursor()
    }

    pub const fn shortcut(&self) -> Option<usize> {
        self.stop.checked_sub(1)
    }

    pub fn is_on_daily(&self, cards: &Cards<impl Lineup>) -> bool {
        cards.has_daily() && self.stop > cards.shortcuts(self.card()).len()
    }

    pub const fn scroll(&self) -> Scroll {
        self.menu.scroll()
    }

    pub fn point_at(&mut self, card: usize, cards: &Cards<impl Lineup>) {
        self.menu.point_at(card, &cards.layout.cards);
        self.stop = 0;
    }

    /// Says whether `action` opens what the cursor is then on.
    pub fn act(&mut self, action: Action, cards: &Cards<impl Lineup>, platform: &Platform) -> bool {
        let is_pointed_at = self.follow_pointer(action, cards, platform);
        let (rows, last) = (&cards.layout.cards, cards.last_stop(self.card()));
        let through_all = action.tab_step().or(action.only_way(platform.device));
        match (action.intent(), through_all) {
            (_, Some(step)) => self.step_through_all(step, cards),
            // It keeps its column, so that any shortcut is two presses from any card.
            (Some(Intent::Go(way)), _) if !way.is_horizontal() => {
                let is_on_daily = self.is_on_daily(cards);
                self.menu.step(way.sign(), rows);
                self.stop = match is_on_daily {
                    true => usize::MAX,
                    false => self.stop.min(cards.shortcuts(self.card()).len()),
                };
            }
            (Some(Intent::Go(way)), _) if last > 0 => {
                self.stop = wrapped(self.stop, way.sign(), last + 1)
            }
            (Some(Intent::Go(way)), _) => self.step_through_all(way.sign(), cards),
            _ => {}
        }
        self.stop = self.stop.min(cards.last_stop(self.card()));
        (is_pointed_at && action.is_click()) || action.intent() == Some(Intent::Confirm)
    }

    /// Says whether the pointer is on a card or on a shortcut.
    fn follow_pointer(
        &mut self,
        action: Action,
        cards: &Cards<impl Lineup>,
        platform: &Platform,
    ) -> bool {
        let before = self.card();
        let area = self.menu.follow_pointer(action, &cards.layout.cards);
        let Some((area, at)) = area.zip(action.pointer()) else {
            return false;
        };
        // Shortcuts that only this move has brought into view were not aimed at.
        let parts = cards.parts(self.card(), area, self.card() == before, platform);
        self.stop = match parts.shortcuts.at(at, platform) {
            _ if cards.has_daily() && parts.daily.contains(at) => cards.last_stop(self.card()),
            shortcut => shortcut.map_or(0, |place| place + 1),
        };
        true
    }

    /// In the order that they are read.
    fn step_through_all(&mut self, step: i32, cards: &Cards<impl Lineup>) {
        let next = self.stop.checked_add_signed(step as isize);
        self.stop = match next.filter(|&stop| stop <= cards.last_stop(self.card())) {
            Some(stop) => stop,
            None => {
                self.menu.step(step, &cards.layout.cards);
                if step > 0 { 0 } else { usize::MAX }
            }
        };
    }
}
