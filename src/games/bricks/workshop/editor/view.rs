//! How the editor looks.

use super::{
    Brush,
    brush::{BRICK_COLUMNS, Slot},
    chips,
    commands::buttons,
    layout::Layout,
    sheet::mirrored,
    stylus::Stylus,
};
use crate::{
    engine::{
        canvas::Canvas,
        color::Color,
        platform::Platform,
        rect::Rect,
        text::{Align, composed},
        widgets::Chooser,
    },
    games::bricks::{levels::Layer, rules::Cell, workshop::OpenLevel},
};

const GAP: i32 = 8;

pub struct View<'a> {
    pub level: &'a OpenLevel,
    pub stylus: &'a Stylus,
    pub layout: &'a Layout,
    /// What takes the place of the brush's name.
    pub news: Option<(&'a str, Color)>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(canvas.platform.theme.background);
        canvas.play_area(self.layout.grid);
        self.draw_header(canvas);
        self.draw_grid(canvas);
        self.draw_palette(canvas);
        self.draw_news(canvas);
        buttons(self.layout, self.stylus.is_mirrored).for_each(|button| canvas.figure(&button));
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, OpenLevel { name, set_name, .. }) =
            (canvas.platform, self.level);
        let (area, line) = (self.layout.turner, self.layout.name);
        canvas.figure(&Chooser {
            area,
            text: &self.level.title(),
            focused: false,
        });
        let name = metrics.body.abridged(&composed(name), line.width);
        canvas.control(line);
        canvas.text_in(&name, line, Align::Left, metrics.body.pen(theme.text));
        let (set_name, room) = (
            composed(set_name),
            line.width - metrics.body.width(&name) - GAP,
        );
        if room >= metrics.small.width(&set_name).min(line.width / 3) {
            canvas.text_in(
                &metrics.small.abridged(&set_name, room),
                line,
                Align::Right,
                metrics.small.pen(theme.muted),
            );
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let (theme, Layout { grid, .. }, stylus) =
            (canvas.platform.theme, self.layout, self.stylus);
        let inner = Rect {
            width: grid.width - 1,
            height: grid.height - 1,
            ..*grid
        };
        canvas.outlined(inner.inset(-2, -2), 2, theme.shadow, theme.edge);
        canvas.control(*grid);
        if stylus.is_mirrored {
            canvas.checker(
                Rect {
                    x: inner.center().x,
                    width: 1,
                    ..inner
                },
                theme.accent,
            );
        }
        let shows_drops = stylus.slot.brush().layer == Layer::Bonus;
        for cell in Cell::all() {
            let area = self.layout.cell(cell);
            if canvas.wants(area) {
                let brush = |layer| Brush {
                    layer,
                    letter: self.level.sheet.get(layer, cell),
                };
                canvas.fill(Rect::around(area.center(), 1, 1), theme.edge);
                chips::draw_brick(canvas, area, brush(Layer::Bricks));
                chips::draw_bonus(canvas, area, brush(Layer::Bonus), shows_drops);
            }
        }
        if stylus.is_mirrored {
            let twin = self.layout.cell(mirrored(stylus.cell)).inset(-1, -1);
            twin.sides()
                .into_iter()
                .for_each(|side| canvas.checker(side, theme.text));
        }
        draw_frame(
            canvas,
            self.layout.cell(stylus.cell).inset(-1, -1),
            !stylus.is_in_palette,
        );
    }

    fn draw_palette(&self, canvas: &mut Canvas) {
        let (layout, stylus) = (self.layout, self.stylus);
        // As a cell does, a slot leaves its last column and row for the joint.
        let face = |slot| {
            let area = layout.slot(slot);
            Rect {
                width: area.width - 1,
                height: area.height - 1,
                ..area
            }
        };
        for slot in Slot::all() {
            canvas.control(layout.slot(slot));
            let (area, height) = (face(slot), layout.pitch.y - 1);
            chips::draw_brush(
                canvas,
                Rect::around(area.center(), area.width, area.height.min(height)),
                slot.brush(),
            );
        }
        let divide = layout.palette.x + BRICK_COLUMNS as i32 * layout.pitch.x - 1;
        canvas.checker(
            Rect {
                x: divide,
                width: 1,
                ..layout.palette
            },
            canvas.platform.theme.edge,
        );
        draw_frame(
            canvas,
            face(stylus.slot).inset(-1, -1),
            stylus.is_in_palette,
        );
    }

    fn draw_news(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let name = self
            .stylus
            .hovered
            .unwrap_or(self.stylus.slot)
            .brush()
            .name();
        let (text, ink) = self
            .news
            .filter(|_| self.stylus.hovered.is_none())
            .unwrap_or((&name, theme.text));
        canvas.text_in(text, self.layout.news, Align::Left, metrics.small.pen(ink));
    }
}

/// It is doubled where it has the focus, so that colour alone does not tell.
fn draw_frame(canvas: &mut Canvas, area: Rect, has_focus: bool) {
    let theme = canvas.platform.theme;
    let rings: &[_] = match has_focus {
        true => &[(1, theme.shadow), (0, theme.accent), (-1, theme.accent)],
        false => &[(0, theme.text)],
    };
    for &(inset, color) in rings {
        area.inset(inset, inset)
            .sides()
            .into_iter()
            .for_each(|side| canvas.fill(side, color));
    }
}
