//! What stays when two copies of the program have both played Connect Four.

use super::{play::Play, playfield::Match, round::Position, save::Saved};
use crate::game::Conflict;

/// Where a game stands, and after how many moves, if it is unfinished.
fn unfinished(play: &Play) -> Option<(Position, usize)> {
    play.is_unfinished().then(|| (play.position(), moves(play)))
}

/// Whether the two have different games to go on with.
pub fn differ(a: &Saved, b: &Saved) -> bool {
    let games = |saved: &Saved| {
        [Some(&saved.shown), saved.waiting.as_ref()].map(|game| unfinished(&game?.play))
    };
    games(a) != games(b)
}

/// The numbered puzzle, or else the ordinary game, whether it is shown or waits.
fn find(saved: &Saved, is_a_puzzle: bool) -> Option<&Match> {
    let mut games = [&saved.shown].into_iter().chain(&saved.waiting);
    games.find(|game| game.play.numbered().is_some() == is_a_puzzle)
}

fn moves(play: &Play) -> usize {
    play.history().positions().len()
}

/// Whether `play` stands at `position`, or has come from there.
fn has_reached(play: &Play, position: Position) -> bool {
    play.position() == position || play.history().sightings(position) > 0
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
    let start = before
        .as_ref()
        .and_then(|saved| unfinished(&saved.shown.play));
    let has_moved = |saved: &Saved| unfinished(&saved.shown.play) != start;
    let were_one = start.is_some_and(|(position, _)| {
        has_reached(&ours.shown.play, position) && has_reached(&theirs.shown.play, position)
    });

    // The computer may have made the last move of one game in both copies.
    let end = |Saved {
                   shown: Match { play, .. },
                   ..
               }: &Saved| play.is_over().then(|| (play.position(), moves(play)));
    let is_counted = were_one && end(ours).is_some() && end(ours) == end(theirs);
    let counted = match before {
        _ if is_counted => ours.progress,
        Some(before) => before.progress,
        // An import may be of what was exported from here, or may have come before.
        None => ours.progress.shared_with(theirs.progress),
    };
    let progress = theirs.progress.with_gains(counted, ours.progress);

    // Two games that were begun apart do not compete once one is over, and so is counted.
    let reach = |Saved {
                     shown: Match { play, .. },
                     ..
                 }: &Saved| (were_one || play.is_unfinished(), moves(play));
    let is_behind = !has_moved(ours) || reach(ours) < reach(theirs);
    let kept = if has_moved(theirs) && is_behind {
        theirs
    } else {
        ours
    };
    // The game that waits is settled apart, since the other copy may have been playing it.
    let is_a_puzzle = kept.shown.play.numbered().is_none();
    let standing = |saved| unfinished(&find(saved, is_a_puzzle)?.play);
    let (start, [our, their]) = (
        before.as_ref().and_then(standing),
        [ours, theirs].map(standing),
    );
    let length = |game: Option<(Position, usize)>| game.map(|(_, moves)| moves);
    let is_theirs = their != start && (our == start || length(our) < length(their));
    let has_chosen = before.as_ref().and_then(|saved| saved.last_opponent) != ours.last_opponent;
    Saved {
        progress,
        waiting: find(if is_theirs { theirs } else { ours }, is_a_puzzle).cloned(),
        last_opponent: if has_chosen { ours } else { theirs }.last_opponent,
        ..kept.clone()
    }
}
