//! A session's way to the picker and the editor of level sets, and to the games that a file opens.

use super::{Arcade, Save};
use crate::{
    engine::{text::truncated, widgets::Notice},
    games::{
        GameId,
        bricks::{
            Bricks,
            levels::LevelSet,
            workshop::{Ask, Listing, OpenLevel},
        },
        common::{Best, OwnRecords, SetTen, Setup},
        twenty48::board::Board,
    },
};
use core::{any::Any, fmt::Display};

pub struct WorkshopLink<'a>(pub &'a mut Arcade);

impl WorkshopLink<'_> {
    pub fn has_asks(arcade: &Arcade) -> bool {
        !arcade.screens.games.workshop.asks.is_empty()
    }

    pub const fn is_editing(arcade: &Arcade) -> bool {
        arcade.screens.games.workshop.is_editing()
    }

    /// The best scores that `arcade` has in memory.
    pub fn bests(arcade: &Arcade) -> &[Best] {
        arcade.services.records.bests.list()
    }

    /// All that `save` has.
    pub fn stored_bests<'a>(save: &Save<'a>) -> impl Iterator<Item = Best> + use<'a> {
        Best::list(save.bests())
    }

    pub fn take_ask(&mut self) -> Option<Ask> {
        self.0.screens.games.workshop.asks.take()
    }

    pub fn show_listing(&mut self, listing: Listing) {
        self.0.screens.games.workshop.show_listing(listing);
    }

    pub fn show_level(&mut self, level: OpenLevel) {
        self.0.screens.games.workshop.show_level(level);
    }

    pub fn show_top_ten(&mut self, ten: SetTen) {
        let has_workshop = self.0.platform().has_workshop();
        if let Some(records) = self
            .0
            .services
            .records
            .own
            .bricks_mut()
            .filter(|_| has_workshop)
        {
            records.sets.put(ten);
        }
    }

    /// Opens the Start page, with `set` chosen for new games.
    pub fn choose(&mut self, set: LevelSet<&[u8]>) {
        self.open(
            GameId::Bricks,
            &Setup {
                lent_levels: Some(set),
                ..Setup::default()
            },
        );
        if let Some((game, context)) = self.0.screens.games.borrow(&mut self.0.services, &set)
            && let Some(bricks) = (game as &mut dyn Any).downcast_mut::<Bricks>()
        {
            bricks.show_start(&context);
        }
    }

    pub fn open_editor(&mut self, level: OpenLevel) {
        if !self.0.platform().has_editor() {
            return self.refuse("the editor needs a desktop, and 240x240 or more");
        }
        self.open(GameId::Bricks, &Setup::default());
        self.0.screens.games.workshop.open_editor(level);
    }

    pub fn open_board(&mut self, board: Board) {
        self.open(
            GameId::Twenty48,
            &Setup {
                board: Some(board),
                ..Setup::default()
            },
        );
    }

    /// Says why a file cannot be used.
    pub fn refuse(&mut self, why: impl Display) {
        self.notify(Notice::failure(
            "Cannot open it",
            &truncated::<80>(format_args!("{why}")),
        ));
    }

    pub const fn mark_unsaved(&mut self, is_unsaved: bool) {
        self.0.is_unsaved = is_unsaved;
    }

    pub fn notify(&mut self, notice: Notice) {
        self.0.notice = notice;
    }

    fn open(&mut self, game: GameId, setup: &Setup) {
        if let Err(error) = self.0.open(game, setup) {
            self.refuse(error);
        }
    }
}
