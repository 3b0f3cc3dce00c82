//! The game as the arcade sees it: its parts, and how each event changes them.

use super::{
    controls::{self, Command},
    edition::Rules,
    kept::{Context, Kept},
    layout::Layout,
    menu::MenuLine,
    merge, migrate,
    play::FIRST_SIZE,
    playfield::Playfield,
    progress::Progress,
    puzzles::{Outcome, Puzzle, PuzzlePage},
    report,
    rules::SIZES,
    save::{self, Saved},
    skin,
    solver::Skill,
    texts,
    view::{self, View},
};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        scheduler::Wake,
        sound::Sound,
        widgets::{HintBar, Item, Pick, menu_sound},
    },
    game::{
        About, Chunk, Conflict, Cover, Effect, Encoder, Event, Game, News, Records, Resolution,
        Restart, Status, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

/// One-Dimensional Connect Four.
pub struct Connect4 {
    pub(super) platform: Platform,
    rules: &'static Rules,
    pub(super) playfield: Playfield,
    progress: Progress,
    /// While it takes the game's place on screen.
    pub(super) puzzles: Option<PuzzlePage>,
}

impl Game for Connect4 {
    const ABOUT: About = About {
        name: "connect4",
        short_blurb: "Play the computer",
        help: &texts::HELP,
        order: 1,
        skins: skin::SKINS,
        ..About::new(
            *b"CON4",
            "Connect Four",
            "Play the computer, or a friend",
            |canvas, area| view::draw_picture(canvas, area.into()),
        )
    };

    type Saved = Saved;
    type Kept = Kept;

    fn new(saved: Option<Saved>, context: &mut Context) -> Self {
        let mut game = Connect4 {
            platform: *context.platform,
            rules: context.kept.rules,
            playfield: Playfield::new(
                Layout::new(context.platform, false),
                &context.kept.playfield,
            ),
            progress: Progress::default(),
            puzzles: None,
        };
        if let Some(saved) = saved {
            game.load(saved);
            if context.is_restoring {
                game.reopen();
            }
        }
        game
    }

    fn update(&mut self, event: Event, context: &mut Context) -> Wake {
        match event {
            Event::Input(action) => self.act(action, context),
            Event::Tick if self.puzzles.is_none() => {
                let has_moved = self.playfield.advance(context.budget, context.effects);
                if has_moved {
                    self.after_move(context);
                }
            }
            Event::Suspend => {
                self.playfield.visuals_mut().settle();
                self.playfield.visuals_mut().set_hover(None);
            }
            Event::Restart => self.restart(context),
            Event::Menu(id, pick) => self.pick(MenuLine::from_repr(id), pick, context),
            _ => {}
        }
        match self.puzzles {
            Some(_) => Wake::Never,
            None => self.playfield.wake(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Records<Kept>) {
        match &self.puzzles {
            Some(page) => page.draw(canvas, self.progress.solved),
            None => View {
                playfield: &self.playfield,
                progress: Some(&self.progress),
            }
            .draw(canvas),
        }
    }

    fn save(&self) -> Saved {
        Saved {
            play: self.playfield.play().clone(),
            cursor: self.playfield.visuals().cursor().index,
            opponent: self.playfield.computer().opponent(),
            progress: self.progress,
        }
    }

    fn status(&self, status: &mut Status) {
        status.is_unfinished = self.playfield.play().is_unfinished();
        (status.restart, status.menu) = (Restart::Harmless, self.rules.menu);
        if self.puzzles.is_some() {
            status.pauses_on = |_| false;
            status.hints = PuzzlePage::hints(&self.platform);
        } else {
            let layout = self.playfield.visuals().layout();
            status.hints = HintBar::new(
                layout.hints,
                controls::hints(&self.playfield, &self.platform),
            );
            status.warning_line = Some(layout.warning);
        }
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        let opponent = texts::opponent_name(self.playfield.chosen_opponent());
        MenuLine::from_repr(id)?.item(self.playfield.play(), opponent, &self.platform)
    }

    fn put_away(&mut self, kept: &mut Kept) {
        (kept.playfield, kept.progress) = (self.playfield.state(), self.progress);
    }

    fn report<M: SerializeMap>(&self, _: Records<Kept>, fields: &mut M) -> Result<(), M::Error> {
        fields.serialize_entry("page", self.puzzles.as_ref().map_or("play", |_| "puzzles"))?;
        report::write(&self.playfield, &self.progress, fields)
    }

    fn merge(conflict: &Conflict<Saved>, _: &mut Kept) -> Resolution<Saved> {
        Resolution::Combined(merge::combine(conflict))
    }

    fn take_up(&mut self, News { old, new, .. }: News<Saved>, context: &mut Context) -> bool {
        self.progress = new.progress;
        if let Some(cover) = context.cover {
            *cover = Cover::replacing(new.play.is_unfinished());
        } else if merge::unfinished(&old.play) != merge::unfinished(&new.play) {
            self.load(new);
            self.reopen();
        }
        false
    }
}

impl Connect4 {
    fn obey(&mut self, command: Command, context: &mut Context) {
        let play = self.playfield.play();
        match command {
            Command::Hover(piece) => self.playfield.visuals_mut().set_hover(piece),
            Command::Click(index) => self.click(index, context),
            Command::MoveCursor(step) => {
                let size = play.size();
                self.playfield.visuals_mut().move_cursor(step, size);
            }
            Command::Resize(step) => {
                let size = (i32::from(play.chosen_size()) + 2 * step) as u8;
                if SIZES.contains(&size) {
                    self.new_game(size, context);
                }
            }
            Command::Restart => self.restart(context),
            Command::LeavePuzzle => self.playfield.leave_puzzle(),
            Command::SwitchPlayer => self.playfield.switch_player(),
            Command::Recolor => {
                self.playfield.recolor_selection();
                context.commit();
            }
            Command::ToggleBonus => {
                self.playfield.toggle_bonus(&self.platform);
                if self.playfield.play().is_bonus() {
                    context
                        .effects
                        .push(Effect::Print(texts::BONUS_DESCRIPTION));
                }
            }
            Command::PlayTheComputer => {
                self.obey(Command::ToggleBonus, context);
                // From the start `perfect` cannot be beaten, so nobody is given it unasked.
                let has_won = self.progress.strongest_beaten().is_some();
                self.playfield
                    .play_against(if has_won { Skill::Normal } else { Skill::Easy });
                context.effects.play(Sound::CHOOSE);
            }
            Command::Undo => self.undo(context),
            Command::ChangeOpponent(step) => self.playfield.change_opponent(step, self.rules),
            Command::Hint => self.playfield.ask_for_hint(),
            Command::NextPuzzle if self.rules.has_numbered_puzzles => {
                self.start_puzzle(self.progress.solved.next(play.puzzle()), context)
            }
            Command::NextPuzzle => {
                self.protect_game(context);
                self.playfield.set_random_puzzle();
            }
            Command::ListPuzzles => {
                let unsolved = play
                    .puzzle()
                    .filter(|&puzzle| !self.progress.solved.has(puzzle));
                self.puzzles = Some(PuzzlePage::new(
                    unsolved.unwrap_or(self.progress.solved.next(play.puzzle())),
                ));
                self.playfield.visuals_mut().settle();
            }
        }
    }

    fn click(&mut self, index: usize, context: &mut Context) {
        if self.platform.device.has_touch() {
            self.playfield.visuals_mut().set_hover(None);
        }
        let is_own_turn = !self.playfield.computer().is_to_move(self.playfield.play());
        if is_own_turn && self.playfield.click(index, context.effects) {
            self.after_move(context);
        }
    }

    fn after_move(&mut self, context: &mut Context) {
        self.playfield.record(&mut self.progress, self.rules);
        context.commit();
    }

    /// Comes before a new game. In bonus mode, undo can bring the unfinished one back.
    fn protect_game(&self, context: &mut Context) {
        let play = self.playfield.play();
        if play.is_bonus() && play.is_worth_keeping() && self.rules.new_game_can_be_undone {
            context.cover(&self.save(), Cover::Replaces);
        }
    }

    fn new_game(&mut self, size: u8, context: &mut Context) {
        self.protect_game(context);
        self.playfield.start(size);
    }

    fn start_puzzle(&mut self, puzzle: Puzzle, context: &mut Context) {
        self.protect_game(context);
        self.playfield.start_puzzle(puzzle);
    }

    /// Before the first move it goes back to the game that this one covers, or out of a puzzle.
    fn undo(&mut self, context: &mut Context) {
        if self.rules.new_game_can_be_undone
            && let Some(covered) = context.uncover()
        {
            self.load(covered);
            self.playfield.interrupt();
        } else if !self.playfield.undo() {
            return self.playfield.leave_puzzle();
        }
        context.effects.play(Sound::BACK);
    }

    fn restart(&mut self, context: &mut Context) {
        let play = self.playfield.play();
        match play.puzzle() {
            Some(puzzle) => self.playfield.start_puzzle(puzzle),
            // One that was found at random has no number, and goes back to its start by its moves.
            None if play.is_puzzle() && self.rules.has_numbered_puzzles => {
                while self.playfield.undo() {}
            }
            None => self.new_game(play.size(), context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(page) = &mut self.puzzles else {
            let command = controls::command(action, &self.playfield, self.rules, &self.platform);
            return command
                .into_iter()
                .for_each(|command| self.obey(command, context));
        };
        context.effects.play(menu_sound(action));
        match page.act(action, &self.platform) {
            Some(Outcome::Play(puzzle)) => self.start_puzzle(puzzle, context),
            Some(_) => {}
            None => return,
        }
        self.puzzles = None;
    }

    fn pick(&mut self, line: Option<MenuLine>, pick: Pick, context: &mut Context) {
        let command = match (line, pick) {
            (Some(MenuLine::Size), Pick::Step(step)) => Command::Resize(step),
            (Some(MenuLine::Opponent), Pick::Step(step)) => Command::ChangeOpponent(step),
            (Some(MenuLine::Mode), _) => Command::ToggleBonus,
            (Some(MenuLine::Hint), _) => Command::Hint,
            (Some(MenuLine::Puzzle), _) if self.rules.has_numbered_puzzles => Command::NextPuzzle,
            (Some(MenuLine::Puzzle), _) => {
                self.protect_game(context);
                return self.playfield.set_random_puzzle_soon();
            }
            _ => return,
        };
        self.obey(command, context);
    }

    fn load(
        &mut self,
        Saved {
            play,
            cursor,
            opponent,
            progress,
        }: Saved,
    ) {
        self.playfield.load(play, cursor, opponent, &self.platform);
        self.progress = progress;
    }

    /// Follows `load`, for a game that this run has not been playing.
    fn reopen(&mut self) {
        self.playfield.interrupt();
        let (play, cursor) = (
            self.playfield.play(),
            self.playfield.visuals().cursor().index,
        );
        let size = play.chosen_size();
        if play.is_bonus() && !play.is_unfinished() && self.rules.reopens_in_standard_mode {
            self.playfield.toggle_bonus(&self.platform);
            return self.playfield.start(size);
        }
        // The round that was kept was dealt for the first size, and for two people.
        let needs_a_deal = size != FIRST_SIZE || self.playfield.computer().opponent().is_some();
        if needs_a_deal && !play.is_begun() {
            self.playfield.start(size);
            self.playfield.visuals_mut().put_cursor(cursor);
        }
    }
}

impl Stored for Saved {
    type Room = [u8; 387];

    const VERSION: u8 = migrate::VERSION;

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        save::write(self, encoder)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        save::read(bytes)
    }

    fn migrate(old: Chunk, encoder: &mut Encoder) -> Option<()> {
        migrate::to_newest(old, encoder)
    }
}
