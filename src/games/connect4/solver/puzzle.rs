//! Finds positions with a forced win.

use super::Verdict;
use crate::{engine::random::Random, games::connect4::round::Position};

/// Three moves of one's own. Longer wins exist, but people cannot find them.
const MOST_PLIES: u8 = 5;
const CANDIDATES: u32 = 40;

/// The deepest win that a random walk from `start` comes by. Someone must be able to win there.
pub fn puzzle(start: Position, random: &mut Random) -> Position {
    debug_assert!(start.row.can_be_won());
    let (mut position, mut deepest) = (start, (0, start));
    let mut steps = 0;
    while deepest.0 < MOST_PLIES && (steps < CANDIDATES || deepest.0 == 0) {
        let mut moves = position.row.moves(position.player);
        let play = moves.nth(random.index(moves.clone().count()));
        steps += 1;
        position = play
            .and_then(|play| position.after(play).ok())
            .unwrap_or(position);
        if let Verdict::Win(plies @ ..=MOST_PLIES) = position.verdict()
            && plies >= deepest.0
        {
            deepest = (plies, position);
        }
    }
    deepest.1
}
