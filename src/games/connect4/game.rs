//! The game as the arcade sees it: its parts, and how each command changes them.

use super::{
    computer::{Computer, Decision, Opponent},
    controls::{self, Command, MenuLine},
    layout::Layout,
    play::{FIRST_SIZE, Mode, Play, deal},
    report,
    round::{Prompt, Round},
    rules::SIZES,
    save::{self, Saved},
    solver::Skill,
    stage::{Cursor, Stage},
    texts,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Held},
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

const SLIDE: Sound = Sound::new(&[[60, 40, 4], [64, 40, 4], [67, 40, 4], [72, 60, 3]]);

pub struct Connect4 {
    platform: Platform,
    /// Decides who moves first.
    random: Random,
    play: Play,
    stage: Stage,
    computer: Computer,
}

pub struct Bookmark {
    random: Random,
    /// A save leaves out a round that nobody has touched, or it would outlast `--seed`.
    round: Round,
    computer: Computer,
    shows_cursor: bool,
}

impl Connect4 {
    /// `normal` against `easy`, with nobody at the controls.
    pub(super) fn for_demo(platform: Platform, seed: u64) -> Self {
        let Bookmark {
            random,
            round,
            mut computer,
            ..
        } = Self::first_bookmark(platform, seed);
        let (skill, side) = (Skill::Normal, round.position.player);
        computer.set_opponent(Some(Opponent { skill, side }));
        computer.stand_in_for_the_person(Skill::Easy);
        let cursor = Cursor {
            index: 0,
            is_shown: false,
        };
        Connect4 {
            platform,
            random,
            play: Play::new(round, None, Mode::Bonus),
            stage: Stage::new(Layout::for_demo(&platform), cursor),
            computer,
        }
    }

    pub(super) const fn view(&self) -> View<'_> {
        View {
            play: &self.play,
            stage: &self.stage,
            computer: &self.computer,
        }
    }

    /// One tick. Says whether the computer made a move.
    pub(super) fn advance(&mut self, budget: SearchBudget, effects: &mut Effects) -> bool {
        self.stage.tick();
        if self.stage.slide().is_some() {
            return false;
        }
        match self.computer.tick(&self.play, budget) {
            Some(Decision::Move(end)) => return self.click(end, effects),
            Some(Decision::Select(center)) => {
                self.play.point_at(center);
                effects.play(Sound::STEP);
            }
            Some(Decision::Hint(center)) => {
                self.play.point_at(center);
                effects.play(Sound::HINT);
            }
            Some(Decision::SetPuzzle) => self.set_puzzle(),
            None => {}
        }
        false
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Click(_) if self.computer.is_to_move(&self.play) => {}
            Command::Click(index) => {
                if self.click(index, context.effects) {
                    context.commit();
                }
            }
            Command::MoveCursor(step) => self.stage.move_cursor(step, self.play.size()),
            Command::Resize(step) => self.resize(step, context),
            Command::Restart => self.restart(context),
            Command::SwitchPlayer => {
                self.play.switch_player();
                self.computer.forget();
            }
            Command::Recolor => {
                self.play.recolor_selection();
                self.computer.forget();
                context.commit();
            }
            Command::ToggleBonus => self.toggle_bonus(context.effects),
            Command::Undo => self.undo(context),
            Command::NextOpponent => self.change_opponent(1),
            Command::Hint => self.computer.ask_for_hint(&self.play),
            Command::Puzzle => {
                self.protect_game(context);
                self.set_puzzle();
            }
        }
    }

    /// Comes before a new game. In bonus mode, undo can bring the unfinished one back.
    fn protect_game(&self, context: &mut Context) {
        if self.play.is_bonus()
            && self.play.is_unfinished()
            && context.edition.has(Change::NewGameCanBeUndone)
        {
            context.begin_replacement(&|space| self.store(space));
        }
    }

    fn start(&mut self, size: u8) {
        self.play.start(deal(size, &mut self.random));
        self.computer.move_second(self.play.position());
        self.stage.settle();
        self.stage.put_cursor(0);
    }

    /// One size up or down, unless that is past a limit.
    fn resize(&mut self, step: i32, context: &mut Context) {
        let size = (i32::from(self.play.size()) + 2 * step) as u8;
        if SIZES.contains(&size) {
            self.protect_game(context);
            self.start(size);
        }
    }

    /// Says whether the click made a move.
    fn click(&mut self, index: usize, effects: &mut Effects) -> bool {
        let before = self.play.position().row;
        self.stage.end_slide();
        self.computer.forget();
        let Some(made) = self.play.click(index) else {
            effects.play(match self.play.round().prompt() {
                Prompt::Over(_) => None,
                Prompt::SelectEnd => Some(Sound::STEP),
                _ => Some(Sound::REFUSE),
            });
            return false;
        };
        if self.play.is_bonus() {
            self.stage.start_slide(before, made);
        }
        if self.computer.a_person_has_won(&self.play) {
            self.stage.celebrate();
            effects.play(Sound::WIN);
        } else {
            effects.play(if self.play.is_over() {
                Sound::LOSE
            } else {
                SLIDE
            });
        }
        true
    }

    /// Against the computer, back to the player's own turn. Before a new game's first move, back to
    /// the game that it covers.
    fn undo(&mut self, context: &mut Context) {
        if context.edition.has(Change::NewGameCanBeUndone)
            && let Some(covered) = context.cancel_replacement()
        {
            self.load(covered);
            self.computer.forget();
            return context.effects.play(Sound::BACK);
        }
        while self.play.undo() {
            self.computer.forget();
            self.stage.settle();
            context.effects.play(Sound::BACK);
            if !self.computer.is_to_move(&self.play) {
                break;
            }
        }
    }

    fn toggle_bonus(&mut self, effects: &mut Effects) {
        self.play.toggle_bonus();
        self.computer.dismiss_opponent();
        self.stage
            .set_layout(Layout::new(&self.platform, self.play.is_bonus()));
        if self.play.is_bonus() {
            effects.push(Effect::Print(texts::BONUS_DESCRIPTION));
        }
    }

    fn change_opponent(&mut self, step: i32) {
        self.computer.change_opponent(step, &self.play);
        self.play.end_puzzle();
    }

    fn set_puzzle(&mut self) {
        // Nobody can win on the shortest row.
        let is_shortest = self.play.size() == *SIZES.start();
        self.start(if is_shortest {
            FIRST_SIZE
        } else {
            self.play.size()
        });
        let position = self.computer.set_puzzle(self.play.position());
        self.play.start_puzzle(position);
    }
}

fn size_in(setup: &Setup) -> Result<Option<u8>, SetupError> {
    let known = |asked| SIZES.step_by(2).find(|&size| u32::from(size) == asked);
    let size = setup
        .size
        .map(|asked| known(asked).ok_or(SetupError::RowSize(asked)));
    size.transpose()
}

impl Controls for Connect4 {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Request> {
        self.obey(controls::command(action, &self.play, &self.stage)?, context);
        None
    }
}

impl Timed for Connect4 {
    fn tick(&mut self, context: &mut Context) {
        if self.advance(context.budget, context.effects) {
            context.commit();
        }
    }

    fn wake(&self, _: &Held) -> Wake {
        Wake::while_moving(self.stage.is_moving()).min(self.computer.wake(&self.play))
    }

    fn suspend(&mut self) {
        self.stage.settle();
    }
}

impl Lifecycle for Connect4 {
    fn set_up(
        &mut self,
        setup: &Setup,
        _: &mut Context,
    ) -> Result<Option<Replacement>, SetupError> {
        let Some(size) = size_in(setup)? else {
            return Ok(None);
        };
        let was_unfinished = self.play.is_unfinished();
        self.start(size);
        Ok(was_unfinished.then_some(Replacement {
            is_destructive: true,
            record: None,
        }))
    }

    fn restart_would_be(&self) -> Restart {
        Restart::Harmless
    }

    fn restart(&mut self, context: &mut Context) {
        self.protect_game(context);
        self.start(self.play.size());
    }
}

impl Options for Connect4 {
    type Line = MenuLine;

    fn lines(&self) -> Lines<MenuLine> {
        controls::menu_lines(&self.play, self.computer.skill())
    }

    fn pick(&mut self, line: MenuLine, pick: Pick, context: &mut Context) {
        match (line, pick) {
            (MenuLine::Size, Pick::Step(step)) => self.resize(step, context),
            (MenuLine::Mode, Pick::Choose) => self.toggle_bonus(context.effects),
            (MenuLine::Opponent, Pick::Step(step)) => self.change_opponent(step),
            (MenuLine::Hint, Pick::Choose) => self.computer.ask_for_hint(&self.play),
            (MenuLine::Puzzle, Pick::Choose) => {
                self.protect_game(context);
                self.computer.set_puzzle_soon();
            }
            _ => {}
        }
    }
}

impl Appearance for Connect4 {
    fn draw(&self, canvas: &mut Canvas, _: &Records) {
        self.view().draw(canvas);
    }

    fn hints(&self) -> HintBar {
        let hints = match (self.play.is_bonus(), self.platform.metrics.is_compact()) {
            (true, true) => texts::COMPACT_BONUS_HINTS,
            (true, false) => texts::bonus_hints(self.computer.skill()),
            (false, true) => texts::COMPACT_HINTS,
            (false, false) => texts::HINTS,
        };
        HintBar {
            area: self.stage.layout().hints,
            hints,
        }
    }

    fn warning_line(&self) -> Option<Rect> {
        Some(self.stage.layout().warning)
    }
}

impl Store for Connect4 {
    fn store(&self, space: &mut [u8]) -> Result<usize, TooLarge> {
        save::write(
            &self.play,
            self.stage.cursor().index,
            self.computer.opponent(),
            space,
        )
    }

    fn load(&mut self, chunk: Chunk) {
        let Some(Saved {
            mut play,
            cursor,
            opponent,
        }) = save::read(chunk)
        else {
            return;
        };
        if !play.is_begun() && play.size() == self.play.size() {
            play.start(self.play.round().clone());
        }
        self.stage
            .set_layout(Layout::new(&self.platform, play.is_bonus()));
        self.stage.put_cursor(cursor);
        self.computer.set_opponent(opponent);
        self.play = play;
    }

    fn after_restore(&mut self, _: Chunk, _: &mut Records, edition: Edition) {
        self.computer.forget();
        if self.play.is_bonus()
            && !self.play.is_unfinished()
            && edition.has(Change::ReopensInStandardMode)
        {
            self.toggle_bonus(&mut Effects::default());
            self.start(self.play.size());
            return;
        }
        // The bookmark's round was dealt for the first size, and for two people.
        let needs_a_deal = self.play.size() != FIRST_SIZE || self.computer.opponent().is_some();
        if needs_a_deal && !self.play.is_begun() {
            let cursor = self.stage.cursor().index;
            self.start(self.play.size());
            self.stage.put_cursor(cursor);
        }
    }
}

impl Persistent for Connect4 {
    type Bookmark = Bookmark;

    fn first_bookmark(platform: Platform, seed: u64) -> Bookmark {
        let mut random = Random::stream(seed, "connect4");
        Bookmark {
            round: deal(FIRST_SIZE, &mut random),
            random,
            computer: Computer::new(Random::stream(seed, "connect4 opponent")),
            shows_cursor: platform.device.has_pad(),
        }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            random: self.random.clone(),
            round: self.play.round().clone(),
            computer: self.computer.clone(),
            shows_cursor: self.stage.cursor().is_shown,
        }
    }

    fn new(platform: Platform, bookmark: &Bookmark) -> Self {
        let cursor = Cursor {
            index: 0,
            is_shown: bookmark.shows_cursor,
        };
        Connect4 {
            platform,
            random: bookmark.random.clone(),
            play: Play::new(bookmark.round.clone(), None, Mode::Standard),
            stage: Stage::new(Layout::new(&platform, false), cursor),
            computer: bookmark.computer.clone(),
        }
    }

    fn check(_: &Bookmark, setup: &Setup) -> Result<(), SetupError> {
        size_in(setup).map(drop)
    }
}

impl Report for Connect4 {
    fn report<M: SerializeMap>(&self, _: &Records, fields: &mut M) -> Result<(), M::Error> {
        report::write(self.view(), fields)
    }
}
