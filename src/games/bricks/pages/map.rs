//! The campaign's map: a row for each world, and on it a tile for each level, with its medals.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        input::{Action, Direction, Intent},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        shapes::{Sprite, sprite},
        text::{Align, label},
        theme::Surface,
        widgets::{HintBar, draw_page, page_body},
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
const RADIUS: Length = Length([1, 2, 3, 4]);

#[rustfmt::skip]
const PADLOCK: Sprite = sprite![
    ".000.",
    ".0.0.",
    "00000",
    "00.00",
    "00000",
];

#[derive(Clone, Copy, Default)]
pub struct Map {
    cursor: u8,
}

impl Map {
    pub fn at(level: u32, progress: &CampaignProgress) -> Self {
        Map {
            cursor: level.min(progress.last_open()) as u8,
        }
    }

    /// Gives the level that is chosen. The cursor keeps to those that are open.
    pub fn act(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        platform: &Platform,
    ) -> Option<u32> {
        let (cursor, last) = (u32::from(self.cursor), progress.last_open());
        let level = match (action.pointer(), action.intent()) {
            (Some(at), _) => {
                let layout = Layout::new(platform);
                (0..=last).find(|&level| layout.cell(level).contains(at))?
            }
            (_, Some(Intent::Go(Direction::Up))) => cursor.checked_sub(LEVELS_PER_WORLD)?,
            (_, Some(Intent::Go(Direction::Down))) => cursor + LEVELS_PER_WORLD,
            (_, Some(Intent::Go(way))) => cursor.saturating_add_signed(way.sign()),
            (_, intent) => return (intent == Some(Intent::Confirm)).then_some(cursor),
        };
        *self = Map::at(level, progress);
        action.is_click().then_some(level)
    }

    pub fn draw(self, canvas: &mut Canvas, progress: &CampaignProgress, difficulty: Difficulty) {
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
                canvas.text_in(&count, header, Align::Right, metrics.small.pen(theme.muted));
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
                    is_chosen: level == u32::from(self.cursor),
                });
            }
        }
        if canvas.wants(layout.caption) {
            self.draw_caption(canvas, layout.caption, progress, difficulty);
        }
    }

    fn draw_caption(
        self,
        canvas: &mut Canvas,
        line: Rect,
        progress: &CampaignProgress,
        difficulty: Difficulty,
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
        let both = label!("{par}   Best {best}");
        let facts = if best > 0 && metrics.small.width(&both) <= room {
            both
        } else {
            par
        };
        canvas.text_in(&facts, line, Align::Right, metrics.small.pen(theme.muted));
    }
}

struct Layout {
    /// The first level's.
    first: Rect,
    /// For the chosen level's name, par and best.
    caption: Rect,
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
        Layout {
            first: Rect::new(page.right() - columns * width, top, width, height),
            caption: Rect {
                y: top + rows * height,
                height: platform.px(CAPTION_HEIGHT),
                ..page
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
