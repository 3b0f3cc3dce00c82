//! The chunks that this release knows.

use crate::{
    arcade::settings,
    games::{
        Catalog, GameId, Validators,
        common::{
            Best, Bests, CampaignProgress, Chunk, ChunkFormat, ModeTens, StoredRanking, TopTens,
        },
    },
};

const SHARED: [Part; 8] = [
    Part::Bests,
    Part::HostData,
    Part::Settings,
    Part::Ranking,
    Part::LastGame,
    Part::TopTens,
    Part::Campaign,
    Part::ModeTens,
];

const SHARED_FORMATS: [ChunkFormat; SHARED.len()] = [
    ChunkFormat::new(*b"BEST", 1, Bests::CAPACITY, |chunk| {
        chunk.bytes.len().is_multiple_of(Best::BYTES)
    }),
    ChunkFormat::new(*b"HOST", 1, 0, |_| true),
    settings::FORMAT,
    ChunkFormat::new(*b"RANK", 1, StoredRanking::CAPACITY, |chunk| {
        chunk.decode().as_ref().is_some_and(StoredRanking::is_valid)
    }),
    ChunkFormat::new(*b"LAST", 1, 4, |chunk| chunk.bytes.len() == 4),
    TopTens::FORMAT,
    CampaignProgress::FORMAT,
    ModeTens::FORMAT,
];

/// Each part's tag and version, apart from the functions in its format.
const LABELS: [([u8; 4], u8); Part::COUNT] = {
    let (mut labels, mut index) = ([([0; 4], 0); _], 0);
    while index < Part::COUNT {
        let ChunkFormat { tag, version, .. } = Part::at(index).format();
        (labels[index], index) = ((tag, version), index + 1);
    }
    labels
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Bests,
    /// Whatever the host wants stored with the games.
    HostData,
    Settings,
    /// The top ten, on a device that has no ranking file.
    Ranking,
    /// The tag of the game that was opened last.
    LastGame,
    TopTens,
    Campaign,
    ModeTens,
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
            Part::LastGame => 4,
            Part::TopTens => 5,
            Part::Campaign => 6,
            Part::ModeTens => 7,
            Part::Game(id) => SHARED.len() + id as usize,
        }
    }

    pub const fn is_in(self, catalog: Catalog) -> bool {
        match self {
            Part::Game(id) => catalog.has(id),
            Part::Campaign | Part::ModeTens => catalog.has(GameId::Bricks),
            _ => true,
        }
    }

    pub const fn tag(self) -> [u8; 4] {
        LABELS[self.index()].0
    }

    /// The one that is written.
    pub const fn version(self) -> u8 {
        LABELS[self.index()].1
    }

    /// Whether play could have led to `chunk`. That of a game which the build leaves out goes unread.
    pub fn is_valid(self, chunk: Chunk, games: &Validators) -> bool {
        match self {
            Part::Game(id) => games[id as usize].is_none_or(|is_valid| is_valid(chunk)),
            _ => (SHARED_FORMATS[self.index()].is_valid)(chunk),
        }
    }

    /// This links each game's reader, even in a build that leaves the game out.
    pub const fn format(self) -> ChunkFormat {
        match self {
            Part::Game(id) => id.chunk(),
            _ => SHARED_FORMATS[self.index()],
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
