//! What the court and the first page show.

mod boss;
mod burst;
mod curtain;
mod goals;
mod hud;
mod medal;
mod miniature;
mod multiplier;
mod news;
mod pieces;
mod prompt;
mod sparks;
mod stat;
mod title;
mod wreck;

pub use curtain::Curtain;
pub use medal::{draw_medal, draw_medals};
pub use miniature::Miniature;
pub use sparks::Sparks;
pub use title::{draw_brick, draw_picture, draw_title};
pub use wreck::Wreck;

use super::{
    court::Court,
    layout::{Layout, WALL},
    levels::campaign,
    rules::Drop,
    run::Run,
    skin::{self, Scene},
    visuals::Visuals,
};
use crate::{
    engine::canvas::Canvas,
    games::bricks::{mode::Mode, records::Records},
};

/// All that the picture of the court depends on.
pub struct View<'a> {
    pub run: &'a Run,
    pub best: u64,
    pub set_name: &'a str,
    pub layout: &'a Layout,
    pub visuals: &'a Visuals,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        self.draw_without_news(canvas);
        if !canvas.is_behind {
            news::draw(
                canvas,
                &self.layout.court.holding(&self.run.round().field),
                self.run,
                records,
            );
        }
    }

    pub fn draw_without_news(&self, canvas: &mut Canvas) {
        canvas.play_area(self.layout.court.area);
        let (round, skin) = (self.run.round(), skin::of(canvas));
        let court = self.layout.court.holding(&round.field);
        let scene = match self.run.mode() {
            Mode::Classic => Scene::of_level(self.run.level()),
            Mode::Campaign => Scene::of_world(campaign::world_of(self.run.level())),
            Mode::Endless => Scene::ENDLESS,
        };
        skin.backdrop(canvas, court.area, scene);
        self.draw_play(canvas, &court);
        // After the court, to cover whatever has strayed out of it.
        let wall = canvas.platform.px(WALL);
        let frame = court.area.inset(-wall, -wall).above(wall);
        canvas.fill_around(frame, canvas.platform.theme.background);
        skin.walls(canvas, frame, wall, scene);
        hud::draw(canvas, self.layout, self.run, self.best, self.set_name);
    }

    #[inline(never)] // So that its locals are not on the stack while the figures are drawn.
    fn draw_play(&self, canvas: &mut Canvas, court: &Court) {
        let (round, wreck) = (self.run.round(), self.visuals.wreck());
        pieces::draw_bricks(canvas, court, &round.field);
        self.visuals
            .curtain()
            .draw(canvas, court.area, round.powers.has(Drop::Darkness));
        multiplier::draw(canvas, court, round.rewards.multiplier());
        if let Some(boss) = &round.boss {
            boss::draw(canvas, court, boss, &round.field);
            boss::draw_shots(canvas, court, boss);
        }
        pieces::draw_loose_things(canvas, court, round);
        let is_shattered = wreck.hides_the_paddle(canvas, round);
        if !is_shattered {
            pieces::draw_paddle(canvas, court, round);
        }
        wreck.draw(canvas, court, round);
        self.visuals
            .sparks()
            .draw(canvas, court, round.paddle.area());
        // Nothing may hide a ball.
        if !is_shattered {
            pieces::draw_balls(canvas, court, round);
        }
    }
}
