//! What stays when two copies of the program have both played Connect Four.

use super::{play::Play, progress::Progress, round::Position, save::Saved};
use crate::game::Conflict;

/// Where a game stands, and after how many moves, if it is unfinished.
pub fn unfinished(play: &Play) -> Option<(Position, usize)> {
    play.is_unfinished().then(|| (play.position(), moves(play)))
}

fn moves(play: &Play) -> usize {
    play.history().positions().len()
}

/// Whether `play` stands at `position`, or has come from there.
fn has_reached(play: &Play, position: Position) -> bool {
    play.position() == position || play.history().positions().contains(&position)
}

/// A copy that has only changed the size, the mode or the cursor has not moved. If both have, the
/// longer game stays. The other has no result to record.
pub fn combine(
    Conflict {
        ours,
        before,
        theirs,
    }: &Conflict<Saved>,
) -> Saved {
    let start = before.as_ref().and_then(|saved| unfinished(&saved.play));
    let has_moved = |saved: &Saved| unfinished(&saved.play) != start;
    let were_one = start.is_some_and(|(position, _)| {
        has_reached(&ours.play, position) && has_reached(&theirs.play, position)
    });

    // The computer may have made the last move of one game in both copies.
    let end = |Saved { play, .. }: &Saved| play.is_over().then(|| (play.position(), moves(play)));
    let is_counted = were_one && end(ours).is_some() && end(ours) == end(theirs);
    let counted = match before {
        _ if is_counted => ours.progress,
        Some(before) => before.progress,
        None => Progress::default(),
    };
    let progress = theirs.progress.with_gains(counted, ours.progress);

    // Two games that were begun apart do not compete once one is over, and so is counted.
    let reach = |Saved { play, .. }: &Saved| (were_one || play.is_unfinished(), moves(play));
    let is_behind = !has_moved(ours) || reach(ours) < reach(theirs);
    let kept = if has_moved(theirs) && is_behind {
        theirs
    } else {
        ours
    };
    Saved {
        progress,
        ..kept.clone()
    }
}
