//! The chunks that this release knows.

use crate::{
    arcade::settings,
    games::{
        GameId,
        common::{Best, Bests, ChunkFormat, StoredRanking},
    },
};

const SHARED: [Part; 4] = [Part::Bests, Part::HostData, Part::Settings, Part::Ranking];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Bests,
    /// Whatever the host wants stored with the games.
    HostData,
    Settings,
    /// The top ten, on a device that has no ranking file.
    Ranking,
    Game(GameId),
}

impl Part {
    pub const COUNT: usize = SHARED.len() + GameId::ALL.len();
    /// The chunks of a save of format 2, which have no tags and are known by their order.
    pub const OF_FORMAT_2: [Part; 6] = [
        Part::Bests,
        Part::HostData,
        Part::Settings,
        Part::Game(GameId::Connect4),
        Part::Game(GameId::Twenty48),
        Part::Game(GameId::Bricks),
    ];

    pub fn all() -> impl Iterator<Item = Part> + Clone {
        (0..Part::COUNT).map(Part::at)
    }

    /// The one at this `index` of `all`.
    pub const fn at(index: usize) -> Part {
        match index.checked_sub(SHARED.len()) {
            None => SHARED[index],
            Some(game) => Part::Game(GameId::ALL[game]),
        }
    }

    pub const fn index(self) -> usize {
        match self {
            Part::Bests => 0,
            Part::HostData => 1,
            Part::Settings => 2,
            Part::Ranking => 3,
            Part::Game(id) => SHARED.len() + id as usize,
        }
    }

    pub const fn format(self) -> ChunkFormat {
        match self {
            Part::Bests => ChunkFormat::new(*b"BEST", 1, Bests::CAPACITY, |chunk| {
                chunk.bytes.len().is_multiple_of(Best::BYTES)
            }),
            Part::HostData => ChunkFormat::new(*b"HOST", 1, 0, |_| true),
            Part::Settings => settings::FORMAT,
            Part::Ranking => ChunkFormat::new(*b"RANK", 1, StoredRanking::CAPACITY, |chunk| {
                chunk.decode().as_ref().is_some_and(StoredRanking::is_valid)
            }),
            Part::Game(id) => id.about().chunk,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_has_an_index_and_a_well_formed_tag_of_its_own() {
        for (index, part) in Part::all().enumerate() {
            let tag = part.format().tag;
            assert_eq!(part.index(), index);
            assert!(
                tag.iter()
                    .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()),
                "{part:?}"
            );
            assert_eq!(
                Part::all()
                    .filter(|other| other.format().tag == tag)
                    .count(),
                1,
                "{part:?}"
            );
        }
    }
}
