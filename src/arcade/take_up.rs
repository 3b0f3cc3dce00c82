//! Takes up what another copy of the program has stored, in the midst of a run.

use super::{
    Arcade,
    games::Games,
    lineup::Lineup,
    list::{GameList, Visitor},
    save::{
        Save, Writer,
        shared::{self, BESTS},
    },
    services::Services,
};
use crate::game::{Best, Game, News, Stored, TooLarge};

impl Save<'_> {
    /// Writes what there is to take up from this save, as a save of its own: the `bests`, and each game
    /// and table that is like none of the `known` saves'. `None` if there is nothing.
    pub(crate) fn news<'b>(
        &self,
        known: &[Save],
        bests: &[Best],
        space: &'b mut [u8],
    ) -> Result<Option<&'b [u8]>, TooLarge> {
        let (mut writer, mut is_empty) = (Writer::new(space)?, bests.is_empty());
        writer.chunk(BESTS, 1, |encoder| {
            Best::write_all(bests.iter().copied(), encoder)
        })?;
        // The settings and the launcher's cursor are each window's own while it runs.
        let is_play = |tag| shared::FORMATS.iter().all(|format| format.tag != tag);
        for (tag, chunk) in self.known() {
            if is_play(tag) && known.iter().all(|save| save.get(tag) != Some(chunk)) {
                writer.copy(tag, chunk)?;
                is_empty = false;
            }
        }
        Ok((!is_empty).then(|| writer.finish()))
    }
}

impl<L: Lineup> Arcade<L> {
    /// Changes only what the [`news`](Save::news) has a chunk for.
    pub(crate) fn take_up(&mut self, news: &Save) {
        news.bests()
            .for_each(|best| self.services.bests.raise(best));
        self.load_calendar(news);
        L::Games::for_each(&mut TakeUp { arcade: self, news }).ok();
        self.refresh();
    }
}

struct TakeUp<'a, L: Lineup> {
    arcade: &'a mut Arcade<L>,
    news: &'a Save<'a>,
}

impl<L: Lineup> Visitor for TakeUp<'_, L> {
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge> {
        self.arcade.load_tables::<G>(self.news);
        let Arcade {
            screens, services, ..
        } = self.arcade;
        let new = self.news.get(G::ABOUT.tag).and_then(G::Saved::from_chunk);
        match new.zip(L::index_of::<G>()) {
            Some((new, index)) if screens.games.active() != Some(index) => {
                screens.games.aside(index, services, |games, services| {
                    _ = tell::<G>(new, false, games, services)
                })
            }
            Some((new, _)) => {
                let has_left_its_page = tell::<G>(new, true, &mut screens.games, services);
                screens.pause.take_if(|_| has_left_its_page);
            }
            None => {}
        }
        Ok(())
    }
}

/// Gives the active game its `new` save. If it covers an unfinished one, that is the one which changes.
fn tell<G: Game>(
    new: G::Saved,
    is_shown: bool,
    games: &mut Games<impl Lineup>,
    services: &mut Services,
) -> bool {
    let has_left_its_page = games.change(services, &(), |game: &mut G, context| {
        let old = context.covered().unwrap_or_else(|| game.save());
        context.shelf.put(&|encoder| new.encode(encoder));
        game.take_up(News { old, new, is_shown }, context)
    });
    has_left_its_page == Some(true)
}
