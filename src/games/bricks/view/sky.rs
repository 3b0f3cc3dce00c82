//! What is behind the court. In Eclipse and in Endless it changes in play.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        rect::Rect,
    },
    games::bricks::{
        levels::campaign,
        mode::Mode,
        run::Run,
        skin::{self, Scene},
    },
};

/// A new scene rises by a band at each tick, since a board could not redraw the court in one frame.
const BANDS: u8 = 13;

pub fn scene_of(run: &Run) -> Scene {
    let round = run.round();
    match run.mode() {
        Mode::Classic => Scene::of_level(run.level()),
        _ => {
            let world = round.world_of_endless();
            Scene::of_world(world.unwrap_or(campaign::world_of(run.level())))
                .at_night(round.field.is_night)
        }
    }
}

/// The scene that is on its way out, and how many bands it still has.
#[derive(Clone, Copy, Default)]
pub struct Sky(Option<(Scene, u8)>);

impl Sky {
    pub fn tick(&mut self, before: Scene, now: Scene) {
        self.0 = match self.0 {
            _ if before != now => Some((before, BANDS)),
            Some((old, bands @ 2..)) => Some((old, bands - 1)),
            _ => None,
        };
    }

    pub const fn is_moving(self) -> bool {
        self.0.is_some()
    }

    pub fn draw(self, canvas: &mut Canvas, court: Rect, run: &Run) {
        let scene = scene_of(run);
        if scene.is_night().is_none() && run.mode() != Mode::Endless {
            return skin::of(canvas).backdrop(canvas, court, scene);
        }
        let height = court.height / i32::from(BANDS) + 1;
        for index in canvas.wanted_rows(court.y, height, BANDS.into()) {
            let old = self.0.filter(|&(_, bands)| index < bands.into());
            canvas.figure(&Band {
                area: court
                    .top_rows(height)
                    .moved(0, index * height)
                    .intersection(court),
                court,
                scene: old.map_or(scene, |old| old.0),
            });
        }
    }
}

#[derive(Hash)]
struct Band {
    area: Rect,
    court: Rect,
    scene: Scene,
}

impl Figure for Band {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        skin::of(canvas).backdrop(canvas, self.court, self.scene);
    }
}
