//! The game as the arcade sees it: its parts, and how each event changes them.

use super::{
    command::Command,
    controls,
    edition::MenuLine,
    kept::{Context, Kept},
    lesson::Lesson,
    menu::{self, Shortcut},
    merge, migrate,
    playfield::Playfield,
    puzzles::{Outcome, PuzzlePage},
    report,
    rules::SIZES,
    save::{self, Saved},
    skin,
    solver::Skill,
    table::Table,
    texts,
    view::{self, View},
};
use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::{Extras, Platform},
        scheduler::Wake,
        sound::Sound,
        text::label,
        widgets::{HintBar, Item, Pick, menu_sound},
    },
    game::{
        About, Chunk, Conflict, Cover, Effect, Encoder, Ending, Event, Game, News, Records,
        Resolution, Restart, Status, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;
use strum::VariantNames;

/// One-Dimensional Connect Four.
pub struct Connect4 {
    pub(super) platform: Platform,
    pub(super) table: Table,
    pub(super) page: Page,
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(clippy::large_enum_variant, reason = "there is no heap to box it on")]
pub(super) enum Page {
    Play,
    Puzzles(PuzzlePage),
    Lesson(Lesson),
}

impl Game for Connect4 {
    const ABOUT: About = About {
        name: "connect4",
        short_blurb: "Get four in a row",
        shortcuts_need: Extras {
            computer: true,
            ..Extras::NONE
        },
        help: &texts::HELP,
        order: 1,
        skins: skin::SKINS,
        ..About::new(
            *b"CON4",
            "Connect Four",
            "Play the computer, or a friend",
            |canvas, area| view::draw_picture(canvas, area.into()),
        )
        .with_shortcuts(Shortcut::VARIANTS)
    };

    type Saved = Saved;
    type Kept = Kept;

    fn new(saved: Option<Saved>, context: &mut Context) -> Self {
        let mut game = Connect4 {
            platform: *context.platform,
            table: Table::new(Playfield::new(&context.kept.playfield)),
            page: Page::Play,
        };
        if let Some(saved) = saved {
            game.table.load(saved, context.platform);
            if context.is_restoring {
                game.table.reopen(context.platform);
            }
        }
        game
    }

    fn update(&mut self, event: Event, context: &mut Context) -> Wake {
        match event {
            Event::Input(action) => self.act(action, context),
            Event::Tick => self.tick(context),
            Event::Enter if self.table.playfield.rules().enters_in_standard_mode => {
                self.table.leave_finished_bonus(context.platform);
            }
            Event::Shortcut(place) => match Shortcut::from_repr(place) {
                Some(Shortcut::Learn) => self.begin_lesson(),
                Some(Shortcut::Computer) => self.table.go_to_the_computer(context),
                Some(Shortcut::Puzzles) => self.table.go_to_the_puzzles(context),
                None => {}
            },
            Event::Suspend => self.playfield_mut().visuals_mut().suspend(),
            Event::Restart => self.table.restart(context),
            Event::Menu(id, pick) => self.pick(MenuLine::from_repr(id), pick, context),
            _ => {}
        }
        self.table.playfield.is_covering = context.cover.is_some();
        match &self.page {
            Page::Play => self.table.playfield.wake(),
            Page::Puzzles(_) => Wake::Never,
            Page::Lesson(lesson) => lesson.wake(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Records<Kept>) {
        let Table {
            playfield,
            progress,
            ..
        } = &self.table;
        match &self.page {
            Page::Play => View {
                playfield,
                progress: Some(progress),
            }
            .draw(canvas),
            Page::Puzzles(page) => page.draw(canvas, progress),
            Page::Lesson(lesson) => view::draw_lesson(canvas, lesson),
        }
    }

    fn save(&self) -> Saved {
        self.table.save()
    }

    fn status(&self, status: &mut Status) {
        let (playfield, layout) = (&self.table.playfield, self.playfield().visuals().layout());
        let play = playfield.play();
        status.is_unfinished = play.is_unfinished() || self.table.has_a_game_to_lose();
        (status.restart, status.menu) = (Restart::Harmless, playfield.rules().menu);
        status.ending = match playfield.ending() {
            // A puzzle goes on when its win is gone, and standard mode has no card.
            _ if !play.is_over() || !play.is_bonus() => Ending::None,
            Some(_) => Ending::Shown,
            None => Ending::Coming,
        };
        (status.page, status.hints) = match &self.page {
            Page::Play => {
                status.warning_line = Some(layout.warning);
                if self.platform.metrics.is_compact()
                    && !play.is_bonus()
                    && controls::can_undo(playfield)
                {
                    let words = label!("{}", texts::how_to_go_back(&self.platform));
                    status.warning = Some([words.clone(), words]);
                }
                let hints = controls::hints(playfield, &self.platform);
                (
                    u8::from(play.is_bonus()) + u8::from(play.is_puzzle()),
                    HintBar::new(layout.hints, hints),
                )
            }
            Page::Puzzles(_) => {
                status.pauses_on = |_| false;
                (3, PuzzlePage::hints(&self.platform))
            }
            Page::Lesson(_) => {
                (status.menu, status.ending) = (menu::IN_THE_LESSON, Ending::None);
                (4, HintBar::new(layout.hints, texts::LESSON_HINTS))
            }
        };
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        MenuLine::from_repr(id)?.item(&self.table.playfield, &self.platform)
    }

    fn put_away(&mut self, kept: &mut Kept) {
        (kept.playfield, kept.progress) = (self.table.playfield.state(), self.table.progress);
    }

    fn report<M: SerializeMap>(&self, _: Records<Kept>, fields: &mut M) -> Result<(), M::Error> {
        fields.serialize_entry("page", <&str>::from(&self.page))?;
        if let Page::Lesson(lesson) = &self.page {
            fields.serialize_entry("task", <&str>::from(lesson.task()))?;
        }
        report::write(self.playfield(), &self.table.progress, fields)
    }

    fn resize(&mut self, context: &mut Context) {
        self.platform = *context.platform;
        self.table.playfield.resize(context.platform);
        if let Page::Lesson(lesson) = &mut self.page {
            lesson.playfield_mut().resize(context.platform);
        }
    }

    fn merge(conflict: &Conflict<Saved>, _: &mut Kept) -> Resolution<Saved> {
        Resolution::Combined(merge::combine(conflict))
    }

    fn take_up(&mut self, News { old, new, .. }: News<Saved>, context: &mut Context) -> bool {
        self.table.progress = new.progress;
        if let Some(cover) = context.cover {
            *cover = Cover::replacing(new.shown.play.is_unfinished());
        } else if merge::differ(&old, &new) {
            self.table.load(new, context.platform);
            self.table.reopen(context.platform);
        }
        false
    }
}

impl Connect4 {
    /// The one whose row is on screen, or was last.
    const fn playfield(&self) -> &Playfield {
        match &self.page {
            Page::Lesson(lesson) => lesson.playfield(),
            _ => &self.table.playfield,
        }
    }

    const fn playfield_mut(&mut self) -> &mut Playfield {
        match &mut self.page {
            Page::Lesson(lesson) => lesson.playfield_mut(),
            _ => &mut self.table.playfield,
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let has_learnt = match &mut self.page {
            Page::Play
                if self
                    .table
                    .playfield
                    .advance(context.budget, context.effects) =>
            {
                return self.table.after_move(context);
            }
            Page::Lesson(lesson) => lesson.tick(context.budget, context.effects, context.platform),
            _ => false,
        };
        if has_learnt {
            self.end_lesson(context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let command = match &mut self.page {
            Page::Play => controls::command(action, &self.table.playfield, &self.platform),
            Page::Lesson(lesson) => {
                controls::in_the_lesson(action, lesson.playfield(), &self.platform)
            }
            Page::Puzzles(page) => {
                context.effects.play(menu_sound(action));
                match page.act(action, &self.platform) {
                    Some(Outcome::Play(puzzle)) => self.table.open_puzzle(puzzle, context),
                    Some(Outcome::Back) => {}
                    None => return,
                }
                return self.page = Page::Play;
            }
        };
        if let Some(command) = command {
            self.obey(command, context);
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let (table, platform) = (&mut self.table, context.platform);
        if matches!(
            command,
            Command::LeavePuzzle | Command::ToggleBonus | Command::ChangeOpponent(_)
        ) {
            table.protect_puzzle(context);
        }
        match command {
            Command::Hover(piece) => self.playfield_mut().visuals_mut().set_hover(piece),
            Command::Click(index) => self.click(index, context),
            Command::MoveCursor(step) => {
                let size = self.playfield().play().size();
                self.playfield_mut().visuals_mut().move_cursor(step, size);
            }
            Command::Hint => match &mut self.page {
                Page::Lesson(lesson) => lesson.ask_for_hint(),
                _ => table.playfield.ask_for_hint(),
            },
            Command::SkipLesson => self.end_lesson(context),
            Command::Resize(step) => {
                let size = (i32::from(table.playfield.play().chosen_size()) + 2 * step) as u8;
                if SIZES.contains(&size) {
                    table.new_game(size, context);
                }
            }
            Command::Restart => table.restart(context),
            Command::LeavePuzzle => table.leave_puzzle(platform),
            Command::SwitchPlayer => table.playfield.switch_player(),
            Command::Recolor => {
                table.playfield.recolor_selection();
                context.commit();
            }
            Command::ToggleBonus => {
                table.toggle_bonus(platform);
                if table.playfield.play().is_bonus() {
                    context
                        .effects
                        .push(Effect::Print(texts::BONUS_DESCRIPTION));
                }
            }
            Command::PlayTheComputer => {
                context
                    .effects
                    .push(Effect::Print(texts::BONUS_DESCRIPTION));
                table.play_against(table.usual_opponent(), platform);
                context.effects.play(Sound::CHOOSE);
            }
            Command::Undo => table.undo(context),
            Command::ChangeOpponent(step) => table.change_opponent(step, platform),
            Command::NextPuzzle if table.playfield.rules().has_numbered_puzzles => {
                table.next_puzzle(context)
            }
            Command::NextPuzzle => {
                table.protect_game(context);
                table.playfield.set_random_puzzle();
            }
            Command::ListPuzzles => {
                table.playfield.visuals_mut().settle();
                self.page = Page::Puzzles(PuzzlePage::new(table.puzzle_to_offer()));
            }
        }
    }

    fn click(&mut self, index: usize, context: &mut Context) {
        if self.platform.device.has_touch() {
            self.playfield_mut().visuals_mut().set_hover(None);
        }
        if let Page::Lesson(lesson) = &mut self.page {
            return lesson.click(index, context.effects);
        }
        let playfield = &mut self.table.playfield;
        if !playfield.computer().is_to_move(playfield.play())
            && playfield.click(index, context.effects)
        {
            self.table.after_move(context);
        }
    }

    fn pick(&mut self, line: Option<MenuLine>, pick: Pick, context: &mut Context) {
        let command = match (line, pick) {
            (Some(MenuLine::Size), Pick::Step(step)) => Command::Resize(step),
            (Some(MenuLine::Opponent), Pick::Step(step)) => Command::ChangeOpponent(step),
            (Some(MenuLine::Mode), _) => Command::ToggleBonus,
            (Some(MenuLine::Hint | MenuLine::LessonHint), _) => Command::Hint,
            (Some(MenuLine::Undo), _) => Command::Undo,
            (Some(MenuLine::Computer), _) => Command::PlayTheComputer,
            (Some(MenuLine::AllPuzzles), _) => Command::ListPuzzles,
            (Some(MenuLine::Learn), _) => return self.begin_lesson(),
            (Some(MenuLine::SkipLesson), _) => Command::SkipLesson,
            (Some(MenuLine::Puzzle), _) if self.table.playfield.rules().has_numbered_puzzles => {
                Command::NextPuzzle
            }
            (Some(MenuLine::Puzzle), _) => {
                self.table.protect_game(context);
                return self.table.playfield.set_random_puzzle_soon();
            }
            _ => return,
        };
        self.obey(command, context);
    }

    fn begin_lesson(&mut self) {
        let own = Playfield::new(&self.table.playfield.state());
        self.page = Page::Lesson(Lesson::new(own, &self.platform));
    }

    fn end_lesson(&mut self, context: &mut Context) {
        let shows_cursor = self.playfield().visuals().cursor().is_shown;
        self.page = Page::Play;
        self.table.start_against(Skill::Easy, context);
        if shows_cursor {
            self.obey(Command::MoveCursor(0), context);
        }
    }
}

impl Stored for Saved {
    type Room = [u8; 758];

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
