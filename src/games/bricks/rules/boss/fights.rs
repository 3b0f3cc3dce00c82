//! What each boss does, phase by phase.

use super::attack::Attack;
use crate::games::bricks::rules::COLUMNS;

/// For each world. A boss's health is shared evenly among its phases.
pub type Fights = [&'static [Phase]; 5];

#[derive(Clone, Copy)]
pub enum Gait {
    /// From wall to wall.
    Pace,
    /// It keeps above the paddle.
    Stalk,
    /// It paces, and now and then is suddenly elsewhere.
    Hop,
}

/// What keeps it from being hurt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    None,
    /// Until every key has been caught.
    Keys,
    /// Unless a ball or the beam has just gone through a portal.
    Portals,
    /// Against all that comes from below, but fire.
    Shield,
    Day,
    Night,
}

pub struct Phase {
    pub gait: Gait,
    pub guard: Guard,
    pub attack: Attack,
    /// The ticks from one attack to the next, at least.
    pub reload: u8,
    /// The rows that are laid as it begins: each one's number, and its letters as a level has them.
    pub wall: &'static [(u8, [u8; 1 + COLUMNS])],
}

#[rustfmt::skip]
pub static FIGHTS: Fights = {
    use {Attack::*, Gait::*};
    [
        &[ // The Crab hides behind hulls that slide.
            Phase { gait: Pace, guard: Guard::None, attack: Volley(1), reload: 220, wall: &[
                (7, *b"<EEE....EEE...."),
            ] },
            Phase { gait: Pace, guard: Guard::None, attack: Claws, reload: 250, wall: &[
                (7, *b">EEEE...EEEE..."),
                (8, *b"<.d*d....dGd..."),
            ] },
        ],
        &[ // The Warden locks itself in again.
            Phase { gait: Stalk, guard: Guard::Keys, attack: Hammer, reload: 220, wall: &[] },
            Phase { gait: Pace, guard: Guard::Keys, attack: Bars, reload: 220, wall: &[
                (6, *b"|...LLLKLLLL..."),
                (8, *b"|......GG......"),
            ] },
        ],
        &[ // The Mothership's screen drops when a portal is used.
            Phase { gait: Hop, guard: Guard::Portals, attack: Volley(2), reload: 240, wall: &[] },
            Phase { gait: Stalk, guard: Guard::Portals, attack: Ray, reload: 220, wall: &[
                (9, *b"|..OO......QQ.."),
            ] },
            Phase { gait: Hop, guard: Guard::Portals, attack: Crossfire, reload: 250, wall: &[
                (7, *b"<.jjGj...jjjj.."),
                (9, *b"|.....OOQQ....."),
            ] },
        ],
        &[ // The Walrus is ice from below.
            Phase { gait: Pace, guard: Guard::Shield, attack: Icicles, reload: 230, wall: &[] },
            Phase { gait: Pace, guard: Guard::Shield, attack: Avalanche, reload: 230, wall: &[
                (7, *b"|....hhGhhh...."),
                (8, *b"|.....UUUU....."),
            ] },
        ],
        &[ // The Moth changes sides, and changes back.
            Phase { gait: Hop, guard: Guard::Day, attack: Volley(3), reload: 240, wall: &[] },
            Phase { gait: Pace, guard: Guard::Night, attack: Sunbeams, reload: 240, wall: &[
                (6, *b"<MMMMGMMMMMMMMM"),
                (7, *b">SS.....SS....."),
            ] },
            Phase { gait: Hop, guard: Guard::Day, attack: Meteors, reload: 250, wall: &[
                (6, *b">SSSSSSSSSGSSSS"),
                (7, *b"<MMM....MMM...."),
            ] },
        ],
    ]
};
