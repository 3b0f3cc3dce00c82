//! Finds a position with a forced win at random, for rules that have no numbered puzzles.

use super::Verdict;
use crate::{engine::random::Random, games::connect4::round::Position};

/// Three moves of one's own. Longer wins exist, but people cannot find them.
const MOST_PLIES: u8 = 5;
/// What a board can look through in the frame that also shows the puzzle.
const NODES: u32 = 2500;

/// The deepest win that a random walk from `start` comes by. Someone must be able to win there.
pub fn find(start: Position, random: &mut Random) -> Position {
    debug_assert!(start.row.can_be_won());
    let (mut position, mut deepest, mut nodes) = (start, (0, start), 0);
    while deepest.0 < MOST_PLIES && (nodes < NODES || deepest.0 == 0) {
        let mut moves = position.row.moves(position.player);
        let play = moves.nth(random.index(moves.clone().count()));
        nodes += position.row.size() as u32 / 2;
        let Some(next) = play.and_then(|play| position.after(play).ok()) else {
            continue;
        };
        let verdict = next.look_one_ply(true, &mut nodes);
        if let Verdict::Win(plies @ ..=MOST_PLIES) = verdict
            && plies >= deepest.0
        {
            deepest = (plies, next);
        }
        // Most positions are won at once, and the deep ones lie among the others.
        if verdict != Verdict::Win(1) || random.one_in(16) {
            position = next;
        }
    }
    deepest.1
}
