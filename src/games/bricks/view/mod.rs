//! What the court and the first page show.

mod attacks;
mod beam;
mod boss;
mod burst;
mod curtain;
mod drama;
mod ending;
mod goals;
mod hud;
mod medal;
mod miniature;
mod multiplier;
mod news;
mod pieces;
mod prompt;
mod sky;
mod sparks;
mod stat;
mod thumb_pad;
mod title;
mod world_card;
mod wreck;

pub use curtain::Curtain;
pub use drama::{Cue, Drama};
pub use medal::{draw_medal, draw_medals};
pub use miniature::Miniature;
pub use sky::{Sky, scene_of};
pub use sparks::{Caption, Sparks};
pub use title::{draw_brick, draw_picture, draw_style, draw_title};
pub use wreck::Wreck;

use super::{
    buttons,
    court::Court,
    layout::{Layout, WALL},
    levels::campaign::LEVELS_PER_WORLD,
    mode::Mode,
    prizes::Style,
    records::Records,
    rules::{Boss, Drop, Field, Status},
    run::Run,
    skin,
    visuals::Visuals,
};
use crate::engine::canvas::Canvas;

/// The ways into what only the campaign shows. See `Journey`.
pub struct CampaignView {
    boss: fn(&mut Canvas, &Court, &Boss, &Field, Drama),
    world_card: fn(&mut Canvas, &Court, &Run),
    ending: fn(&mut Canvas, &Run, &Records),
}

impl CampaignView {
    pub const LINKED: Self = CampaignView {
        boss: boss::draw,
        world_card: world_card::draw,
        ending: ending::draw,
    };
}

/// All that the picture of the court depends on.
pub struct View<'a> {
    pub run: &'a Run,
    pub best: u64,
    pub set_name: &'a str,
    pub layout: &'a Layout,
    pub visuals: &'a Visuals,
    pub style: Style,
    pub campaign: Option<&'a CampaignView>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        let (run, is_dying) = (self.run, self.visuals.drama.is_dying());
        if let Some(campaign) = self
            .campaign
            .filter(|_| run.is_at_its_ending() && !is_dying)
        {
            (campaign.ending)(canvas, run, records);
            return self
                .visuals
                .sparks
                .draw_confetti(canvas, canvas.platform.screen);
        }
        self.draw_without_news(canvas);
        if canvas.is_behind || is_dying {
            return;
        }
        let court = &self.layout.court.holding(&run.round().field);
        let opens_a_world = run.mode() == Mode::Campaign
            && run.level().is_multiple_of(LEVELS_PER_WORLD)
            && run.round().status == Status::Ready
            && !run.is_level_begun()
            && !run.is_paused();
        match self.campaign {
            Some(campaign) if opens_a_world => (campaign.world_card)(canvas, court, run),
            _ => news::draw(canvas, court, run, records, self.visuals.has_a_new_prize),
        }
    }

    /// The only news of a level that is under way: that it is paused, or how to serve.
    pub fn draw_prompt(&self, canvas: &mut Canvas) {
        let court = &self.layout.court.holding(&self.run.round().field);
        news::draw_prompt(canvas, court, self.run);
    }

    pub fn draw_without_news(&self, canvas: &mut Canvas) {
        canvas.play_area(self.layout.court.area);
        let court = self.layout.court.holding(&self.run.round().field);
        self.visuals.sky.draw(canvas, court.area, self.run);
        self.draw_play(canvas, &court);
        // After the court, to cover whatever has strayed out of it.
        let wall = canvas.platform.px(WALL);
        let frame = court.area.inset(-wall, -wall).above(wall);
        canvas.fill_around(frame, canvas.platform.theme.background);
        skin::of(canvas).walls(canvas, frame, wall, scene_of(self.run));
        hud::draw(canvas, self.layout, self.run, self.best, self.set_name);
        if let Some(area) = self.layout.thumb_pad(canvas.platform) {
            canvas.figure(&thumb_pad::ThumbPad(area));
        }
    }

    #[inline(never)] // So that its locals are not on the stack while the figures are drawn.
    fn draw_play(&self, canvas: &mut Canvas, court: &Court) {
        let (round, visuals) = (self.run.round(), self.visuals);
        // The paddle, and all that is near it, is in the lowest three eighths.
        let is_low = canvas.wants(court.area.bottom_rows(court.area.height * 3 / 8));
        pieces::draw_bricks(canvas, court, &round.field);
        visuals
            .curtain
            .draw(canvas, court.area, round.powers.has(Drop::Darkness));
        multiplier::draw(canvas, court, round.rewards.multiplier());
        if let Some(button) = buttons::move_on(self.run, court, canvas.platform) {
            canvas.figure(&button);
            // Whatever is in play passes over it.
            canvas.cover(button.area);
        }
        if visuals.beam.is_some() && (self.run.level() == 0 || self.run.is_daily()) {
            prompt::teach_the_beam(canvas, court, self.run);
        }
        if let Some((campaign, boss)) = self.campaign.zip(round.boss.as_ref()) {
            (campaign.boss)(canvas, court, boss, &round.field, visuals.drama);
        }
        pieces::draw_loose_things(canvas, court, round);
        let is_shattered = visuals.wreck.hides_the_paddle(canvas, round);
        if let Some(path) = visuals.beam {
            beam::draw_path(canvas, court, round, path);
        }
        if is_low && !is_shattered {
            if round.has_beam() {
                beam::draw_charge(canvas, court, round);
            }
            pieces::draw_paddle(canvas, court, round, self.style);
        }
        visuals.wreck.draw(canvas, court, round);
        visuals.sparks.draw(canvas, court, round.paddle.area());
        // Nothing may hide a ball.
        if !is_shattered {
            pieces::draw_balls(canvas, court, round, self.style);
        }
    }
}
