//! How the game takes a host's choices.

use super::{
    game::{Bricks, report_missing_levels},
    kept::{Context, Kept},
    preset::Preset,
};
use crate::{
    game::{Cover, Game},
    games::setup::{SetUp, Setup, SetupError},
};

impl SetUp for Bricks {
    fn check(kept: &Kept, setup: &Setup) -> Result<(), SetupError> {
        Preset::of(setup, kept.pages.form().last_level()).map(drop)
    }

    fn set_up(&mut self, setup: &Setup, context: &mut Context) -> Result<(), SetupError> {
        let mut preset = Preset::of(setup, self.pages.form().last_level())?;
        let starts_a_game = preset.starts_a_game();
        #[cfg(feature = "script")]
        self.workshop.close();
        if let Some(set) = setup.lent_levels {
            self.play.choose_levels(set.id());
            if self.rules.opens_on_furthest_level {
                preset.level.get_or_insert(set.furthest(context.bests));
            }
        }
        self.pages
            .form_mut()
            .preset(&preset, &context.kept.records.campaign);
        self.update_preview(context);
        if starts_a_game {
            let started = self.course_for_the_form(context).map(|course| {
                if self.play.unfinished().is_some() {
                    context.cover(&self.save(), Cover::Replaces);
                }
                self.start(course, context);
            });
            report_missing_levels(started, context);
        }
        Ok(())
    }
}

#[cfg(feature = "script")]
impl Bricks {
    /// Shows the Start page, as after a choice of set. A game on the court waits under Continue.
    pub(crate) fn show_start(&mut self, context: &Context) {
        self.set_paused(true);
        self.pages.show(super::pages::Page::Start);
        self.pages.form_mut().focus_for_play();
        self.update_preview(context);
    }
}
