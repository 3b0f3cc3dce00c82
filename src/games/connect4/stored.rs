//! What outlasts a run.

use super::{Connect4, history::History, layout::Layout, round::Round, rules::Row};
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

pub fn is_possible(bytes: &[u8]) -> bool {
    stored::read(bytes).is_some_and(
        |Stored {
             round,
             history,
             cursor,
             ..
         }| {
            let size = round.position.row.size();
            let fits = |row: Row| row.is_possible() && row.size() == size;
            round.is_possible()
                && usize::from(cursor) < size
                && history
                    .positions()
                    .all(|past| fits(past.row) && past.row.win(past.player).is_none())
        },
    )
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
        let (history, cursor) = (self.history.clone(), self.cursor as u8);
        stored::write(
            &Stored {
                round,
                history,
                begun: self.begun,
                bonus: self.bonus,
                cursor,
            },
            space,
        )
    }

    pub(super) fn read_stored(&mut self, bytes: &[u8]) {
        let Some(Stored {
            round,
            history,
            begun,
            bonus,
            cursor,
        }) = stored::read(bytes)
        else {
            return;
        };
        let size = round.position.row.size() as u8;
        if begun {
            (self.round, self.history) = (round, history);
        } else if size != self.size() {
            self.start(size);
        }
        (self.begun, self.bonus, self.cursor) = (begun, bonus, cursor.into());
        self.layout = Layout::new(self.platform, bonus);
    }
}
