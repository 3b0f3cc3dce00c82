//! The game in progress, on the grid of one size.

use super::{
    journal::Journal,
    round::{Moved, Round, Standing},
    rules::Journey,
};
use crate::{
    engine::{input::Direction, random::digest},
    game::{Best, Bests, PLACES},
    games::twenty48::top_tens::{Finish, TopTens},
};
use core::num::NonZeroU16;

pub const FIRST_SIZE: u8 = 4;
/// Tells this game's best scores from the others'.
const BESTS_TABLE: u64 = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Person,
    Computer,
}

pub struct Play {
    journal: Journal,
    /// Where the journal leads.
    round: Round,
}

impl Play {
    pub fn new(journal: Journal) -> Self {
        Play {
            round: replay(&journal),
            journal,
        }
    }

    /// With no moves to replay, which spares a board's stack.
    pub fn start(round: Round) -> Self {
        Play {
            journal: Journal::new(round.clone()),
            round,
        }
    }

    pub const fn round(&self) -> &Round {
        &self.round
    }

    pub const fn size(&self) -> u8 {
        self.round.size()
    }

    pub const fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The best score on a grid of this size.
    pub fn best(&self, bests: &Bests) -> u64 {
        best_at(self.size(), bests)
    }

    /// Makes this game's score the best, if it is higher and may count.
    pub fn raise_best(&self, bests: &mut Bests) {
        if self.round.is_ranked() {
            bests.raise(Best {
                table: BESTS_TABLE,
                index: self.size().into(),
                score: self.round.position.score,
            });
        }
    }

    /// Puts a game that has ended into the top ten of its size, if it may count and is high enough.
    pub fn record(&mut self, top_tens: &mut TopTens) {
        if self.round.over {
            self.add_to(top_tens);
        }
    }

    /// As `record`, for an unfinished game that is given up.
    pub fn record_as_it_stands(&mut self, top_tens: &mut TopTens) {
        self.withdraw_record(top_tens);
        if self.round.position.score > 0 {
            self.add_to(top_tens);
        }
    }

    /// Takes out the line that `record_as_it_stands` has given it.
    pub fn withdraw_record(&self, top_tens: &mut TopTens) {
        let own = self.finish(self.first_choice_of_id());
        top_tens.of_mut(self.size()).withdraw(|line| {
            let is_its_id = usize::from(line.id.wrapping_sub(own.id)) <= PLACES;
            is_its_id
                && Finish {
                    id: own.id,
                    ..*line
                } == own
        });
    }

    fn add_to(&mut self, top_tens: &mut TopTens) {
        if !self.round.is_ranked() {
            return;
        }
        let (ten, mut unused) = (top_tens.of_mut(self.size()), self.first_choice_of_id());
        while unused == 0 || ten.place(|line| line.id == unused).is_some() {
            unused = unused.wrapping_add(1);
        }
        self.journal.id = self.journal.id.or(NonZeroU16::new(unused));
        ten.add(self.finish(self.journal.id.map_or(0, NonZeroU16::get)));
    }

    /// It follows from the game, so that two copies of the program which end it alike agree.
    fn first_choice_of_id(&self) -> u16 {
        let id = digest(self.round.position.score, &self.round.random.state());
        // Two copies that have parted draw the same random numbers, and may well have the same score.
        match self.round.over {
            true => id as u16,
            false => digest(id, self.round.position.grid.cells()) as u16,
        }
    }

    fn finish(&self, id: u16) -> Finish {
        Finish {
            highest: self.round.position.grid.highest(),
            was_hinted: self.round.standing == Standing::Hinted,
            id,
            score: self.round.position.score.try_into().unwrap_or(u32::MAX),
        }
    }

    /// Its place in the top ten, from 1, if it has ended there.
    pub fn place(&self, top_tens: &TopTens) -> Option<usize> {
        let id = self
            .journal
            .id
            .filter(|_| self.round.over && self.round.is_ranked())?;
        top_tens.of(self.size()).place(|line| line.id == id.get())
    }

    /// `None` if the move changes nothing.
    pub fn slide(
        &mut self,
        toward: Direction,
        mover: Mover,
        watch: impl FnMut(Journey),
    ) -> Option<Moved> {
        let moved = self.round.play(toward, watch)?;
        self.journal.add(toward, mover == Mover::Computer);
        if mover == Mover::Computer {
            self.round.mark_helped();
        }
        Some(moved)
    }

    /// Not even undo will let this game set a best score.
    pub const fn mark_helped_for_good(&mut self) {
        self.round.mark_helped();
        self.journal.start.mark_helped();
    }

    /// Not even undo takes the mark away.
    pub const fn mark_hinted(&mut self) {
        self.round.mark_hinted();
        self.journal.start.mark_hinted();
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let is_undone = self.journal.undo();
        self.round = replay(&self.journal);
        is_undone
    }
}

fn replay(journal: &Journal) -> Round {
    journal.replay().expect("its moves were played or checked")
}

pub fn best_at(size: u8, bests: &Bests) -> u64 {
    bests.get(BESTS_TABLE, size.into())
}
