//! One grid in play, with its animation and its computer player. The game and the demo each have one.

use super::{
    animation::Animation,
    computer::{Computer, Decision, Pace, Thinker},
    controls::Banner,
    journal::Journal,
    layout::Layout,
    play::{Mover, Play},
    stage::{News, Stage},
    texts,
    view::View,
};
use crate::{
    engine::{
        input::Direction, platform::Platform, scheduler::Wake, search::SearchBudget, sound::Sound,
    },
    games::common::{Bests, Change, Edition, Effect, Effects, Records},
};

const SLIDE: Sound = Sound::new(&[[55, 18, 3], [58, 18, 2]]);
/// Raised by the points gained.
const MERGE: Sound = Sound::new(&[[60, 30, 4], [67, 30, 4], [67, 30, 2]]);

/// What a table keeps while its game is put away.
#[derive(Clone, Default)]
pub struct TableState {
    news: News,
    computer: Computer,
}

pub struct Table {
    play: Play,
    stage: Stage,
    computer: Computer,
    thinker: Option<&'static Thinker>,
}

impl Table {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(platform: &Platform, play: Play, TableState { news, computer }: TableState) -> Self {
        let layout = Layout::new(platform, play.size().into());
        Table {
            play,
            stage: Stage::new(layout, news),
            computer,
            thinker: platform.computer(),
        }
    }

    /// Lays another game on the table.
    pub fn replace(&mut self, platform: &Platform, journal: Journal, bests: &Bests) {
        let layout = Layout::new(platform, journal.start.size().into());
        self.play = Play::new(journal);
        self.stage = Stage::new(layout, self.stage.news().banner_only());
        self.computer = Computer::default();
        if self.play.round().board.score >= self.play.best(bests).max(1) {
            self.stage.take_best_as_passed();
        }
    }

    pub fn state(&self) -> TableState {
        TableState {
            news: self.stage.news(),
            computer: self.computer,
        }
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    pub const fn layout(&self) -> &Layout {
        self.stage.layout()
    }

    pub fn wake(&self) -> Wake {
        self.stage
            .wake()
            .min(Wake::while_moving(self.computer.needs_ticks()))
    }

    pub const fn shows_the_card(&self) -> bool {
        self.stage.shows_the_card(self.play.round())
    }

    pub const fn is_autoplaying(&self) -> bool {
        self.computer.is_playing()
    }

    /// Says whether the computer was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        self.computer.stop_playing()
    }

    pub fn suspend(&mut self) {
        self.stage.stop_moving();
        self.stop_autoplay();
    }

    pub const fn dismiss_banner(&mut self) {
        self.stage.dismiss_win();
    }

    /// The demo has no `records`.
    pub const fn view<'a>(&'a self, records: Option<&'a Records>) -> View<'a> {
        View {
            play: &self.play,
            records,
            stage: &self.stage,
            computer: &self.computer,
        }
    }

    /// Raises the best score, and enters a game that has ended in its top ten.
    pub fn record(&mut self, records: &mut Records) {
        self.play.raise_best(&mut records.bests);
        self.play.record(&mut records.top_tens);
    }

    pub fn start_autoplay(&mut self, pace: Pace) {
        self.ask_for_hint();
        if !self.computer.is_idle() {
            self.computer.start_playing(pace);
        }
    }

    /// One tick. Gives the move that the computer wants made.
    pub fn advance(&mut self, budget: SearchBudget, effects: &mut Effects) -> Option<Direction> {
        self.stage.tick();
        let (grid, are_moving) = (
            &self.play.round().board.grid,
            !self.stage.tiles_have_settled(),
        );
        match self
            .computer
            .tick(self.thinker?, grid, budget, are_moving)?
        {
            Decision::ShowHint => {
                effects.play(Sound::HINT);
                None
            }
            Decision::Move(toward) => Some(toward),
        }
    }

    /// Makes a move, with its animation and its sound, and says whether anything moved.
    pub fn slide(
        &mut self,
        toward: Direction,
        mover: Mover,
        best: u64,
        edition: Edition,
        effects: &mut Effects,
    ) -> bool {
        if mover == Mover::Computer && !edition.has(Change::UndoRestoresBest) {
            self.play.mark_helped_for_good();
        }
        self.stage.settle();
        let before = &self.play.round().board.grid;
        let (had_won, mut animation) = (before.has_won(), Animation::new(before.clone()));
        let Some(moved) = self
            .play
            .slide(toward, mover, |journey| animation.add(journey))
        else {
            return false;
        };
        let round = self.play.round();
        self.computer.after_move(round.over);
        let wins = !had_won && round.board.grid.has_won();
        if wins {
            self.stage.announce_win(edition.has(Change::WinBannerStays));
        }
        let is_new_best = self.stage.celebrate_best(round, best);
        effects.play(match moved.points.checked_ilog2() {
            _ if wins => Sound::WIN,
            _ if is_new_best => Sound::NEW_BEST,
            _ if round.over => Sound::LOSE,
            Some(rank) => MERGE.raised(2 * (rank as u8 - 2)),
            None => SLIDE,
        });
        effects.push(Effect::Print(texts::moving(toward)));
        self.stage.show_move(animation.ending_in(moved), round.over);
        true
    }

    pub fn undo(&mut self, effects: &mut Effects) {
        effects.play(if self.play.undo() {
            Sound::BACK
        } else {
            Sound::REFUSE
        });
        self.computer = Computer::default();
        self.stage.settle();
    }

    pub fn ask_for_hint(&mut self) {
        if self.thinker.is_some() && !self.play.round().over && self.computer.is_idle() {
            self.stage.settle();
            self.computer.start_search();
        }
    }

    pub fn banner(&self, edition: Edition) -> Option<Banner> {
        match (self.stage.has_just_won(), self.play.round().over) {
            (true, false) => Some(Banner::Won),
            (true, true) if edition.has(Change::WinBannerStays) => Some(Banner::Won),
            (_, true) => Some(Banner::GameOver),
            (false, false) => None,
        }
    }
}
