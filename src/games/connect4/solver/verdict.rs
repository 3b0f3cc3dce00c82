//! What is known of a position without a search.

use crate::games::connect4::{round::Position, rules::Move};

/// The lost positions, sorted by key, in three bytes each. `retrograde.rs` finds them.
struct LostPositions {
    /// For each high half of a key, where its positions begin; and last, where all end.
    starts: &'static [u16],
    low_halves: &'static [u16],
    plies: &'static [u8],
}

static LOST: LostPositions = include!(concat!(env!("OUT_DIR"), "/lost_positions.rs"));

/// How the game ends for the player to move, with best play, and in how many plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Loss(u8),
    /// Nothing is proved.
    Open,
    Draw,
    Win(u8),
}

impl Verdict {
    /// The higher the better: a quick win, or a slow loss.
    pub const fn merit(self) -> i32 {
        match self {
            Verdict::Loss(plies) => plies as i32 - 100,
            Verdict::Open | Verdict::Draw => 0,
            Verdict::Win(plies) => 100 - plies as i32,
        }
    }

    /// For the other player, a ply earlier.
    pub const fn earlier(self) -> Verdict {
        match self {
            Verdict::Loss(plies) => Verdict::Win(plies + 1),
            Verdict::Win(plies) => Verdict::Loss(plies + 1),
            other => other,
        }
    }
}

impl Position {
    /// The position after `play`; or, if that ends the game, the verdict for who made it.
    pub fn after(self, play: Move) -> Result<Position, Verdict> {
        let (row, player) = (self.row.after(play), self.player.other());
        match row.winner(self.player) {
            None => Ok(Position { row, player }),
            Some(side) if side == self.player => Err(Verdict::Win(1)),
            Some(_) => Err(Verdict::Loss(1)),
        }
    }

    /// Exact if the row is balanced.
    pub fn verdict(self) -> Verdict {
        self.look_one_ply(self.row.is_balanced(), &mut 0)
    }

    /// Looks one ply ahead, and counts its `nodes`. With `uses_table`, that makes it exact.
    pub(super) fn look_one_ply(self, uses_table: bool, nodes: &mut u32) -> Verdict {
        if uses_table && let Some(plies) = self.lost_in() {
            return Verdict::Loss(plies);
        }
        let is_drawn = uses_table || !self.row.can_be_won();
        let mut best = if is_drawn {
            Verdict::Draw
        } else {
            Verdict::Open
        };
        for play in self.row.moves(self.player) {
            *nodes += 1;
            match self.after(play) {
                Err(Verdict::Win(plies)) => return Verdict::Win(plies),
                Ok(next) if uses_table => {
                    let win = next.lost_in().map(|plies| Verdict::Loss(plies).earlier());
                    best = win.filter(|win| win.merit() > best.merit()).unwrap_or(best);
                }
                _ => {}
            }
        }
        best
    }

    fn lost_in(self) -> Option<u8> {
        let key = self.row.key(self.player);
        let bounds = LOST.starts.get(key as usize >> 16..)?;
        let [start, end] = bounds.first_chunk()?.map(usize::from);
        let index = LOST.low_halves[start..end]
            .binary_search(&(key as u16))
            .ok()?;
        Some(LOST.plies[start + index])
    }
}
