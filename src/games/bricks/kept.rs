//! What stays in memory while another game is played.

use super::{
    demo::Demo,
    edition::Rules,
    journey::{JOURNEY, Journey},
    levels::campaign::Worlds,
    medals::CampaignProgress,
    mode_tens::ModeTens,
    pages::Pages,
    prizes::Prizes,
    records::BrickRecords,
    texts,
    tunes::{SOUNDTRACK, Soundtrack},
    visuals::Visuals,
};
use crate::{
    engine::{
        platform::{Extras, Platform},
        random::Random,
        text::Label,
    },
    game::{
        self, ChunkFormat, Edition, Encoder, InForce, LevelSet, Record, Records, Tag, TooLarge,
    },
};

const TENS: Tag = ModeTens::FORMAT.tag;
const PRIZES: Tag = Prizes::FORMAT.tag;

pub type Context<'a> = game::Context<'a, Kept>;

/// The records are always up to date. All else is as it was when the game was put away.
pub struct Kept {
    pub rules: InForce<Rules>,
    /// These two, unless the lineup leaves them out.
    pub campaign: Option<&'static Journey>,
    pub soundtrack: Option<&'static Soundtrack>,
    pub records: BrickRecords,

    pub play: PlayState,
    pub pages: Pages,
    pub visuals: Visuals,
    #[cfg(feature = "script")]
    pub picker: super::workshop::SetPicker,
    /// The id of the set that the unfinished game was begun on.
    #[cfg(feature = "script")]
    pub set_in_use: Option<u64>,
}

/// What a `Play` has that is not saved.
#[derive(Clone)]
pub struct PlayState {
    /// Each new game's own stream is forked from this.
    pub random: Random,
    /// The id of the level set that new games are played on.
    pub set_id: u64,
    /// The game that has just ended, for the Ranking page.
    pub latest: Option<Record>,
    /// `None` from a restore until Continue.
    pub goals: Option<Goals>,
}

/// What a game learns when it meets its level set.
#[derive(Clone, Copy)]
pub struct Goals {
    pub last_level: u32,
    /// The best score that the level had when it was begun, or 0 once that is passed.
    pub score_to_beat: u64,
}

impl Kept {
    pub fn worlds(&self) -> Option<&'static Worlds> {
        self.campaign.map(|campaign| campaign.worlds)
    }
}

impl game::Kept for Kept {
    type Demo = Demo;

    const TABLES: &[ChunkFormat] = &[CampaignProgress::FORMAT, ModeTens::FORMAT, Prizes::FORMAT];

    #[inline(always)]
    fn new(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self {
        let (rules, campaign) = (InForce::under(edition), extras.campaign.then_some(&JOURNEY));
        Kept {
            rules,
            campaign,
            soundtrack: extras.music.then_some(&SOUNDTRACK),
            records: BrickRecords::default(),
            play: PlayState {
                random: Random::stream(seed, "bricks"),
                set_id: LevelSet::BUILT_IN.id(),
                latest: None,
                goals: None,
            },
            pages: Pages::new(platform, rules, campaign.map(|campaign| &campaign.map)),
            visuals: Visuals::default(),
            #[cfg(feature = "script")]
            picker: Default::default(),
            #[cfg(feature = "script")]
            set_in_use: None,
        }
    }

    fn resize(&mut self, platform: &Platform) {
        self.pages.resize(platform);
    }

    fn best(records: Records<Self>, _: bool) -> Option<Label> {
        texts::best(records.bests, records.ranking)
    }

    fn load(&mut self, tag: Tag, bytes: &[u8]) {
        match tag {
            TENS => self.records.tens = ModeTens::default(),
            PRIZES => self.records.prizes = Prizes::default(),
            _ => self.records.campaign = CampaignProgress::default(),
        }
        self.merge(tag, bytes, &[]);
    }

    /// No score or medal is ever withdrawn, so all of the other copy's can be added.
    fn merge(&mut self, tag: Tag, bytes: &[u8], before: &[u8]) {
        match tag {
            TENS => self.records.tens.add_stored(bytes),
            PRIZES => self.records.prizes.add_stored(bytes, before),
            _ => self.records.campaign.add_stored(bytes),
        }
    }

    fn store(&self, tag: Tag, encoder: &mut Encoder) -> Result<(), TooLarge> {
        match tag {
            TENS => self.records.tens.store(encoder),
            PRIZES => self.records.prizes.store(encoder),
            _ => self.records.campaign.store(encoder),
        }
    }
}
