//! The daily game: 200 moves on a grid of four, with no help.

use super::{
    controls::{self, Axis, Command, Swipes},
    game::Twenty48,
    panels::{Day, Logo, ScoreBox},
    play::{Mover, Play},
    playfield::{Playfield, PlayfieldState},
    report,
    round::{Position, Round},
    rules::{Grid, HIGHEST_RANK, Rank},
    texts,
    view::View,
};
use crate::{
    engine::{
        canvas::Canvas,
        date::Date,
        input::Action,
        platform::Platform,
        random::{Random, RandomState},
        scheduler::Wake,
        sound::Sound,
        text::{Label, label},
        widgets::HintBar,
    },
    game::{
        About, Challenge, Context, Decoder, Encoder, Event, Game, InForce, Occasion, Outcome,
        Status, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

const SIZE: u8 = 4;
const MOVES: u32 = 200;
/// No score passes it, so no best is celebrated.
const NO_BEST: u64 = u64::MAX;

/// The cells, the score, the moves made and the stream.
type StoredRound = ([Rank; (SIZE * SIZE) as usize], u32, u8, RandomState);

pub struct DailyGrid {
    playfield: Playfield,
    swipes: Swipes,
    axis: Option<Axis>,
}

impl DailyGrid {
    const fn round(&self) -> &Round {
        self.playfield.play().round()
    }

    const fn moves_left(&self) -> u32 {
        MOVES - self.round().move_count
    }

    fn act(&mut self, action: Action, context: &mut Context<()>) {
        match self
            .swipes
            .follow(action)
            .or(controls::command(action, None, self.axis))
        {
            Some(Command::Slide(toward)) => {
                let rules = InForce::default();
                self.playfield
                    .slide(toward, Mover::Person, NO_BEST, rules, context.effects);
                if self.moves_left() == 0 {
                    context.effects.play_only(Sound::WIN);
                }
            }
            Some(Command::Turn) => {
                self.axis = self.axis.map(Axis::turned);
                context.effects.play(Sound::STEP);
            }
            Some(Command::Undo | Command::Hint | Command::Autoplay | Command::Restart) => {
                context.effects.play(Sound::REFUSE)
            }
            _ => {}
        }
    }
}

impl Challenge for DailyGrid {
    const ABOUT: About = Twenty48::ABOUT.daily(2, &texts::DAILY_HELP, describe);

    type Saved = Round;
    type Kept = ();

    fn new(date: Date, saved: Option<Round>, context: &Context<()>) -> Self {
        let dealt = || Round::new(SIZE, Random::stream(date.number().into(), "daily 2048"));
        let play = Play::start(saved.unwrap_or_else(dealt));
        DailyGrid {
            playfield: Playfield::new(context.platform, play, PlayfieldState::new(None)),
            swipes: Swipes::default(),
            axis: Axis::on(context.platform),
        }
    }

    fn update(&mut self, event: Event, context: &mut Context<()>) -> Wake {
        match event {
            Event::Input(action) => self.act(action, context),
            Event::Tick => _ = self.playfield.advance(context.budget, context.effects),
            Event::Suspend => {
                self.playfield.suspend();
                self.swipes = Swipes::default();
            }
            _ => {}
        }
        self.playfield.wake()
    }

    fn draw(&self, canvas: &mut Canvas, occasion: Occasion) {
        let (places, position) = (&self.playfield.layout().places, &self.round().position);
        let view = View {
            axis: self.axis,
            ..self.playfield.view(None)
        };
        view.draw_with(canvas, |canvas| {
            canvas.figure(&Logo(places.logo));
            let captions: &[&str] = match occasion.is_practice {
                true => &["Practice", "Extra"],
                false => &["Daily score", "Daily"],
            };
            let moves = ScoreBox {
                area: places.best,
                captions: &["Moves left", "Left"],
                score: self.moves_left().into(),
                is_record: false,
            };
            moves.draw(canvas);
            let (area, score) = (places.score, position.score);
            ScoreBox {
                area,
                captions,
                score,
                ..moves
            }
            .draw(canvas);
            if let Some(area) = places.goal {
                canvas.figure(&Day(area, occasion.date));
            }
        });
    }

    fn save(&self) -> Round {
        self.round().clone()
    }

    fn status(&self, status: &mut Status, platform: &Platform) {
        status.hints = HintBar::footer_if_room(platform, texts::DAILY_HINTS);
        status.notice_place.space = platform.screen.above(status.hints.area.height);
    }

    fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        report::write_position(self.round(), fields)?;
        fields.serialize_entry("moves", &self.round().move_count)?;
        fields.serialize_entry("moves_left", &self.moves_left())?;
        fields.serialize_entry("over", &self.is_over())
    }

    fn resize(&mut self, platform: &Platform) {
        self.playfield.resize(platform);
    }

    fn progress(&self) -> u32 {
        self.round().move_count
    }

    fn is_over(&self) -> bool {
        self.round().over || self.moves_left() == 0
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            score: self.round().position.score.try_into().unwrap_or(u32::MAX),
            ..Outcome::default()
        }
    }
}

fn describe(outcome: Outcome, _: bool) -> Label {
    label!("{} points", outcome.score)
}

impl Stored for Round {
    type Room = [u8; 16 + 5 + 1 + 16];

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        let Position { grid, score } = &self.position;
        let cells = *grid.cells().first_chunk().ok_or(TooLarge)?;
        let stored: StoredRound = (
            cells,
            *score as u32,
            self.move_count as u8,
            self.random.state(),
        );
        encoder.write(&stored)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (mut grid, mut decoder) = (Grid::empty(SIZE), Decoder::new(bytes));
        let (cells, score, moves, random): StoredRound = decoder.read()?;
        grid.cells_mut().copy_from_slice(&cells);
        let position = Position {
            grid,
            score: score.into(),
        };
        decoder.is_at_end().then(|| Round {
            move_count: moves.into(),
            ..Round::loaded(position, Random::from_state(random))
        })
    }

    fn is_possible(&self) -> bool {
        let mut ranks = self.position.grid.cells().iter();
        self.move_count < MOVES && ranks.all(|&rank| rank <= HIGHEST_RANK)
    }
}

/// The longest that is saved.
#[cfg(test)]
pub fn largest() -> Round {
    let mut round = Round::new(SIZE, Random::default());
    (round.position.score, round.move_count) = (u32::MAX.into(), MOVES - 1);
    round
}
