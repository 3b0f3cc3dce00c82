//! What the court and the first page show.

mod burst;
mod hud;
mod news;
mod pieces;
mod sparks;
mod stat;
mod title;

pub use sparks::Sparks;
pub use title::{draw_brick, draw_picture, draw_title};

use super::{
    layout::{Layout, WALL},
    run::Run,
    skin,
};
use crate::{engine::canvas::Canvas, games::common::Ranking};

/// All that the picture of the court depends on.
pub struct View<'a> {
    pub run: &'a Run,
    pub best: u64,
    pub layout: &'a Layout,
    pub sparks: &'a Sparks,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, ranking: &Ranking) {
        self.draw_without_news(canvas);
        if !canvas.is_behind {
            news::draw(canvas, &self.layout.court, self.run, ranking);
        }
    }

    pub fn draw_without_news(&self, canvas: &mut Canvas) {
        let (round, skin) = (self.run.round(), skin::of(canvas));
        let court = self.layout.court.holding(&round.field);
        skin.backdrop(canvas, court.area, self.run.level());
        pieces::draw(canvas, &court, round);
        self.sparks.draw(canvas, &court, round.paddle.area());
        // Nothing may hide a ball.
        pieces::draw_balls(canvas, &court, round);

        // After the court, to cover whatever has strayed out of it.
        let wall = canvas.platform.px(WALL);
        let frame = court.area.inset(-wall, -wall).above(wall);
        canvas.fill_around(frame, canvas.platform.theme.background);
        skin.walls(canvas, frame, wall, self.run.level());
        hud::draw(canvas, self.layout, self.run, self.best);
    }
}
