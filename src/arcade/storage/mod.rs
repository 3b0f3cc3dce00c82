//! Between what the arcade holds and the chunks of a save.

#[cfg(test)]
pub mod tests;

use super::{
    save::{Part, Save, Writer},
    screens::Screens,
    services::Services,
    settings::Settings,
};
use crate::{
    engine::device::Device,
    games::{
        GameId,
        common::{Best, Chunk, Ranking, Records, StoredRanking, TooLarge, copy, encode},
    },
};

pub fn restore(save: &Save, screens: &mut Screens, services: &mut Services) {
    screens.settings = save
        .get(Part::Settings)
        .and_then(Settings::read)
        .unwrap_or_default();
    Best::list(save.bests()).for_each(|best| services.records.bests.raise(best));
    for &id in GameId::ALL {
        screens
            .games
            .restore(id, save.get(Part::Game(id)), services);
    }
    if let Some(top_ten) = save
        .get(Part::Ranking)
        .and_then(Chunk::decode::<StoredRanking>)
    {
        services.records.ranking = Ranking::default();
        top_ten.add_to(&mut services.records.ranking);
    }
    screens.games.carry(&|space| {
        let mut unknown = save.unknown();
        unknown.try_fold(0, |length, frame| {
            Ok(length + copy(frame.whole, &mut space[length..])?)
        })
    });
}

/// Writes each chunk that fits, and says whether they all did.
pub fn save<'a>(
    screens: &Screens,
    records: &Records,
    device: Device,
    space: &'a mut [u8],
) -> Result<(&'a [u8], bool), TooLarge> {
    let (mut writer, mut is_whole) = (Writer::keyed(space)?, true);
    for part in Part::all() {
        let written = writer.chunk(part, part.format().version, |space| match part {
            Part::Bests => Best::write_all(records.bests.list().iter().copied(), space),
            // The host adds its own, as it merges.
            Part::HostData => Ok(0),
            Part::Settings => copy(&screens.settings.to_bytes(), space),
            Part::Ranking if !device.has_keyboard() => {
                encode(&StoredRanking::of(&records.ranking), space)
            }
            // Any other host has a ranking file.
            Part::Ranking => Ok(0),
            Part::Game(id) => screens.games.store(id, space),
        });
        is_whole &= written.is_ok();
    }
    is_whole &= writer.frames(screens.games.carried()).is_ok();
    Ok((writer.finish(), is_whole))
}
