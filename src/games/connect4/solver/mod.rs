//! Chooses moves: perfectly where the table reaches, and elsewhere by looking three plies ahead.

mod random_puzzle;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::Verdict;

use super::{round::Position, rules::Move};
use crate::engine::random::Random;

type PositionTest<'a> = &'a dyn Fn(Position) -> bool;

/// The way to the searches and their table, so that a build without the computer players links none.
pub struct Solver {
    pub think: fn(&mut Search, u32, PositionTest) -> Option<Advice>,
    pub verdict: fn(Position) -> Verdict,
    pub random_puzzle: fn(Position, &mut Random) -> Position,
}

pub static COMPUTER: Solver = Solver {
    think: |search, budget, repeats| search.think(budget, repeats),
    verdict: Position::verdict,
    random_puzzle: random_puzzle::find,
};

/// How well Connect Four's computer plays, from the weakest up.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    /// It sees half of its wins, and no threat.
    Easy,
    /// It sees its move, the reply, and its next move.
    Normal,
    /// It never loses a game that can be saved.
    Perfect,
}

impl Skill {
    /// From the weakest up.
    pub const ALL: &[Skill] = strum::VariantArray::VARIANTS;

    /// What the screen, the command line and scripts call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub play: Move,
    pub verdict: Verdict,
    /// How many of the replies to it lose.
    traps: u8,
}

/// A search that can be left between any two of its first moves.
#[derive(Clone)]
pub struct Search {
    position: Position,
    skill: Skill,
    overlooks_wins: bool,
    /// Of equal moves the first is kept, so beginning anywhere gives variety.
    first: usize,
    tried: usize,
    best: Option<Advice>,
}

impl Search {
    pub fn new(position: Position, skill: Skill, random: &mut Random) -> Self {
        Search {
            position,
            skill,
            overlooks_wins: skill == Skill::Easy && random.one_in(2),
            first: random.index(position.row.moves(position.player).count()),
            tried: 0,
            best: None,
        }
    }

    /// Goes on for about `budget` nodes; it may overrun by 1,100. Reaching a position that
    /// `repeats` is a draw.
    pub fn think(&mut self, budget: u32, repeats: impl Fn(Position) -> bool) -> Option<Advice> {
        let moves = self.position.row.moves(self.position.player);
        let (count, mut nodes) = (moves.clone().count(), 0);
        for play in moves.cycle().skip(self.first).take(count).skip(self.tried) {
            if nodes > budget {
                return None;
            }
            nodes += 1;
            let (verdict, traps) = match self.position.after(play) {
                Err(Verdict::Win(_)) if self.overlooks_wins => (Verdict::Open, 0),
                Err(verdict) => (verdict, 0),
                Ok(next) if repeats(next) => (Verdict::Draw, 0),
                Ok(_) if self.skill == Skill::Easy => (Verdict::Open, 0),
                Ok(next) => self.weigh(next, &mut nodes),
            };
            self.consider(Advice {
                play,
                verdict,
                traps,
            });
            self.tried += 1;
        }
        self.best
    }

    fn consider(&mut self, mut advice: Advice) {
        if self.skill != Skill::Perfect {
            advice.traps = 0;
        }
        // A draw by repetition is certain, but an open move beside it may be better.
        let worth = |it: Advice| (it.verdict.merit(), it.verdict == Verdict::Open, it.traps);
        if self.best.is_none_or(|best| worth(advice) > worth(best)) {
            self.best = Some(advice);
        }
    }

    /// The verdict on leaving `next` to the other player, and how many of their replies lose.
    fn weigh(&self, next: Position, nodes: &mut u32) -> (Verdict, u8) {
        let uses_table = self.skill == Skill::Perfect && next.row.is_balanced();
        let verdict = next.look_one_ply(uses_table, nodes).earlier();
        let has_a_win = self.best.is_some_and(|best| best.verdict.merit() > 0);
        if verdict.merit() != 0 || has_a_win {
            return (verdict, 0);
        }
        let (mut traps, mut all_lose) = (0, true);
        for reply in next.row.moves(next.player) {
            let result = next
                .after(reply)
                .map(|then| then.look_one_ply(uses_table, nodes).earlier());
            let loses = result.unwrap_or_else(|ended| ended).merit() < 0;
            (traps, all_lose) = (traps + u8::from(loses), all_lose && loses);
        }
        (if all_lose { Verdict::Win(3) } else { verdict }, traps)
    }
}
