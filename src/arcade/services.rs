//! What the arcade keeps on behalf of all the games, and how it lends that to one of them.

use crate::{
    engine::{
        input::{Held, Wasd},
        platform::Platform,
        random::Random,
        search::SearchBudget,
        widgets::Notice,
    },
    game::{
        Bests, Calendar, Context, Cover, Effects, Game, LevelLibrary, Ranking, Records, Request,
        Shelved, Stored,
    },
};

pub struct Services {
    pub platform: Platform,
    /// Tells this run's games from those of any other.
    pub run_id: u64,
    pub random: Random,
    pub held: Held,
    pub wasd: Wasd,
    pub budget: SearchBudget,
    pub effects: Effects,
    /// The one that lies over the running game.
    pub notice: Notice,
    /// What the game has just asked for.
    pub request: Option<Request>,
    pub bests: Bests,
    pub ranking: Ranking,
}

impl Services {
    pub fn new(platform: Platform, seed: u64) -> Self {
        Services {
            platform,
            run_id: 0,
            random: Random::stream(seed, "any game"),
            held: Held::default(),
            wasd: Wasd::default(),
            budget: if platform.device.is_desktop() {
                SearchBudget::DESKTOP
            } else {
                SearchBudget::BOARD
            },
            effects: Effects::default(),
            notice: Notice::default(),
            request: None,
            bests: Bests::default(),
            ranking: Ranking::default(),
        }
    }

    pub const fn records<'a, K>(&'a self, kept: &'a K) -> Records<'a, K> {
        Records {
            kept,
            bests: &self.bests,
            ranking: &self.ranking,
        }
    }
}

/// All of a game's context but what is kept for it, whose type only the list knows.
pub struct Call<'a> {
    pub services: &'a mut Services,
    pub levels: &'a dyn LevelLibrary,
    pub cover: &'a mut Option<Cover>,
    pub shelf: &'a mut dyn Shelved,
    pub calendar: Option<&'a mut Calendar>,
    pub is_restoring: bool,
}

impl<'a> Call<'a> {
    pub fn context<'b, G: Game>(self, kept: &'b mut G::Kept) -> Context<'b, G::Kept>
    where
        'a: 'b,
    {
        let services = self.services;
        Context {
            kept,
            random: &mut services.random,
            platform: &services.platform,
            held: &services.held,
            budget: services.budget,
            effects: &mut services.effects,
            bests: &mut services.bests,
            ranking: &mut services.ranking,
            calendar: self.calendar,
            notice: &mut services.notice,
            levels: self.levels,
            request: &mut services.request,
            run_id: services.run_id,
            is_restoring: self.is_restoring,
            cover: self.cover,
            shelf: self.shelf,
            give_up: |bytes, kept| G::give_up(&G::Saved::decode(bytes)?, kept),
        }
    }
}
