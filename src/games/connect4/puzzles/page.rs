//! The page that shows every puzzle, and which are solved.

use super::{COUNT, Puzzle};
use crate::engine::{
    canvas::{Canvas, Figure},
    input::{Action, Intent, Key},
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    shapes::{Sprite, sprite},
    text::{Align, label},
    theme::Surface,
    widgets::{Hint, HintBar, Pad, draw_page, page_body, wrapped},
};
use crate::games::connect4::progress::Progress;

const COLUMNS: i32 = 10;
const ROWS: i32 = COUNT as i32 / COLUMNS;
const GAP: Length = Length([0, 1, 2, 4]);
const RADIUS: Length = Length([1, 1, 3, 4]);
const TICK_SCALE: Length = Length([1, 1, 1, 2]);
#[rustfmt::skip]
const TICK: Sprite = sprite![
    ".....00",
    "....00.",
    "00.00..",
    ".000...",
    "..0....",
];
/// In its place, where a hint was needed.
#[rustfmt::skip]
const STAR: Sprite = sprite![
    "..0..",
    "0.0.0",
    ".000.",
    "0.0.0",
    "..0..",
];
const HINTS: &[Hint] = &[
    Hint::SELECT,
    Hint::new("Enter", Pad::A, "Play").clicking(Key::Enter),
    Hint::BACK,
];

pub struct PuzzlePage {
    cursor: Puzzle,
}

pub enum Outcome {
    Play(Puzzle),
    Back,
}

impl PuzzlePage {
    pub const fn new(cursor: Puzzle) -> Self {
        PuzzlePage { cursor }
    }

    pub fn act(&mut self, action: Action, platform: &Platform) -> Option<Outcome> {
        if let Some(at) = action.pointer() {
            let grid = Grid::new(platform);
            self.cursor = Puzzle::all().find(|&puzzle| grid.cell(puzzle).contains(at))?;
        }
        let step = match (action.intent(), action.tab_step()) {
            _ if action.is_menu() => return Some(Outcome::Back),
            (Some(Intent::Back), _) => return Some(Outcome::Back),
            (Some(Intent::Confirm), _) => return Some(Outcome::Play(self.cursor)),
            (Some(Intent::Go(way)), _) if way.is_horizontal() => way.sign(),
            (Some(Intent::Go(way)), _) => way.sign() * COLUMNS,
            (_, Some(step)) => step,
            _ => return action.is_click().then_some(Outcome::Play(self.cursor)),
        };
        self.cursor.index = wrapped(self.cursor.index.into(), step, COUNT) as u8;
        None
    }

    pub const fn hints(platform: &Platform) -> HintBar {
        HintBar::footer(platform, HINTS)
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        let (Platform { theme, metrics, .. }, grid) = (canvas.platform, Grid::new(canvas.platform));
        let header = draw_page(canvas, "Puzzles");
        if canvas.wants(header) {
            let (number, depth, count) = (
                self.cursor.number(),
                self.cursor.depth(),
                progress.solved.count(),
            );
            let helped = label!("No. {number}: win in {depth}. Helped");
            let texts = [
                &label!("{count} solved. No. {number}: win in {depth}") as &str,
                &label!("{count} solved. Win in {depth}"),
                &label!("No. {number}: win in {depth}"),
            ];
            let text = match progress.needed_help_with(self.cursor) {
                true => metrics
                    .small
                    .first_fitting(&[&helped, "Solved with a hint", "Helped"], header.width),
                false => metrics.small.first_fitting(&texts, header.width),
            };
            canvas.text_in(text, header, Align::Right, metrics.small.pen(theme.text));
        }
        let rows = canvas.wanted_rows(grid.first.y, grid.first.height, ROWS);
        for index in rows.start * COLUMNS..rows.end * COLUMNS {
            let puzzle = Puzzle { index: index as u8 };
            canvas.figure(&Cell {
                area: grid.cell(puzzle),
                puzzle,
                is_solved: progress.solved.has(puzzle),
                was_helped: progress.needed_help_with(puzzle),
                is_chosen: puzzle == self.cursor,
            });
        }
    }
}

struct Grid {
    first: Rect,
}

impl Grid {
    fn new(platform: &Platform) -> Self {
        let body = page_body(platform, HintBar::height(platform));
        let width = body.width / COLUMNS;
        let height = (body.height / ROWS).min(width * 3 / 2);
        let all = Rect::around(body.center(), width * COLUMNS, height * ROWS);
        Grid {
            first: Rect {
                width,
                height,
                ..all
            },
        }
    }

    fn cell(&self, puzzle: Puzzle) -> Rect {
        let (index, Rect { width, height, .. }) = (i32::from(puzzle.index), self.first);
        self.first
            .moved(index % COLUMNS * width, index / COLUMNS * height)
    }
}

#[derive(Hash)]
struct Cell {
    area: Rect,
    puzzle: Puzzle,
    is_solved: bool,
    was_helped: bool,
    is_chosen: bool,
}

impl Figure for Cell {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let gap = metrics.px(GAP);
        let face = Rect::around(
            self.area.center(),
            self.area.width - gap,
            self.area.height - gap,
        );
        let surface = match metrics.class {
            _ if self.is_chosen => Surface::Chosen,
            _ if self.is_solved || metrics.is_compact() => Surface::Quiet,
            _ => Surface::Button,
        };
        let ink = canvas.surface(face, metrics.px(RADIUS) as usize, surface);
        canvas.control(self.area);
        let ink = match self.is_solved && !self.is_chosen {
            true if self.was_helped => theme.muted,
            true => theme.good,
            false => ink,
        };
        let (number, mut room) = (label!("{}", self.puzzle.number()), face);
        if self.is_solved {
            // Where there is no room for both, the tick takes the number's place.
            room.height = if metrics.class > Class::Small {
                face.height * 5 / 8
            } else {
                0
            };
            let center = face.below(room.height * 7 / 8).center();
            let mark = if self.was_helped { STAR } else { TICK };
            canvas.sprite_scaled(mark, center, metrics.px(TICK_SCALE), &[ink]);
        }
        if !room.is_empty() {
            let font = if face.height < metrics.body.capitals + 3 {
                metrics.small
            } else {
                metrics.font_for("60", face.width - 2)
            };
            canvas.text_in(&number, room, Align::Center, font.pen(ink));
        }
    }
}
