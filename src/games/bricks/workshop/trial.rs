//! A level that is being edited, or has come by a link, in play. It is a game apart, so it touches no save and no score.

use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Held},
        platform::Platform,
        random::Random,
        widgets::{Banner, Hint, HintBar},
    },
    game::{self, Context, InForce, LevelSet},
    games::bricks::{
        controls::{self, Command, PointerTracker},
        edition::Rules,
        layout::Layout,
        levels::Course,
        records::Records,
        rules::{Status, Steering},
        run::{Entry, Run},
        sounds::SERVE,
        view::View,
        visuals::Visuals,
        workshop::exchange::{Left, OpenLevel},
    },
};
use heapless::String;

/// A level's text, with the longest name.
const LEVEL_BYTES: usize = 768;

/// A game of `level` alone, as its file would give it. `None` if it has nothing to break.
pub fn run_of(level: &OpenLevel, random: Random, rules: InForce<Rules>) -> Option<Run> {
    let mut text = String::<LEVEL_BYTES>::new();
    level.sheet.write("", &level.name, &mut text).ok()?;
    let set = LevelSet::read(text.as_bytes(), drop).ok()?;
    let entry = Entry {
        rules,
        ..Entry::default()
    };
    Some(Run::new("", entry, Course::on(set), random, 0).numbered(level.number))
}

pub struct Trial {
    run: Run,
    visuals: Visuals,
    pointer: PointerTracker,
    layout: Layout,
}

impl Trial {
    pub fn new(
        level: &OpenLevel,
        random: Random,
        rules: InForce<Rules>,
        platform: &Platform,
    ) -> Option<Self> {
        Some(Trial {
            run: run_of(level, random, rules)?,
            visuals: Visuals::default(),
            pointer: PointerTracker::default(),
            layout: Layout::new(platform),
        })
    }

    pub fn act(
        &mut self,
        action: Action,
        context: &mut Context<impl Sized>,
        platform: &Platform,
    ) -> Option<Left> {
        if action.is_menu() || action.button() == Some(Button::B) {
            return Some(Left);
        }
        if !self.run.is_paused() {
            self.pointer.steer(
                action,
                self.run.round_mut(),
                &self.layout.court,
                platform.device,
            );
        }
        match controls::command(action, &self.run, platform.device)? {
            Command::SetPaused(is_paused) => {
                self.pointer.resume(context.held.pointer(), platform.device);
                self.run.set_paused(is_paused);
            }
            Command::Serve if self.run.round().is_under_way() => context
                .effects
                .play(self.run.round_mut().serve().then_some(SERVE)),
            Command::Restart => {}
            Command::MoveOn
            | Command::TryAgain
            | Command::Serve
            | Command::NextLevel
            | Command::ShowRanking => return Some(Left),
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context<impl Sized>) {
        if !self.run.is_paused() {
            let steering = Steering {
                keys: context.held.steering(),
                sweeps: self.pointer.may_sweep(
                    context.held.pointer(),
                    self.run.round(),
                    &self.layout.court,
                ),
            };
            self.visuals.play(&mut self.run, steering, context.effects);
        }
    }

    pub fn is_moving(&self, held: &Held) -> bool {
        self.visuals.has_motion(&self.run, held)
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.layout = Layout::new(platform);
    }

    pub fn status(&self, status: &mut game::Status) {
        status.pointer_grab = controls::pointer_grab(&self.run, &self.layout.court);
        (status.is_urgent, status.ending) = (status.pointer_grab.is_some(), self.run.ending());
    }

    pub const fn run(&self) -> &Run {
        &self.run
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// `afterwards` says what the serve key does once it is over.
    pub fn draw(&self, canvas: &mut Canvas, records: &Records, set_name: &str, afterwards: &str) {
        let (theme, round) = (canvas.platform.theme, self.run.round());
        let view = View {
            run: &self.run,
            best: self.run.score().into(),
            set_name,
            layout: &self.layout,
            visuals: &self.visuals,
            style: records.kept.prizes.style,
            campaign: None,
        };
        let (title, color) = match round.status {
            Status::Won => ("Level clear!", theme.good),
            Status::Lost => ("Game Over", theme.bad),
            Status::Ready | Status::Playing => return view.draw(canvas, records),
        };
        view.draw_without_news(canvas);
        Banner {
            center: self.layout.court.area.center(),
            title,
            color,
            lines: &[afterwards],
        }
        .draw(canvas);
    }

    pub const fn hints(&self, hints: &'static [Hint]) -> HintBar {
        HintBar::new(self.layout.hints, hints)
    }
}
