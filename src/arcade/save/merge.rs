//! Lays one copy's save over what another copy may have stored meanwhile.

use super::{
    Save,
    format::{Frame, Writer},
    part::Part,
};
use crate::games::common::{Best, Chunk, Conflict, Resolution, TooLarge, TopTens, copy};

pub struct Merge<'a> {
    pub ours: &'a Save<'a>,
    /// What `ours` was when this copy last saved.
    pub before: &'a Save<'a>,
    pub stored: &'a Save<'a>,
    pub note: &'a [u8],
}

impl Merge<'_> {
    pub fn write<'b>(&self, space: &'b mut [u8]) -> Result<&'b [u8], TooLarge> {
        let Merge { ours, stored, .. } = *self;
        if !self.is_keyed() {
            let mut writer = Writer::positional(space)?;
            Part::OF_FORMAT_2
                .into_iter()
                .try_for_each(|part| self.write_part(part, &mut writer))?;
            return Ok(writer.finish());
        }
        let mut writer = Writer::keyed(space)?;
        let is_wanted = |&part: &Part| {
            ours.get(part).or(stored.get(part)).is_some()
                || part == Part::HostData
                || self.may_gain_lines(part)
        };
        Part::all()
            .filter(is_wanted)
            .try_for_each(|part| self.write_part(part, &mut writer))?;
        let key = |frame: &Frame| (frame.tag, frame.chunk.version);
        let only_ours = ours
            .unknown()
            .filter(|our| stored.unknown().all(|their| key(&their) != key(our)));
        stored
            .unknown()
            .chain(only_ours)
            .try_for_each(|frame| writer.frames(frame.whole))?;
        Ok(writer.finish())
    }

    /// Two older saves stay in the older format: with tags, they might not fit the promised space.
    const fn is_keyed(&self) -> bool {
        !self.ours.frames.is_empty() || !self.stored.frames.is_empty()
    }

    /// Each part that both copies may have changed, with its three chunks.
    fn conflicts(&self) -> impl Iterator<Item = (Part, Conflict<'_>)> {
        Part::all().filter_map(|part| Some((part, self.conflict(part)?)))
    }

    fn conflict(&self, part: Part) -> Option<Conflict<'_>> {
        let conflict = Conflict {
            ours: self.ours.get(part)?,
            before: self.before.get(part),
            theirs: self.stored.get(part)?,
        };
        let has_changed = |chunk| Some(chunk) != conflict.before;
        (has_changed(conflict.ours) && has_changed(conflict.theirs)).then_some(conflict)
    }

    /// Whether `part` is the top tens, and some game may have been overtaken.
    fn may_gain_lines(&self, part: Part) -> bool {
        let is_a_game = |(part, _): (Part, _)| matches!(part, Part::Game(_));
        part == Part::TopTens && self.is_keyed() && self.conflicts().any(is_a_game)
    }

    fn write_part(&self, part: Part, writer: &mut Writer) -> Result<(), TooLarge> {
        let (format, before) = (part.format(), self.before.get(part));
        let newest = |bytes| Chunk {
            version: format.version,
            bytes,
        };
        let chunk = match (part, self.ours.get(part), self.stored.get(part)) {
            (Part::Bests, ..) => {
                let (ours, theirs) = (self.ours.bests(), self.stored.bests());
                return writer.chunk(part, format.version, |space| {
                    Best::merge(ours, theirs, space)
                });
            }
            (_, ours, theirs) if self.may_gain_lines(part) => {
                let mut top_tens = TopTens::merged(ours, before, theirs);
                for (game, conflict) in self.conflicts() {
                    (game.format().record_overtaken)(conflict, &mut top_tens);
                }
                return writer.chunk(part, format.version, |space| top_tens.store(space));
            }
            (Part::HostData, ..) => newest(self.note),
            (_, None, None) => newest(&[]),
            (_, Some(only), None) | (_, None, Some(only)) => only,
            (_, Some(ours), Some(theirs)) => match self.conflict(part) {
                None if Some(ours) == before => theirs,
                None => ours,
                Some(conflict) => match (format.resolve)(conflict) {
                    Resolution::Theirs => theirs,
                    Resolution::Combine(combine) if self.is_keyed() => {
                        return writer
                            .chunk(part, format.version, |space| combine(conflict, space));
                    }
                    _ => ours,
                },
            },
        };
        writer.chunk(part, chunk.version, |space| copy(chunk.bytes, space))
    }
}
