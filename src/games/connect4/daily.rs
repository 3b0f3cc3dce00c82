//! The daily game: a forced win, to be found in as few tries as may be.

use super::{
    command::Command,
    controls,
    daily_save::{Saved, start_at},
    game::Connect4,
    history::REMEMBERED_MOVES,
    layout::Layout,
    play::Play,
    playfield::{Ending, Match, Playfield, PlayfieldState},
    puzzles, report,
    rival::Opponent,
    solver::{COMPUTER, Skill},
    texts, view,
};
use crate::{
    engine::{
        canvas::Canvas,
        date::Date,
        input::{Action, Intent},
        platform::Platform,
        random::Random,
        scheduler::Wake,
        text::{Label, label},
        widgets::{Hint, HintBar, PushButton},
    },
    game::{
        self, About, Challenge, Context, Effect, Event, Game, InForce, Occasion, Outcome, Restart,
        Status,
    },
};
use serde::ser::SerializeMap;

pub struct DailyPuzzle {
    date: Date,
    playfield: Playfield,
    /// With the one that is being made.
    tries: u16,
}

impl DailyPuzzle {
    fn lay_out(&mut self, play: Play, platform: &Platform) {
        let side = puzzles::of_the_day(self.date).player.other();
        let opponent = Some(Opponent {
            skill: Skill::Perfect,
            side,
        });
        self.playfield.load(Match { play, opponent }, 0, platform);
        self.playfield.interrupt();
    }

    /// It costs a try only after a move.
    fn retry(&mut self, context: &mut Context<()>) {
        if self.playfield.play().has_moves() {
            self.tries = self.tries.saturating_add(1);
            self.lay_out(start_at(puzzles::of_the_day(self.date)), context.platform);
            context.effects.push(Effect::Checkpoint);
        }
    }

    fn is_lost(&self) -> bool {
        self.playfield.ending() == Some(Ending::WinIsGone)
    }

    /// Where the screen has room for one.
    fn button(&self, platform: &Platform) -> Option<PushButton> {
        let line = self.playfield.visuals().layout().scoreboard?.buttons?;
        let hint = if self.is_lost() {
            &texts::RETRY_NOW
        } else {
            &texts::RETRY
        };
        let is_offered = hint.is_offered(platform) && self.playfield.play().has_moves();
        (is_offered && !self.is_over()).then(|| PushButton {
            area: line.share(0, 1),
            hint,
            is_primary: self.is_lost(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context<()>) {
        let pressed = self
            .button(context.platform)
            .and_then(|it| it.pressed_by(action));
        let is_confirmed = self.is_lost() && action.intent() == Some(Intent::Confirm);
        if pressed.is_some() || is_confirmed || action.shortcut() == Some('r') {
            return self.retry(context);
        }
        let playfield = &mut self.playfield;
        let (size, is_waiting) = (
            playfield.play().size(),
            playfield.computer().is_to_move(playfield.play()),
        );
        match controls::on_the_row(action, playfield, context.platform) {
            Some(Command::Hover(piece)) => playfield.visuals_mut().set_hover(piece),
            Some(Command::MoveCursor(step)) => playfield.visuals_mut().move_cursor(step, size),
            Some(Command::Click(index)) => {
                if context.platform.device.has_touch() {
                    playfield.visuals_mut().set_hover(None);
                }
                if !is_waiting && playfield.ending().is_none() {
                    playfield.click(index, context.effects);
                }
            }
            _ => {}
        }
    }
}

impl Challenge for DailyPuzzle {
    const ABOUT: About = Connect4::ABOUT.daily(1, &texts::DAILY_HELP, describe);

    type Saved = Saved;
    type Kept = ();

    fn new(date: Date, saved: Option<Saved>, Context { platform, .. }: &Context<()>) -> Self {
        let layout = Layout::new(platform, false);
        let state = PlayfieldState::new(platform, layout, 0, InForce::default(), Some(&COMPUTER));
        let Saved { play, tries } = saved.unwrap_or_else(|| Saved {
            play: start_at(puzzles::of_the_day(date)),
            tries: 1,
        });
        let playfield = Playfield::new(&state);
        let mut puzzle = DailyPuzzle {
            date,
            playfield,
            tries,
        };
        puzzle.lay_out(play, platform);
        puzzle
    }

    fn update(&mut self, event: Event, context: &mut Context<()>) -> Wake {
        match event {
            Event::Input(action) => self.act(action, context),
            Event::Tick => {
                // So that a move gets the same reply in every try, and after a reboot.
                let random = Random::stream(self.date.number().into(), "daily connect4");
                self.playfield.set_computers_random(random);
                self.playfield.advance(context.budget, context.effects);
            }
            Event::Restart => self.retry(context),
            Event::Suspend => self.playfield.visuals_mut().suspend(),
            _ => {}
        }
        self.playfield.wake()
    }

    fn draw(&self, canvas: &mut Canvas, occasion: Occasion) {
        let button = self.button(canvas.platform);
        view::draw_daily(canvas, &self.playfield, occasion, self.tries, button);
    }

    fn save(&self) -> Saved {
        Saved {
            play: self.playfield.play().clone(),
            tries: self.tries,
        }
    }

    fn status(&self, status: &mut Status, platform: &Platform) {
        let hints: &[Hint] = match (platform.metrics.is_compact(), self.is_lost()) {
            (true, true) => &[texts::RETRY_NOW, Hint::MENU],
            (true, false) => &[texts::MOVE, texts::RETRY, Hint::MENU],
            (false, _) => &[texts::MOVE, Hint::MENU],
        };
        status.hints = HintBar::new(self.playfield.visuals().layout().hints, hints);
        if self.playfield.play().has_moves() {
            status.restart = Restart::Harmless;
        }
        if self.is_lost() && self.playfield.play().is_over() {
            status.ending = game::Ending::Shown;
        }
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        report::write_row(&self.playfield, fields)?;
        fields.serialize_entry("tries", &self.tries)
    }

    fn resize(&mut self, platform: &Platform) {
        self.playfield.resize(platform);
    }

    fn progress(&self) -> u32 {
        let moves = self.playfield.play().history().positions().len() as u32;
        u32::from(self.tries - 1) * (REMEMBERED_MOVES as u32 + 1) + moves
    }

    fn is_over(&self) -> bool {
        self.playfield
            .computer()
            .a_person_has_won(self.playfield.play())
    }

    fn outcome(&self) -> Outcome {
        // A try that has no move in it was never made.
        let unmade = u16::from(!self.playfield.play().has_moves());
        Outcome {
            score: (self.tries - unmade).into(),
            seconds: 0,
            is_won: self.is_over(),
        }
    }
}

fn describe(Outcome { score, is_won, .. }: Outcome, is_short: bool) -> Label {
    let tries = label!("{score} {}", if score == 1 { "try" } else { "tries" });
    match (is_won, is_short) {
        (true, false) => label!("Solved in {tries}"),
        (false, false) => label!("Gave up after {tries}"),
        (true, true) => tries,
        (false, true) => label!("Gave up"),
    }
}
