//! The pictures on drops, and the capsules round them: round for good drops and spiked for bad ones.

use crate::{
    engine::{metrics::Metrics, shapes::Sprite},
    games::bricks::rules::Drop,
};

// In a capsule, 0 is its face, 1 its lit edge and 2 its shaded edge.
#[rustfmt::skip]
const ROUND: Sprite = Sprite(&[
    "...111111111...",
    ".1100000000011.",
    ".1000000000000.",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    "100000000000002",
    ".0000000000002.",
    ".2200000000022.",
    "...222222222...",
]);
#[rustfmt::skip]
const SPIKED: Sprite = Sprite(&[
    "1...1..1..1...1",
    "111111111111111",
    ".1000000000001.",
    ".1000000000001.",
    ".1000000000001.",
    "110000000000011",
    ".1000000000001.",
    ".1000000000001.",
    ".1000000000001.",
    "111111111111111",
    "1...1..1..1...1",
]);

#[rustfmt::skip]
const SMALL_ROUND: Sprite = Sprite(&[
    "..11111..",
    ".1000000.",
    "100000002",
    "100000002",
    "100000002",
    ".0000002.",
    "..22222..",
]);
#[rustfmt::skip]
const SMALL_SPIKED: Sprite = Sprite(&[
    "101010101",
    "000000000",
    "000000000",
    "000000000",
    "000000000",
    "000000000",
    "101010101",
]);

#[rustfmt::skip]
const HEART: Sprite = Sprite(&[".00.00.", "0000000", "0000000", ".00000.", "..000..", "...0..."]);
const SMALL_HEART: Sprite = Sprite(&[".0.0.", "00000", "00000", ".000.", "..0.."]);

pub const fn capsule(drop: Drop, metrics: &Metrics) -> Sprite {
    match (metrics.is_compact(), drop.is_good()) {
        (true, true) => SMALL_ROUND,
        (true, false) => SMALL_SPIKED,
        (false, true) => ROUND,
        (false, false) => SPIKED,
    }
}

pub const fn icon(drop: Drop, metrics: &Metrics) -> Sprite {
    if metrics.is_compact() {
        small(drop)
    } else {
        large(drop)
    }
}

#[rustfmt::skip]
const fn large(drop: Drop) -> Sprite {
    Sprite(match drop {
        Drop::Fireball => &[
            "...0...",
            "..00...",
            "..000.0",
            "0.00000",
            "000.000",
            "00...00",
            ".00000.",
        ],
        Drop::Split => &[
            ".00...00.",
            "0000.0000",
            "0000.0000",
            ".00...00.",
        ],
        Drop::FastPaddle => &[
            ".00..00..",
            "..00..00.",
            ".00..00..",
            ".........",
            "000000000",
        ],
        Drop::SlowPaddle => &[
            "...000...",
            "..00000..",
            ".0000000.",
            ".........",
            "000000000",
        ],
        Drop::Wide => &[
            "..0.....0..",
            ".00.....00.",
            "00000000000",
            ".00.....00.",
            "..0.....0..",
        ],
        Drop::Narrow => &[
            ".0.....0.",
            ".00...00.",
            "0000.0000",
            ".00...00.",
            ".0.....0.",
        ],
        Drop::SlowBall => &[
            ".000...0.0",
            "0...0...0.",
            "0.0.0..00.",
            "0..00.000.",
            "000000000.",
        ],
        Drop::FastBall => &[
            "000..000.",
            "....00000",
            ".00.00000",
            "....00000",
            "000..000.",
        ],
        Drop::Life => HEART.0,
        Drop::Time => &[
            "0000000",
            ".0...0.",
            "..0.0..",
            "...0...",
            "..000..",
            ".00000.",
            "0000000",
        ],
        Drop::Points(_) => &[
            "...0...",
            "..000..",
            "0000000",
            ".00000.",
            "..000..",
            ".00.00.",
            ".0...0.",
        ],
        Drop::Sticky => &[
            "000000000",
            "000000000",
            "00.000.00",
            "0...0..00",
            "....0...0",
            "....0....",
        ],
        Drop::Laser => &[
            ".0.....0.",
            ".0.....0.",
            ".........",
            ".0.....0.",
            "000000000",
            "000000000",
        ],
        Drop::Floor => &[
            "0.......0",
            ".0.....0.",
            "..0...0..",
            "...0.0...",
            "....0....",
            "000000000",
        ],
    })
}

/// At most 7 by 5, and for a bad drop 7 by 3.
#[rustfmt::skip]
const fn small(drop: Drop) -> Sprite {
    Sprite(match drop {
        Drop::Fireball => &["..0..", ".00..", ".000.", "00.00", ".000."],
        Drop::Split => &["...00", "...00", ".....", "00...", "00..."],
        Drop::FastPaddle => &["0.0..", ".0.0.", "0.0..", ".....", "00000"],
        Drop::SlowPaddle => &["..000..", ".......", "0000000"],
        Drop::Wide => &[".0...0.", "0000000", ".0...0."],
        Drop::Narrow => &[".0...0.", "000.000", ".0...0."],
        Drop::SlowBall => &[".....", "000.0", "0.0.0", "00000", "....."],
        Drop::FastBall => &["00..000", ".00.000", "00..000"],
        Drop::Life => SMALL_HEART.0,
        Drop::Time => &["00000", ".0.0.", "..0..", ".000.", "00000"],
        Drop::Points(_) => &["..0..", "..0..", "00000", "..0..", "..0.."],
        Drop::Sticky => &["00000", "00000", "0.0.0", "..0..", "..0.."],
        Drop::Laser => &["..0..", ".....", "..0..", "..0..", "00000"],
        Drop::Floor => &["..0..", ".000.", "..0..", ".....", "00000"],
    })
}
