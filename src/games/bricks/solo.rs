//! A game of one level, apart from all others, which touches no ranking and no best score.

use super::{
    controls::{self, Command, PointerTracker},
    layout::Layout,
    prizes::Style,
    rules::{Status, Steering},
    run::Run,
    sounds::SERVE,
    view::View,
    visuals::Visuals,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Held},
        platform::Platform,
        widgets::{Banner, Hint, HintBar},
    },
    game::{self, Context},
};

pub struct Solo {
    run: Run,
    visuals: Visuals,
    pointer: PointerTracker,
    layout: Layout,
}

impl Solo {
    pub fn new(run: Run, platform: &Platform) -> Self {
        Solo {
            run,
            visuals: Visuals::default(),
            pointer: PointerTracker::default(),
            layout: Layout::new(platform),
        }
    }

    /// Says whether the player wants to go on past its end.
    pub fn act(
        &mut self,
        action: Action,
        context: &mut Context<impl Sized>,
        platform: &Platform,
    ) -> bool {
        if !self.run.is_paused() {
            self.pointer.steer(
                action,
                self.run.round_mut(),
                &self.layout.court,
                platform.device,
            );
        }
        match controls::command(action, &self.run, platform.device) {
            Some(Command::SetPaused(is_paused)) => self.set_paused(is_paused, context),
            Some(Command::Serve) if self.run.round().is_under_way() => context
                .effects
                .play(self.run.round_mut().serve().then_some(SERVE)),
            Some(Command::Restart) | None => {}
            Some(_) => return true,
        }
        false
    }

    pub fn set_paused(&mut self, is_paused: bool, context: &Context<impl Sized>) {
        self.pointer
            .resume(context.held.pointer(), context.platform.device);
        self.run.set_paused(is_paused);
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

    /// The line `afterwards` is shown once it is over.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        style: Style,
        best: u32,
        set_name: &str,
        afterwards: &str,
    ) {
        let (theme, round) = (canvas.platform.theme, self.run.round());
        let view = View {
            run: &self.run,
            best: self.run.score().max(best).into(),
            set_name,
            layout: &self.layout,
            visuals: &self.visuals,
            style,
            campaign: None,
        };
        view.draw_without_news(canvas);
        let (title, color) = match round.status {
            _ if canvas.is_behind => return,
            Status::Won => ("Level clear!", theme.good),
            Status::Lost => ("Game Over", theme.bad),
            Status::Ready | Status::Playing => return view.draw_prompt(canvas),
        };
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
