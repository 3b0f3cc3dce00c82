//! A session's way to the picker and the editor of level sets, and to the games that a file opens.

use crate::{
    arcade::Arcade,
    engine::{text::truncated, widgets::Notice},
    game::{Board, LevelSet},
    games::{
        GameId,
        bricks::{
            Bricks,
            set_tens::SetTen,
            workshop::{OpenLevel, Workshop},
        },
        setup::Setup,
    },
};
use core::fmt::Display;

pub struct WorkshopLink<'a>(pub &'a mut Arcade);

impl WorkshopLink<'_> {
    /// The workshop, while Bricks is open.
    pub fn look(arcade: &Arcade) -> Option<&Workshop> {
        Some(&arcade.playing::<Bricks>()?.workshop)
    }

    pub fn has_editor(arcade: &Arcade) -> bool {
        arcade
            .kept::<Bricks>()
            .is_some_and(|kept| kept.pages.has_editor())
    }

    /// The id of the set that the unfinished brick game was begun on.
    pub fn set_in_use(&self) -> Option<u64> {
        match self.0.playing::<Bricks>() {
            Some(bricks) => bricks.set_in_use(),
            None => self.0.kept::<Bricks>()?.set_in_use,
        }
    }

    /// Has `change` work on the workshop, while Bricks is open.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut Workshop) -> R) -> Option<R> {
        self.0
            .change(&(), |bricks: &mut Bricks, _| change(&mut bricks.workshop))
    }

    pub fn show_level(&mut self, level: OpenLevel) {
        self.change(|workshop| workshop.show_level(level));
    }

    pub fn show_top_ten(&mut self, ten: SetTen) {
        if let Some(kept) = self
            .0
            .kept_mut::<Bricks>()
            .filter(|kept| kept.pages.has_sets())
        {
            kept.records.sets.put(ten);
        }
    }

    /// Opens the Start page, with `set` chosen for new games.
    pub fn choose(&mut self, set: LevelSet<&[u8]>) {
        let lent_levels = Some(set);
        self.open(
            GameId::Bricks,
            &Setup {
                lent_levels,
                ..Setup::default()
            },
        );
        self.0.change(&set, |bricks: &mut Bricks, context| {
            bricks.show_start(context)
        });
    }

    /// Has `set` chosen for new games, and leaves the screen as it is.
    pub fn restore(&mut self, set: LevelSet<&[u8]>) {
        self.0
            .change_anywhere(|bricks: &mut Bricks, context| bricks.restore_set(set, context));
    }

    pub fn refresh_the_list(&mut self, place: Option<usize>) {
        self.change(|workshop| workshop.refresh_the_list(place));
    }

    pub fn forget_set(&mut self) {
        self.0
            .change_anywhere(|bricks: &mut Bricks, context| bricks.forget_set(context));
    }

    pub fn play_linked(&mut self, level: OpenLevel) {
        self.open(GameId::Bricks, &Setup::default());
        self.0
            .change(&(), |bricks: &mut Bricks, _| bricks.play_linked(level));
    }

    pub fn open_editor(&mut self, level: OpenLevel) {
        if !WorkshopLink::has_editor(self.0) {
            return self.refuse("the editor needs a desktop, and 240x240 or more");
        }
        self.open(GameId::Bricks, &Setup::default());
        self.change(|workshop| workshop.open_editor(level));
    }

    pub fn open_board(&mut self, board: Board) {
        let board = Some(board);
        self.open(
            GameId::Twenty48,
            &Setup {
                board,
                ..Setup::default()
            },
        );
    }

    /// Says why a file cannot be used.
    pub fn refuse(&mut self, why: impl Display) {
        let why = truncated::<80>(format_args!("{why}"));
        self.0.notify(Notice::failure("Cannot open it", &why));
    }

    fn open(&mut self, game: GameId, setup: &Setup) {
        if let Err(error) = self.0.open(game, setup) {
            self.refuse(error);
        }
    }
}
