//! The first page.

use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        metrics::Length,
        platform::Platform,
        rect::Rect,
        text::Align,
        theme::Surface,
        widgets::{HintBar, Item, Menu, Rows},
    },
    games::bricks::view::draw_title,
};

use heapless::Vec;

const TITLE_HEIGHT: Length = Length([23, 50, 96, 128]);
/// Between the title and the menu, and under the menu.
const GAPS: [Length; 2] = [Length([1, 1, 7, 8]), Length([0, 0, 14, 12])];
const ROW_WIDTH: Length = Length([60, 72, 128, 190]);
const ROW_HEIGHT: Length = Length([10, 11, 19, 26]);
const ROW_PITCH: Length = Length([10, 12, 22, 29]);

/// Where a long menu leaves no room for more than the name.
const LOWEST_TITLE: Length = Length([23, 30, 54, 76]);
const TIGHTEST_PITCH: Length = Length([10, 11, 17, 23]);

const EDITOR_WIDTH: Length = Length([0, 0, 60, 88]);

const MOST_LINES: usize = 8;

/// Each is labelled with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Choice {
    Continue,
    Start,
    Campaign,
    Endless,
    #[strum(serialize = "Level sets")]
    LevelSets,
    Ranking,
    Help,
    Editor,
    Quit,
}

#[derive(Clone)]
pub struct Home {
    /// From the top, whether or not each is offered now.
    lines: &'static [Choice],
    cursor: Choice,
    /// Its own cursor is stale when Continue comes or goes.
    menu: Menu,
    has_sets: bool,
    has_editor_button: bool,
}

impl Home {
    pub fn new(lines: &'static [Choice], has_sets: bool, has_editor_button: bool) -> Self {
        Home {
            lines,
            cursor: Choice::Start,
            menu: Menu::default(),
            has_sets,
            has_editor_button,
        }
    }

    pub const fn point_at(&mut self, line: Choice) {
        self.cursor = line;
    }

    pub fn act(
        &mut self,
        action: Action,
        can_continue: bool,
        platform: &Platform,
    ) -> Option<Choice> {
        let lines = &self.offered(can_continue, platform);
        let (_, rows) = layout(lines, self.most_lines(), platform);
        if let Some(button) = self
            .has_editor_button
            .then(|| editor_button(&rows, platform))
        {
            let is_on_it = action.pointer().is_some_and(|at| button.contains(at));
            let is_on_a_row = action
                .pointer()
                .is_some_and(|at| self.menu.scroll().item_at(at, &rows).is_some());
            let cursor = match (self.cursor, Menu::step_of(action)) {
                (Choice::Editor, Some(-1)) => Some(Choice::Help),
                (Choice::Editor, Some(_)) => Some(Choice::Quit),
                (Choice::Help, Some(1)) | (Choice::Quit, Some(-1)) => Some(Choice::Editor),
                (cursor, _) => (is_on_it || (cursor == Choice::Editor && !is_on_a_row))
                    .then_some(Choice::Editor),
            };
            if let Some(cursor) = cursor {
                self.cursor = cursor;
                return (action.intent() == Some(Intent::Confirm)
                    || (is_on_it && action.is_click()))
                .then_some(cursor);
            }
        }
        self.menu = self.menu(lines, &rows);
        let pick = self.menu.act(action, &items(lines), &rows, platform);
        self.cursor = lines[self.menu.cursor()];
        pick.map(|_| self.cursor)
    }

    pub fn draw(&self, canvas: &mut Canvas, can_continue: bool) {
        let platform = canvas.platform;
        let lines = &self.offered(can_continue, platform);
        let (title_height, rows) = layout(lines, self.most_lines(), platform);
        let footer = platform
            .screen
            .bottom_rows(HintBar::height_if_room(platform));
        canvas.fill(footer, platform.theme.background);
        draw_title(canvas, platform.screen.above(footer.height), title_height);
        if canvas.is_behind {
            return;
        }
        let mut menu = self.menu(lines, &rows);
        if let Some(button) = self
            .has_editor_button
            .then(|| editor_button(&rows, platform))
        {
            let is_chosen = self.cursor == Choice::Editor;
            let ink = canvas.surface(
                button,
                3,
                if is_chosen {
                    Surface::Chosen
                } else {
                    Surface::Button
                },
            );
            canvas.control(button);
            canvas.text_in(
                "Editor",
                button,
                Align::Center,
                platform.metrics.body.pen(ink),
            );
            if is_chosen {
                menu.point_at(lines.len(), &rows);
            }
        }
        menu.draw(canvas, &items(lines), &rows);
    }

    fn offered(&self, can_continue: bool, platform: &Platform) -> Vec<Choice, MOST_LINES> {
        let is_offered = |line: &Choice| match line {
            Choice::Continue => can_continue,
            Choice::Quit => platform.build.has_launcher,
            Choice::LevelSets => self.has_sets,
            Choice::Campaign => platform.build.extras.campaign,
            _ => true,
        };
        self.lines.iter().copied().filter(is_offered).collect()
    }

    /// How many it keeps room for.
    fn most_lines(&self) -> i32 {
        let lines = self.lines.iter();
        lines
            .filter(|&&line| self.has_sets || line != Choice::LevelSets)
            .count() as i32
    }

    fn menu(&self, lines: &[Choice], rows: &Rows) -> Menu {
        let mut menu = self.menu;
        menu.point_at(
            lines
                .iter()
                .position(|&line| line == self.cursor)
                .unwrap_or(0),
            rows,
        );
        menu
    }
}

/// The title's height, and the rows under it.
fn layout(lines: &[Choice], most: i32, platform: &Platform) -> (i32, Rows) {
    let space = platform.screen.above(HintBar::height_if_room(platform));
    let ([above, below], mut title_height) =
        (GAPS.map(|gap| platform.px(gap)), platform.px(TITLE_HEIGHT));
    let mut pitch = platform.px(ROW_PITCH);
    if title_height + above + most * pitch > space.height {
        title_height = platform.px(LOWEST_TITLE);
        pitch = ((space.height - title_height - above) / most)
            .clamp(platform.control_px(TIGHTEST_PITCH), pitch);
    }
    let needed = title_height + above + most * pitch;
    title_height += (space.height - needed - below).max(0) / 2;
    // Without Continue, the others move halfway into its place.
    let shift = if lines.contains(&Choice::Continue) || needed > space.height {
        0
    } else {
        pitch / 2
    };
    let list = space.below(title_height + above + shift);
    let list = Rect::around(list.center(), platform.px(ROW_WIDTH), list.height);
    let height = if platform.device.has_touch() {
        pitch
    } else {
        platform.px(ROW_HEIGHT).min(pitch)
    };
    (
        title_height,
        Rows::column(list, height, pitch, lines.len(), platform),
    )
}

/// It comes before Quit, and stands beside the rows so that each can be clicked where it always was.
fn editor_button(rows: &Rows, platform: &Platform) -> Rect {
    let last = rows.slot(rows.count - 1);
    let beside = Rect {
        x: last.right(),
        width: platform.screen.right() - last.right(),
        ..last
    };
    let width = platform.px(EDITOR_WIDTH).min(beside.width - 6);
    let center = beside
        .left_columns(beside.width.min(3 * width / 2))
        .center();
    Rect::around(center, width, last.height).moved(0, -rows.step.y / 2)
}

fn items(lines: &[Choice]) -> Vec<Item, MOST_LINES> {
    lines.iter().map(|line| Item::new(line.into())).collect()
}
