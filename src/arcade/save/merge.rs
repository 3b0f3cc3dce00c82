//! Lays one copy's save over what another copy may have stored meanwhile.

use super::{
    Save,
    format::{Frame, Writer},
    part::Part,
};
use crate::games::common::{Best, Chunk, Conflict, Resolution, TooLarge, copy};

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
        let is_wanted =
            |&part: &Part| part == Part::HostData || ours.get(part).or(stored.get(part)).is_some();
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
            (Part::HostData, ..) => newest(self.note),
            (_, None, None) => newest(&[]),
            (_, Some(only), None) | (_, None, Some(only)) => only,
            (_, ours, Some(theirs)) if ours == before => theirs,
            (_, Some(ours), Some(theirs)) => {
                let conflict = Conflict {
                    ours,
                    before,
                    theirs,
                };
                match (format.resolve)(conflict) {
                    Resolution::Theirs => theirs,
                    Resolution::Combine(combine) if self.is_keyed() => {
                        return writer
                            .chunk(part, format.version, |space| combine(conflict, space));
                    }
                    _ => ours,
                }
            }
        };
        writer.chunk(part, chunk.version, |space| copy(chunk.bytes, space))
    }
}
