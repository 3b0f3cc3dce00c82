//! What stays in memory while another game is played.

use super::{
    computer::COMPUTER,
    demo::Demo,
    edition::Rules,
    grids::{Deals, dealer},
    layout::offered_sizes,
    play::FIRST_SIZE,
    playfield::PlayfieldState,
    texts,
    top_tens::TopTens,
};
use crate::{
    engine::{
        platform::{Extras, Platform},
        random::Random,
        text::Label,
    },
    game::{self, ChunkFormat, Edition, Encoder, InForce, Records, Tag, TooLarge},
};

pub type Context<'a> = game::Context<'a, Kept>;

pub struct Kept {
    pub rules: InForce<Rules>,
    pub top_tens: TopTens,
    /// Of the grids that this screen offers.
    pub largest_size: u8,
    /// Each new game's own stream is forked from this.
    pub random: Random,
    /// The size that was in play at the last move, or when the game was put away.
    pub size: u8,
    pub deals: Deals,
    pub playfield: PlayfieldState,
}

impl game::Kept for Kept {
    type Demo = Demo;

    const TABLES: &[ChunkFormat] = &[TopTens::FORMAT];

    #[inline(always)]
    fn new(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self {
        let mut random = dealer(seed);
        Kept {
            rules: InForce::under(edition),
            top_tens: TopTens::default(),
            largest_size: *offered_sizes(platform).end(),
            size: FIRST_SIZE,
            deals: Deals::new(&mut random),
            random,
            playfield: PlayfieldState::new(extras.computer.then_some(&COMPUTER)),
        }
    }

    fn best(records: Records<Self>, is_short: bool) -> Option<Label> {
        texts::best(records.kept.size, records.bests, is_short)
    }

    fn load(&mut self, _: Tag, bytes: &[u8]) {
        self.top_tens = TopTens::default();
        self.top_tens.add_stored(bytes, &[]);
    }

    fn merge(&mut self, _: Tag, bytes: &[u8], before: &[u8]) {
        self.top_tens.add_stored(bytes, before);
    }

    fn store(&self, _: Tag, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.top_tens.store(encoder)
    }
}
