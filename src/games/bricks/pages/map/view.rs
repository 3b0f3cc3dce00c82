//! The map's picture.

use super::{
    layout::{Focus, Layout, NAMES_WIDTH},
    stop::{Stop, Stretch, sign_in},
};
use crate::{
    engine::{
        canvas::Canvas,
        metrics::Class,
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        theme::Surface,
        widgets::{Chooser, draw_page},
    },
    game::InForce,
    games::bricks::{
        edition::Rules,
        levels::campaign::{self, LEVELS_PER_WORLD, WORLD_NAMES, WORLDS},
        medals::{ALL_MEDALS, CampaignProgress, Medal},
        mode::Difficulty,
        skin::{self, Role, Scene},
        view::draw_medal,
    },
};

pub struct Picture<'a> {
    pub level: u32,
    pub focus: Focus,
    pub progress: &'a CampaignProgress,
    pub rules: InForce<Rules>,
    pub difficulty: Difficulty,
    pub goes_on: bool,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let layout = Layout::new(canvas.platform, self.rules);
        match layout.has_header {
            true => drop(draw_page(canvas, "Campaign")),
            false => canvas.clear(canvas.platform.theme.background),
        }
        // Layer by layer, since the path crosses from one world into the next.
        let worlds = canvas.wanted_rows(
            layout.band(0).y,
            layout.band(0).height,
            WORLD_NAMES.len() as i32,
        );
        let levels = worlds.start as u32 * LEVELS_PER_WORLD..worlds.end as u32 * LEVELS_PER_WORLD;
        worlds.for_each(|world| self.draw_world(canvas, &layout, world as u8));
        if !levels.is_empty() && !canvas.is_behind {
            let (first, platform) = (levels.start.max(1), canvas.platform);
            let sign = |level| sign_in(layout.cell(level), level, platform);
            let mut from = sign(first - 1);
            for level in first..=levels.end.min(campaign::LAST) {
                let to = sign(level);
                self.draw_stretch_to(canvas, &layout, level, [from, to]);
                from = to;
            }
            for level in levels {
                canvas.figure(&Stop {
                    cell: layout.cell(level),
                    level,
                    medals: (level <= self.progress.last_open())
                        .then(|| self.progress.medals(level)),
                    is_chosen: level == self.level && self.focus == Focus::Path,
                });
            }
        }
        self.draw_controls(canvas, &layout);
        if canvas.wants(layout.caption) && (layout.has_header || self.focus == Focus::Path) {
            self.draw_caption(canvas, layout.caption);
        }
    }

    fn draw_world(&self, canvas: &mut Canvas, layout: &Layout, world: u8) {
        let (Platform { theme, metrics, .. }, band) = (canvas.platform, layout.band(world));
        let is_open = world <= campaign::world_of(self.progress.last_open());
        skin::of(canvas).panorama(canvas, band, Scene::of_world(world), is_open);
        if layout.names_width() >= metrics.px(NAMES_WIDTH) {
            let line = band
                .left_columns(layout.names_width())
                .inset(2, 0)
                .top_rows(metrics.small.capitals + 6);
            let ink = if is_open { theme.text } else { theme.muted };
            canvas.text_in(
                WORLD_NAMES[usize::from(world)],
                line,
                Align::Left,
                metrics.small.pen(ink),
            );
        }
    }

    /// Between the signs of the level before it and of `level`.
    fn draw_stretch_to(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        level: u32,
        [from, to]: [Rect; 2],
    ) {
        let color = match level <= self.progress.last_open() {
            true => canvas.platform.theme.accent,
            false => skin::of(canvas).color(Role::World(campaign::world_of(level))),
        };
        let mut ends = [from.center(), to.center()];
        if level.is_multiple_of(LEVELS_PER_WORLD) {
            if !self.rules.path_winds {
                return;
            }
            // It goes round the medals under the sign.
            let side = if campaign::world_of(level) % 2 == 1 {
                1
            } else {
                -1
            };
            ends.iter_mut()
                .for_each(|end| end.x += side * (layout.cell(level).width / 2 - 2));
            for (end, sign) in ends.into_iter().zip([from, to]) {
                canvas.figure(&Stretch([sign.center(), end], color));
            }
        }
        canvas.figure(&Stretch(ends, color));
    }

    fn draw_controls(&self, canvas: &mut Canvas, layout: &Layout) {
        let is_shown =
            |focus| layout.stops().contains(&focus) && (layout.has_header || self.focus == focus);
        let is_shared = layout.prizes == layout.chooser;
        if is_shown(Focus::Difficulty) && !(is_shared && self.focus == Focus::Prizes) {
            canvas.figure(&Chooser {
                area: layout.chooser,
                text: self.difficulty.title(),
                focused: self.focus == Focus::Difficulty,
            });
        }
        if is_shown(Focus::Prizes)
            && (!is_shared || self.focus == Focus::Prizes)
            && canvas.wants(layout.prizes)
        {
            self.draw_prizes(canvas, layout.prizes);
        }
    }

    /// A button with the count of medals.
    fn draw_prizes(&self, canvas: &mut Canvas, area: Rect) {
        let (font, count) = (canvas.platform.metrics.small, self.progress.count());
        let is_focused = self.focus == Focus::Prizes;
        let ink = canvas.surface(
            area,
            (area.height as usize / 6).min(4),
            if is_focused {
                Surface::Chosen
            } else {
                Surface::Button
            },
        );
        canvas.control(area);
        let (full, short) = (
            label!("Prizes: {count}/{ALL_MEDALS}"),
            label!("{count}/{ALL_MEDALS}"),
        );
        if is_focused {
            let words = font.first_fitting(&[&full, "Prizes", &short], area.width - 1);
            return canvas.text_in(words, area, Align::Center, font.pen(ink));
        }
        let (picture, rest) = area.inset(2, 0).split_left(area.width * 2 / 5);
        draw_medal(canvas, picture.center(), Medal::Cleared, true);
        canvas.text_in(&label!("{count}"), rest, Align::Center, font.pen(ink));
    }

    fn draw_caption(&self, canvas: &mut Canvas, line: Rect) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (design, best) = (
            campaign::design(&WORLDS, self.level),
            self.progress.best(self.level),
        );
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        canvas.text_in(design.name, line, Align::Left, font.pen(theme.accent));
        if self.goes_on {
            return canvas.text_in(
                "Continue",
                line,
                Align::Right,
                metrics.small.pen(theme.good),
            );
        }
        let seconds = self.rules.par_for(design, self.difficulty);
        let par = label!("Par {seconds} s");
        let more = match best {
            _ if self.rules.modes_have_pages && metrics.class == Class::Tiny => {
                label!("{}, par {seconds}", self.difficulty.title())
            }
            0 => par.clone(),
            _ => label!("{par}   Best {best}"),
        };
        let room = line.width - font.width(design.name) - font.capitals;
        let facts = metrics.small.first_fitting(&[&more, &par], room);
        canvas.text_in(facts, line, Align::Right, metrics.small.pen(theme.muted));
    }
}
