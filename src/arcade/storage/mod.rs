//! Between what the arcade holds and the chunks of a save.

#[cfg(test)]
pub mod tests;

use super::{
    save::{Part, Save, Writer, write_frame},
    screens::Screens,
    services::Services,
    settings::Settings,
};
use crate::{
    engine::device::Device,
    games::{
        Catalog, GameId,
        common::{Best, Chunk, Ranking, Records, StoredRanking, TooLarge, copy, encode},
        lineup::Lineup,
    },
};

pub fn restore<L: Lineup>(save: &Save, screens: &mut Screens<L>, services: &mut Services) {
    screens.settings = save
        .get(Part::Settings)
        .and_then(Settings::read)
        .unwrap_or_default();
    Best::list(save.bests()).for_each(|best| services.records.bests.raise(best));
    if let Some(chunk) = save.get(Part::TopTens) {
        services.records.top_tens.load(chunk);
    }
    if let Some(records) = services.records.own.bricks_mut() {
        save.get(Part::Campaign)
            .into_iter()
            .for_each(|chunk| records.campaign.load(chunk));
        save.get(Part::ModeTens)
            .into_iter()
            .for_each(|chunk| records.tens.load(chunk));
    }
    for &id in GameId::ALL.iter().filter(|&&id| L::CATALOG.has(id)) {
        screens
            .games
            .restore(id, save.get(Part::Game(id)), services);
    }
    // An older chunk of Bricks holds the top ten, and may have come through a build without that game.
    let top_ten = save
        .get(Part::Ranking)
        .and_then(Chunk::decode::<StoredRanking>);
    if let Some(top_ten) = top_ten.filter(|top_ten| !top_ten.is_empty()) {
        services.records.ranking = Ranking::default();
        top_ten.add_to(&mut services.records.ranking);
    }
    let last = save.get(Part::LastGame).map(|chunk| chunk.bytes);
    if let Some(&id) = GameId::ALL
        .iter()
        .find(|&&id| last == Some(&Part::Game(id).tag()))
    {
        screens.remember(id, services.edition);
    }
    screens
        .games
        .carry(&|space| write_foreign(save, L::CATALOG, space));
}

/// Writes the chunks that this build has no use for: a later release's, and those of games that it
/// leaves out.
fn write_foreign(save: &Save, catalog: Catalog, space: &mut [u8]) -> Result<usize, TooLarge> {
    let mut length = 0;
    for part in Part::all().filter(|part| !part.is_in(catalog)) {
        if let Some(Chunk { version, bytes }) = save.get(part) {
            length += write_frame(part, version, &mut space[length..], |body| {
                copy(bytes, body)
            })?;
        }
    }
    for frame in save.unknown() {
        length += copy(frame.whole, &mut space[length..])?;
    }
    Ok(length)
}

pub fn save<'a, L: Lineup>(
    screens: &Screens<L>,
    records: &Records,
    device: Device,
    space: &'a mut [u8],
) -> Result<&'a [u8], TooLarge> {
    let (mut writer, bricks) = (Writer::keyed(space)?, records.own.bricks());
    for part in Part::all().filter(|part| part.is_in(L::CATALOG)) {
        writer.chunk(part, part.version(), |space| match part {
            Part::Bests => Best::write_all(records.bests.list().iter().copied(), space),
            Part::Settings => copy(&screens.settings.to_bytes(), space),
            Part::Ranking if !device.has_keyboard() => {
                encode(&StoredRanking::of(&records.ranking), space)
            }
            // The host adds its own data as it merges, and one with a keyboard has a ranking file.
            Part::HostData | Part::Ranking => Ok(0),
            Part::TopTens => records.top_tens.store(space),
            Part::ModeTens => bricks.map_or(Ok(0), |bricks| bricks.tens.store(space)),
            Part::Campaign => bricks.map_or(Ok(0), |bricks| bricks.campaign.store(space)),
            Part::LastGame => screens
                .last_game()
                .map_or(Ok(0), |id| copy(&Part::Game(id).tag(), space)),
            Part::Game(id) => screens.games.store(id, space),
        })?;
    }
    writer.frames(screens.games.carried())?;
    Ok(writer.finish())
}
