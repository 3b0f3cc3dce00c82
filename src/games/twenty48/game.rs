//! The game as the arcade sees it: its parts, and how each event changes them.

use super::{
    computer::Pace,
    controls::{self, Axis, Command, MenuLine, Swipes},
    edition::Rules,
    end_card,
    grids::Grids,
    journal::Journal,
    kept::{Context, Kept},
    merge, migrate,
    play::{FIRST_SIZE, Mover, Play},
    playfield::Playfield,
    report,
    round::Round,
    rules::SIZES,
    save::Saved,
    skin, texts,
    top_ten::{self, TopTenPage},
    view::{self, View},
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction},
        platform::Platform,
        scheduler::Wake,
        sound::Sound,
        text::label,
        widgets::{HintBar, Item, NoticePlace, Pick, menu_sound},
    },
    game::{
        About, Chunk, Conflict, Cover, Effect, Encoder, Ending, Event, Game, InForce, News, Record,
        Records, Request, Resolution, Restart, Status, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

/// 2048.
pub struct Twenty48 {
    platform: Platform,
    rules: InForce<Rules>,
    playfield: Playfield,
    pub(super) grids: Grids,
    swipes: Swipes,
    axis: Option<Axis>,
    /// While it takes the game's place on screen.
    top_ten: Option<TopTenPage>,
    /// Of the grids that this screen offers.
    pub(super) largest_size: u8,
    /// The size that was chosen on a larger screen. It stays the stored choice until another is played.
    larger_size: Option<u8>,
}

impl Game for Twenty48 {
    const ABOUT: About = About {
        short_blurb: "Merge the twins",
        help: &texts::HELP,
        order: 2,
        skins: skin::SKINS,
        ..About::new(
            *b"2048",
            "2048",
            "Slide the tiles and merge the twins",
            |canvas, area| view::draw_picture(canvas, area.into()),
        )
    };

    type Saved = Saved;
    type Kept = Kept;

    fn new(saved: Option<Saved>, context: &mut Context) -> Self {
        match saved {
            Some(saved) => Twenty48::resumed(saved, context),
            None => Twenty48::fresh(context),
        }
    }

    fn update(&mut self, event: Event, context: &mut Context) -> Wake {
        match event {
            Event::Input(action) => self.act(action, context),
            Event::Tick => {
                if let Some(toward) = self.playfield.advance(context.budget, context.effects) {
                    self.make_move(toward, Mover::Computer, context);
                }
            }
            Event::Suspend => {
                self.playfield.suspend();
                (self.top_ten, self.swipes) = (None, Swipes::default());
            }
            Event::Confirmed(_) => self.playfield.start_autoplay(Pace::FAST),
            Event::Restart => {
                if self.rules.ranks_given_up {
                    self.playfield.give_up(&mut context.kept.top_tens);
                }
                let round = Round::new(self.round().size(), context.kept.random.fork());
                self.lay_out(Journal::new(round), context);
            }
            Event::Menu(id, pick) => self.pick(MenuLine::from_repr(id), pick, context),
            _ => {}
        }
        self.playfield.wake()
    }

    fn draw(&self, canvas: &mut Canvas, records: Records<Kept>) {
        let records = records.of(|kept| &kept.top_tens);
        match &self.top_ten {
            Some(page) => page.draw(canvas, records.kept),
            None => View {
                axis: self.axis,
                ..self.playfield.view(Some(&records))
            }
            .draw(canvas),
        }
    }

    fn save(&self) -> Saved {
        self.grids
            .save(self.playfield.play().journal(), self.larger_size)
    }

    fn status(&self, status: &mut Status) {
        let (platform, layout) = (&self.platform, self.playfield.layout());
        (status.is_unfinished, status.menu) = (self.round().is_unfinished(), self.rules.menu);
        if !status.is_unfinished {
            status.restart = Restart::Harmless;
        }
        status.restart_question = &texts::NEW_GAME_QUESTION;
        status.ending = match self.round().over {
            true if self.playfield.shows_the_card() => Ending::Shown,
            true => Ending::Coming,
            false => Ending::None,
        };
        status.spares_the_ending = |action| action.shortcut() == Some('s');
        status.page = self.top_ten.is_some().into();
        status.hints = self.hints();
        let hints = status.hints.area;
        let space = match platform.metrics.is_compact() || self.top_ten.is_some() {
            true => platform.screen.above(hints.height),
            false => layout.places.tray,
        };
        status.notice_place = NoticePlace {
            space,
            edge: Direction::Down,
        };
        if self.top_ten.is_some() {
            return status.pauses_on = |_| false;
        }
        let height = HintBar::line_height(platform);
        status.warning_line = Some(match hints {
            _ if hints.is_empty() => layout.ribbon(height),
            _ if platform.device.has_touch() => {
                platform.screen.above(hints.height).bottom_rows(height)
            }
            _ => hints,
        });
        status.warning = self.larger_size.map(|size| {
            [
                label!("Your {size}x{size} game is kept for a larger screen"),
                label!("{size}x{size} game is kept"),
            ]
        });
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        let sizes = *SIZES.start()..=self.largest_size;
        MenuLine::from_repr(id)?.item(self.round().size(), sizes, &self.platform)
    }

    fn put_away(&mut self, kept: &mut Kept) {
        kept.size = self.round().size();
        kept.deals = self
            .grids
            .deals()
            .clone()
            .with(self.playfield.play().journal());
        kept.playfield = self.playfield.state();
    }

    fn report<M: SerializeMap>(
        &self,
        records: Records<Kept>,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        let records = records.of(|kept| &kept.top_tens);
        fields.serialize_entry("page", self.top_ten.as_ref().map_or("play", |_| "top-ten"))?;
        if let Some(axis) = self.axis {
            fields.serialize_entry("axis", <&str>::from(axis))?;
        }
        report::write(self.playfield.view(Some(&records)), &records, fields)
    }

    /// Every screen that can be resized offers every grid.
    fn resize(&mut self, context: &mut Context) {
        self.platform = *context.platform;
        self.playfield.resize(context.platform);
    }

    /// Only the game of the size in play is replaced.
    fn give_up(saved: &Saved, kept: &mut Kept) -> Option<Record> {
        let journal = saved
            .journal(kept.size)
            .filter(|_| kept.rules.ranks_given_up)?;
        Play::new(journal).record_as_it_stands(&mut kept.top_tens);
        None
    }

    fn merge(conflict: &Conflict<Saved>, kept: &mut Kept) -> Resolution<Saved> {
        merge::record_overtaken(conflict, &mut kept.top_tens);
        Resolution::Combined(merge::combine(conflict))
    }

    fn take_up(&mut self, News { old, new, is_shown }: News<Saved>, context: &mut Context) -> bool {
        let has_changed = |size| !merge::is_same_game(&old.journal(size), &new.journal(size));
        let played = self.round().size();
        self.grids.park(self.playfield.play().journal());
        for size in SIZES.filter(|&size| has_changed(size)) {
            let dealt = || Journal::new(Round::new(size, context.kept.random.fork()));
            self.grids.park(&new.journal(size).unwrap_or_else(dealt));
        }
        if let Some(cover) = context.cover {
            *cover = Cover::replacing(self.grids.get(played).is_unfinished());
            return false;
        }
        // A grid that is on screen keeps its size.
        let is_chosen = !is_shown && new.size != old.size && new.size <= self.largest_size;
        if is_chosen || has_changed(played) {
            self.lay_out(
                self.grids.get(if is_chosen { new.size } else { played }),
                context,
            );
        }
        false
    }
}

impl Twenty48 {
    #[inline(never)] // So that it is built in its place, and not on the stack.
    fn fresh(Context { platform, kept, .. }: &Context) -> Self {
        let play = Play::start(kept.deals.round(FIRST_SIZE));
        Twenty48 {
            platform: **platform,
            rules: kept.rules,
            playfield: Playfield::new(platform, play, kept.playfield.clone()),
            grids: Grids::new(kept.deals.clone()),
            swipes: Swipes::default(),
            axis: Axis::on(platform),
            top_ten: None,
            largest_size: kept.largest_size,
            larger_size: None,
        }
    }

    #[inline(never)]
    fn resumed(saved: Saved, context: &mut Context) -> Self {
        let mut game = Twenty48::fresh(context);
        game.larger_size = Some(saved.size).filter(|&size| size > game.largest_size);
        let size = game.larger_size.map_or(saved.size, |_| FIRST_SIZE);
        game.grids.load(saved, context.is_restoring);
        match context.is_restoring {
            true => game.lay_out(game.grids.get(size), context),
            false => {
                game.playfield = Playfield::new(
                    &game.platform,
                    Play::new(game.grids.get(size)),
                    game.playfield.state(),
                )
            }
        }
        game
    }

    pub(super) const fn round(&self) -> &Round {
        self.playfield.play().round()
    }

    fn hints(&self) -> HintBar {
        let hints = match self.playfield.is_autoplaying() {
            _ if self.top_ten.is_some() => return HintBar::footer(&self.platform, top_ten::HINTS),
            true => texts::HINTS_IN_AUTOPLAY,
            false if self.round().over => texts::HINTS_WHEN_OVER,
            false => texts::HINTS,
        };
        HintBar::footer_if_room(&self.platform, hints)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(page) = &mut self.top_ten {
            context.effects.play(menu_sound(action));
            if page.act(action, &context.kept.top_tens, &self.platform) {
                (self.top_ten, self.swipes) = (None, Swipes::default());
            }
            return;
        }
        if (action.is_deliberate() || action.flick().is_some()) && self.playfield.stop_autoplay() {
            return;
        }
        let action = self.through_the_card(action);
        let (swipe, banner) = (
            self.swipes.follow(action),
            self.playfield.banner(self.rules),
        );
        if let Some(command) = swipe.or(controls::command(action, banner, self.axis)) {
            self.obey(command, context);
        }
    }

    /// A click on one of the end card's buttons, as the key that it stands for.
    fn through_the_card(&self, action: Action) -> Action {
        let is_shown = self.playfield.shows_the_card() && self.rules.has_top_tens;
        let buttons =
            end_card::buttons(self.playfield.layout(), &self.platform).filter(|_| is_shown);
        let pressed = buttons
            .iter()
            .flatten()
            .find_map(|button| button.pressed_by(action));
        pressed.map_or(action, Action::from)
    }

    fn pick(&mut self, line: Option<MenuLine>, pick: Pick, context: &mut Context) {
        let command = match (line, pick) {
            (Some(MenuLine::Size), Pick::Step(step)) => {
                return self.change_size(step, context);
            }
            (Some(MenuLine::Undo), Pick::Choose) => Command::Undo,
            (Some(MenuLine::Hint), Pick::Choose) => Command::Hint,
            (Some(MenuLine::Autoplay), Pick::Choose) => Command::Autoplay,
            (Some(MenuLine::TopTen), Pick::Choose) => Command::TopTen,
            (Some(MenuLine::SaveBoard), Pick::Choose) => Command::SaveBoard,
            _ => return,
        };
        self.obey(command, context);
    }

    fn change_size(&mut self, step: i32, context: &mut Context) {
        let size = self.round().size().saturating_add_signed(step as i8);
        self.park(context);
        self.lay_out(
            self.grids
                .get(size.clamp(*SIZES.start(), self.largest_size)),
            context,
        );
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Slide(toward) => self.make_move(toward, Mover::Person, context),
            Command::SaveBoard => context
                .effects
                .push(Effect::SaveBoard((&self.round().position).into())),
            Command::Restart => context.ask(Request::Restart),
            Command::Undo => self.playfield.undo(context.effects),
            Command::Autoplay
                if self.would_lose_a_place(context) && self.rules.asks_before_autoplay =>
            {
                context.confirm(&texts::AUTOPLAY_QUESTION)
            }
            Command::Autoplay => self.playfield.start_autoplay(Pace::FAST),
            Command::Hint => self.playfield.ask_for_hint(),
            Command::DismissBanner => self.playfield.dismiss_banner(),
            Command::TopTen if self.rules.has_top_tens => {
                let (play, top_tens) = (self.playfield.play(), &context.kept.top_tens);
                self.top_ten = Some(TopTenPage::new(
                    play.size(),
                    play.place(top_tens),
                    top_tens,
                    &self.platform,
                ));
                self.playfield.suspend();
            }
            Command::TopTen => {}
            Command::Turn => {
                self.axis = self.axis.map(Axis::turned);
                context.effects.play(Sound::STEP);
            }
        }
    }

    /// Whether a move by the computer would keep this game out of the top ten, or would replace another.
    fn would_lose_a_place(&self, context: &Context) -> bool {
        let is_at_stake = self.round().is_unfinished() && self.round().is_ranked();
        self.platform.has_computer() && (is_at_stake || context.would_replace())
    }

    fn make_move(&mut self, toward: Direction, mover: Mover, context: &mut Context) {
        context.notice.dismiss_if_good();
        let best = self.playfield.play().best(context.bests);
        if self
            .playfield
            .slide(toward, mover, best, self.rules, context.effects)
        {
            self.playfield
                .record(context.bests, &mut context.kept.top_tens);
            (self.larger_size, context.kept.size) = (None, self.round().size());
            context.commit();
        }
    }

    pub(super) fn lay_out(&mut self, journal: Journal, context: &mut Context) {
        self.playfield
            .replace(&self.platform, journal, context.bests);
        // A game that has ended may have no line yet, if it comes from a save.
        if self.round().over {
            self.playfield
                .record(context.bests, &mut context.kept.top_tens);
        }
    }

    /// Parks the game in play, so that another may take its place. If it covers an unfinished game of its size,
    /// that one is parked instead.
    pub(super) fn park(&mut self, context: &mut Context) {
        self.grids.park(self.playfield.play().journal());
        self.larger_size = None;
        if context.cover.is_some() {
            self.park_covered(context);
        }
    }

    #[inline(never)] // So that all the sizes' games are on the stack only meanwhile.
    fn park_covered(&mut self, context: &mut Context) {
        let covered = context
            .uncover()
            .and_then(|saved: Saved| saved.journal(self.round().size()));
        if let Some(unfinished) = covered.filter(Journal::is_unfinished) {
            self.grids.park(&unfinished);
        }
    }
}

impl Stored for Saved {
    type Room = [u8; 819];

    const VERSION: u8 = migrate::VERSION;

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.write(encoder)
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        Saved::read(bytes)
    }

    fn migrate(old: Chunk, encoder: &mut Encoder) -> Option<()> {
        migrate::to_newest(old, encoder)
    }

    fn is_possible(&self) -> bool {
        self.can_be_played()
    }
}
