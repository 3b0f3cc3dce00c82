//! How much the computer players may think.

/// How much search a host can afford.
///
/// It is counted in nodes, one for each position looked at, and never in time. So a computer player
/// makes the same moves on the same ticks however fast the machine is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchBudget {
    /// For one move in a game of chance. More makes a stronger player.
    pub nodes_per_move: u32,
    /// For one tick. More makes a quicker player, and a longer tick.
    pub nodes_per_tick: u32,
    /// Whether a tick has time both to search and to show motion.
    pub during_motion: bool,
}

impl SearchBudget {
    /// The default for [`Device::Desktop`](crate::Device::Desktop).
    pub const DESKTOP: Self = SearchBudget {
        nodes_per_move: 60_000,
        nodes_per_tick: 16_000,
        during_motion: true,
    };

    /// The default for every other device, which suits a 125 MHz Cortex-M0+.
    pub const BOARD: Self = SearchBudget {
        nodes_per_move: 6_000,
        nodes_per_tick: 320,
        during_motion: false,
    };
}
