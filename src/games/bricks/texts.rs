//! The names of the drops, and the help pages.

use super::{
    rules::{Drop, Kind},
    skin::draw_drop,
    view::{draw_brick, draw_medal},
};
use crate::engine::{
    device::Device,
    input::Key,
    widgets::{Entry, Hint, Names, Pad, Topic},
};
use crate::{
    engine::text::{Label, label},
    game::{Bests, LevelSet, Ranking, Record},
    games::bricks::medals::Medal,
};

pub const GO_ON: Hint = Hint::new("Space", Pad::A, "Go on").tapping(Key::Enter);

pub fn minutes(seconds: u32) -> Label {
    label!("{}:{:02}", seconds / 60, seconds % 60)
}

pub const fn drop_name(drop: Drop) -> &'static str {
    match drop {
        Drop::Fireball => "Fireball",
        Drop::Split => "Split",
        Drop::FastPaddle => "Fast paddle",
        Drop::SlowPaddle => "Slow paddle",
        Drop::Wide => "Wide",
        Drop::Narrow => "Narrow",
        Drop::SlowBall => "Slow ball",
        Drop::FastBall => "Fast ball",
        Drop::Life => "Life",
        Drop::Time => "Time",
        Drop::Points(_) => "Points",
        Drop::Sticky => "Sticky",
        Drop::Laser => "Laser",
        Drop::Floor => "Floor",
        Drop::GoldShower => "Gold shower",
        Drop::Frozen => "Frozen",
        Drop::Ghost => "Ghost",
        Drop::ExplosiveBall => "Explosive",
        Drop::WeakBall => "Weak ball",
        Drop::ChaoticBall => "Chaotic ball",
        Drop::Darkness => "Darkness",
        Drop::Joker => "Joker",
        Drop::Reset => "Reset",
        Drop::Longer => "Longer",
        Drop::GoodMagnet => "Magnet",
        Drop::BadMagnet => "Bad magnet",
        Drop::Key => "Unlocked",
    }
}

macro_rules! brick {
    ($kind:expr, $text:literal) => {
        Entry::Pictured(|canvas, at| draw_brick(canvas, at, $kind), $text)
    };
}

macro_rules! drop {
    ($drop:expr, $text:literal) => {
        Entry::Pictured(|canvas, at| draw_drop(canvas, at, $drop), $text)
    };
}

macro_rules! medal {
    ($medal:expr, $text:literal) => {
        Entry::Pictured(|canvas, at| draw_medal(canvas, at, $medal, true), $text)
    };
}

// A constant would be copied into each crate that uses it.
pub static HELP: [Topic; 9] = [
    Topic::new(
        "Controls",
        &[
            STEER,
            SERVE,
            Entry::Control(
                &Names::keys("Mouse").not_on(Device::Keyboard),
                "Move, click to serve",
            ),
            Entry::Control(&Names::keys("p"), "Pause"),
            Entry::Control(&Names::keys("r"), "Restart the level"),
            Entry::Control(&Names::new("Esc", Pad::MenuOrB, "Pause"), "Pause menu"),
            Entry::Text(
                "Break every brick before time runs out. The ends of the paddle send the ball out wide.",
            ),
            Entry::Text("One brick in 8 hides a random drop."),
        ],
    ),
    BRICKS,
    GOOD_DROPS,
    BAD_DROPS,
    Topic::new(
        "Modes",
        &[
            Entry::Point("Campaign: 30 levels in five worlds. Each level opens the next."),
            Entry::Point("Endless: rows creep down. One that reaches the paddle costs a life."),
            Entry::Text("In both, hits raise a multiplier until a ball touches the paddle."),
            BEAM,
            medal!(Medal::Cleared, "Medal: level cleared"),
            medal!(Medal::NoLifeLost, "Medal: no life lost"),
            medal!(Medal::UnderPar, "Medal: faster than par"),
        ],
    ),
    WORLDS,
    Topic::new(
        "More good",
        &[
            drop!(Drop::GoldShower, "Gold shower: bricks drop points"),
            drop!(Drop::ExplosiveBall, "Explosive ball"),
            drop!(Drop::GoodMagnet, "Magnet for good drops"),
            drop!(Drop::Joker, "Joker: each good drop, twice"),
            drop!(Drop::Longer, "Effects last 7 seconds longer"),
            drop!(Drop::Reset, "Reset: ends every effect"),
        ],
    ),
    Topic::new(
        "More bad",
        &[
            drop!(Drop::Frozen, "Frozen paddle"),
            drop!(Drop::Ghost, "Ghost paddle: keep it moving"),
            drop!(Drop::WeakBall, "Weak ball: some hits do nothing"),
            drop!(Drop::ChaoticBall, "Chaotic ball: wild bounces"),
            drop!(Drop::Darkness, "Darkness"),
            drop!(Drop::BadMagnet, "Magnet for bad drops"),
        ],
    ),
    Topic::new(
        "Level sets",
        &[
            brick!(Kind::Hidden, "Invisible until it is hit"),
            Entry::Text("A set's bricks drop only what their author has put in them."),
            Entry::Text("With four fifths of a level gone, you may move on."),
            Entry::Text("If a level walls its bricks in, skip it from the pause menu."),
        ],
    )
    .only_if(|it| it.has_files || !it.device.has_touch()),
];

/// For the launcher: the top of the ranking, or a higher score in a game that is not yet in it.
pub fn best(bests: &Bests, ranking: &Ranking) -> Option<Label> {
    let bests = bests
        .list()
        .iter()
        .filter(|best| best.table == LevelSet::BUILT_IN.id());
    let top = ranking.top().first().map(Record::score);
    let best = bests.map(|best| best.score).chain(top).max()?;
    Some(label!("Best {best}"))
}

pub static DAILY_HELP: [Topic; 5] = [
    Topic::new(
        "Daily",
        &[
            STEER,
            SERVE,
            Entry::Text("Clear one level with three lives. Your first game counts."),
            BEAM,
        ],
    ),
    BRICKS,
    WORLDS,
    GOOD_DROPS,
    BAD_DROPS,
];

const STEER: Entry = Entry::Control(
    &Names::new("Left, Right", Pad::Sideways, "Drag"),
    "Move the paddle",
);
const SERVE: Entry = Entry::Control(&Names::new("Space", Pad::A, "Tap"), "Serve, or shoot");
const BEAM: Entry = Entry::Text("Hits charge a beam. Serve to fire it, and move to sweep it.");

const BRICKS: Topic = Topic::new(
    "Bricks",
    &[
        brick!(Kind::Plain(1), "Breaks at one hit"),
        brick!(Kind::Armored(3), "Takes a hit for each notch"),
        brick!(Kind::Healing(3), "The same, and it heals"),
        brick!(Kind::Explosive, "Blows up its neighbors"),
        brick!(Kind::Seed, "Leaves new bricks behind"),
        brick!(Kind::Stone, "Only fire breaks it"),
        brick!(Kind::Chaos, "The same, with wild bounces"),
        brick!(Kind::Steel, "Never breaks"),
        Entry::Text("The last three need not be cleared."),
    ],
);

const GOOD_DROPS: Topic = Topic::new(
    "Good drops",
    &[
        drop!(Drop::Fireball, "Fireball: burns through bricks"),
        drop!(Drop::Split, "Split: one ball becomes two"),
        drop!(Drop::FastPaddle, "Fast paddle"),
        drop!(Drop::Wide, "Wide paddle"),
        drop!(Drop::SlowBall, "Slow ball"),
        drop!(Drop::Sticky, "Sticky: catch, aim and serve"),
        drop!(Drop::Laser, "Laser: shoot by serving"),
        drop!(Drop::Floor, "Floor under the paddle"),
        drop!(Drop::Life, "One more life"),
        drop!(Drop::Time, "20 more seconds"),
        drop!(Drop::Points(0), "More points"),
    ],
);

const BAD_DROPS: Topic = Topic::new(
    "Bad drops",
    &[
        drop!(Drop::SlowPaddle, "Slow paddle"),
        drop!(Drop::Narrow, "Narrow paddle"),
        drop!(Drop::FastBall, "Fast ball"),
        Entry::Text("Good drops are round. Bad drops are dark, with spikes: let them fall."),
        Entry::Text("A bar shows how long each effect has left."),
    ],
);

const WORLDS: Topic = Topic::new(
    "Campaign",
    &[
        brick!(Kind::Gift, "Holds a good drop"),
        brick!(Kind::Key, "Hit it, and catch what falls"),
        brick!(Kind::Lock, "That opens the locks beside it"),
        brick!(Kind::Portal(0), "Leads to its twin"),
        brick!(Kind::Shield, "Safe from below"),
        brick!(Kind::Sun, "Solid by day"),
        brick!(Kind::Moon, "Solid by night"),
        Entry::Text("The paddle's touch swaps day and night. Keep off a boss's marks, or freeze."),
    ],
);
