//! Lays the arcade out anew, when its glass has been turned. A build that never does so links none of this.

use super::{
    Arcade,
    lineup::Lineup,
    list::{GameList, Visitor},
};
use crate::{
    engine::{
        input::{Action, Input},
        metrics::Class,
        screen::{Screen, ScreenError},
    },
    game::{Game, Kept, TooLarge},
};
use embedded_graphics::primitives::Rectangle;

impl<L: Lineup> Arcade<L> {
    /// Takes the size of `screen`, and keeps its colours. Only the layout changes, but whatever was held is let
    /// go, and a game that cannot wait pauses. Both sizes must be 240x240 or more, since less has fewer pages.
    pub fn resize(&mut self, screen: Screen) -> Result<(), ScreenError> {
        let before = self.look.platform;
        before.device.check(screen)?;
        let mut areas = [before.screen, screen.area()].into_iter();
        if let Some(small) = areas.find(|&area| Class::of(area) < Class::Medium) {
            return Err(ScreenError::TooSmallToResize(Rectangle::from(small).size));
        }
        let platform = before.resized(screen);
        (self.look.platform, self.services.platform) = (platform, platform);
        L::Games::for_each(&mut Resize(self)).ok();
        self.screens.resize(&self.services);

        self.services.held.accept(Input::Blur, &platform);
        if self.is_urgent() {
            self.screens.act(Action::Blur, &mut self.services, &());
        }
        self.refresh();
        Ok(())
    }
}

struct Resize<'a, L: Lineup>(&'a mut Arcade<L>);

impl<L: Lineup> Visitor for Resize<'_, L> {
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge> {
        if let Some(kept) = self.0.screens.games.kept_mut::<G>() {
            kept.resize(&self.0.look.platform);
        }
        self.0.change(&(), G::resize);
        Ok(())
    }
}
