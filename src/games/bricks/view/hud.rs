//! The figures that stay in view: in a panel beside the court, or squeezed above and below it.

use super::{COURT_ON_SCREEN, draw_drop, drop};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{BAD, Color, GOLD, GOOD, MUTED, PANEL, RAISED, WHITE},
        rect::Rect,
        text::{Align, BOLD, BOLD_2X, NARROW},
        widgets::HintBar,
    },
    games::bricks::{
        rules::{Drop, Power},
        run::Run,
    },
};
use embedded_graphics::geometry::Point;

const HURRY_SECONDS: u32 = 15;
const STAT_HEIGHT: i32 = 18;
const HEART_PITCH: i32 = 10;
const POWER_PITCH: i32 = 15;

pub fn draw(canvas: &mut Canvas, run: &Run, best: u64) {
    let (screen, round) = (canvas.platform.screen, run.round());
    let wide = canvas.platform.is_wide();
    let header = Rect::new(COURT_ON_SCREEN.x, 1, COURT_ON_SCREEN.width, STAT_HEIGHT);
    let panel = Rect::new(240, 4, 76, COURT_ON_SCREEN.bottom() - 4);
    if wide {
        let effects = panel.split_top(115).1;
        canvas.rounded(effects, 3, PANEL);
        if round.powers.active().is_empty() {
            canvas.text_in("No effects", effects, Align::Center, NARROW.pen(MUTED));
        }
        let name = BOLD.fitting(run.level_name(), header.width);
        canvas.text_in(name, header.moved(0, 1), Align::Center, BOLD.pen(WHITE));
    }

    let time = round.seconds_left();
    let hurry = if time <= HURRY_SECONDS { BAD } else { WHITE };
    // Each with its box in the panel, and its x and width in the header.
    let stats = [
        (
            StatKind::Score,
            run.score().into(),
            GOLD,
            [0, 0, 76, 35],
            [0, 56],
        ),
        (StatKind::Best, best, WHITE, [0, 37, 76, 24], [60, 56]),
        (
            StatKind::Level,
            run.level().into(),
            WHITE,
            [0, 63, 37, 24],
            [122, 32],
        ),
        (
            StatKind::Time,
            time.into(),
            hurry,
            [39, 63, 37, 24],
            [158, 28],
        ),
        (
            StatKind::Lives,
            round.lives.into(),
            WHITE,
            [0, 89, 76, 24],
            [194, 30],
        ),
    ];
    for (kind, value, color, boxed, [header_x, header_width]) in stats {
        let [x, y, width, height] = boxed.map(|number: u8| i32::from(number));
        let area = match wide {
            true => Rect::new(panel.x + x, panel.y + y, width, height),
            false => header.left_columns(header_width).moved(header_x, 0),
        };
        canvas.figure(&Stat {
            area,
            kind,
            value,
            color,
        });
    }

    let (first, step) = match wide {
        true => (
            Rect::new(panel.x + 4, panel.y + 118, 68, 13),
            Point::new(0, POWER_PITCH),
        ),
        false => (
            screen
                .bottom_rows(HintBar::HEIGHT)
                .moved(4, 0)
                .left_columns(21),
            Point::new(24, 0),
        ),
    };
    for (index, &power) in (0..).zip(round.powers.active()) {
        canvas.figure(&Gauge::new(
            first.moved(step.x * index, step.y * index),
            power,
        ));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum StatKind {
    Score,
    Best,
    Level,
    Time,
    Lives,
}

impl StatKind {
    const fn caption(self) -> &'static str {
        match self {
            StatKind::Score => "Score",
            StatKind::Best => "Best",
            StatKind::Level => "Level",
            StatKind::Time => "Time",
            StatKind::Lives => "Lives",
        }
    }
}

#[derive(Hash)]
struct Stat {
    area: Rect,
    kind: StatKind,
    value: u64,
    color: Color,
}

impl Figure for Stat {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (mut inner, mut align) = (self.area, Align::Left);
        if canvas.platform.is_wide() {
            canvas.rounded(self.area, 3, PANEL);
            (inner, align) = (self.area.inset(2, 3), Align::Center);
        }
        let (caption, mut line) = inner.split_top(STAT_HEIGHT - BOLD.capitals);
        canvas.text_in(
            self.kind.caption(),
            caption.top_rows(NARROW.capitals),
            align,
            NARROW.pen(MUTED),
        );
        if self.kind == StatKind::Lives {
            // A heart for each, where they fit.
            let lives = self.value as i32;
            let is_counted =
                align == Align::Center && (1..=line.width / HEART_PITCH).contains(&lives);
            let count = if is_counted { lives } else { 1 };
            let width = if is_counted {
                count * HEART_PITCH - 3
            } else {
                2 * HEART_PITCH
            };
            let first = Point::new(
                align.left_edge(align.anchor(line), width) + 3,
                line.center().y + 1,
            );
            for index in 0..count {
                canvas.sprite(
                    drop::HEART,
                    first + Point::new(index * HEART_PITCH, 0),
                    &[BAD],
                );
            }
            if is_counted {
                return;
            }
            (line, align) = (line.split_left(first.x + 7 - line.x).1, Align::Left);
        }
        let fonts = &[&BOLD_2X, &BOLD, &NARROW][usize::from(line.height < BOLD_2X.capitals)..];
        canvas.number_in(self.value, line, align, fonts, self.color);
    }
}

/// An effect, with a bar for what is left of it: beside its name if there is room, else upright.
#[derive(Hash)]
struct Gauge {
    area: Rect,
    drop: Drop,
    track: Rect,
    bar: Rect,
}

impl Gauge {
    fn new(area: Rect, power: Power) -> Self {
        let rest = area.split_left(17).1;
        let length = |whole: i32| (power.share_left() * whole).ceil();
        let (track, bar) = if rest.width > rest.height {
            let track = rest.bottom_rows(2);
            (track, track.left_columns(length(track.width)))
        } else {
            let track = rest.inset(0, 1).left_columns(3);
            (track, track.bottom_rows(length(track.height)))
        };
        Gauge {
            area,
            drop: power.drop,
            track,
            bar,
        }
    }
}

impl Figure for Gauge {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_drop(canvas, self.area.left_columns(15).center(), self.drop);
        canvas.fill(self.track, RAISED);
        canvas.fill(self.bar, if self.drop.is_good() { GOOD } else { BAD });
        if self.track.width > self.track.height {
            let at = Point::new(self.track.x, self.area.y + 1);
            canvas.text(drop::look(self.drop).0, at, Align::Left, NARROW.pen(WHITE));
        }
    }
}
