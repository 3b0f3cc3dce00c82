//! The figures that stay in view: in a panel beside the court, or squeezed above and below it.

use super::{COURT_ON_SCREEN, draw_drop, drop};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        color::{BAD, Color, GOLD, GOOD, MUTED, PANEL, RAISED, WHITE},
        rect::Rect,
        text::{Align, BOLD, NARROW},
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
const POWER_PITCH: i32 = 15;

pub fn draw(canvas: &mut Canvas, run: &Run, best: u64) {
    let (screen, round) = (canvas.platform.screen, &run.round);
    let wide = canvas.platform.is_wide();
    let header = Rect::new(COURT_ON_SCREEN.x, 1, COURT_ON_SCREEN.width, STAT_HEIGHT);
    let panel = Rect::new(240, 4, 76, COURT_ON_SCREEN.bottom() - 4);
    if wide {
        canvas.rounded(panel, 3, PANEL);
        let name = BOLD.fitting(&run.level_name, header.width);
        canvas.text_in(name, header.moved(0, 1), Align::Center, BOLD.pen(WHITE));
    }

    let time = round.seconds_left();
    // Each with its x, y and width in the panel, and its x and width in the header.
    let stats = [
        ("Score", run.score().into(), GOLD, [6, 6, 64], [0, 56]),
        ("Best", best, WHITE, [6, 31, 64], [60, 56]),
        ("Level", run.level.into(), WHITE, [6, 56, 32], [122, 32]),
        (
            "Time",
            time.into(),
            if time <= HURRY_SECONDS { BAD } else { WHITE },
            [42, 56, 28],
            [158, 28],
        ),
        (LIVES, round.lives.into(), WHITE, [6, 81, 64], [194, 30]),
    ];
    for (caption, value, color, [x, y, width], [header_x, header_width]) in stats {
        let area = match wide {
            true => Rect::new(panel.x + x, panel.y + y, width, STAT_HEIGHT),
            false => header.left_columns(header_width).moved(header_x, 0),
        };
        canvas.figure(&Stat {
            area,
            caption,
            value,
            color,
        });
    }

    let (first, step) = match wide {
        true => (
            Rect::new(panel.x + 4, panel.y + 112, 68, 13),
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

const LIVES: &str = "Lives";

#[derive(Hash)]
struct Stat {
    area: Rect,
    caption: &'static str,
    value: u64,
    color: Color,
}

impl Figure for Stat {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(
            self.caption,
            self.area.top_left(),
            Align::Left,
            NARROW.pen(MUTED),
        );
        let mut line = self.area.bottom_rows(BOLD.capitals);
        if self.caption == LIVES {
            canvas.sprite(
                drop::HEART,
                line.left_columns(7).center() + Point::new(0, 1),
                &[BAD],
            );
            line = line.split_left(10).1;
        }
        canvas.number_in(self.value, line, Align::Left, &[&BOLD, &NARROW], self.color);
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
