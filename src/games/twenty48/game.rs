//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::Pace,
    controls::{self, Command, MenuLine, Swipes},
    grids::{Deals, Grids},
    journal::Journal,
    play::{FIRST_SIZE, Mover},
    report,
    round::Round,
    rules::SIZES,
    save::Saved,
    table::{Table, TableState},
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
        widgets::{HintBar, Pick},
    },
    games::common::*,
};
use serde::ser::SerializeMap;

pub struct Twenty48 {
    platform: Platform,
    /// Each new game's own stream is forked from this.
    random: Random,
    table: Table,
    grids: Grids,
    swipes: Swipes,
}

pub struct Bookmark {
    random: Random,
    deals: Deals,
    table: TableState,
}

/// The stream that all of a run's deals come from.
pub fn dealer(seed: u64) -> Random {
    Random::stream(seed, "2048")
}

impl Twenty48 {
    const fn round(&self) -> &Round {
        self.table.play().round()
    }

    fn view(&self, records: &Records) -> View<'_> {
        self.table
            .view(Some(self.table.play().best(&records.bests)))
    }

    fn make_move(&mut self, toward: Direction, mover: Mover, context: &mut Context) {
        context.notice.dismiss_if_good();
        let best = self.table.play().best(&context.records.bests);
        if self
            .table
            .slide(toward, mover, best, context.edition, context.effects)
        {
            self.table.play().raise_best(&mut context.records.bests);
            context.commit();
        }
    }

    fn lay_table(&mut self, journal: Journal, records: &Records) {
        self.table.replace(self.platform, journal, &records.bests);
    }

    /// Parks the game on the table, and gives the one for a grid of `size`. If the game on the table
    /// was set up over an unfinished one and has had no move, the unfinished one is parked instead.
    fn swap_for(&mut self, size: u8, context: &mut Context) -> Journal {
        let saved = context.cancel_replacement().and_then(Saved::read);
        let covered = saved
            .and_then(|saved| saved.journal(self.round().size()))
            .filter(Journal::is_unfinished);
        self.grids
            .park(covered.as_ref().unwrap_or(self.table.play().journal()));
        self.grids.get(size)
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
        if action.is_deliberate() && self.table.stop_autoplay() {
            return None;
        }
        let swipe = self.swipes.follow(action);
        match swipe.or(controls::command(
            action,
            self.table.banner(context.edition),
        ))? {
            Command::Slide(toward) => self.make_move(toward, Mover::Person, context),
            Command::SaveBoard => context
                .effects
                .push(Effect::SaveBoard(self.round().board.clone())),
            Command::Restart => return Some(Request::Restart),
            Command::Undo => self.table.undo(context.effects),
            Command::Autoplay => self.table.start_autoplay(Pace::FAST),
            Command::Hint => self.table.ask_for_hint(),
            Command::DismissBanner => self.table.dismiss_banner(),
        }
        None
    }
}

impl Timed for Twenty48 {
    fn tick(&mut self, context: &mut Context) {
        if let Some(toward) = self.table.advance(context.budget, context.effects) {
            self.make_move(toward, Mover::Computer, context);
        }
    }

    fn wake(&self, _: &Held) -> Wake {
        self.table.wake()
    }

    fn suspend(&mut self) {
        self.table.suspend();
        self.swipes = Swipes::default();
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
        let is_destructive = self.swap_for(round.size(), context).is_unfinished();
        // An unfinished game of another size is not lost, but it stays the one that is reopened.
        let was_playing = self.grids.get(self.round().size()).is_unfinished();
        self.lay_table(Journal::new(round), context.records);
        Ok((was_playing || is_destructive).then_some(Replacement {
            is_destructive,
            record: None,
        }))
    }

    fn restart_would_be(&self) -> Restart {
        match self.round().is_unfinished() {
            true => Restart::Costly,
            false => Restart::Harmless,
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let round = Round::new(self.round().size(), self.random.fork());
        self.lay_table(Journal::new(round), context.records);
    }
}

impl Options for Twenty48 {
    type Line = MenuLine;

    fn lines(&self) -> Lines<MenuLine> {
        controls::menu_lines(self.round().size())
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => {
                let size = self.round().size().saturating_add_signed(step as i8);
                let journal = self.swap_for(size.clamp(*SIZES.start(), *SIZES.end()), context);
                self.lay_table(journal, context.records);
            }
            (MenuLine::Hint, Pick::Choose) => self.table.ask_for_hint(),
            (MenuLine::Autoplay, Pick::Choose) => self.table.start_autoplay(Pace::FAST),
            _ => {}
        }
    }
}

impl Appearance for Twenty48 {
    fn draw(&self, canvas: &mut Canvas, records: &Records) {
        self.view(records).draw(canvas);
    }

    fn hints(&self) -> HintBar {
        let hints = match self.table.is_autoplaying() {
            true => texts::HINTS_IN_AUTOPLAY,
            false if self.round().over => texts::HINTS_WHEN_OVER,
            false => texts::HINTS,
        };
        HintBar::footer(self.platform.screen, hints)
    }

    fn notice_place(&self, _: Rect) -> (Rect, Direction) {
        (self.table.layout().tray, Direction::Down)
    }
}

impl Store for Twenty48 {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        self.grids.store(self.table.play().journal(), space)
    }

    fn load(&mut self, chunk: Chunk) {
        if let Some(saved) = Saved::read(chunk) {
            self.grids.load(&saved);
            self.table = Table::new(
                self.platform,
                self.grids.get(saved.size()),
                self.table.state(),
            );
        }
    }

    fn after_restore(&mut self, chunk: Chunk, records: &mut Records, _: Edition) {
        if let Some(saved) = Saved::read(chunk) {
            self.grids.forget_deals(&saved);
            self.lay_table(self.grids.get(saved.size()), records);
        }
    }
}

impl Persistent for Twenty48 {
    type Bookmark = Bookmark;

    fn first_bookmark(_: Platform, seed: u64) -> Bookmark {
        let mut random = dealer(seed);
        Bookmark {
            deals: Deals::new(&mut random),
            random,
            table: TableState::default(),
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            random: self.random.clone(),
            deals: self.grids.deals().clone().with(self.table.play().journal()),
            table: self.table.state(),
        }
    }

    fn new(platform: Platform, bookmark: &Bookmark) -> Self {
        let journal = Journal::new(bookmark.deals.round(FIRST_SIZE));
        Twenty48 {
            platform,
            random: bookmark.random.clone(),
            table: Table::new(platform, journal, bookmark.table.clone()),
            grids: Grids::new(bookmark.deals.clone()),
            swipes: Swipes::default(),
        }
    }

    fn check(_: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        size_in(setup).map(drop)
    }
}

impl Report for Twenty48 {
    fn report<M: SerializeMap>(&self, records: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(self.view(records), fields)
    }
}
