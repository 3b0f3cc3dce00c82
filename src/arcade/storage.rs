//! Between what the arcade holds and the chunks of a save.

use super::{
    Arcade,
    catalog::tag_of,
    games::Origin,
    lineup::Lineup,
    list::{GameList, Visitor},
    save::{
        Save, Writer, migrate,
        shared::{BESTS, LAST_GAME, RANKING, SETTINGS},
        write_frame,
    },
    settings::Settings,
    shelf::Key,
};
use crate::game::{Best, Calendar, Decoder, Game, Kept, Stored, StoredRanking, TooLarge};

impl<L: Lineup> Arcade<L> {
    /// Takes up the games where they were left. Call it on a new arcade, before any input.
    pub fn restore(&mut self, save: &Save) {
        // It may have been read for another lineup.
        let save = &Save::salvage_for::<L>(save.bytes());
        self.screens.settings = save
            .get(SETTINGS)
            .and_then(Settings::read)
            .unwrap_or_default()
            .on(&self.look.platform);
        save.bests()
            .for_each(|best| self.services.bests.raise(best));
        self.load_calendar(save);
        L::Games::for_each(&mut Restore { arcade: self, save }).ok();
        if let Some(ranking) =
            Decoder::new(migrate::ranking(save.body(RANKING), |tag| save.get(tag)))
                .read::<StoredRanking>()
        {
            self.services.ranking = ranking.to_ranking();
        }
        let mut games = L::LISTINGS.iter().flatten();
        if let Some(game) = games.find(|game| game.about.tag == save.body(LAST_GAME)) {
            self.screens.remember(game.index);
        }
        // A later release's chunks, and those of the games that are left out, go into each save as they are.
        self.screens.games.shelf.put(Key::Unknown, &|encoder| {
            save.unknown()
                .try_for_each(|(tag, chunk)| write_frame(tag, chunk, encoder))
        });
        if !L::HAS_LAUNCHER {
            self.screens
                .games
                .enter(0, Origin::Shelf, &mut self.services);
        }
    }

    /// Writes all that should outlast this run, and gives back the part of `space` that holds it.
    /// [`Save::LARGEST`] bytes are always enough.
    ///
    /// Where [`open`](Self::open) has set a game up over an unfinished one, the unfinished one is
    /// what is written, until the first move.
    pub fn try_save<'a>(&self, space: &'a mut [u8]) -> Result<&'a [u8], TooLarge> {
        let (mut writer, services) = (Writer::new(space)?, &self.services);
        writer.chunk(BESTS, 1, |encoder| {
            Best::write_all(services.bests.list().iter().copied(), encoder)
        })?;
        writer.chunk(SETTINGS, migrate::SETTINGS_VERSION, |encoder| {
            encoder.bytes(&self.screens.settings.to_bytes())
        })?;
        // A host with files has one for the ranking.
        if !services.platform.has_files {
            writer.chunk(RANKING, 1, |encoder| {
                encoder.write(&StoredRanking::of(&services.ranking))
            })?;
        }
        if let Some(game) = self.screens.last_game().and_then(L::listing) {
            writer.chunk(LAST_GAME, 1, |encoder| encoder.bytes(&game.about.tag))?;
        }
        if let Some(calendar) = self.screens.games.calendar() {
            writer.chunk(Calendar::FORMAT.tag, 1, |encoder| calendar.store(encoder))?;
        }
        L::Games::for_each(&mut Write {
            arcade: self,
            writer: &mut writer,
        })?;
        writer.frames(
            self.screens
                .games
                .shelf
                .get(Key::Unknown)
                .unwrap_or_default(),
        )?;
        Ok(writer.finish())
    }

    /// Replaces the results of the daily games, if `save` has any.
    pub(super) fn load_calendar(&mut self, save: &Save) {
        if let Some(calendar) = self.screens.games.calendar_mut()
            && let Some(chunk) = save.get(Calendar::FORMAT.tag)
        {
            calendar.load(chunk.bytes);
        }
    }

    /// Replaces each table of the game `G` that `save` has.
    pub(super) fn load_tables<G: Game>(&mut self, save: &Save) {
        for table in G::Kept::TABLES {
            if let Some((kept, chunk)) = self
                .screens
                .games
                .kept_mut::<G>()
                .zip(save.get(tag_of::<G>(table)))
            {
                kept.load(table.tag, chunk.bytes);
            }
        }
    }
}

struct Restore<'a, L: Lineup> {
    arcade: &'a mut Arcade<L>,
    save: &'a Save<'a>,
}

impl<L: Lineup> Visitor for Restore<'_, L> {
    /// Each game is made once, even with no chunk. So a later visit that changes nothing leaves the same save.
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge> {
        self.arcade.load_tables::<G>(self.save);
        let (games, services) = (&mut self.arcade.screens.games, &mut self.arcade.services);
        let (index, chunk) = (
            L::index_of::<G>().ok_or(TooLarge)?,
            self.save.get(G::ABOUT.tag),
        );
        games.put_away(services);
        if let Some(chunk) = chunk {
            games.shelf.put(Key::Saved(index as u8), &|encoder| {
                G::Saved::renew(chunk, encoder)
            });
        }
        games.enter(
            index,
            chunk.map_or(Origin::Shelf, |_| Origin::Save),
            services,
        );
        games.put_away(services);
        Ok(())
    }
}

struct Write<'a, 'b, L: Lineup> {
    arcade: &'a Arcade<L>,
    writer: &'a mut Writer<'b>,
}

impl<L: Lineup> Visitor for Write<'_, '_, L> {
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge> {
        let games = &self.arcade.screens.games;
        let (index, kept) = L::index_of::<G>().zip(games.kept::<G>()).ok_or(TooLarge)?;
        for table in G::Kept::TABLES {
            self.writer
                .chunk(tag_of::<G>(table), table.version, |encoder| {
                    kept.store(table.tag, encoder)
                })?;
        }
        self.writer
            .chunk(G::ABOUT.tag, G::Saved::VERSION, |encoder| {
                games.encode(index, encoder)?;
                // More than its room could not be restored.
                let fits = encoder.written().len() <= size_of::<<G::Saved as Stored>::Room>();
                fits.then_some(()).ok_or(TooLarge)
            })
    }
}
