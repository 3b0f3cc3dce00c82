//! The names of the drops, and the help pages.

use super::{
    rules::{Drop, Kind},
    skin::draw_drop,
    view::draw_brick,
};
use crate::engine::widgets::{Entry, Topic};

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

pub const HELP: &[Topic] = &[
    Topic::new(
        "Controls",
        &[
            Entry::Control(["Left, Right", "Left, Right", "Drag"], "Move the paddle"),
            Entry::Control(["Space", "A", "Tap"], "Serve, or shoot"),
            Entry::Control(["Mouse", "", ""], "Move, click to serve"),
            Entry::Control(["p", "", ""], "Pause"),
            Entry::Control(["r", "", ""], "Restart the level"),
            Entry::Control(["Esc", "Menu, B", "Pause"], "Pause menu"),
            Entry::Text(
                "Break every brick before time runs out. The ends of the paddle send the ball out wide.",
            ),
            Entry::Text("One brick in 8 hides a random drop."),
        ],
    ),
    Topic::new(
        "Bricks",
        &[
            brick!(Kind::Plain(1), "Breaks at one hit"),
            brick!(Kind::Armored(3), "Takes a hit for each stud"),
            brick!(Kind::Healing(3), "The same, and it heals"),
            brick!(Kind::Explosive, "Blows up its neighbors"),
            brick!(Kind::Seed, "Leaves new bricks behind"),
            brick!(Kind::Stone, "Only fire breaks it"),
            brick!(Kind::Chaos, "The same, with wild bounces"),
            brick!(Kind::Steel, "Never breaks"),
            Entry::Text("The last three need not be cleared."),
        ],
    ),
    Topic::new(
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
    ),
    Topic::new(
        "Bad drops",
        &[
            drop!(Drop::SlowPaddle, "Slow paddle"),
            drop!(Drop::Narrow, "Narrow paddle"),
            drop!(Drop::FastBall, "Fast ball"),
            Entry::Text("Good drops are round. Bad drops are dark, with spikes: let them fall."),
            Entry::Text("A bar shows how long each effect has left."),
        ],
    ),
];
