//! Which games a build has, as data.

use super::{
    GameId,
    common::{About, Chunk, Edition},
};

/// Something of each game, in the order of [`GameId::ALL`], unless the build leaves that game out.
pub type PerGame<T> = [Option<T>; GameId::ALL.len()];

/// Whether play could have led to a chunk.
pub type Validators = PerGame<fn(Chunk) -> bool>;

pub const fn only<T: Copy>(id: GameId, value: T) -> PerGame<T> {
    let mut all = [None; _];
    all[id as usize] = Some(value);
    all
}

pub const fn joined<T: Copy>(mut first: PerGame<T>, second: PerGame<T>) -> PerGame<T> {
    let mut index = 0;
    while index < first.len() {
        if second[index].is_some() {
            assert!(first[index].is_none(), "a lineup names a game twice");
            first[index] = second[index];
        }
        index += 1;
    }
    first
}

#[derive(Clone, Copy)]
pub struct Catalog(pub &'static PerGame<&'static About>);

impl Catalog {
    pub const fn get(self, id: GameId) -> Option<&'static About> {
        self.0[id as usize]
    }

    pub const fn has(self, id: GameId) -> bool {
        self.get(id).is_some()
    }

    /// The game, if there is just one.
    pub const fn only_game(self) -> Option<GameId> {
        let (mut found, mut index) = (None, 0);
        while index < self.0.len() {
            match (self.0[index], found) {
                (Some(_), Some(_)) => return None,
                (Some(_), None) => found = Some(GameId::ALL[index]),
                (None, _) => {}
            }
            index += 1;
        }
        found
    }

    pub const fn shows_names(self) -> bool {
        let mut rest: &[_] = self.0;
        while let [
            None
            | Some(About {
                shows_names: false, ..
            }),
            others @ ..,
        ] = rest
        {
            rest = others;
        }
        !rest.is_empty()
    }

    /// In the launcher's order.
    pub fn games(self, edition: Edition) -> impl Iterator<Item = (GameId, &'static About)> + Clone {
        GameId::ALL.iter().filter_map(move |&id| {
            let about = self.get(id).filter(|about| about.since <= edition)?;
            Some((id, about))
        })
    }
}
