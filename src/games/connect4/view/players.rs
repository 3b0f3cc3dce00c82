//! Bonus mode's scoreboard: a card for each player, and how the game stands.

use super::{headline, tally};
use crate::{
    engine::{
        canvas::{Canvas, Figure},
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, label},
        theme::Surface,
    },
    games::connect4::{
        playfield::Playfield,
        progress::Progress,
        rules::Side,
        scoreboard::Scoreboard,
        skin::{self, Piece},
        solver::Skill,
        texts,
    },
};

/// Under a card, for its lower edge.
const CARD_FOOT: Length = Length([0, 1, 2, 3]);
const PADDING: Length = Length([0, 2, 4, 5]);
const LINE_GAP: Length = Length([0, 3, 5, 6]);

pub struct Players<'a> {
    pub playfield: &'a Playfield,
    pub progress: &'a Progress,
    pub places: Scoreboard,
}

impl Players<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.wants(self.places.cards.area) {
            self.draw_cards(canvas);
        }
        if canvas.wants(self.places.tally.area.union(self.places.caption)) {
            self.draw_news(canvas);
        }
    }

    pub fn draw_cards(&self, canvas: &mut Canvas) {
        let (play, opponent) = (self.playfield.play(), self.playfield.seated_opponent());
        let first = opponent.map_or(Side::Blue, |it| it.side.other());
        // The turn passes as the block lands, which also spreads the drawing over two frames.
        let is_sliding = self.playfield.visuals().slide().is_some() && canvas.shows_motion();
        let mover = play
            .history()
            .last()
            .filter(|_| is_sliding)
            .map(|before| before.player);
        let to_move = mover.or((!play.is_over()).then_some(play.position().player));
        for (index, side) in (0..).zip([first, first.other()]) {
            let skill = opponent.filter(|it| it.side == side).map(|it| it.skill);
            let name = match (opponent, skill) {
                (None, _) => skin::of(canvas).name(side),
                (_, None) => "You",
                (_, Some(_)) => "Computer",
            };
            let state = match play.round().win() {
                Some(win) if win.side == side && mover.is_none() => "Winner",
                _ if to_move != Some(side) => "",
                _ if skill.is_some() => "To move",
                _ => "Your turn",
            };
            canvas.figure(&Card {
                area: self.places.cards.share(index, 2),
                side,
                name,
                skill,
                state,
            });
        }
    }

    fn draw_news(&self, canvas: &mut Canvas) {
        let (Platform { theme, metrics, .. }, play) = (canvas.platform, self.playfield.play());
        let Scoreboard { tally, caption, .. } = self.places;
        let remark = headline::remark(self.playfield, self.progress);
        let is_one_line = tally.area.overlaps(caption);
        match play.puzzle() {
            _ if is_one_line && remark.is_some() => {}
            Some(puzzle) => {
                let title = label!("Puzzle {}", puzzle.number());
                canvas.text_in(
                    &title,
                    tally.area,
                    Align::Center,
                    metrics.heading.pen(theme.text),
                );
            }
            None if self.playfield.computer().is_built_in() => {
                tally::draw(canvas, tally, self.playfield, self.progress)
            }
            None => {}
        }
        let words = match &remark {
            // With no line for its title, a puzzle has its number here.
            Some([_, with_number]) if is_one_line && play.is_puzzle() => with_number,
            Some([long, short]) => metrics
                .small
                .first_fitting(&[long, short], caption.width - 4),
            None if is_one_line => return,
            None => texts::GIST[1],
        };
        canvas.text_in(
            words,
            caption,
            Align::Center,
            metrics.small.pen(theme.muted),
        );
    }
}

#[derive(Hash)]
struct Card {
    area: Rect,
    side: Side,
    name: &'static str,
    skill: Option<Skill>,
    /// Empty unless it is to move, or has won.
    state: &'static str,
}

impl Card {
    /// A piece and a name on one line, which is inverted for the player to move.
    fn draw_tiny(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let name = self.skill.map_or(label!("{}", self.name), |skill| {
            label!("CPU {}", skill.name())
        });
        let (diameter, width) = ((self.area.height - 1) | 1, metrics.small.width(&name) + 4);
        let line = Rect::around(self.area.center(), diameter + 2 + width, diameter);
        canvas.figure(&Piece {
            side: self.side,
            area: line.left_columns(diameter),
        });
        let plate = line.right_columns(width);
        let ink = if self.state.is_empty() {
            theme.muted
        } else {
            canvas.surface(plate, 1, Surface::Chosen)
        };
        canvas.text_in(&name, plate, Align::Center, metrics.small.pen(ink));
    }
}

impl Figure for Card {
    /// A tiny one's descenders hang below it.
    fn bounds(&self) -> Rect {
        self.area.above(-1)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        if metrics.class == Class::Tiny {
            return self.draw_tiny(canvas);
        }
        let (face, padding) = (self.area.above(metrics.px(CARD_FOOT)), metrics.px(PADDING));
        let (inner, is_lit) = (face.inset(padding + 1, padding), !self.state.is_empty());
        let (well, words) = inner.split_left(((inner.height.min(inner.width / 4) - 1) | 1) + 1);
        canvas.skin.card(canvas, face, Rect::default(), is_lit);
        canvas.figure(&Piece {
            side: self.side,
            area: Rect::around(well.center(), well.width - 1, well.width - 1).moved(-1, 0),
        });

        let words = words.split_left(padding).1;
        let second = match self.skill.map(Skill::name) {
            Some(skill) if is_lit && !metrics.is_compact() => label!("{} ({skill})", self.state),
            skill => label!("{}", skill.unwrap_or(self.state)),
        };
        let second = metrics
            .small
            .first_fitting(&[&second, self.state], words.width);
        let has_room =
            metrics.body.capitals + metrics.body.descent + metrics.small.capitals <= words.height;
        let name = if has_room {
            metrics.font_for(self.name, words.width)
        } else {
            metrics.small
        };
        let ink = if is_lit { theme.accent } else { theme.muted };
        let height = match second {
            "" => name.capitals,
            _ => (name.capitals + metrics.px(LINE_GAP) + metrics.small.capitals).min(words.height),
        };
        let lines = Rect::around(words.center(), words.width, height);
        canvas.text_in(
            self.name,
            lines.top_rows(name.capitals),
            Align::Left,
            name.pen(theme.text),
        );
        canvas.text_in(
            second,
            lines.bottom_rows(metrics.small.capitals),
            Align::Left,
            metrics.small.pen(ink),
        );
    }
}
