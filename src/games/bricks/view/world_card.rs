//! The card that a world opens with, in the place of the prompt to serve.

use super::{prompt, title::draw_brick};
use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        text::label,
        widgets::Banner,
    },
    games::bricks::{
        court::Court,
        levels::campaign::{self, WORLD_NAMES, WORLDS},
        run::Run,
        skin::{self, Role},
    },
};
use embedded_graphics::geometry::Point;

/// Its middle, in units from the top. It hides as few bricks as it can, and never the paddle.
const DEPTH: Length = Length([92, 118, 128, 124]);
const SAMPLE_PITCH: Length = Length([8, 10, 17, 25]);

pub fn draw(canvas: &mut Canvas, court: &Court, run: &Run) {
    let (platform, number) = (canvas.platform, campaign::world_of(run.level()));
    let world = WORLDS[usize::from(number)];
    let lines = [
        "",
        world.idea,
        world.level(run.level()).tip,
        prompt::words(platform),
    ];
    let fewer = [lines[0], lines[1], lines[3]];
    let first_line = Banner {
        center: court.point(Point::new(112, platform.px(DEPTH))),
        title: &label!("{} {}", number + 1, WORLD_NAMES[usize::from(number)]),
        color: skin::of(canvas).color(Role::World(number)),
        lines: if platform.metrics.class == Class::Tiny {
            &fewer
        } else {
            &lines
        },
    }
    .draw(canvas);
    for (index, kind) in (-1..).zip(world.samples) {
        draw_brick(
            canvas,
            first_line + Point::new(index * platform.px(SAMPLE_PITCH), 0),
            kind,
        );
    }
}
