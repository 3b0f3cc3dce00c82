//! The game as the arcade sees it: its parts, and how each event changes them.

#[cfg(feature = "script")]
use super::workshop::Workshop;
use super::{
    controls::{self, PointerTracker},
    edition::{MenuLine, Rules},
    journey::Journey,
    kept::{Context, Kept},
    layout::Layout,
    levels::Course,
    migrate,
    mode::{Category, Mode},
    pages::{Contents, Page, Pages, Preview},
    play::{self, LevelsGone, Play, WhichLevel},
    preset::Preset,
    questions::{self, Loss},
    records::BrickRecords,
    report,
    rules::Status,
    run::Run,
    save::Saved,
    skin, texts,
    tunes::Soundtrack,
    view::{self, View},
    visuals::Visuals,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::Direction,
        platform::{Extras, Platform},
        scheduler::Wake,
        widgets::{Hint, HintBar, Item, NoticePlace},
    },
    game::{
        self, About, Chunk, Conflict, Cover, Encoder, Ending, Event, Game, InForce, News, Record,
        Records, Resolution, Restart, Stored, TooLarge,
    },
};
use serde::ser::SerializeMap;

const SHORTCUTS: [Mode; 2] = [Mode::Campaign, Mode::Endless];

/// The brick breaker.
pub struct Bricks {
    pub(super) platform: Platform,
    pub(super) rules: InForce<Rules>,
    pub(super) layout: Layout,
    pub(super) play: Play,
    pub(super) pages: Pages,
    pub(super) visuals: Visuals,
    campaign: Option<&'static Journey>,
    pub(super) soundtrack: Option<&'static Soundtrack>,
    pub(super) pointer: PointerTracker,
    pub(super) preview: Preview,
    /// While it is open, it lies over all else. Firmware has no session to serve it.
    #[cfg(feature = "script")]
    pub(crate) workshop: Workshop,
}

impl Game for Bricks {
    const ABOUT: About = About {
        name: "bricks",
        short_blurb: "Clear the wall",
        help: &texts::HELP,
        order: 3,
        shows_names: true,
        skins: skin::SKINS,
        shortcuts_need: Extras {
            campaign: true,
            ..Extras::NONE
        },
        ..About::new(
            *b"BRIX",
            "Bricks",
            "Keep the ball up and clear the wall",
            |canvas, area| view::draw_picture(canvas, area.into()),
        )
        .with_shortcuts(&[SHORTCUTS[0].title(), SHORTCUTS[1].title()])
    };

    type Saved = Saved;
    type Kept = Kept;

    #[inline(never)] // So that it is built in its place, and not on the stack.
    fn new(saved: Option<Saved>, context: &mut Context) -> Self {
        let (platform, kept) = (*context.platform, &mut *context.kept);
        if let (Some(saved), true) = (&saved, context.is_restoring) {
            reopen(saved, kept, &platform);
        }
        Bricks {
            platform,
            rules: kept.rules,
            layout: Layout::new(&platform),
            play: Play::new(kept, saved),
            campaign: kept.campaign,
            soundtrack: kept.soundtrack,
            pages: kept.pages.clone(),
            visuals: kept.visuals.clone(),
            pointer: PointerTracker::default(),
            preview: Preview::default(),
            #[cfg(feature = "script")]
            workshop: Workshop::new(platform, kept.rules, core::mem::take(&mut kept.picker)),
        }
    }

    fn update(&mut self, event: Event, context: &mut Context) -> Wake {
        match event {
            #[cfg(feature = "script")]
            Event::Input(_) | Event::Tick | Event::Confirmed(_) if self.workshop.is_open() => {
                self.workshop.update(event, context)
            }
            Event::Input(action) if self.pages.shown() == Page::Play => {
                _ = self.act_on_court(action, context)
            }
            Event::Input(action) => self.act_on_page(action, context),
            Event::Tick => self.tick(context),
            Event::Enter => self.update_preview(context),
            Event::Shortcut(place) => self.go_to(SHORTCUTS[usize::from(place)], context),
            Event::Confirmed(id) => Loss::from_repr(id)
                .into_iter()
                .for_each(|loss| self.accept(loss, context)),
            Event::Suspend => self.set_paused(true),
            Event::Resume => self.resume(context),
            Event::Restart => self.begin_level(WhichLevel::Same, context),
            Event::Menu(id, _) => MenuLine::from_repr(id)
                .into_iter()
                .for_each(|line| self.pick(line, context)),
            Event::Leave => self.leave(context),
            Event::Refresh => {}
        }
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.wake(context.held);
        }
        Wake::while_moving(
            self.on_court()
                .is_some_and(|run| self.visuals.has_motion(run, context.held)),
        )
    }

    fn draw(&self, canvas: &mut Canvas, records: Records<Kept>) {
        let records = &records.of(|kept| &kept.records);
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.draw(canvas, records);
        }
        let Some(run) = self.on_court() else {
            return self
                .pages
                .draw(canvas, &contents(&self.play, &self.preview, records));
        };
        let best = run
            .score_to_beat(records.bests, records.kept)
            .max(run.score().into());
        View {
            run,
            best,
            set_name: records.kept.sets.name_of(run.set_id()),
            layout: &self.layout,
            visuals: &self.visuals,
            style: records.kept.prizes.style,
            campaign: self.campaign.map(|campaign| &campaign.view),
        }
        .draw(canvas, records);
    }

    fn save(&self) -> Saved {
        self.play.save()
    }

    fn status(&self, status: &mut game::Status) {
        status.is_unfinished = self.play.unfinished().is_some();
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            return self.workshop.status(status);
        }
        (status.menu, status.pauses_on) = (self.rules.menu, self.pages.pauses_on());
        (status.page, status.restart_question) = (self.pages.number(), &questions::RESTART);
        status.restart = match self.on_court().filter(|run| run.can_restart()) {
            Some(run) if run.is_level_begun() && self.rules.asks_before_a_loss => Restart::Costly,
            Some(_) => Restart::Harmless,
            None => Restart::Impossible,
        };
        let Some(run) = self.on_court() else {
            (status.wants_text, status.erases) = self.pages.typing();

            return status.hints = self.pages.hints(&self.platform);
        };
        status.ending = self.visuals.ending(run);
        status.is_urgent = !run.is_paused() && run.round().status == Status::Playing;
        status.follows_the_dial = !run.is_paused() && run.round().is_under_way();
        status.music = self
            .soundtrack
            .filter(|_| status.is_urgent)
            .map(|it| (it.music)(run));
        status.pointer_grab = controls::pointer_grab(run, &self.layout.court);
        let shows_the_end = run.is_at_its_ending() && status.ending == Ending::Shown;
        // The ending replaces the whole court, so it is a page of its own, by a bit that `Pages::number` leaves free.
        status.page |= u8::from(shows_the_end) << 6;
        status.hints = match shows_the_end {
            true => HintBar::footer(&self.platform, &[texts::GO_ON]),
            false => HintBar::new(self.layout.hints, &[Hint::MENU]),
        };
        status.warning_line = Some(self.layout.warning_line(&self.platform));
        // The court has no title, and the paddle must stay in view.
        status.notice_place = NoticePlace {
            space: self.layout.notice_space(&self.platform),
            edge: Direction::Up,
        };
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        let run = self.on_court()?;
        // Some loaded levels wall their bricks in.
        let can_skip = run.can_restart() && !run.is_built_in() && !self.play.is_on_last_level();
        Some(Item::new(match MenuLine::from_repr(id)? {
            MenuLine::MoveOn if run.may_move_on() => "Move on",
            MenuLine::SkipLevel if can_skip && !run.may_move_on() => "Skip level",
            MenuLine::EndGame if !run.has_ended() => "End game",
            MenuLine::Home => "Bricks home",
            _ => return None,
        }))
    }

    fn put_away(&mut self, kept: &mut Kept) {
        (kept.play, kept.pages, kept.visuals) = (
            self.play.state().clone(),
            self.pages.clone(),
            self.visuals.clone(),
        );
        // A game that has ended has no court to come back to.
        if let Some(run) = self.on_court().filter(|run| run.has_ended()) {
            show_result(run, &mut kept.pages, &self.platform);
        }
        #[cfg(feature = "script")]
        {
            kept.picker = core::mem::take(&mut self.workshop.picker);
            kept.set_in_use = self.set_in_use();
        }
    }

    fn report<M: SerializeMap>(
        &self,
        records: Records<Kept>,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        let records = &records.of(|kept| &kept.records);
        #[cfg(feature = "script")]
        if self.workshop.is_open() {
            report::write_any_page(
                self.workshop.page(),
                &self.pages,
                None,
                self.play.unnamed(),
                records,
                fields,
            )?;
            return self.workshop.report(fields);
        }
        report::write(
            &self.pages,
            self.on_court(),
            self.play.unnamed(),
            &self.layout.court,
            records,
            fields,
        )
    }

    fn resize(&mut self, context: &mut Context) {
        (self.platform, self.layout) = (*context.platform, Layout::new(context.platform));
        self.pages.resize(context.platform);
        #[cfg(feature = "script")]
        self.workshop.resize(context.platform);
    }

    fn give_up(saved: &Saved, kept: &mut Kept) -> Option<Record> {
        play::record(saved.run.as_ref()?, kept)
    }

    /// Of two games that have both moved, the one that is further on stays.
    fn merge(conflict: &Conflict<Saved>, _: &mut Kept) -> Resolution<Saved> {
        let (ours, theirs) = (conflict.ours.standing(), conflict.theirs.standing());
        let before = conflict.before.as_ref().and_then(Saved::standing);
        match theirs != before && (ours == before || ours < theirs) {
            true => Resolution::Theirs,
            false => Resolution::Ours,
        }
    }

    fn take_up(&mut self, News { old, new, is_shown }: News<Saved>, context: &mut Context) -> bool {
        let page = self.pages.shown();
        if let Some(cover) = context.cover {
            *cover = Cover::replacing(new.run.is_some());
        } else if old.standing() != new.standing() {
            self.play.take_up(new, context.kept);
            self.visuals = Visuals::default();
            if matches!(page, Page::Play | Page::Name) || (page == Page::Home && !is_shown) {
                self.pages.offer_to_continue();
            }
        }
        self.pages.shown() != page
    }
}

impl Bricks {
    /// The id of the set that the unfinished game was begun on.
    #[cfg(feature = "script")]
    pub(crate) fn set_in_use(&self) -> Option<u64> {
        self.play.unfinished().map(Run::set_id)
    }

    /// The game, if the court is what is shown.
    fn on_court(&self) -> Option<&Run> {
        self.play.run().filter(|_| self.pages.shown() == Page::Play)
    }

    pub(crate) fn running(&self) -> Option<&Run> {
        self.on_court().filter(|run| !run.is_paused())
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if let (Page::Play, Some(run)) = (self.pages.shown(), self.play.run_mut()) {
            run.set_paused(is_paused);
        }
    }

    /// What the next new game is played on, if it begins at `level`.
    pub(super) fn chosen_course<'a>(
        &self,
        level: u32,
        context: &Context<'a>,
    ) -> Result<Course<'a>, LevelsGone> {
        self.play
            .course_for(self.pages.category().mode, level, context)
    }

    pub(super) fn update_preview(&mut self, context: &Context) {
        if self.pages.shown() == Page::Start {
            let level = self.pages.form().level();
            self.preview.show(
                level.and_then(|level| Some((self.chosen_course(level, context).ok()?, level))),
            );
        }
    }
}

/// Shows where a game that has ended stands, or first asks for its name.
pub(super) fn show_result(run: &Run, pages: &mut Pages, platform: &Platform) {
    match run.awaits_name() {
        true => pages.ask_for_a_name(platform),
        false => pages.show_ranking(run.placed_in()),
    }
}

/// Gets the pages ready for a game that an earlier run has `saved`.
fn reopen(saved: &Saved, kept: &mut Kept, platform: &Platform) {
    let Category { mode, difficulty } = saved.last_category;
    let preset = Preset {
        name: Some(&saved.last_name),
        level: None,
        mode: Some(mode),
        difficulty: Some(difficulty),
        last_level: kept.pages.form().last_level(),
    };
    kept.pages.preset(&preset, &kept.records.campaign);
    kept.play.goals = None;
    match &saved.run {
        Some(run) if run.awaits_name() => kept.pages.ask_for_a_name(platform),
        Some(_) => kept.pages.offer_to_continue(),
        None => {}
    }
}

pub(super) fn contents<'a>(
    play: &'a Play,
    preview: &'a Preview,
    records: &'a Records<'a, BrickRecords>,
) -> Contents<'a> {
    Contents {
        unfinished: play
            .unfinished()
            .map(|run| (run.round().category, run.level())),
        records,
        latest: play.latest(),
        set_id: play.chosen_levels(),
        preview,
    }
}

impl Stored for Saved {
    type Room = [u8; 1251];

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
        self.is_valid()
    }

    fn unfinished(&self) -> Option<Record> {
        self.run.as_ref().map(Run::record_so_far)
    }
}
