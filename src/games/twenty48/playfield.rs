//! One grid in play, with its animation and its computer player. The game and the demo each have one.

use super::{
    animation::Animation,
    computer::{Computer, Decision, Pace, Thinker},
    controls::Banner,
    edition::Rules,
    journal::Journal,
    layout::Layout,
    play::{Mover, Play},
    texts,
    view::View,
    visuals::{News, Visuals},
};
use crate::{
    engine::{
        input::Direction, music::Tune, platform::Platform, scheduler::Wake, search::SearchBudget,
        sound::Sound,
    },
    game::{Bests, Effect, Effects, InForce},
    games::twenty48::top_tens::{Records, TopTens},
};

const SLIDE: Sound = Sound::new(&[[55, 18, 3], [58, 18, 2]]);
/// Raised by the points gained.
const MERGE: Sound = Sound::new(&[[60, 30, 4], [67, 30, 4], [67, 30, 2]]);

/// What a playfield keeps while its game is put away.
#[derive(Clone, Default)]
pub struct PlayfieldState {
    news: News,
    computer: Computer,
    thinker: Option<&'static Thinker>,
}

impl PlayfieldState {
    pub fn new(thinker: Option<&'static Thinker>) -> Self {
        PlayfieldState {
            thinker,
            ..PlayfieldState::default()
        }
    }
}

pub struct Playfield {
    play: Play,
    visuals: Visuals,
    computer: Computer,
    thinker: Option<&'static Thinker>,
}

impl Playfield {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    pub fn new(
        platform: &Platform,
        play: Play,
        PlayfieldState {
            news,
            computer,
            thinker,
        }: PlayfieldState,
    ) -> Self {
        let layout = Layout::new(platform, play.size().into());
        Playfield {
            play,
            visuals: Visuals::new(layout, news),
            computer,
            thinker,
        }
    }

    /// Lays another game on the playfield.
    pub fn replace(&mut self, platform: &Platform, journal: Journal, bests: &Bests) {
        let layout = Layout::new(platform, journal.start.size().into());
        self.play = Play::new(journal);
        self.visuals = Visuals::new(layout, self.visuals.news().banner_only());
        self.computer = Computer::default();
        if self.play.round().position.score >= self.play.best(bests).max(1) {
            self.visuals.take_best_as_passed();
        }
    }

    pub fn resize(&mut self, platform: &Platform) {
        let layout = Layout::new(platform, self.play.size().into());
        self.visuals.set_layout(layout);
    }

    pub fn state(&self) -> PlayfieldState {
        PlayfieldState {
            news: self.visuals.news(),
            computer: self.computer,
            thinker: self.thinker,
        }
    }

    pub const fn play(&self) -> &Play {
        &self.play
    }

    pub const fn layout(&self) -> &Layout {
        self.visuals.layout()
    }

    pub fn wake(&self) -> Wake {
        self.visuals
            .wake()
            .min(Wake::while_moving(self.computer.needs_ticks()))
    }

    pub const fn shows_the_card(&self) -> bool {
        self.visuals.shows_the_card(self.play.round())
    }

    pub const fn is_autoplaying(&self) -> bool {
        self.computer.is_playing()
    }

    /// Says whether the computer was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        self.computer.stop_playing()
    }

    pub fn suspend(&mut self) {
        self.visuals.stop_moving();
        self.stop_autoplay();
    }

    pub const fn dismiss_banner(&mut self) {
        self.visuals.dismiss_win();
    }

    /// The demo has no `records`.
    pub const fn view<'a>(&'a self, records: Option<&'a Records<'a>>) -> View<'a> {
        View {
            play: &self.play,
            records,
            visuals: &self.visuals,
            computer: &self.computer,
            axis: None,
        }
    }

    /// Raises the best score, and enters a game that has ended in its top ten.
    pub fn record(&mut self, bests: &mut Bests, top_tens: &mut TopTens) {
        self.play.raise_best(bests);
        self.play.record(top_tens);
    }

    /// Enters an unfinished game in its top ten, as it stands.
    pub fn give_up(&mut self, top_tens: &mut TopTens) {
        if self.play.round().is_unfinished() {
            self.play.record_as_it_stands(top_tens);
        }
    }

    pub fn start_autoplay(&mut self, pace: Pace) {
        self.ask_for_hint();
        if !self.computer.is_idle() {
            self.computer.start_playing(pace);
        }
    }

    /// One tick. Gives the move that the computer wants made.
    pub fn advance(&mut self, budget: SearchBudget, effects: &mut Effects) -> Option<Direction> {
        self.visuals.tick();
        let (grid, are_moving) = (
            &self.play.round().position.grid,
            !self.visuals.tiles_have_settled(),
        );
        match self
            .computer
            .tick(self.thinker?, grid, budget, are_moving)?
        {
            Decision::ShowHint => {
                self.play.mark_hinted();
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
        rules: InForce<Rules>,
        effects: &mut Effects,
    ) -> bool {
        if mover == Mover::Computer && !rules.undo_restores_best {
            self.play.mark_helped_for_good();
        }
        self.visuals.settle();
        let before = &self.play.round().position.grid;
        let (had_won, mut animation) = (before.has_won(), Animation::new(before.clone()));
        let Some(moved) = self
            .play
            .slide(toward, mover, |journey| animation.add(journey))
        else {
            return false;
        };
        let round = self.play.round();
        self.computer.after_move(round.over);
        let wins = !had_won && round.position.grid.has_won();
        if wins {
            self.visuals.announce_win(rules.win_banner_stays);
            effects.play_jingle(Tune::WIN);
        }
        let is_new_best = self.visuals.celebrate_best(round, best);
        effects.play(match moved.points.checked_ilog2() {
            _ if wins => Sound::WIN,
            _ if is_new_best => Sound::NEW_BEST,
            _ if round.over => Sound::LOSE,
            Some(rank) => MERGE.raised(2 * (rank as u8 - 2)),
            None => SLIDE,
        });
        effects.push(Effect::Print(texts::moving(toward)));
        self.visuals
            .show_move(animation.ending_in(moved), round.over);
        true
    }

    pub fn undo(&mut self, effects: &mut Effects) {
        effects.play(if self.play.undo() {
            Sound::BACK
        } else {
            Sound::REFUSE
        });
        self.computer = Computer::default();
        self.visuals.settle();
    }

    pub fn ask_for_hint(&mut self) {
        if self.thinker.is_some() && !self.play.round().over && self.computer.is_idle() {
            self.visuals.settle();
            self.computer.start_search();
        }
    }

    pub fn banner(&self, rules: InForce<Rules>) -> Option<Banner> {
        match (self.visuals.has_just_won(), self.play.round().over) {
            (true, false) => Some(Banner::Won),
            (true, true) if rules.win_banner_stays => Some(Banner::Won),
            (_, true) => Some(Banner::GameOver),
            (false, false) => None,
        }
    }
}
