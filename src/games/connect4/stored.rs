//! What outlasts a run.

use super::{
    Connect4, computer::Opponent, history::History, layout::Layout, round::Round, rules::Row,
};
use crate::games::stored;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Stored {
    round: Round,
    history: History,
    begun: bool,
    bonus: bool,
    cursor: u8,
}

/// Added in version 2.
#[derive(Default, Serialize, Deserialize)]
struct Computer {
    opponent: Option<Opponent>,
    is_puzzle: bool,
}

pub fn is_possible(bytes: &[u8]) -> bool {
    stored::read_grown(bytes).is_some_and(|(game, computer): (Stored, Computer)| {
        let size = game.round.position.row.size();
        let fits = |row: Row| row.is_possible() && row.size() == size;
        let mut past = game.history.positions();
        game.round.is_possible()
            && usize::from(game.cursor) < size
            && past.all(|past| fits(past.row) && past.row.win(past.player).is_none())
            && computer
                .opponent
                .map_or(!computer.is_puzzle, |_| game.bonus)
    })
}

impl Connect4 {
    pub(super) fn write_stored(&self, space: &mut [u8]) -> usize {
        if self.tentative {
            return 0;
        }
        // The deal is left out of a game that nobody has touched, or it would outlast `--seed`.
        let round = if self.begun {
            self.round.clone()
        } else {
            Round::new(self.size(), super::Side::Blue)
        };
        let game = Stored {
            round,
            history: self.history.clone(),
            begun: self.begun,
            bonus: self.bonus,
            cursor: self.cursor as u8,
        };
        let (opponent, is_puzzle) = (self.opponent, self.is_puzzle);
        stored::write(
            &(
                game,
                Computer {
                    opponent,
                    is_puzzle,
                },
            ),
            space,
        )
    }

    pub(super) fn read_stored(&mut self, bytes: &[u8]) {
        let Some((game, computer)) = stored::read_grown::<Stored, Computer>(bytes) else {
            return;
        };
        let size = game.round.position.row.size() as u8;
        self.opponent = computer.opponent;
        if game.begun {
            (self.round, self.history) = (game.round, game.history);
            self.is_puzzle = computer.is_puzzle;
        } else if size != self.size() || self.opponent.is_some() {
            self.start(size);
        }
        (self.begun, self.bonus, self.cursor) = (game.begun, game.bonus, game.cursor.into());
        self.layout = Layout::new(self.platform, game.bonus);
    }
}
