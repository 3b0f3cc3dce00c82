//! The campaign's map: a row for each world, and on it a tile for each level, with its medals.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        input::{Action, Direction, Intent, Key},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        shapes::{Sprite, sprite},
        text::{Align, label},
        theme::Surface,
        widgets::{Chooser, HintBar, draw_page, header_control, page_body},
    },
    games::bricks::{
        levels::campaign::{self, LEVELS_PER_WORLD, WORLDS},
        medals::{CampaignProgress, Medal, Medals},
        mode::Difficulty,
        skin::{self, Role},
        view::draw_medals,
    },
};
use embedded_graphics::geometry::Point;

const CAPTION_HEIGHT: Length = Length([9, 9, 14, 22]);
/// For the worlds' names, where the tiles can spare it.
const NAMES_WIDTH: Length = Length([32, 32, 52, 76]);
const LEAST_TILE_WIDTH: Length = Length([30, 20, 35, 44]);
const TALLEST_TILE: Length = Length([18, 24, 44, 56]);
const GAP: Length = Length([1, 1, 4, 6]);
const MEDAL_PITCH: Length = Length([6, 6, 9, 11]);
const CHOOSER: [Length; 2] = [Length([0, 46, 76, 116]), Length([0, 11, 22, 28])];
const RADIUS: Length = Length([1, 2, 3, 4]);

#[rustfmt::skip]
const PADLOCK: Sprite = sprite![
    ".000.",
    ".0.0.",
    "00000",
    "00.00",
    "00000",
];

#[derive(Clone, Copy)]
pub struct Map {
    cursor: u8,
    /// Whether the difficulty can be changed here.
    has_chooser: bool,
    is_on_chooser: bool,
}

pub enum Outcome {
    /// The level that the cursor is on.
    Play,
    /// Steps the difficulty.
    Step(i32),
}

impl Map {
    pub const fn new(has_chooser: bool) -> Self {
        Map {
            cursor: 0,
            has_chooser,
            is_on_chooser: false,
        }
    }

    pub const fn level(self) -> u32 {
        self.cursor as u32
    }

    /// The cursor keeps to the levels that are open.
    pub fn point_at(&mut self, level: u32, progress: &CampaignProgress) {
        (self.cursor, self.is_on_chooser) = (level.min(progress.last_open()) as u8, false);
    }

    pub fn act(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<Outcome> {
        let chooser = Layout::new(platform).chooser;
        let is_in_top_row = self.level() < LEVELS_PER_WORLD;
        match (action.intent(), action.pointer()) {
            _ if !self.has_chooser => return self.act_on_tiles(action, progress, platform),
            (_, Some(at)) if chooser.contains(at) => {
                self.is_on_chooser = true;
                return action
                    .is_click()
                    .then(|| Outcome::Step(Chooser::step_at(chooser, at)));
            }
            _ if matches!(action.key(), Some(Key::Tab | Key::BackTab)) => {
                self.is_on_chooser ^= true
            }
            (Some(Intent::Go(Direction::Up)), _) if is_in_top_row => self.is_on_chooser = true,
            (Some(intent), _) if self.is_on_chooser => match intent {
                Intent::Go(way) if way.is_horizontal() => {
                    return (!action.is_repeat()).then_some(Outcome::Step(way.sign()));
                }
                Intent::Go(Direction::Up) => {}
                _ => self.is_on_chooser = false,
            },
            _ => return self.act_on_tiles(action, progress, platform),
        }
        None
    }

    fn act_on_tiles(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<Outcome> {
        let (cursor, last) = (self.level(), progress.last_open());
        let level = match (action.pointer(), action.intent()) {
            (Some(at), _) => {
                let layout = Layout::new(platform);
                (0..=last).find(|&level| layout.cell(level).contains(at))?
            }
            (_, Some(Intent::Go(Direction::Up))) => cursor.checked_sub(LEVELS_PER_WORLD)?,
            (_, Some(Intent::Go(Direction::Down))) => cursor + LEVELS_PER_WORLD,
            (_, Some(Intent::Go(way))) => cursor.saturating_add_signed(way.sign()),
            (_, intent) => return (intent == Some(Intent::Confirm)).then_some(Outcome::Play),
        };
        self.point_at(level, progress);
        action.is_click().then_some(Outcome::Play)
    }

    /// `goes_on` if choosing the level under the cursor would continue the unfinished game.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        progress: &CampaignProgress,
        difficulty: Difficulty,
        goes_on: bool,
    ) {
        let (platform, layout) = (canvas.platform, Layout::new(canvas.platform));
        let Platform { theme, metrics, .. } = platform;
        if layout.has_header {
            let header = draw_page(canvas, "Campaign");
            if canvas.wants(header) {
                let earned = (0..=campaign::LAST).flat_map(|level| {
                    Medal::ALL
                        .into_iter()
                        .filter(move |&medal| progress.medals(level).has(medal))
                });
                let count = label!(
                    "{}/{}",
                    earned.count(),
                    Medal::ALL.len() * (campaign::LAST as usize + 1)
                );
                let taken = if self.has_chooser {
                    layout.chooser.width + platform.px(GAP) + 2
                } else {
                    0
                };
                let line = header.left_columns(header.width - taken);
                if metrics.small.width(&count) <= line.width {
                    canvas.text_in(&count, line, Align::Right, metrics.small.pen(theme.muted));
                }
            }
        } else {
            canvas.clear(theme.background);
        }
        let last_open = progress.last_open();
        for (world, first) in (0..).zip((0..campaign::LAST).step_by(LEVELS_PER_WORLD as usize)) {
            let row = Rect {
                x: layout.caption.x,
                width: layout.caption.width,
                ..layout.cell(first)
            };
            if !canvas.wants(row) {
                continue;
            }
            let names = row.left_columns(layout.first.x - row.x);
            if names.width >= platform.px(NAMES_WIDTH) {
                let ink = if first <= last_open {
                    theme.text
                } else {
                    theme.muted
                };
                canvas.text_in(
                    WORLDS[world].name,
                    names,
                    Align::Left,
                    metrics.small.pen(ink),
                );
            }
            for level in first..first + LEVELS_PER_WORLD {
                canvas.figure(&Tile {
                    cell: layout.cell(level),
                    level,
                    medals: (level <= last_open).then(|| progress.medals(level)),
                    is_chosen: level == self.level() && !self.is_on_chooser,
                });
            }
        }
        // On a tiny screen the chooser takes the caption's place.
        if self.has_chooser && (layout.has_header || self.is_on_chooser) {
            canvas.figure(&Chooser {
                area: layout.chooser,
                text: difficulty.title(),
                focused: self.is_on_chooser,
            });
        }
        if canvas.wants(layout.caption) && (layout.has_header || !self.is_on_chooser) {
            self.draw_caption(canvas, layout.caption, progress, difficulty, goes_on);
        }
    }

    fn draw_caption(
        self,
        canvas: &mut Canvas,
        line: Rect,
        progress: &CampaignProgress,
        difficulty: Difficulty,
        goes_on: bool,
    ) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (design, best) = (
            campaign::design(self.cursor.into()),
            progress.best(self.cursor.into()),
        );
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        canvas.text_in(design.name, line, Align::Left, font.pen(theme.accent));
        let (par, room) = (
            label!("Par {} s", design.par(difficulty)),
            line.width - font.width(design.name) - font.capitals,
        );
        if goes_on {
            return canvas.text_in(
                "Continue",
                line,
                Align::Right,
                metrics.small.pen(theme.good),
            );
        }
        let more = match best {
            _ if self.has_chooser && metrics.class == Class::Tiny => {
                label!("{}, par {}", difficulty.title(), design.par(difficulty))
            }
            0 => par.clone(),
            _ => label!("{par}   Best {best}"),
        };
        let facts = metrics.small.first_fitting(&[&more, &par], room);
        canvas.text_in(facts, line, Align::Right, metrics.small.pen(theme.muted));
    }
}

struct Layout {
    /// The first level's.
    first: Rect,
    /// For the chosen level's name, par and best.
    caption: Rect,
    /// For the difficulty.
    chooser: Rect,
    has_header: bool,
}

impl Layout {
    fn new(platform: &Platform) -> Self {
        let has_header = platform.metrics.class > Class::Tiny;
        let page = if has_header {
            page_body(platform, HintBar::height(platform))
        } else {
            platform.screen.inset(1, 0)
        };
        let (columns, rows) = (LEVELS_PER_WORLD as i32, WORLDS.len() as i32);
        let beside_names = page.width - platform.px(NAMES_WIDTH);
        let width = if beside_names >= columns * platform.px(LEAST_TILE_WIDTH) {
            beside_names
        } else {
            page.width
        } / columns;
        let height =
            ((page.height - platform.px(CAPTION_HEIGHT)) / rows).min(platform.px(TALLEST_TILE));
        let top = page.y + (page.height - platform.px(CAPTION_HEIGHT) - rows * height) / 2;
        let caption = Rect {
            y: top + rows * height,
            height: platform.px(CAPTION_HEIGHT),
            ..page
        };
        Layout {
            first: Rect::new(page.right() - columns * width, top, width, height),
            caption,
            chooser: if has_header {
                header_control(platform, CHOOSER)
            } else {
                caption
            },
            has_header,
        }
    }

    const fn cell(&self, level: u32) -> Rect {
        let (column, row) = (
            (level % LEVELS_PER_WORLD) as i32,
            (level / LEVELS_PER_WORLD) as i32,
        );
        self.first
            .moved(column * self.first.width, row * self.first.height)
    }
}

#[derive(Hash)]
struct Tile {
    cell: Rect,
    level: u32,
    /// `None` while it is locked.
    medals: Option<Medals>,
    is_chosen: bool,
}

impl Figure for Tile {
    fn bounds(&self) -> Rect {
        self.cell
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (gap, radius) = (metrics.px(GAP), metrics.px(RADIUS) as usize);
        let area = self.cell.above(gap).split_left(gap).1;
        let color = skin::of(canvas).color(Role::World(campaign::world_of(self.level)));
        let Some(medals) = self.medals else {
            canvas.surface(area, radius, Surface::Quiet);
            return canvas.sprite_scaled(
                PADLOCK,
                area.center(),
                1 + i32::from(!metrics.is_compact()),
                &[color],
            );
        };
        canvas.control(self.cell);
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        let is_flat = area.height < 2 * font.capitals + 5;
        let (head, foot) = if is_flat {
            area.split_left(font.width("00") + 4)
        } else {
            area.split_top((area.height + 1) / 2)
        };
        canvas.outlined(
            area,
            radius,
            theme.background,
            if self.is_chosen { theme.accent } else { color },
        );
        let ink = match self.is_chosen {
            true => canvas.surface(head, radius, Surface::Chosen),
            false if campaign::has_a_boss(self.level) => theme.bad,
            false => theme.text,
        };
        canvas.text_in(
            &label!("{}", self.level),
            head,
            Align::Center,
            font.pen(ink),
        );
        if foot.width > 3 * metrics.px(MEDAL_PITCH) {
            return draw_medals(
                canvas,
                foot.above(1 - i32::from(is_flat)).center(),
                metrics.px(MEDAL_PITCH),
                medals,
            );
        }
        // With no room for their pictures, they are pips in the same order.
        for (index, medal) in (-1..)
            .zip(Medal::ALL)
            .filter(|&(_, medal)| medals.has(medal))
        {
            let step = if is_flat {
                Point::new(0, 3 * index)
            } else {
                Point::new(4 * index, 0)
            };
            canvas.fill(
                Rect::around(foot.center() + step, 3, 2),
                skin::of(canvas).color(Role::Medal(medal)),
            );
        }
    }
}
