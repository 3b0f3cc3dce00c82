//! Lays one copy's save over what another copy may have stored meanwhile.

use super::{
    Save,
    format::Writer,
    migrate::SETTINGS_VERSION,
    shared::{BESTS, LAST_GAME, RANKING, SETTINGS},
};
use crate::{
    arcade::{
        catalog::tag_of,
        lineup::{Contents, Everything},
        list::{GameList, Visitor},
        settings::Settings,
    },
    engine::platform::Extras,
    engine::{device::Device, screen::Screen},
    game::{
        Best, Calendar, Chunk, Conflict, Edition, Game, Kept, Record, Resolution, Stored, Tag,
        TooLarge,
    },
};

impl Save<'_> {
    /// Lays this save over `theirs`, which another copy of the program may have written since this copy's
    /// save `before`. What this copy has not touched stays as it is stored, and so does any chunk from a later
    /// release. An unfinished game that another has replaced is given up, and its record goes to `overtaken`.
    /// The result has no note.
    pub(crate) fn merge<'b>(
        &self,
        before: &Save,
        theirs: &Save,
        overtaken: &mut dyn FnMut(Record),
        space: &'b mut [u8],
    ) -> Result<&'b [u8], TooLarge> {
        let mut merge = Merge {
            ours: self,
            before,
            theirs,
            overtaken,
            calendar: Calendar::default(),
            writer: Writer::new(space)?,
        };
        // Of two results for one game, the one that was stored first counts.
        let days = Calendar::FORMAT.tag;
        merge.calendar.load(theirs.body(days));
        merge.calendar.merge(self.body(days));
        merge.write_shared()?;
        <Everything as Contents>::Games::for_each(&mut merge)?;
        merge
            .writer
            .chunk(days, 1, |encoder| merge.calendar.store(encoder))?;
        let is_only_ours = |(tag, our): &(Tag, Chunk)| {
            theirs
                .unknown()
                .all(|(other, their)| (other, their.version) != (*tag, our.version))
        };
        for (tag, chunk) in theirs.unknown().chain(self.unknown().filter(is_only_ours)) {
            merge.writer.copy(tag, chunk)?;
        }
        Ok(merge.writer.finish())
    }
}

struct Merge<'a, 'b> {
    ours: &'a Save<'a>,
    before: &'a Save<'a>,
    theirs: &'a Save<'a>,
    overtaken: &'a mut dyn FnMut(Record),
    calendar: Calendar,
    writer: Writer<'b>,
}

impl<'a> Merge<'a, '_> {
    /// The three chunks with this `tag`, if both copies have changed it.
    fn conflict(&self, tag: Tag) -> Option<Conflict<Chunk<'a>>> {
        let (ours, before, theirs) = (
            self.ours.get(tag)?,
            self.before.get(tag),
            self.theirs.get(tag)?,
        );
        (before != Some(ours) && before != Some(theirs)).then_some(Conflict {
            ours,
            before,
            theirs,
        })
    }

    /// This copy's chunk if it has changed that, and otherwise the stored one.
    fn changed(&self, tag: Tag) -> Option<Chunk<'a>> {
        let (ours, theirs) = (self.ours.get(tag), self.theirs.get(tag));
        if ours == self.before.get(tag) {
            theirs.or(ours)
        } else {
            ours.or(theirs)
        }
    }

    fn write_changed(&mut self, tag: Tag) -> Result<(), TooLarge> {
        self.changed(tag)
            .map_or(Ok(()), |chunk| self.writer.copy(tag, chunk))
    }

    fn write_shared(&mut self) -> Result<(), TooLarge> {
        // An arcade has only the latest bests, so the stored ones stay even if only it has changed.
        let [ours, theirs] = [self.ours, self.theirs].map(|save| save.body(BESTS));
        self.writer
            .chunk(BESTS, 1, |encoder| Best::merge(ours, theirs, encoder))?;

        match self.conflict(SETTINGS) {
            Some(Conflict {
                ours,
                before,
                theirs,
            }) => {
                let [ours, before, theirs] = [Some(ours), before, Some(theirs)]
                    .map(|chunk| chunk.and_then(Settings::read).unwrap_or_default());
                let both = theirs.with_changes(before, ours).to_bytes();
                self.writer
                    .chunk(SETTINGS, SETTINGS_VERSION, |encoder| encoder.bytes(&both))?
            }
            None => self.write_changed(SETTINGS)?,
        }
        self.write_changed(RANKING)?;
        self.write_changed(LAST_GAME)
    }

    /// The tables of the game `G`, with what both copies have added.
    fn tables<G: Game>(&self) -> G::Kept {
        let platform = Everything::look(Screen::default(), Device::default()).platform;
        let mut kept = G::Kept::new(&platform, 0, Edition::default(), Extras::NONE);
        for table in G::Kept::TABLES {
            let tag = tag_of::<G>(table);
            match self.conflict(tag) {
                Some(Conflict { ours, theirs, .. }) => {
                    kept.load(table.tag, theirs.bytes);
                    kept.merge(table.tag, ours.bytes, self.before.body(tag));
                }
                None => kept.load(table.tag, self.changed(tag).map_or(&[], |it| it.bytes)),
            }
        }
        kept
    }

    /// Gives up the game that has `lost`, unless it lives on in the one that has `won`, or nobody has played it
    /// since the copies parted.
    fn give_up<G: Game>(
        &mut self,
        [won, lost]: [&G::Saved; 2],
        before: Option<&G::Saved>,
        kept: &mut G::Kept,
    ) {
        if let Some(entry) = lost.overtaken_by(won) {
            self.calendar.add(entry);
        }
        let Some(game) = lost.unfinished() else {
            return;
        };
        let is_it = |other: &Record| other.game_id() == game.game_id();
        let is_unplayed = before
            .and_then(Stored::unfinished)
            .is_some_and(|start| is_it(&start) && start == game);
        if !is_unplayed && !won.unfinished().as_ref().is_some_and(is_it) {
            G::give_up(lost, kept)
                .into_iter()
                .for_each(&mut *self.overtaken);
        }
    }
}

impl Visitor for Merge<'_, '_> {
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge> {
        let (tag, mut kept) = (G::ABOUT.tag, self.tables::<G>());
        let read = |Conflict {
                        ours,
                        before,
                        theirs,
                    }| {
            let [ours, before, theirs] =
                [Some(ours), before, Some(theirs)].map(|chunk| G::Saved::from_chunk(chunk?));
            Some(Conflict {
                ours: ours?,
                before,
                theirs: theirs?,
            })
        };
        let winner = self.conflict(tag).and_then(read).map(|conflict| {
            let resolution = G::merge(&conflict, &mut kept);
            let Conflict {
                ours,
                before,
                theirs,
            } = conflict;
            let [won, lost] = match resolution {
                Resolution::Combined(both) => return both,
                Resolution::Ours => [ours, theirs],
                Resolution::Theirs => [theirs, ours],
            };
            self.give_up::<G>([&won, &lost], before.as_ref(), &mut kept);
            won
        });
        for table in G::Kept::TABLES {
            self.writer
                .chunk(tag_of::<G>(table), table.version, |encoder| {
                    kept.store(table.tag, encoder)
                })?;
        }
        match winner {
            Some(saved) => self
                .writer
                .chunk(tag, G::Saved::VERSION, |encoder| saved.encode(encoder)),
            None => self.write_changed(tag),
        }
    }
}
