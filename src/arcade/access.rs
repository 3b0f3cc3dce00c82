//! How code that knows a game's type reaches it in an arcade.

use super::{Arcade, games::Origin, lineup::Lineup};
use crate::{
    engine::widgets::Notice,
    game::{Context, Game, LevelLibrary},
};

impl<L: Lineup> Arcade<L> {
    /// `None` if the lineup leaves the game out.
    pub(crate) fn kept<G: Game>(&self) -> Option<&G::Kept> {
        self.screens.games.kept::<G>()
    }

    /// The game that is open, if it is a `G`.
    pub(crate) fn playing<G: Game>(&self) -> Option<&G> {
        self.screens.games.playing()
    }

    /// As `playing`, unless a menu lies over it.
    pub(crate) fn running<G: Game>(&self) -> Option<&G> {
        self.screens.running().and(self.playing())
    }

    /// Has `change` work on the game that is open, if it is a `G`.
    pub(crate) fn change<G: Game, R>(
        &mut self,
        levels: &dyn LevelLibrary,
        change: impl FnOnce(&mut G, &mut Context<G::Kept>) -> R,
    ) -> Option<R> {
        self.screens
            .games
            .change(&mut self.services, levels, change)
    }

    /// Goes straight to the game `G`, and suspends the one that it leaves.
    pub(crate) fn go_to<G: Game>(&mut self) {
        if let Some(index) = L::index_of::<G>().filter(|_| self.playing::<G>().is_none()) {
            self.services.notice = Notice::default();
            self.screens.games.put_away(&mut self.services);
            self.screens
                .games
                .enter(index, Origin::Shelf, &mut self.services);
        }
        self.screens.show_game();
    }
}

#[cfg(any(test, feature = "script"))]
impl<L: Lineup> Arcade<L> {
    pub(crate) fn kept_mut<G: Game>(&mut self) -> Option<&mut G::Kept> {
        self.screens.games.kept_mut::<G>()
    }

    /// As `change`, whether or not the game is the one that is open.
    #[cfg(feature = "script")]
    pub(crate) fn change_anywhere<G: Game>(
        &mut self,
        change: impl FnOnce(&mut G, &mut Context<G::Kept>),
    ) {
        let games = &mut self.screens.games;
        match L::index_of::<G>().filter(|&index| games.active() != Some(index)) {
            Some(index) => games.aside(index, &mut self.services, |games, services| {
                _ = games.change(services, &(), change)
            }),
            None => _ = games.change(&mut self.services, &(), change),
        }
    }

    /// The name of the game that is open.
    pub(crate) fn open_game(&self) -> Option<&'static str> {
        Some(L::listing(self.screens.games.active()?)?.about.name)
    }

    /// Whether a click there, now, would be the second half of a double click, and so do nothing.
    #[cfg(feature = "script")]
    pub(crate) fn would_be_a_double_click(&self, at: embedded_graphics::geometry::Point) -> bool {
        let click = crate::engine::input::Action::Click(at);
        self.screens.is_double_click(click, &self.look.platform)
    }

    /// The best scores that it has in memory.
    pub(crate) fn bests(&self) -> &[crate::game::Best] {
        self.services.bests.list()
    }

    /// Says whether a session's store has something that it cannot write.
    pub(crate) const fn mark_unsaved(&mut self, is_unsaved: bool) {
        self.is_unsaved = is_unsaved;
    }

    /// Shows `notice` over any screen.
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notice = notice;
    }
}
