//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    animation::Animation,
    computer::{Computer, Decision, Pace},
    controls::{self, Banner, Command, MenuLine, Swipes},
    journal::Journal,
    layout::Layout,
    play::{FIRST_SIZE, Play, size_index},
    report,
    round::{Deal, Round},
    rules::{SIZE_COUNT, SIZES},
    save::{self, Saved},
    stage::{News, Stage},
    texts,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction, Held},
        platform::Platform,
        random::Random,
        rect::Rect,
        scheduler::Wake,
        search::SearchBudget,
        sound::Sound,
        widgets::{HintBar, Pick},
    },
    games::common::*,
};
use serde::ser::SerializeMap;

const SLIDE: Sound = Sound::new(&[[55, 18, 3], [58, 18, 2]]);
/// Raised by the points gained.
const MERGE: Sound = Sound::new(&[[60, 30, 4], [67, 30, 4], [67, 30, 2]]);

pub struct Twenty48 {
    platform: Platform,
    /// Each new game's own stream is forked from this.
    random: Random,
    play: Play,
    stage: Stage,
    computer: Computer,
    swipes: Swipes,
}

pub struct Bookmark {
    random: Random,
    /// For each size. A save leaves out a grid that nobody has touched, or it would outlast `--seed`.
    deals: [Option<Deal>; SIZE_COUNT],
    news: News,
    computer: Computer,
}

impl Twenty48 {
    pub(super) const fn view(&self, best: u64) -> View<'_> {
        View {
            round: self.play.round(),
            best,
            stage: &self.stage,
            computer: &self.computer,
        }
    }

    pub(super) fn start_autoplay(&mut self, pace: Pace) {
        self.ask_for_hint();
        if !self.play.round().over {
            self.computer.start_playing(pace);
        }
    }

    /// One tick. Gives the move that the computer wants made.
    pub(super) fn advance(
        &mut self,
        budget: SearchBudget,
        effects: &mut Effects,
    ) -> Option<Direction> {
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
            Decision::Move(toward) => {
                self.play.accept_help();
                Some(toward)
            }
        }
    }

    /// Makes a move, with its animation and its sound, and says whether anything moved.
    pub(super) fn slide(&mut self, toward: Direction, best: u64, effects: &mut Effects) -> bool {
        self.stage.settle();
        let before = &self.play.round().board.grid;
        let (had_won, mut animation) = (before.has_won(), Animation::new(before.clone()));
        let Some(moved) = self.play.slide(toward, |journey| animation.add(journey)) else {
            return false;
        };
        let round = self.play.round();
        self.computer.after_move(round.over);
        let wins = !had_won && round.board.grid.has_won();
        if wins {
            self.stage.announce_win();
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

    /// As `slide`, with all that follows from a move outside the demo.
    fn make_move(&mut self, toward: Direction, context: &mut Context) {
        context.notice.dismiss_if_good();
        if self.slide(
            toward,
            self.play.best(&context.records.bests),
            context.effects,
        ) {
            self.play.raise_best(&mut context.records.bests);
            context.commit();
        }
    }

    fn undo(&mut self, effects: &mut Effects) {
        effects.play(if self.play.undo() {
            Sound::BACK
        } else {
            Sound::REFUSE
        });
        self.computer = Computer::default();
        self.stage.settle();
    }

    fn ask_for_hint(&mut self) {
        if !self.play.round().over && self.computer.is_idle() {
            self.stage.settle();
            self.computer.start_search();
        }
    }

    /// Starts the screen afresh, since another game has taken the board.
    fn show_round(&mut self, bests: &Bests) {
        let has_passed_best = self.play.round().board.score >= self.play.best(bests).max(1);
        let news = News {
            has_passed_best,
            ..News::default()
        };
        self.stage = Stage::new(Layout::new(self.platform, self.play.size().into()), news);
        self.computer = Computer::default();
    }

    /// If this game was set up over an unfinished one of its size, that one comes back.
    fn cancel_replacement(&mut self, context: &mut Context) {
        let saved = context.cancel_replacement().and_then(Saved::read);
        let journal = saved.and_then(|saved| saved.journal(self.play.size()));
        if let Some(journal) = journal.filter(Journal::is_unfinished) {
            self.play.replace(journal);
        }
    }

    const fn banner(&self) -> Option<Banner> {
        match (self.play.round().over, self.stage.news().has_just_won) {
            (true, _) => Some(Banner::GameOver),
            (false, true) => Some(Banner::Won),
            (false, false) => None,
        }
    }
}

/// A board wins over a size.
fn size_in(setup: &Setup) -> Result<Option<u8>, SetupError> {
    let known = |asked| SIZES.into_iter().find(|&size| u32::from(size) == asked);
    let asked = setup.size.filter(|_| setup.board.is_none());
    asked
        .map(|asked| known(asked).ok_or(SetupError::GridSize(asked)))
        .transpose()
}

impl Controls for Twenty48 {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        if action.is_deliberate() && self.computer.stop_playing() {
            return None;
        }
        let swipe = self.swipes.follow(action);
        match swipe.or(controls::command(action, self.banner()))? {
            Command::Slide(toward) => self.make_move(toward, context),
            Command::SaveBoard => context
                .effects
                .push(Effect::SaveBoard(self.play.round().board.clone())),
            Command::Restart => return Some(Request::Restart),
            Command::Undo => self.undo(context.effects),
            Command::Autoplay => self.start_autoplay(Pace::FAST),
            Command::Hint => self.ask_for_hint(),
            Command::DismissBanner => self.stage.dismiss_win(),
        }
        None
    }
}

impl Timed for Twenty48 {
    fn tick(&mut self, context: &mut Context) {
        if let Some(toward) = self.advance(context.budget, context.effects) {
            self.make_move(toward, context);
        }
    }

    fn wake(&self, _: &Held) -> Wake {
        Wake::while_moving(self.stage.is_moving() || self.computer.needs_ticks())
    }

    fn suspend(&mut self) {
        self.stage.stop_moving();
        self.swipes = Swipes::default();
        self.computer.stop_playing();
    }
}

impl Lifecycle for Twenty48 {
    fn set_up(
        &mut self,
        setup: &Setup,
        context: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let round = match (&setup.board, size_in(setup)?) {
            (Some(board), _) => Round::loaded(board.clone(), self.random.fork()),
            (None, Some(size)) => Round::new(size, self.random.fork()),
            (None, None) => return Ok(None),
        };
        self.cancel_replacement(context);
        // An unfinished game of another size is not lost, but it stays the one that is reopened.
        let was_playing = self.play.round().is_unfinished();
        let is_destructive = self.play.replace(Journal::new(round)).is_unfinished();
        self.show_round(&context.records.bests);
        Ok((was_playing || is_destructive).then_some(Replacement {
            is_destructive,
            record: None,
        }))
    }

    fn restart_would_be(&self) -> Restart {
        match self.play.round().is_unfinished() {
            true => Restart::Costly,
            false => Restart::Harmless,
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let round = Round::new(self.play.size(), self.random.fork());
        self.play.replace(Journal::new(round));
        self.show_round(&context.records.bests);
    }
}

impl Options for Twenty48 {
    type Line = MenuLine;

    fn lines(&self) -> Lines<MenuLine> {
        controls::menu_lines(self.play.size())
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => {
                self.cancel_replacement(context);
                let size = self.play.size().saturating_add_signed(step as i8);
                self.play
                    .choose_size(size.clamp(*SIZES.start(), *SIZES.end()));
                self.show_round(&context.records.bests);
            }
            (MenuLine::Hint, Pick::Choose) => self.ask_for_hint(),
            (MenuLine::Autoplay, Pick::Choose) => self.start_autoplay(Pace::FAST),
            _ => {}
        }
    }
}

impl Appearance for Twenty48 {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        self.view(self.play.best(&records.bests)).draw(canvas);
    }

    fn hints(&self) -> HintBar {
        let hints = match self.computer.is_playing() {
            true => texts::HINTS_IN_AUTOPLAY,
            false if self.play.round().over => texts::HINTS_WHEN_OVER,
            false => texts::HINTS,
        };
        HintBar::footer(self.platform.screen, hints)
    }

    fn notice_place(&self, _: Rect) -> (Rect, Direction) {
        (self.stage.layout().tray, Direction::Down)
    }
}

impl Store for Twenty48 {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        save::write(&self.play, space)
    }

    fn after_restore(&mut self, chunk: Chunk, records: &mut Records) {
        if let Some(saved) = Saved::read(chunk) {
            // The bookmark's deals are not what these games began from.
            for journal in SIZES.filter_map(|size| saved.journal(size)) {
                self.play.replace(journal);
            }
            self.play.choose_size(saved.size());
        }
        self.show_round(&records.bests);
    }
}

impl Persistent for Twenty48 {
    type Bookmark = Bookmark;

    fn first_bookmark(_: Platform, seed: u64) -> Bookmark {
        let mut random = Random::stream(seed, "2048");
        let deal = |index| Deal::of(&Round::new(SIZES.start() + index as u8, random.fork()));
        Bookmark {
            deals: core::array::from_fn(deal),
            random,
            news: News::default(),
            computer: Computer::default(),
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            random: self.random.clone(),
            deals: self
                .play
                .journals()
                .each_ref()
                .map(|journal| Deal::of(&journal.start)),
            news: self.stage.news(),
            computer: self.computer.clone(),
        }
    }

    fn load(platform: Platform, bookmark: &Bookmark, chunk: Option<Chunk>) -> Self {
        let (saved, mut random) = (chunk.and_then(Saved::read), bookmark.random.clone());
        let size = saved.as_ref().map_or(FIRST_SIZE, Saved::size);
        let play = Play::new(size, |size| {
            let journal = saved.as_ref().and_then(|saved| saved.journal(size));
            match (journal, &bookmark.deals[size_index(size)]) {
                (Some(mut journal), deal) => {
                    journal.start.begun = deal.is_none();
                    journal
                }
                (None, Some(deal)) => Journal::new(deal.to_round(size)),
                (None, None) => Journal::new(Round::new(size, random.fork())),
            }
        });
        Twenty48 {
            platform,
            random,
            play,
            stage: Stage::new(Layout::new(platform, size.into()), bookmark.news),
            computer: bookmark.computer.clone(),
            swipes: Swipes::default(),
        }
    }

    fn check(_: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        size_in(setup).map(drop)
    }
}

impl Report for Twenty48 {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(self.view(self.play.best(&records.bests)), fields)
    }
}
