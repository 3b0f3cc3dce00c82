//! A menu with a title. It floats over the dimmed screen, or fills a tiny one.

use super::{
    HintBar, Item, Menu, Pick, Rows,
    banner::{draw_plate, plate_bounds},
    draw_page,
    page::page_header,
    page_body,
};
use crate::engine::{
    canvas::Canvas,
    input::Action,
    metrics::{Class, Length},
    platform::Platform,
    rect::Rect,
    text::Align,
};

const NARROWEST: Length = Length([0, 112, 160, 240]);
/// Besides that, for a finger.
const TOUCH_EXTRA_WIDTH: i32 = 40;
const PADDING: Length = Length([0, 4, 10, 14]);
const TITLE_HEIGHT: Length = Length([0, 17, 38, 46]);
const TOUCH_TITLE_HEIGHT: Length = Length([0, 0, 30, 44]);
const TOUCH_FOOT: i32 = 6;
/// The most rows that a rounded corner of the plate leaves uncovered.
const CORNER: i32 = 4;
const NOTE_HEIGHT: Length = Length([12, 13, 20, 28]);
const ROW_HEIGHT: Length = Length([11, 11, 17, 23]);
/// Where there is room. Otherwise the rows close up until they touch, and then scroll.
const ROW_PITCH: Length = Length([11, 12, 18, 25]);
const TOUCH_ROW_PITCH: Length = Length([0, 0, 26, 34]);

pub struct Dialog<'a> {
    pub title: &'a str,
    /// One line under the title.
    pub note: Option<&'a str>,
    pub items: &'a [Item],
}

/// Where a dialog's parts are.
struct Layout {
    /// `None` where it is a page.
    plate: Option<Rect>,
    title: Rect,
    note: Rect,
    rows: Rows,
}

impl Dialog<'_> {
    pub fn act(&self, menu: &mut Menu, action: Action, platform: &Platform) -> Option<Pick> {
        menu.act(action, self.items, &self.layout(platform).rows, platform)
    }

    /// Room for a small picture at the right of its title.
    pub fn beside_the_title(&self, platform: &Platform) -> Rect {
        let layout = self.layout(platform);
        let line = layout.plate.map_or(page_header(platform), |_| layout.title);
        line.right_columns(line.width / 4)
    }

    /// `behind` draws the screen that it lies over.
    pub fn draw(&self, canvas: &mut Canvas, menu: &Menu, behind: &dyn Fn(&mut Canvas)) {
        let (platform, layout) = (canvas.platform, self.layout(canvas.platform));
        let Platform { theme, metrics, .. } = platform;
        match layout.plate {
            Some(area) => {
                canvas.behind(area.inset(0, CORNER), behind);
                // Clears the line where the dialog's own hints go.
                canvas.fill(HintBar::footer_area(platform), theme.background);
                if !canvas.wants(plate_bounds(area)) {
                    return;
                }
                draw_plate(canvas, area, theme.edge);
                let pen = metrics.heading.pen(theme.accent);
                canvas.text_in(self.title, layout.title, Align::Center, pen);
            }
            None => drop(draw_page(canvas, self.title)),
        }
        if let Some(note) = self.note {
            canvas.text_in(
                note,
                layout.note,
                Align::Center,
                metrics.body.pen(theme.muted),
            );
        }
        menu.draw(canvas, self.items, &layout.rows);
    }

    fn layout(&self, platform: &Platform) -> Layout {
        let (metrics, count) = (platform.metrics, self.items.len() as i32);
        let note_height = self.note.map_or(0, |_| metrics.px(NOTE_HEIGHT));
        let row_height = platform.control_px(ROW_HEIGHT);
        if metrics.class == Class::Tiny {
            let (note, list) =
                page_body(platform, HintBar::height(platform)).split_top(note_height);
            let rows = Rows::column(list, row_height, row_height, self.items.len(), platform);
            return Layout {
                plate: None,
                title: Rect::default(),
                note,
                rows,
            };
        }

        let padding = metrics.px(PADDING);
        let (title_height, foot, roomy_pitch, extra_width) = match platform.device.has_touch() {
            true => (
                metrics.px(TOUCH_TITLE_HEIGHT),
                TOUCH_FOOT,
                metrics.px(TOUCH_ROW_PITCH),
                TOUCH_EXTRA_WIDTH,
            ),
            false => (metrics.px(TITLE_HEIGHT), padding, metrics.px(ROW_PITCH), 0),
        };
        let space = platform.screen.above(HintBar::height(platform));
        let heading = title_height + note_height;
        let room = space.height - heading - foot;
        let pitch = (room / count).clamp(row_height, roomy_pitch);
        let list_height = count.min(room / pitch) * pitch;

        let text = metrics
            .heading
            .width(self.title)
            .max(metrics.body.width(self.note.unwrap_or("")));
        let width = text.max(metrics.px(NARROWEST) + extra_width) + 2 * padding;

        let added = self.items.iter().filter(|item| item.is_added).count() as i32;
        let height = heading + list_height + foot;
        let centered = Rect::around(space.center(), width, height - added * pitch);
        let area = Rect { height, ..centered }.kept_within(space);
        let (title, rest) = area.inset(padding, 0).split_top(title_height);
        let list = rest.below(note_height).top_rows(list_height);
        // A finger gets the gaps between the rows too.
        let row_height = if platform.device.has_touch() {
            pitch
        } else {
            row_height
        };
        Layout {
            plate: Some(area),
            title,
            note: rest.top_rows(metrics.body.capitals),
            rows: Rows::column(list, row_height, pitch, self.items.len(), platform),
        }
    }
}
