//! What is on screen besides the position: the last move's animation, confetti and news.

use super::{animation::Animation, layout::Layout, round::Round};
use crate::engine::{
    scheduler::Wake,
    timer::{Timer, seconds},
    widgets::Confetti,
};

/// The win banner waits this long for the tiles to settle, and no longer.
const BANNER_DELAY_TICKS: u16 = 14;
/// It then stays for at least this long, whatever is pressed.
const BANNER_TICKS: u16 = seconds(1) + 15;

/// From the last move to the end card. The board is dimmed first, for a beat.
const CARD_DELAY_TICKS: u16 = 26;

/// What the player has been told of this game.
#[derive(Clone, Copy, Default)]
pub struct News {
    /// Whether the banner for making 2048 is up.
    has_just_won: bool,
    /// While this runs, the banner stays up even if it has been dismissed.
    banner_timer: Timer,
    /// Whether this game has passed the best score, which is celebrated once.
    has_passed_best: bool,
}

impl News {
    /// All that carries over into a new game.
    pub fn banner_only(self) -> Self {
        News {
            banner_timer: self.banner_timer,
            ..News::default()
        }
    }
}

pub struct Visuals {
    layout: Layout,
    animation: Option<Animation>,
    confetti: Confetti,
    until_the_card: Timer,
    news: News,
}

impl Visuals {
    pub fn new(layout: Layout, news: News) -> Self {
        Visuals {
            layout,
            animation: None,
            confetti: Confetti::default(),
            until_the_card: Timer::default(),
            news,
        }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    pub const fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub const fn animation(&self) -> Option<&Animation> {
        self.animation.as_ref()
    }

    pub const fn confetti(&self) -> Confetti {
        self.confetti
    }

    pub const fn news(&self) -> News {
        self.news
    }

    pub fn wake(&self) -> Wake {
        Wake::while_moving(self.animation.is_some() || self.confetti.is_flying())
            .min(self.news.banner_timer.wake())
            .min(self.until_the_card.wake())
    }

    /// Whether making 2048 is being announced, or is about to be.
    pub const fn has_just_won(&self) -> bool {
        self.news.has_just_won || self.news.banner_timer.is_running()
    }

    pub fn shows_the_win(&self) -> bool {
        let is_overdue = (1..=BANNER_TICKS).contains(&self.news.banner_timer.left());
        is_overdue || (self.has_just_won() && self.tiles_have_settled())
    }

    pub fn tiles_have_settled(&self) -> bool {
        self.animation().is_none_or(Animation::tiles_have_settled)
    }

    /// Whether the `best` score is this very game's.
    pub const fn holds_the_best(&self, round: &Round, best: u64) -> bool {
        self.news.has_passed_best && round.is_ranked() && round.position.score == best
    }

    pub const fn shows_the_card(&self, round: &Round) -> bool {
        round.over && !self.until_the_card.is_running()
    }

    pub const fn show_move(&mut self, animation: Animation, is_last: bool) {
        self.animation = Some(animation);
        self.until_the_card = Timer::start(if is_last { CARD_DELAY_TICKS } else { 0 });
    }

    /// Unless it `stays`, the next key takes the banner down.
    pub const fn announce_win(&mut self, stays: bool) {
        if stays {
            self.news.banner_timer = Timer::start(BANNER_DELAY_TICKS + BANNER_TICKS);
        }
        (self.news.has_just_won, self.confetti) = (true, Confetti::THROWN);
    }

    /// For a game that is already ahead, so that its next move is not celebrated.
    pub const fn take_best_as_passed(&mut self) {
        self.news.has_passed_best = true;
    }

    pub const fn dismiss_win(&mut self) {
        self.news.has_just_won = false;
    }

    /// Says whether a move has made a new best worth celebrating, and if so throws confetti. That
    /// is on first passing an earlier `best`, and on ending a game with the best.
    pub fn celebrate_best(&mut self, round: &Round, best: u64) -> bool {
        let score = round.position.score;
        let is_ahead = round.is_ranked() && score > best;
        let passes = is_ahead && !self.news.has_passed_best && best > 0;
        self.news.has_passed_best |= is_ahead;
        let is_new_best = passes || (round.over && self.holds_the_best(round, best.max(score)));
        if is_new_best {
            self.confetti = Confetti::THROWN;
        }
        is_new_best
    }

    pub fn stop_moving(&mut self) {
        (self.animation, self.confetti) = (None, Confetti::default());
        self.until_the_card = Timer::default();
    }

    /// Jumps to the end of all that shows the last move.
    pub fn settle(&mut self) {
        self.stop_moving();
        self.dismiss_win();
    }

    pub fn tick(&mut self) {
        self.news.banner_timer.tick();
        self.until_the_card.tick();
        self.animation.take_if(Animation::tick);
        if self.tiles_have_settled() {
            self.confetti.tick();
        }
    }
}
