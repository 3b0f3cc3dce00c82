//! One of the figures that stay in view, and the gauge of an effect.

use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::Color,
        metrics::Length,
        platform::Platform,
        rect::Rect,
        shapes::{Sprite, sprite},
        text::Align,
    },
    games::bricks::{
        levels::campaign,
        rules::{Drop, Power},
        skin::{self, Role, draw_drop, icon},
        texts::drop_name,
    },
};
use embedded_graphics::geometry::Point;

pub const RADIUS: Length = Length([1, 2, 3, 4]);
const PADDING: [Length; 2] = [Length([0, 1, 2, 3]), Length([0, 2, 3, 4])];
const CAPTION_GAP: Length = Length([1, 1, 2, 3]);
const HEART_SCALE: Length = Length([1, 1, 1, 2]);
const HEART_GAP: Length = Length([2, 2, 3, 3]);

const HI: Sprite = sprite!["0.0.0", "0.0.0", "000.0", "0.0.0", "0.0.0"];
const FLAG: Sprite = sprite!["0000.", "00000", "0000.", "0....", "0...."];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum StatKind {
    Score,
    Best,
    Level,
    Time,
    Lives,
    Rows,
    /// A level of the campaign, as 2-3.
    Stop,
    /// The bricks that are left.
    Left,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum StatStyle {
    /// Centred under its caption, on a panel.
    Boxed,
    /// Flush left under its caption.
    Bare,
    /// On one line, after a picture in the caption's place.
    Line,
}

#[derive(Hash)]
pub struct Stat {
    pub area: Rect,
    pub kind: StatKind,
    pub style: StatStyle,
    pub value: u64,
    pub color: Color,
}

impl Stat {
    /// Its panel and its caption are no part of the figure, so that a new value leaves them as they are.
    pub fn show(mut self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        if !canvas.wants(self.area) {
            return;
        }
        let (mut inner, mut align) = (self.area, Align::Left);
        if self.style == StatStyle::Boxed {
            canvas.panel(self.area, RADIUS);
            (inner, align) = (
                inner.inset(metrics.px(PADDING[0]), metrics.px(PADDING[1])),
                Align::Center,
            );
        }
        if self.style != StatStyle::Line {
            let caption = [
                "Score", "Best", "Level", "Time", "Lives", "Rows", "Level", "Left",
            ][self.kind as usize];
            let above = inner.top_rows(metrics.small.capitals);
            canvas.text_in(caption, above, align, metrics.small.pen(theme.muted));
            self.area = self.area.below(above.bottom() - self.area.y);
        }
        canvas.figure(&self);
    }

    fn draw_line(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let picture = match self.kind {
            StatKind::Score => None,
            StatKind::Best => Some((HI, theme.muted)),
            StatKind::Level | StatKind::Rows | StatKind::Stop | StatKind::Left => {
                Some((FLAG, theme.muted))
            }
            StatKind::Time => Some((icon::icon(Drop::Time, metrics), theme.muted)),
            StatKind::Lives => Some((icon::icon(Drop::Life, metrics), theme.bad)),
        };
        let mut line = self.area;
        if let Some((sprite, color)) = picture {
            canvas.sprite(sprite, line.left_columns(sprite.width()).center(), &[color]);
            line = line.split_left(sprite.width() + 1).1;
        }
        self.draw_value(canvas, line, Align::Right);
    }

    fn draw_value(&self, canvas: &mut Canvas, line: Rect, align: Align) {
        let metrics = canvas.platform.metrics;
        let fonts = metrics.numerals_within(line.height);
        if self.kind != StatKind::Stop {
            return canvas.number_in(self.value, line, align, fonts, self.color);
        }
        let title = campaign::title_of(self.value as u32);
        let font = fonts
            .iter()
            .find(|font| font.has_all(&title) && font.width(&title) <= line.width);
        canvas.text_in(
            &title,
            line,
            align,
            font.unwrap_or(&metrics.small).pen(self.color),
        );
    }

    /// A heart for each, where they fit. Otherwise one heart, and it gives the place for the number.
    fn draw_hearts(&self, canvas: &mut Canvas, line: Rect, align: Align) -> Option<Rect> {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (heart, gap) = (icon::icon(Drop::Life, metrics), metrics.px(HEART_GAP));
        let scale = metrics.px(HEART_SCALE);
        let (lives, pitch) = (self.value as i32, scale * heart.width() + gap);
        let is_counted = align == Align::Center && lives > 0 && lives * pitch <= line.width;
        let (count, width) = if is_counted {
            (lives, lives * pitch - gap)
        } else {
            (1, 2 * pitch)
        };
        let left = align.left_edge(align.anchor(line), width);
        for index in 0..count {
            let center = Point::new(
                left + scale * heart.width() / 2 + index * pitch,
                line.center().y + heart.height() / 6,
            );
            canvas.sprite_scaled(heart, center, scale, &[theme.bad]);
        }
        (!is_counted).then(|| line.split_left(left + pitch - line.x).1)
    }
}

impl Figure for Stat {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let metrics = canvas.platform.metrics;
        let (line, align) = match self.style {
            StatStyle::Line => return self.draw_line(canvas),
            StatStyle::Bare => (self.area, Align::Left),
            StatStyle::Boxed => {
                let line = self.area.inset(metrics.px(PADDING[0]), 0);
                (line.above(metrics.px(PADDING[1])), Align::Center)
            }
        };
        let line = line.below(metrics.px(CAPTION_GAP));
        let number = match self.kind {
            StatKind::Lives => self
                .draw_hearts(canvas, line, align)
                .map(|rest| (rest, Align::Left)),
            _ => Some((line, align)),
        };
        if let Some((line, align)) = number {
            self.draw_value(canvas, line, align);
        }
    }
}

/// An effect, with a bar for what is left of it.
#[derive(Hash)]
pub struct Gauge {
    area: Rect,
    drop: Drop,
    style: GaugeStyle,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum GaugeStyle {
    /// The drop, and the bar under its name.
    Named,
    /// The drop, and an upright bar.
    Upright,
    /// Only the drop's picture, over the bar.
    Bare,
}

impl Gauge {
    /// The width of a drop, with the gap after it.
    const DROP_WIDTH: i32 = 17;

    /// The bar is no part of the figure, so that a board does not redraw the drop and its name as it shrinks.
    pub fn show(canvas: &mut Canvas, area: Rect, power: Power, style: GaugeStyle) {
        if !canvas.wants(area) {
            return;
        }
        let rest = area.split_left(Gauge::DROP_WIDTH).1;
        let length = |whole: i32| (power.share_left() * whole).ceil();
        let level = |track: Rect| (track, track.left_columns(length(track.width)));
        let (track, bar) = match style {
            GaugeStyle::Named => level(rest.bottom_rows(2)),
            GaugeStyle::Bare => level(area.bottom_rows(1)),
            GaugeStyle::Upright => {
                let track = rest.inset(0, 1).left_columns(3);
                (track, track.bottom_rows(length(track.height)))
            }
        };
        let (theme, drop) = (canvas.platform.theme, power.drop);
        canvas.fill(track, skin::of(canvas).color(Role::Track));
        canvas.fill(bar, if drop.is_bad() { theme.bad } else { theme.good });
        canvas.figure(&Gauge { area, drop, style });
    }
}

impl Figure for Gauge {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, skin) = (canvas.platform, skin::of(canvas));
        if self.style == GaugeStyle::Bare {
            let (picture, color) = (
                icon::icon(self.drop, metrics),
                skin.color(Role::Drop(self.drop)),
            );
            return canvas.sprite(picture, self.area.above(2).center(), &[color]);
        }
        draw_drop(
            canvas,
            self.area.left_columns(Gauge::DROP_WIDTH - 2).center(),
            self.drop,
        );
        if self.style == GaugeStyle::Named {
            let at = Point::new(self.area.x + Gauge::DROP_WIDTH, self.area.y + 1);
            canvas.text(
                drop_name(self.drop),
                at,
                Align::Left,
                metrics.small.pen(theme.text),
            );
        }
    }
}
