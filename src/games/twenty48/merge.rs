//! What stays when two copies of the program have both played 2048. Each grid size is a game of its own.

use super::{
    journal::Journal,
    play::{FIRST_SIZE, Play},
    rules::SIZES,
    save::Saved,
    top_tens::TopTens,
    trace::Trace,
};
use crate::game::Conflict;

/// The games on the grid of one size.
struct Games {
    ours: Option<Journal>,
    before: Option<Journal>,
    theirs: Option<Journal>,
}

impl Games {
    fn of(
        Conflict {
            ours,
            before,
            theirs,
        }: &Conflict<Saved>,
        size: u8,
    ) -> Self {
        Games {
            ours: ours.journal(size),
            before: before.as_ref().and_then(|saved| saved.journal(size)),
            theirs: theirs.journal(size),
        }
    }

    fn has_moved(&self, game: &Option<Journal>) -> bool {
        !is_same_game(game, &self.before)
    }

    /// The game that stays, and the one that it has overtaken if both copies have moved.
    fn settle(self) -> (Option<Journal>, Option<Journal>) {
        if !self.has_moved(&self.ours) || is_same_game(&self.ours, &self.theirs) {
            return (self.theirs, None);
        }
        if !self.has_moved(&self.theirs) {
            return (self.ours, None);
        }
        // Two games that were begun apart do not compete once one is over, and so is recorded.
        let were_one = self.before.as_ref().is_some_and(Journal::is_unfinished);
        let progress = |game: &Option<Journal>| {
            let round = game.as_ref()?.replay()?;
            Some((
                were_one || !round.over,
                round.position.score,
                round.move_count,
            ))
        };
        match progress(&self.theirs) > progress(&self.ours) {
            true => (self.theirs, self.ours),
            false => (self.ours, self.theirs),
        }
    }
}

/// Whether the two stand alike. Opening an older save may give a game its place in the top ten.
pub fn is_same_game(a: &Option<Journal>, b: &Option<Journal>) -> bool {
    a.as_ref().and_then(Journal::replay) == b.as_ref().and_then(Journal::replay)
}

fn leads_to(earlier: &Journal, later: &Journal) -> bool {
    let traces = Trace::of(earlier).zip(Trace::of(later));
    traces.is_some_and(|(earlier, later)| earlier.leads_to(&later))
}

/// The chosen size is this copy's if it has chosen one, or played on it.
pub fn combine(conflict: &Conflict<Saved>) -> Saved {
    let (ours, theirs) = (conflict.ours.size, conflict.theirs.size);
    let before = conflict
        .before
        .as_ref()
        .map_or(FIRST_SIZE, |saved| saved.size);
    let games = Games::of(conflict, ours);
    let has_chosen = ours != before || games.has_moved(&games.ours);
    let journals = SIZES.filter_map(|size| Games::of(conflict, size).settle().0);
    Saved::of(if has_chosen { ours } else { theirs }, journals)
}

/// Puts each game that `combine` gives up into its top ten, as it stood.
pub fn record_overtaken(conflict: &Conflict<Saved>, top_tens: &mut TopTens) {
    for games in SIZES.map(|size| Games::of(conflict, size)) {
        // A copy may make a move before it hears that its game is overtaken. That game has one line.
        let is_played_on = games.has_moved(&games.ours) && games.has_moved(&games.theirs);
        let earlier = games.before.clone().filter(Journal::is_unfinished);
        if let Some(earlier) = earlier.filter(|_| is_played_on) {
            Play::new(earlier).withdraw_record(top_tens);
        }
        let (kept, overtaken) = games.settle();
        // An import often has the same game as it stood earlier or later, which is no game of its own.
        let lives_on = |game: &Journal| {
            conflict.before.is_none() && kept.iter().any(|kept| leads_to(game, kept))
        };
        if let Some(overtaken) = overtaken.filter(|game| game.is_unfinished() && !lives_on(game)) {
            Play::new(overtaken).record_as_it_stands(top_tens);
        }
    }
}
