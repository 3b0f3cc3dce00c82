//! The music. Each loop states a motif, answers it, goes elsewhere for a phrase or two, and comes back.

use super::{levels::campaign, mode::Mode, rules::Status, run::Run};
use crate::engine::music::{Music, Tune};

/// The ways to the tunes. A lineup that has no music holds none, and so links no tune.
pub struct Soundtrack {
    /// While the ball is in play.
    pub music: fn(&Run) -> Music,
    /// For the card of a level that is won or lost.
    pub jingle: fn(&Run) -> &'static Tune,
}

pub static SOUNDTRACK: Soundtrack = Soundtrack { music, jingle };

fn jingle(run: &Run) -> &'static Tune {
    match run.round().status {
        Status::Lost => &LOSS,
        _ if run.is_at_its_ending() => &ENDING,
        _ => &CLEAR,
    }
}

/// It keeps time with the round, and so goes on after a pause where it stopped.
fn music(run: &Run) -> Music {
    let round = run.round();
    let world = match run.mode() {
        Mode::Classic => run.level() as usize % WORLDS.len(),
        _ => round
            .world_of_endless()
            .unwrap_or(campaign::world_of(run.level()))
            .into(),
    };
    let tune = round.boss.as_ref().map_or(WORLDS[world], |_| &BOSS);
    Music::new(tune, round.ticks_played)
}

/// For each world of the campaign.
static WORLDS: [&Tune; 5] = [&HARBOR, &DUNGEON, &ORBIT, &GLACIER, &ECLIPSE];

const HARBOR_MOTIF: &str = "C G-cc-e|F f-ec-A|C G-ce-c|G d--G--|";
const HARBOR_ANSWER: &str = "C G-cc-e|F f-ec-A|G G-Bd-B|C c----.|";

/// A shanty in six-eight time, in a major key.
static HARBOR: Tune = Tune {
    name: "harbor",
    transposed: 2,
    ticks_per_step: 12,
    bass: "1-.5-.",
    beat: "k.hs.h",
    phrases: &[
        HARBOR_MOTIF,
        HARBOR_ANSWER,
        "A e-ec-A|E B-BG-E|F A-cf-e|G d-BG--|",
        "A e-ea-g|E e-dB-G|F A-cf-a|G g--d-.|",
        HARBOR_MOTIF,
        "F a-fc-f|C g-ec-e|D f-ed-c|G B-dg-.|",
        HARBOR_ANSWER,
    ],
    loops: true,
};

const DUNGEON_ANSWER: &str = "A A-.Ac-BA|D d--ef-d.|E e-d.B-G.|A A-----..|";

/// A march on tiptoe, in a minor key.
static DUNGEON: Tune = Tune {
    name: "dungeon",
    transposed: -2,
    ticks_per_step: 15,
    bass: "1.1.5.1.",
    beat: "k...s..k",
    phrases: &[
        "A A-.Ac-BA|A e--dc-A.|F F-.Ac-BA|E B--.E--.|",
        DUNGEON_ANSWER,
        "D f-edA-d.|A e-cBA-c.|F c-.cf-ed|E e---B-G.|",
        DUNGEON_ANSWER,
    ],
    loops: true,
};

const ORBIT_ANSWER: &str = "F FAcfa-f-|G g-d-B-d-|E e-g-B-e-|F f-----..|";

/// Rising chords in the Lydian mode, over a bass that leaps by octaves.
static ORBIT: Tune = Tune {
    name: "orbit",
    transposed: -3,
    ticks_per_step: 12,
    bass: "18181858",
    beat: "khshkhsh",
    phrases: &[
        "F FAcfa-f-|G g-d-B-d-|F FAcfa-f-|G b---g--.|",
        ORBIT_ANSWER,
        "A a--ec--e|E g--eB--e|D f--dA-df|C e---g---|",
        "A a--ec--e|E g--eb--g|D a-f-d-f-|G g-d-B-G-|",
        ORBIT_ANSWER,
    ],
    loops: true,
};

const GLACIER_ANSWER: &str = "A e--ae--c|F c--fa--f|G g-d-B-d-|A c-B-A--.|";

/// Slow and high, in a minor key.
static GLACIER: Tune = Tune {
    name: "glacier",
    transposed: 4,
    ticks_per_step: 15,
    bass: "1--5--8-",
    beat: "k..h..s.",
    phrases: &[
        "A e--ae--c|F c--fc--A|C G-c-e-g-|G d-----..|",
        GLACIER_ANSWER,
        "D f-e-d-A-|A c-d-e--.|F a-g-f-c-|E e---B--.|",
        GLACIER_ANSWER,
    ],
    loops: true,
};

const ECLIPSE_ANSWER: &str = "E e-efe-B-|F c-cdc-A-|D d-fed-cd|E e-----..|";

/// In the Phrygian mode, whose second chord is a semitone above its first.
static ECLIPSE: Tune = Tune {
    name: "eclipse",
    transposed: -2,
    ticks_per_step: 12,
    bass: "11.11.58",
    beat: "k.sk.ksh",
    phrases: &[
        "E e-efe-B-|F c-cdc-A-|E B-efg-fe|F f---c--.|",
        ECLIPSE_ANSWER,
        "A a--ge-c-|G g--fd-B-|F f--ec-A-|E B-G-E--.|",
        "A A-c-e-a-|G b-a-g-d-|F a-g-f-c-|F f-f-f-g.|",
        ECLIPSE_ANSWER,
    ],
    loops: true,
};

const BOSS_MOTIF: &str = "A AA.Ac.e.|A AA.Aedc.|F FF.FA.c.|G GG.Gd.B.|";
const BOSS_ANSWER: &str = "A AA.Ac.e.|A AA.Aedc.|D d.f.a.f.|E e-e-e-..|";

static BOSS: Tune = Tune {
    name: "boss",
    transposed: -4,
    ticks_per_step: 10,
    bass: "11811815",
    beat: "khskkhsh",
    phrases: &[
        BOSS_MOTIF,
        BOSS_ANSWER,
        "F f--ec--A|G g--fd--B|A a-e-a-b-|E g-e-B-e.|",
        BOSS_MOTIF,
        BOSS_ANSWER,
        "D dfadafd.|E egbebge.|F a-a-f-a-|E b---e---|",
    ],
    loops: true,
};

static CLEAR: Tune = Tune {
    name: "clear",
    transposed: 5,
    ticks_per_step: 6,
    bass: "1-5-",
    beat: "k.s.",
    phrases: &["F FAc.|G GBd.|C ceg-|C c---|"],
    loops: false,
};

static LOSS: Tune = Tune {
    name: "loss",
    transposed: -2,
    ticks_per_step: 8,
    bass: "1-5-",
    beat: "k.h.",
    phrases: &["A e-c-|D d-A-|E B-G-|A A---|"],
    loops: false,
};

/// The first world's motif, as a homecoming.
static ENDING: Tune = Tune {
    name: "ending",
    transposed: 5,
    ticks_per_step: 10,
    bass: "1-35-8",
    beat: "khhshh",
    phrases: &[HARBOR_MOTIF, "F a-fc-f|G g-ab-g|C g-eg-e|C c-----|"],
    loops: false,
};
