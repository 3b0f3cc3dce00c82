//! How the game takes a host's choices.

use super::{
    flow::report_missing_levels,
    game::Bricks,
    kept::{Context, Kept},
    preset::Preset,
    run::Entry,
};
use crate::{
    game::{Cover, Game},
    games::setup::{SetUp, Setup, SetupError},
};
#[cfg(feature = "script")]
use {super::workshop::OpenLevel, crate::game::LevelSet};

impl SetUp for Bricks {
    fn check(kept: &Kept, setup: &Setup) -> Result<(), SetupError> {
        Preset::of(
            setup,
            kept.pages.form().last_level(),
            kept.campaign.is_some(),
        )
        .map(drop)
    }

    fn set_up(&mut self, setup: &Setup, context: &mut Context) -> Result<(), SetupError> {
        let mut preset = Preset::of(
            setup,
            self.pages.form().last_level(),
            context.kept.campaign.is_some(),
        )?;
        let starts_a_game = preset.starts_a_game();
        if starts_a_game || setup.lent_levels.is_some() {
            self.sign(context);
        }
        #[cfg(feature = "script")]
        self.workshop.close();
        if let Some(set) = setup.lent_levels {
            self.play.choose_levels(set.id());
            if self.rules.opens_on_furthest_level {
                preset.level.get_or_insert(set.furthest(context.bests));
            }
        }
        self.pages.preset(&preset, &context.kept.records.campaign);
        self.update_preview(context);
        if starts_a_game {
            let level = preset.level.unwrap_or(0);
            let started = self.chosen_course(level, context).map(|course| {
                if self.play.unfinished().is_some() {
                    context.cover(&self.save(), Cover::Replaces);
                }
                self.start(
                    course,
                    Entry {
                        level,
                        ..self.pages.entry()
                    },
                    context,
                );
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
        self.play.remember_levels();
        self.pages.show(super::pages::Page::Start);
        self.pages.form_mut().focus_for_play();
        self.update_preview(context);
    }

    /// Makes Classic the set for new games, since the chosen one has been removed.
    pub(crate) fn forget_set(&mut self, context: &Context) {
        self.restore_set(LevelSet::BUILT_IN, context);
        self.play.remember_levels();
    }

    /// Plays a level that has come by a link. A game on the court waits under Continue.
    pub(crate) fn play_linked(&mut self, level: OpenLevel) {
        self.set_paused(true);
        self.workshop.play_linked(level);
    }

    /// Makes `set` the one for new games, as it was in the last run.
    pub(crate) fn restore_set(&mut self, set: LevelSet<&[u8]>, context: &Context) {
        if self.rules.remembers_the_set {
            self.play.choose_levels(set.id());
            self.pages.offer_set(
                set.last(),
                set.furthest(context.bests),
                &context.kept.records.campaign,
            );
        }
    }
}
