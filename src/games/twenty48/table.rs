//! One grid in play, with its animation and its computer player. The game and the demo each have one.

use super::{
    animation::Animation,
    computer::{Computer, Decision, Pace},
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
    games::common::{Bests, Change, Edition, Effect, Effects},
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
}

impl Table {
    pub fn new(
        platform: &Platform,
        journal: Journal,
        TableState { news, computer }: TableState,
    ) -> Self {
        let layout = Layout::new(platform, journal.start.size().into());
        Table {
            play: Play::new(journal),
            stage: Stage::new(layout, news),
            computer,
        }
    }

    /// Lays another game on the table.
    pub fn replace(&mut self, platform: &Platform, journal: Journal, bests: &Bests) {
        let state = TableState {
            news: self.stage.news().banner_only(),
            ..TableState::default()
        };
        *self = Table::new(platform, journal, state);
        if self.play.round().board.score >= self.play.best(bests).max(1) {
            self.stage.take_best_as_passed();
        }
    }

    pub fn state(&self) -> TableState {
        TableState {
            news: self.stage.news(),
            computer: self.computer.clone(),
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

    pub const fn view(&self, best: Option<u64>) -> View<'_> {
        View {
            round: self.play.round(),
            best,
            stage: &self.stage,
            computer: &self.computer,
        }
    }

    pub fn start_autoplay(&mut self, pace: Pace) {
        self.ask_for_hint();
        if !self.play.round().over {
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
        match self.computer.tick(grid, budget, are_moving)? {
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
        self.stage.show_move(animation.ending_in(moved));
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
        if !self.play.round().over && self.computer.is_idle() {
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
