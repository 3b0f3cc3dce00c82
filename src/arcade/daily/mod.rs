//! Makes a game of a challenge: which day is played, which try counts, and how it ends.
//!
//! It is a game apart, with a chunk of its own, and so can never replace an ordinary one.

mod card;
mod saved;

use crate::{
    engine::{
        canvas::Canvas,
        date::Date,
        input::Action,
        platform::Platform,
        scheduler::Wake,
        text::{Label, label},
        timer::{Timer, seconds},
        widgets::{Hint, HintBar, Item, Notice, NoticePlace, menu_sound},
    },
    game::{
        About, Challenge, Conflict, Context, DailyResult, Effect, Ending, Entry, Event, Game, Line,
        News, Occasion, Outcome, Question, Records, Request, Resolution, Restart, Status,
    },
};
use card::{Card, Choice, Choices};
use saved::{Saved, Unfinished};
use serde::ser::SerializeMap;

/// From a try's end to its card.
const CARD_DELAY_TICKS: u16 = seconds(3) / 2;

const END_GAME: u8 = 0;
const CALENDAR: u8 = 1;
const MENU: &[Line] = &[
    Line::Resume,
    Line::Restart,
    Line::Own(END_GAME),
    Line::Own(CALENDAR),
    Line::Settings,
    Line::Help,
    Line::Leave,
];
const END_QUESTION: Question = Question {
    title: "End the game?",
    note: "It counts as it stands.",
    answers: ["No, keep playing", "Yes, end it"],
    event: Event::Confirmed(END_GAME),
};

pub struct Daily<C: Challenge> {
    platform: Platform,
    /// `None` only while it is not on screen.
    attempt: Option<Attempt<C>>,
    has_been_played: bool,
    today: Option<Date>,
    /// The day that a host has asked for, while it waits for an unfinished try at another.
    asked: Option<Date>,
}

struct Attempt<C> {
    occasion: Occasion,
    game: C,
    /// Once it has ended.
    card: Option<Card>,
}

impl<C: Challenge> Attempt<C> {
    fn new(date: Date, saved: Option<C::Saved>, context: &Context<C::Kept>) -> Self {
        let mut attempt = Attempt {
            occasion: Occasion {
                date,
                is_practice: true,
                counted: None,
            },
            game: C::new(date, saved, context),
            card: None,
        };
        attempt.consult_the_calendar(context);
        attempt
    }

    /// Another copy of the program may finish the day's game at any time.
    fn consult_the_calendar(&mut self, context: &Context<C::Kept>) {
        let (occasion, tag) = (&mut self.occasion, C::ABOUT.tag);
        if let Some(calendar) = &context.calendar {
            occasion.counted = calendar.outcome(occasion.date, tag);
            if self.card.is_none() {
                occasion.is_practice = !calendar.is_open(occasion.date, tag);
            }
        }
    }

    fn is_unfinished(&self) -> bool {
        self.card.is_none() && self.game.progress() > 0
    }

    fn shown_card(&self) -> Option<&Card> {
        self.card.as_ref().filter(|card| !card.delay.is_running())
    }

    fn end(&mut self, delay_ticks: u16, context: &mut Context<C::Kept>) {
        let outcome = self.game.outcome();
        if let Some(calendar) = &mut context.calendar {
            let (date, game) = (self.occasion.date, C::ABOUT.tag);
            calendar.add(Entry {
                date,
                game,
                outcome,
            });
        }
        self.card = Some(Card {
            outcome,
            delay: Timer::start(delay_ticks),
            ..Card::default()
        });
        context.effects.push(Effect::Checkpoint);
    }

    /// Its card's title and note.
    fn words(&self, outcome: Outcome) -> [Label; 2] {
        let title = match self.occasion.is_practice {
            true => label!("{}", self.occasion.title()),
            false => self.occasion.date.title(),
        };
        [title, C::ABOUT.describe(outcome, false)]
    }
}

impl<C: Challenge> Game for Daily<C> {
    const ABOUT: About = C::ABOUT;

    type Saved = Saved<C>;
    type Kept = C::Kept;

    fn new(saved: Option<Saved<C>>, context: &mut Context<C::Kept>) -> Self {
        Daily {
            platform: *context.platform,
            has_been_played: saved.is_some(),
            attempt: match saved {
                Some(Saved::Unfinished(it)) => Some(Attempt::new(it.date, Some(it.game), context)),
                _ => None,
            },
            today: None,
            asked: None,
        }
    }

    fn update(&mut self, event: Event, context: &mut Context<C::Kept>) -> Wake {
        self.today = context.calendar.as_ref().and_then(|it| it.today);
        let has_ended = self.attempt.as_ref().is_some_and(|it| it.card.is_some());
        let mut for_the_game = Event::Refresh;
        match (event, self.today) {
            (Event::Enter, Some(today)) => self.open(today, context),
            (Event::Input(action), _) if has_ended => _ = self.act_on_card(action, context),
            (Event::Menu(CALENDAR, _), _) => context.ask(Request::Calendar),
            (Event::Menu(..) | Event::Confirmed(_), _) => self.end_early(event, context),
            _ => for_the_game = event,
        }
        let Some(attempt) = &mut self.attempt else {
            return Wake::Never;
        };
        if matches!(for_the_game, Event::Input(action) if action.is_deliberate()) {
            context.notice.dismiss_if_good();
        }
        let wake = match attempt.shown_card() {
            Some(_) => Wake::Never,
            None => attempt.game.update(for_the_game, context),
        };
        if attempt.card.is_none() && attempt.game.is_over() {
            attempt.end(CARD_DELAY_TICKS, context);
        } else if let (Some(card), Event::Tick) = (&mut attempt.card, event) {
            card.delay.tick();
        }
        attempt.consult_the_calendar(context);
        let card = attempt.card.as_ref();
        card.map_or(wake, |card| wake.min(card.delay.wake()))
    }

    fn draw(&self, canvas: &mut Canvas, _: Records<C::Kept>) {
        let Some(attempt) = &self.attempt else {
            return;
        };
        let game = |canvas: &mut Canvas| attempt.game.draw(canvas, attempt.occasion);
        match attempt.shown_card() {
            Some(card) => {
                let [title, note] = attempt.words(card.outcome);
                card.draw(canvas, [&title, &note], &self.choices(), &game);
            }
            None => game(canvas),
        }
    }

    fn save(&self) -> Saved<C> {
        match &self.attempt {
            Some(attempt) if attempt.is_unfinished() => Saved::Unfinished(Unfinished {
                date: attempt.occasion.date,
                progress: attempt.game.progress(),
                so_far: attempt.game.outcome(),
                game: attempt.game.save(),
            }),
            _ if self.has_been_played => Saved::Finished,
            _ => Saved::Unplayed,
        }
    }

    fn status(&self, status: &mut Status) {
        let Some(attempt) = &self.attempt else {
            return;
        };
        status.is_unfinished = attempt.is_unfinished() && !attempt.occasion.is_practice;
        (status.menu, status.restart) = (MENU, Restart::Impossible);
        if attempt.shown_card().is_some() {
            (status.ending, status.page) = (Ending::Shown, u8::MAX);
            status.hints = HintBar::footer(&self.platform, Hint::FOR_A_MENU);
            status.notice_place = NoticePlace::foot(&self.platform);
        } else {
            attempt.game.status(status, &self.platform);
        }
        if let Some(card) = &attempt.card {
            status.pauses_on = |_| false;
            if card.delay.is_running() {
                status.ending = Ending::Coming;
            }
        }
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        match id {
            END_GAME => (self.attempt.as_ref()?.is_unfinished()).then_some(Item::new("End game")),
            _ => self.today.map(|_| Item::new("Calendar")),
        }
    }

    fn report<M: SerializeMap>(&self, _: Records<C::Kept>, fields: &mut M) -> Result<(), M::Error> {
        let Some(attempt) = &self.attempt else {
            return Ok(());
        };
        let Occasion {
            date,
            is_practice,
            counted,
        } = attempt.occasion;
        let result = counted.map(|outcome| C::ABOUT.describe(outcome, false));
        fields.serialize_entry("daily", &date)?;
        fields.serialize_entry("practice", &is_practice)?;
        fields.serialize_entry("result", &result)?;
        fields.serialize_entry("page", attempt.shown_card().map_or("play", |_| "result"))?;
        attempt.game.report(fields)
    }

    fn resize(&mut self, context: &mut Context<C::Kept>) {
        self.platform = *context.platform;
        if let Some(attempt) = &mut self.attempt {
            attempt.game.resize(context.platform);
        }
    }

    /// The try at the later day stays, and of two at one day the one that is further on.
    fn merge(conflict: &Conflict<Saved<C>>, _: &mut C::Kept) -> Resolution<Saved<C>> {
        match conflict.ours.standing() < conflict.theirs.standing() {
            true => Resolution::Theirs,
            false => Resolution::Ours,
        }
    }

    fn take_up(&mut self, news: News<Saved<C>>, context: &mut Context<C::Kept>) -> bool {
        if news.old.standing() == news.new.standing() {
            return false;
        }
        let shown = self.attempt.as_ref().filter(|_| news.is_shown);
        let date = shown.map(|attempt| attempt.occasion.date);
        *self = Self::new(Some(news.new), context);
        if let (Some(date), None) = (date, &self.attempt) {
            self.open(date, context);
        }
        true
    }
}

impl<C: Challenge> Daily<C> {
    /// Shows the game of this `date`, or its result. A try that is under way and counts must be finished first.
    pub fn open(&mut self, date: Date, context: &mut Context<C::Kept>) {
        let goes_on = |it: &&Attempt<C>| {
            it.is_unfinished() && (it.occasion.date == date || !it.occasion.is_practice)
        };
        let under_way = self.attempt.as_ref().filter(goes_on);
        let under_way = under_way.map(|attempt| attempt.occasion.date);
        self.has_been_played = true;
        self.asked = under_way.filter(|&it| it != date).map(|_| date);
        match under_way {
            Some(other) if other != date => {
                let why = label!("It is the game of {}.", other.title());
                *context.notice = Notice::remark("Finish this one first", &why);
            }
            Some(_) => {}
            None => {
                let attempt = self.attempt.insert(Attempt::new(date, None, context));
                if let Some(outcome) = attempt.occasion.counted {
                    attempt.occasion.is_practice = false;
                    attempt.card = Some(Card {
                        outcome,
                        ..Card::default()
                    });
                }
            }
        }
    }

    /// The try that is being played.
    pub fn playing(&self) -> Option<&C> {
        let attempt = self.attempt.as_ref().filter(|it| it.card.is_none())?;
        Some(&attempt.game)
    }

    fn choices(&self) -> Choices {
        let of =
            |it: &Attempt<C>| card::choices(it.occasion, self.asked, self.today, &self.platform);
        self.attempt.as_ref().map(of).unwrap_or_default()
    }

    fn act_on_card(&mut self, action: Action, context: &mut Context<C::Kept>) -> Option<()> {
        let (choices, attempt) = (self.choices(), self.attempt.as_mut()?);
        let [title, note] = attempt.words(attempt.shown_card()?.outcome);
        let Occasion { date, counted, .. } = attempt.occasion;
        context.effects.play(menu_sound(action));
        let card = attempt.card.as_mut()?;
        let choice = card.act(action, [&title, &note], &choices, context.platform)?;
        context.notice.dismiss_if_good();
        match choice {
            Choice::Today(date) | Choice::Asked(date) => self.open(date, context),
            Choice::Copy => context.effects.push(Effect::Copy(DailyResult {
                date,
                name: C::ABOUT.name,
                title: C::ABOUT.title,
                words: C::ABOUT.describe(counted?, false),
                streak: context.calendar.as_ref()?.streak_to(date),
            })),
            Choice::Practice => *attempt = Attempt::new(date, None, context),
            Choice::Calendar => context.ask(Request::Calendar),
            Choice::Leave => context.ask(Request::Leave),
        }
        Some(())
    }

    /// Asks first, if the try counts.
    fn end_early(&mut self, event: Event, context: &mut Context<C::Kept>) {
        match &mut self.attempt {
            Some(it) if it.occasion.is_practice || event == END_QUESTION.event => {
                it.end(0, context)
            }
            _ => context.confirm(&END_QUESTION),
        }
    }
}
