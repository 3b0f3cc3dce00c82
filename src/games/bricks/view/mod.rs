//! How the game looks.

mod backdrop;
mod brick;
mod burst;
mod court;
mod drop;
mod hud;
mod news;
mod scenery;
mod sparks;
mod title;

pub use brick::draw_brick;
pub use drop::draw_drop;
pub use sparks::Sparks;
pub use title::{draw_picture, draw_title};

use super::{
    layout::{COURT_ON_SCREEN, ORIGIN, on_screen},
    run::Run,
};
use crate::{engine::canvas::Canvas, games::common::Ranking};

pub fn draw_play(canvas: &mut Canvas, run: &Run, best: u64, ranking: &Ranking, sparks: &Sparks) {
    draw_court(canvas, run, best.max(run.score().into()), sparks);
    if !canvas.is_behind {
        news::draw(canvas, run, ranking);
    }
}

/// With nothing written over it.
pub fn draw_court(canvas: &mut Canvas, run: &Run, best: u64, sparks: &Sparks) {
    backdrop::draw(canvas, run.level());
    court::draw(canvas, run.round());
    sparks.draw(canvas, run.round().paddle.area());
    // Nothing may hide a ball.
    court::draw_balls(canvas, run.round());
    // After the court, to cover whatever has strayed out of it.
    backdrop::draw_walls(canvas, run.level());
    hud::draw(canvas, run, best);
}
