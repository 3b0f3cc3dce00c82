//! What the games of a list say of themselves, worked out as it is compiled.
//!
//! A catalog leads to every game's art, help and reader, so code takes only a part of one, in a constant.

use super::save::shared;
use crate::{
    engine::{platform::GameSkin, screen::Colors, widgets::Topic},
    game::{About, Calendar, Chunk, ChunkFormat, Demo, Game, Kept, Skins, Stored, Tag},
};

pub const MOST_GAMES: usize = 8;
pub const MOST_CHUNKS: usize = 24;

/// A game's place in the launcher.
#[derive(Clone, Copy)]
pub struct Listing {
    /// In the list.
    pub index: usize,
    pub about: About,
    pub has_demo: bool,
}

#[derive(Clone, Copy)]
pub struct Catalog {
    pub count: usize,
    /// In the launcher's order.
    games: [Option<Listing>; MOST_GAMES],
    /// Of the arcade's own chunks, and then of each game's.
    formats: [Option<ChunkFormat>; MOST_CHUNKS],
}

impl Catalog {
    pub const fn of<G: Game>() -> Self {
        let mut catalog = Catalog {
            count: 0,
            games: [None; _],
            formats: [None; _],
        };
        let mut index = 0;
        while index < shared::FORMATS.len() {
            catalog.add_format(shared::FORMATS[index]);
            index += 1;
        }
        index = 0;
        while index < G::Kept::TABLES.len() {
            let table = G::Kept::TABLES[index];
            catalog.add_format(ChunkFormat {
                tag: tag_of::<G>(&table),
                ..table
            });
            index += 1;
        }
        catalog.add_format(ChunkFormat {
            tag: G::ABOUT.tag,
            version: G::Saved::VERSION,
            capacity: size_of::<<G::Saved as Stored>::Room>(),
            is_valid: is_valid::<G::Saved>,
        });
        let has_demo = <G::Kept as Kept>::Demo::IS_SHOWN;
        catalog.add_game(Listing {
            index: 0,
            about: G::ABOUT,
            has_demo,
        });
        catalog
    }

    pub const fn joined(mut self, other: Catalog) -> Self {
        let (before, mut place) = (self.count, 0);
        while place < other.count {
            let game = other.games[place].unwrap();
            self.add_game(Listing {
                index: before + game.index,
                ..game
            });
            place += 1;
        }
        place = shared::FORMATS.len();
        while let Some(format) = other.formats[place] {
            self.add_format(format);
            place += 1;
        }
        self
    }

    /// A copy, since a reference to the field would keep the whole catalog in the build.
    pub const fn formats(mut self) -> [Option<ChunkFormat>; MOST_CHUNKS] {
        if self.cards() < self.count {
            self.add_format(Calendar::FORMAT);
        }
        self.formats
    }

    /// How many of the games have a card. They come before the daily games.
    pub const fn cards(self) -> usize {
        let mut count = 0;
        while count < self.count && !self.games[count].unwrap().about.is_daily() {
            count += 1;
        }
        count
    }

    /// In the launcher's order, without their help or their skins.
    pub const fn listings(mut self) -> [Option<Listing>; MOST_GAMES] {
        let mut place = 0;
        while place < self.count {
            let about = &mut self.games[place].as_mut().unwrap().about;
            (about.help, about.skins) = (&[], Skins::NONE);
            place += 1;
        }
        self.games
    }

    /// By each game's index.
    pub const fn helps(self) -> [&'static [Topic]; MOST_GAMES] {
        let (mut helps, mut place) = ([&[] as &[_]; _], 0);
        while place < self.count {
            let game = self.games[place].unwrap();
            (helps[game.index], place) = (game.about.help, place + 1);
        }
        helps
    }

    /// By each game's index.
    pub const fn skins(self, colors: Colors) -> [GameSkin; MOST_GAMES] {
        let (mut skins, mut place) = ([Skins::NONE.full; _], 0);
        while place < self.count {
            let game = self.games[place].unwrap();
            skins[game.index] = match colors {
                Colors::Full => game.about.skins.full,
                Colors::Mono => game.about.skins.mono,
            };
            place += 1;
        }
        skins
    }

    /// The index of the game with this `tag`.
    pub const fn find(self, tag: Tag) -> Option<usize> {
        let mut rest: &[_] = &self.games;
        while let [Some(game), others @ ..] = rest {
            if is_same(game.about.tag, tag) {
                return Some(game.index);
            }
            rest = others;
        }
        None
    }

    /// Whether any game shows names, and whether any has a demo.
    pub const fn names_and_demos(self) -> (bool, bool) {
        let (mut rest, mut any): (&[_], _) = (&self.games, (false, false));
        while let [Some(game), others @ ..] = rest {
            (rest, any) = (
                others,
                (any.0 | game.about.shows_names, any.1 | game.has_demo),
            );
        }
        any
    }

    const fn add_game(&mut self, game: Listing) {
        assert!(
            self.count < MOST_GAMES,
            "a lineup has eight games at most, with the daily ones"
        );
        let mut place = self.count;
        while place > 0 && rank(&self.games[place - 1].unwrap()) > rank(&game) {
            (self.games[place], place) = (self.games[place - 1], place - 1);
        }
        (self.games[place], self.count) = (Some(game), self.count + 1);
    }

    const fn add_format(&mut self, format: ChunkFormat) {
        let [a, b, c, d] = format.tag;
        assert!(
            a.is_ascii_alphanumeric()
                && b.is_ascii_alphanumeric()
                && c.is_ascii_alphanumeric()
                && d.is_ascii_alphanumeric(),
            "a tag is four capitals or digits"
        );
        let mut place = 0;
        while let Some(other) = self.formats[place] {
            assert!(
                !is_same(other.tag, format.tag),
                "a game is named twice, or its tag is taken"
            );
            place += 1;
        }
        self.formats[place] = Some(format);
    }
}

/// The tag that a `table` of the game has in a save.
pub const fn tag_of<G: Game>(table: &ChunkFormat) -> Tag {
    let mut own = const { G::ABOUT.tag };
    own.make_ascii_lowercase();
    if is_same(table.tag, ChunkFormat::OWN_TAG) {
        own
    } else {
        table.tag
    }
}

const fn rank(game: &Listing) -> u16 {
    u16::from_be_bytes([game.about.is_daily() as u8, game.about.order])
}

const fn is_same(a: Tag, b: Tag) -> bool {
    u32::from_le_bytes(a) == u32::from_le_bytes(b)
}

fn is_valid<S: Stored>(chunk: Chunk) -> bool {
    S::from_chunk(chunk).as_ref().is_some_and(S::is_possible)
}
