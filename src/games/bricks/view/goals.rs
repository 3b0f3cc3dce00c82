//! The card at the foot of the panel: what is being played, and what is left to do.

use super::medal::draw_medal;
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::Length,
        platform::Platform,
        rect::Rect,
        scheduler::TICKS_PER_SECOND,
        text::{Align, Label, composed, label},
    },
    games::bricks::{
        levels::campaign,
        medals::{Medal, Medals},
        mode::{Difficulty, Mode},
        run::Run,
        skin::{self, Role},
    },
};

const LINE_PITCH: Length = Length([0, 8, 12, 16]);
const MEDAL_WIDTH: Length = Length([0, 7, 11, 14]);
const PADDING: Length = Length([0, 2, 4, 6]);
/// A narrower panel has no room for its words.
const LEAST_WIDTH: Length = Length([255, 54, 76, 112]);

/// Of the medals' goals on one line, where the card has no room.
const BRIEF_WIDTH: Length = Length([26, 28, 44, 60]);
const BRIEF_HEIGHT: Length = Length([7, 9, 13, 17]);

#[derive(Clone, Copy, Hash)]
enum Line<'a> {
    Title(&'a str),
    Difficulty(Difficulty),
    /// Bricks, or hits on the boss.
    Left(u8),
    Lives,
    /// The seconds that are left of it.
    Par(u32),
    /// What the time that is left is worth.
    Bonus(u32),
    /// The ball's, in units a second.
    Speed(i32),
}

/// The rows that a panel of this `width` must keep for the medals' goals, however many effects there are.
pub fn least_height(run: &Run, width: i32, platform: &Platform) -> i32 {
    match run.mode() {
        Mode::Campaign if width < platform.px(LEAST_WIDTH) => platform.px(BRIEF_HEIGHT),
        Mode::Campaign => Medal::ALL.len() as i32 * platform.px(LINE_PITCH) + platform.px(PADDING),
        _ => 0,
    }
}

/// The same, for the columns of a line.
pub fn brief_width(run: &Run, platform: &Platform) -> i32 {
    platform.px(BRIEF_WIDTH) * i32::from(run.mode() == Mode::Campaign)
}

/// The two medals that can be missed, and the seconds that are left of par.
pub fn draw_in_brief(canvas: &mut Canvas, room: Rect, run: &Run) {
    let (Platform { theme, metrics, .. }, Some((medals, par))) =
        (canvas.platform, run.medals().zip(run.par()))
    else {
        return;
    };
    let line = room.bottom_rows(metrics.px(BRIEF_HEIGHT));
    let mut rest = Rect::around(
        line.center(),
        metrics.px(BRIEF_WIDTH).min(line.width),
        line.height,
    );
    for medal in [Medal::NoLifeLost, Medal::UnderPar] {
        let place;
        (place, rest) = rest.split_left(metrics.px(BRIEF_WIDTH) / 4);
        draw_medal(canvas, place.center(), medal, medals.has(medal));
    }
    let seconds = label!("{}", par.saturating_sub(run.round().seconds_played()));
    canvas.text_in(
        &seconds,
        rest.moved(1, 0),
        Align::Left,
        metrics.small.pen(theme.muted),
    );
}

/// What does not fit in `room` is left out, but the medals' goals.
#[inline(never)] // So that its locals are not on the stack while the figures are drawn.
pub fn draw(canvas: &mut Canvas, room: Rect, run: &Run, set_name: &str) {
    let (platform, round) = (canvas.platform, run.round());
    if room.width < platform.px(LEAST_WIDTH) {
        return draw_in_brief(canvas, room, run);
    }
    let (title, difficulty) = (
        run.mode().title(),
        Line::Difficulty(round.category.difficulty),
    );
    let left = Line::Left(
        round
            .boss
            .as_ref()
            .map_or(round.field.breakable(), |boss| boss.health),
    );
    let speed = Line::Speed((round.ball_speed() * TICKS_PER_SECOND as i32).round());
    let lines: &[Line] = match (run.mode(), run.par()) {
        (_, Some(par)) => &[
            Line::Title(campaign::WORLD_NAMES[usize::from(campaign::world_of(run.level()))]),
            difficulty,
            left,
            Line::Lives,
            Line::Par(par.saturating_sub(round.seconds_played())),
        ],
        (Mode::Endless, _) => &[Line::Title(title), difficulty, speed],
        _ => &[
            Line::Title(set_name),
            difficulty,
            speed,
            left,
            Line::Bonus(round.time_bonus()),
        ],
    };
    let (pitch, padding) = (platform.px(LINE_PITCH), platform.px(PADDING));
    let card_of = |lines: &[Line]| {
        room.above(padding / 2)
            .bottom_rows(pitch * lines.len() as i32)
    };
    let lines = match run.par() {
        _ if card_of(lines).y > room.y => lines,
        Some(_) => &lines[lines.len() - Medal::ALL.len()..],
        None => return,
    };
    let card = card_of(lines);
    let medals = run.medals();
    canvas.fill(
        card.inset(padding, 0).row(card.y - 1),
        skin::of(canvas).color(Role::Track),
    );
    for (index, &line) in (0..).zip(lines) {
        let area = card
            .inset(padding, 0)
            .top_rows(pitch)
            .moved(0, index * pitch);
        canvas.figure(&Placed { area, line, medals });
    }
}

#[derive(Hash)]
struct Placed<'a> {
    area: Rect,
    line: Line<'a>,
    medals: Option<Medals>,
}

impl Placed<'_> {
    fn words(&self) -> (Label, Option<Medal>) {
        let has = |medal| self.medals.is_some_and(|medals| medals.has(medal));
        match self.line {
            Line::Title(title) => (label!("{}", composed(title)), None),
            Line::Difficulty(difficulty) => (label!("{}", difficulty.title()), None),
            Line::Left(count) => (label!("{count} to go"), Some(Medal::Cleared)),

            Line::Lives if has(Medal::NoLifeLost) => (label!("None lost"), Some(Medal::NoLifeLost)),
            Line::Lives => (label!("Life lost"), Some(Medal::NoLifeLost)),
            Line::Bonus(points) => (label!("Bonus {points}"), None),
            Line::Speed(speed) => (label!("Speed {speed}"), None),
            Line::Par(0) => (label!("Over par"), Some(Medal::UnderPar)),
            Line::Par(seconds) => (label!("Par in {seconds}"), Some(Medal::UnderPar)),
        }
    }
}

impl Figure for Placed<'_> {
    fn bounds(&self) -> Rect {
        self.area.inset(0, -1)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, (words, medal)) = (canvas.platform, self.words());
        let ink = if matches!(self.line, Line::Title(_)) {
            theme.accent
        } else {
            theme.muted
        };
        let Some((medal, medals)) = medal.zip(self.medals) else {
            return canvas.text_in(
                &metrics.small.abridged(&words, self.area.width),
                self.area,
                Align::Center,
                metrics.small.pen(ink),
            );
        };
        let (left, right) = self.area.split_left(metrics.px(MEDAL_WIDTH));
        draw_medal(canvas, left.moved(-1, 0).center(), medal, medals.has(medal));
        canvas.text_in(&words, right, Align::Left, metrics.small.pen(ink));
    }
}
