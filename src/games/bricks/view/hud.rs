//! The figures that stay in view: in a panel beside the court, or squeezed above and below it.

use super::{
    goals,
    stat::{Gauge, GaugeStyle, RADIUS, Stat, StatKind, StatStyle},
};
use crate::{
    engine::{
        canvas::Canvas,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::Align,
        widgets::HintBar,
    },
    games::bricks::{
        layout::{Figures, Layout, WALL},
        mode::Mode,
        rules::Power,
        run::Run,
    },
};

const HURRY_SECONDS: u32 = 15;
/// With less height than this for each, the effects go without their names.
const LEAST_NAMED_PITCH: i32 = 13;

const SCORE_HEIGHT: Length = Length([9, 19, 35, 48]);
const STAT_HEIGHT: Length = Length([5, 17, 24, 34]);
const GAP: Length = Length([2, 1, 2, 3]);
/// In a panel that is at least this wide, the level and the time stand side by side.
const PAIR_WIDTH: i32 = 56;
/// In a header: where each figure starts and how wide it is, in 224ths.
const HEADER_COLUMNS: [[i32; 2]; 5] = [[0, 56], [60, 56], [122, 32], [158, 30], [194, 30]];
const NARROW_HEADER_COLUMNS: [[i32; 2]; 5] = [[2, 52], [58, 52], [114, 36], [154, 33], [190, 34]];

const NAMED_GAUGE_PITCH: Length = Length([0, 0, 15, 19]);
/// Of the one hint that shares the last line with the effects.
const HINT_WIDTH: Length = Length([0, 40, 56, 84]);
const UPRIGHT_GAUGE_PITCH: i32 = 24;
const BARE_GAUGE_PITCH: i32 = 9;

pub fn draw(canvas: &mut Canvas, layout: &Layout, run: &Run, best: u64, set_name: &str) {
    let (Figures::Panel(whole) | Figures::Header(whole)) = layout.figures;
    if canvas.wants(whole) {
        draw_figures(canvas, layout, run, best, set_name);
    }
    let (platform, court) = (canvas.platform, layout.court.area);

    match layout.figures {
        Figures::Panel(_) => draw_level_name(canvas, court, run.level_name()),
        Figures::Header(_) => {
            let line = platform.screen.bottom_rows(HintBar::line_height(platform));
            if canvas.wants(line) {
                let hint = if platform.device.has_touch() {
                    0
                } else {
                    platform.px(HINT_WIDTH)
                };
                let area = line
                    .left_columns(line.width - hint)
                    .split_left(court.x.min(4))
                    .1;
                let (area, for_goals) =
                    area.split_left(area.width - goals::brief_width(run, platform));
                draw_effects(canvas, area, run.round().powers.active());
                goals::draw_in_brief(canvas, for_goals, run);
            }
        }
    }
}

fn draw_figures(canvas: &mut Canvas, layout: &Layout, run: &Run, best: u64, set_name: &str) {
    let (platform, round) = (canvas.platform, run.round());
    // Endless counts rows instead of levels, and its time counts up.
    let (theme, is_hurried) = (platform.theme, round.seconds_left() <= HURRY_SECONDS);
    let (place, time) = match round.feed {
        Some(feed) => (
            (StatKind::Rows, feed.rows().into(), theme.text),
            round.seconds_played(),
        ),
        None if run.is_daily() => (
            (StatKind::Left, round.field.breakable().into(), theme.text),
            round.seconds_left(),
        ),
        None => (
            (
                if run.mode() == Mode::Campaign {
                    StatKind::Stop
                } else {
                    StatKind::Level
                },
                run.level().into(),
                theme.text,
            ),
            round.seconds_left(),
        ),
    };
    let values = [
        (StatKind::Score, run.score().into(), theme.accent),
        (StatKind::Best, best, theme.text),
        place,
        (
            StatKind::Time,
            time.into(),
            if is_hurried { theme.bad } else { theme.text },
        ),
        (StatKind::Lives, round.lives.into(), theme.text),
    ];
    let (areas, style) = match layout.figures {
        Figures::Panel(panel) => in_panel(panel, platform),
        Figures::Header(header) => (in_header(header), StatStyle::Bare),
    };
    if let Figures::Panel(panel) = layout.figures {
        let effects =
            panel.below(areas[StatKind::Lives as usize].bottom() + platform.px(GAP) - panel.y);
        let reserved = goals::least_height(run, effects.width, platform);
        let free = draw_effects_panel(canvas, effects, reserved, round.powers.active());
        let free = effects.below(free.y.min(effects.bottom() - reserved) - effects.y);
        if !canvas.is_behind && canvas.wants(free) {
            goals::draw(canvas, free, run, set_name);
        }
    }
    for (&(kind, value, color), &area) in values.iter().zip(&areas) {
        let stat = Stat {
            area,
            kind,
            style,
            value,
            color,
        };
        stat.show(canvas);
    }
}

fn in_panel(panel: Rect, platform: &Platform) -> ([Rect; 5], StatStyle) {
    let (gap, height) = (platform.px(GAP), platform.px(STAT_HEIGHT));
    let score = panel.top_rows(platform.px(SCORE_HEIGHT));
    let row = |index: i32| {
        panel
            .below(score.height + gap + index * (height + gap))
            .top_rows(height)
    };
    let half = (panel.width - gap) / 2;
    match platform.metrics.class {
        Class::Tiny => ([score, row(0), row(1), row(2), row(3)], StatStyle::Line),
        _ if panel.width < PAIR_WIDTH => {
            ([score, row(0), row(1), row(2), row(3)], StatStyle::Boxed)
        }
        _ => (
            [
                score,
                row(0),
                row(1).left_columns(half),
                row(1).right_columns(half),
                row(2),
            ],
            StatStyle::Boxed,
        ),
    }
}

fn in_header(header: Rect) -> [Rect; 5] {
    let columns = if header.width < 224 {
        NARROW_HEADER_COLUMNS
    } else {
        HEADER_COLUMNS
    };
    // In 256ths, since a Cortex-M0 cannot divide for each.
    let scale = (header.width << 8) / 224;
    columns.map(|[x, width]| {
        header
            .inset(0, 1)
            .moved((x * scale) >> 8, 0)
            .left_columns((width * scale) >> 8)
    })
}

/// Above the court, where there is room.
fn draw_level_name(canvas: &mut Canvas, court: Rect, name: &str) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let line = Rect::new(court.x, 2, court.width, court.y - metrics.px(WALL) - 2);
    // An accent or a tail may reach out of the line.
    if line.height > metrics.body.capitals && canvas.wants(line.inset(0, -2)) {
        let name = metrics.body.abridged(name, line.width);
        canvas.text_in(&name, line, Align::Center, metrics.body.pen(theme.text));
    }
}

/// They keep off its last `reserved` rows. Gives the part that they leave free.
#[inline(never)] // So that its locals are not on the stack while the figures are drawn.
fn draw_effects_panel(canvas: &mut Canvas, area: Rect, reserved: i32, powers: &[Power]) -> Rect {
    let metrics = canvas.platform.metrics;
    if metrics.class > Class::Tiny {
        canvas.panel(area, RADIUS);
    }

    let area = area.above(reserved);
    if metrics.is_compact() {
        let margin = (area.width + 2) % BARE_GAUGE_PITCH / 2;
        return draw_effects(
            canvas,
            area.inset(margin, 0).below(metrics.px(RADIUS) - 1),
            powers,
        );
    }
    let (inner, roomy) = (area.inset(4, 0).below(3), metrics.px(NAMED_GAUGE_PITCH));
    // They close up only when they must.
    let pitch = roomy.min(inner.height / powers.len().max(1) as i32);
    if pitch < LEAST_NAMED_PITCH {
        return draw_effects(canvas, inner.inset(-1, 0), powers);
    }
    for (index, &power) in (0..).zip(powers) {
        let row = inner.top_rows(pitch.min(roomy - 2)).moved(0, index * pitch);
        Gauge::show(canvas, row, power, GaugeStyle::Named);
    }
    inner.below(powers.len() as i32 * pitch).inset(-4, 0)
}

/// With no names, from left to right and then down, for as many as fit. Gives what is left below them.
fn draw_effects(canvas: &mut Canvas, area: Rect, powers: &[Power]) -> Rect {
    let (style, pitch, first) = match canvas.platform.metrics.is_compact() {
        true => (
            GaugeStyle::Bare,
            BARE_GAUGE_PITCH,
            Rect::new(area.x, area.y + 1, 7, 7),
        ),
        false => (
            GaugeStyle::Upright,
            UPRIGHT_GAUGE_PITCH,
            area.left_columns(21)
                .top_rows(area.height.min(HintBar::line_height(canvas.platform))),
        ),
    };
    let mut place = first;
    for &power in powers {
        if place.right() > area.right() {
            place = Rect {
                x: first.x,
                y: place.bottom() + 1,
                ..first
            };
        }
        if place.y > first.y && place.bottom() > area.bottom() {
            break;
        }
        Gauge::show(canvas, place, power, style);
        place.x += pitch;
    }
    area.below(if powers.is_empty() {
        0
    } else {
        place.bottom() - area.y
    })
}
