//! Where the map's worlds, levels and controls are.

use crate::{
    engine::{
        input::Direction,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        widgets::{HintBar, header_control, page_body, wrapped},
    },
    game::InForce,
    games::bricks::{
        edition::Rules,
        levels::campaign::{LEVELS_PER_WORLD, WORLD_NAMES},
    },
};
use embedded_graphics::geometry::Point;

const CAPTION_HEIGHT: Length = Length([9, 9, 14, 22]);
/// For the worlds' names, where the levels can spare it.
pub const NAMES_WIDTH: Length = Length([32, 32, 52, 76]);
const LEAST_CELL_WIDTH: Length = Length([30, 20, 35, 44]);
const TALLEST_CELL: Length = Length([18, 24, 44, 56]);
const CHOOSER: [Length; 2] = [Length([0, 46, 76, 116]), Length([0, 11, 22, 28])];
const PRIZES_WIDTH: Length = Length([0, 24, 30, 56]);
/// From the screen's left edge to the end of the title, and a gap.
const TITLE_WIDTH: Length = Length([0, 68, 122, 190]);
const GAP: Length = Length([1, 2, 2, 6]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Path,
    Difficulty,
    Prizes,
}

pub struct Layout {
    /// The first level's.
    first: Rect,
    /// For the chosen level's name, par and best.
    pub caption: Rect,
    /// For the difficulty. On a tiny screen it takes the caption's place while it has the focus.
    pub chooser: Rect,
    /// Where the header has no room for it, it takes the chooser's place while it has the focus.
    pub prizes: Rect,
    pub has_header: bool,
    rules: InForce<Rules>,
}

impl Layout {
    pub fn new(platform: &Platform, rules: InForce<Rules>) -> Self {
        let has_header = platform.metrics.class > Class::Tiny;
        let page = if has_header {
            page_body(platform, HintBar::height(platform))
        } else {
            platform.screen.inset(1, 0)
        };
        let (columns, rows) = (LEVELS_PER_WORLD as i32, WORLD_NAMES.len() as i32);
        let beside_names = page.width - platform.px(NAMES_WIDTH);
        let width = if beside_names >= columns * platform.px(LEAST_CELL_WIDTH) {
            beside_names
        } else {
            page.width
        } / columns;
        let tallest = platform.px(TALLEST_CELL) * (2 + i32::from(platform.is_a_phone())) / 2;
        let height = ((page.height - platform.px(CAPTION_HEIGHT)) / rows).min(tallest);
        let top = page.y + (page.height - platform.px(CAPTION_HEIGHT) - rows * height) / 2;
        let caption = Rect {
            y: top + rows * height,
            height: platform.px(CAPTION_HEIGHT),
            ..page
        };
        let chooser = if has_header {
            header_control(platform, CHOOSER)
        } else {
            caption
        };
        let beside = chooser.left_columns(platform.px(PRIZES_WIDTH));
        let beside = beside.moved(-beside.width - platform.px(GAP), 0);
        Layout {
            first: Rect::new(page.right() - columns * width, top, width, height),
            caption,
            chooser,
            prizes: if has_header && beside.x >= platform.px(TITLE_WIDTH) {
                beside
            } else {
                chooser
            },
            has_header,
            rules,
        }
    }

    /// In the order that Tab goes through them.
    pub fn stops(&self) -> &'static [Focus] {
        match self.rules.modes_have_pages {
            true => &[Focus::Path, Focus::Difficulty, Focus::Prizes],
            false => &[Focus::Path],
        }
    }

    pub fn next(&self, focus: Focus, step: i32) -> Focus {
        self.stops()[wrapped(focus as usize, step, self.stops().len())]
    }

    pub fn control_at(&self, at: Point, focus: Focus) -> Option<Focus> {
        let is_shared = self.prizes == self.chooser;
        let control = match self.prizes.contains(at) && (!is_shared || focus == Focus::Prizes) {
            true => Focus::Prizes,
            false => self.chooser.contains(at).then_some(Focus::Difficulty)?,
        };
        self.stops().contains(&control).then_some(control)
    }

    /// A world's picture.
    pub const fn band(&self, world: u8) -> Rect {
        Rect {
            x: self.caption.x,
            width: self.caption.width,
            ..self.first.moved(0, world as i32 * self.first.height)
        }
    }

    /// Beside the levels, for the worlds' names.
    pub const fn names_width(&self) -> i32 {
        self.first.x - self.caption.x
    }

    pub fn cell(&self, level: u32) -> Rect {
        let place = self.place(level);
        let (column, row) = (
            (place % LEVELS_PER_WORLD) as i32,
            (place / LEVELS_PER_WORLD) as i32,
        );
        self.first
            .moved(column * self.first.width, row * self.first.height)
    }

    /// The level that lies this `way` on the screen. Past a row's end, that is the next along the path, unless the
    /// key is only held: it would go to and fro there.
    pub fn neighbour(&self, level: u32, way: Direction, is_repeat: bool) -> Option<u32> {
        if !way.is_horizontal() {
            let place = self
                .place(level)
                .checked_add_signed(way.sign() * LEVELS_PER_WORLD as i32)?;
            return Some(self.place(place));
        }
        let step = if self.runs_back(level) {
            -way.sign()
        } else {
            way.sign()
        };
        let next = level.saturating_add_signed(step);
        let turns = self.runs_back(next) != self.runs_back(level);
        (!(turns && is_repeat)).then_some(next)
    }

    fn runs_back(&self, level: u32) -> bool {
        self.rules.path_winds && level / LEVELS_PER_WORLD % 2 == 1
    }

    /// From a level to its cell's number, row by row; or the other way.
    fn place(&self, level: u32) -> u32 {
        match self.runs_back(level) {
            true => level + LEVELS_PER_WORLD - 1 - 2 * (level % LEVELS_PER_WORLD),
            false => level,
        }
    }
}
