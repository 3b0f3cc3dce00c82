//! The campaign's map: five worlds, with a path through their levels.

mod layout;
mod prizes;
mod stop;
mod view;

use super::contents::Contents;
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Direction, Intent},
        platform::Platform,
        widgets::{Chooser, Menu},
    },
    game::InForce,
    games::bricks::{
        edition::Rules, levels::campaign::LEVELS_PER_WORLD, medals::CampaignProgress,
        mode::Difficulty,
    },
};
use layout::{Focus, Layout};
use view::Picture;

/// The ways into this page. See `Journey`.
pub struct MapPage {
    pub(super) act: fn(&mut Map, Action, &Contents, &Platform) -> Option<Outcome>,
    pub(super) draw: fn(&Map, &mut Canvas, &Contents, Difficulty, bool),
}

impl MapPage {
    pub const LINKED: Self = MapPage {
        act: Map::act,
        draw: Map::draw,
    };
}

#[derive(Clone, Copy)]
pub struct Map {
    cursor: u8,
    focus: Focus,
    /// While the prizes lie over it.
    prizes: Option<Menu>,
    rules: InForce<Rules>,
}

pub enum Outcome {
    Back,
    /// The level that the cursor is on, or the boss run if the prizes are shown.
    Play,
    StepDifficulty(i32),
    StepStyle(i32),
}

impl Map {
    pub const fn new(rules: InForce<Rules>) -> Self {
        Map {
            cursor: 0,
            focus: Focus::Path,
            prizes: None,
            rules,
        }
    }

    pub const fn level(self) -> u32 {
        self.cursor as u32
    }

    pub const fn shows_prizes(self) -> bool {
        self.prizes.is_some()
    }

    pub const fn close_prizes(&mut self) {
        self.prizes = None;
    }

    /// The cursor keeps to the levels that are open.
    pub fn point_at(&mut self, level: u32, progress: &CampaignProgress) {
        (self.cursor, self.focus) = (level.min(progress.last_open()) as u8, Focus::Path);
    }

    fn act(&mut self, action: Action, contents: &Contents, platform: &Platform) -> Option<Outcome> {
        if action.intent() == Some(Intent::Back) {
            return self.prizes.take().is_none().then_some(Outcome::Back);
        }
        if let Some(menu) = &mut self.prizes {
            return Some(
                match prizes::act(menu, action, contents.records.kept, platform)? {
                    prizes::Choice::StepStyle(step) => Outcome::StepStyle(step),
                    prizes::Choice::BossRun => Outcome::Play,
                },
            );
        }
        let layout = Layout::new(platform, self.rules);
        if let Some(step) = action.only_way(platform.device) {
            self.step_through_all(step, action.is_repeat(), contents.campaign(), &layout);
            return None;
        }
        if let Some(step) = action.tab_step() {
            self.focus = layout.next(self.focus, step);
            return None;
        }
        let under_the_pointer = action
            .pointer()
            .and_then(|at| Some((layout.control_at(at, self.focus)?, at)));
        let is_in_top_row = self.level() < LEVELS_PER_WORLD;
        match (self.focus, action.intent(), under_the_pointer) {
            (.., Some((control, at))) => {
                self.focus = control;
                match control {
                    _ if !action.is_click() => {}
                    Focus::Prizes => self.prizes = Some(Menu::default()),
                    _ => {
                        return Some(Outcome::StepDifficulty(Chooser::step_at(
                            layout.chooser,
                            at,
                        )));
                    }
                }
            }

            (Focus::Path, Some(Intent::Go(Direction::Up)), _) if is_in_top_row => {
                self.focus = layout.next(Focus::Path, 1)
            }
            (Focus::Path, ..) | (_, None, _) => {
                return self.act_on_the_path(action, contents.campaign(), &layout);
            }
            (_, Some(Intent::Go(_)), _) if action.is_repeat() => {}
            (Focus::Difficulty, Some(Intent::Go(way)), _) if way.is_horizontal() => {
                return Some(Outcome::StepDifficulty(way.sign()));
            }
            (Focus::Difficulty, Some(Intent::Go(Direction::Up)), _) => self.focus = Focus::Prizes,
            (Focus::Prizes, Some(Intent::Go(Direction::Right)), _) => {
                self.focus = Focus::Difficulty
            }
            (Focus::Prizes, Some(Intent::Go(Direction::Up | Direction::Left)), _) => {}
            (Focus::Difficulty, Some(Intent::Confirm), _)
                if platform.device.has_three_buttons() =>
            {
                return Some(Outcome::StepDifficulty(1));
            }
            (Focus::Prizes, Some(Intent::Confirm), _) => self.prizes = Some(Menu::default()),
            _ => self.focus = Focus::Path,
        }
        None
    }

    /// Along the open levels, and from either end round through the controls. A held button stops at the end.
    fn step_through_all(
        &mut self,
        step: i32,
        is_repeat: bool,
        progress: &CampaignProgress,
        layout: &Layout,
    ) {
        let next = self
            .level()
            .checked_add_signed(step)
            .filter(|&level| level <= progress.last_open());
        match next.filter(|_| self.focus == Focus::Path) {
            Some(level) => self.point_at(level, progress),
            None if is_repeat => {}
            None => match layout.next(self.focus, step) {
                Focus::Path => self.point_at(if step > 0 { 0 } else { u32::MAX }, progress),
                control => self.focus = control,
            },
        }
    }

    fn act_on_the_path(
        &mut self,
        action: Action,
        progress: &CampaignProgress,
        layout: &Layout,
    ) -> Option<Outcome> {
        let cursor = self.level();
        let level = match (action.pointer(), action.intent()) {
            (Some(at), _) => {
                (0..=progress.last_open()).find(|&level| layout.cell(level).contains(at))?
            }
            (_, Some(Intent::Go(way))) => layout.neighbour(cursor, way, action.is_repeat())?,
            (_, intent) => return (intent == Some(Intent::Confirm)).then_some(Outcome::Play),
        };
        self.point_at(level, progress);
        action.is_click().then_some(Outcome::Play)
    }

    /// `goes_on` if choosing the level under the cursor would continue the unfinished game.
    fn draw(
        &self,
        canvas: &mut Canvas,
        contents: &Contents,
        difficulty: Difficulty,
        goes_on: bool,
    ) {
        let picture = Picture {
            level: self.level(),
            focus: self.focus,
            progress: contents.campaign(),
            rules: self.rules,
            difficulty,
            goes_on,
        };
        match &self.prizes {
            Some(menu) => prizes::draw(canvas, menu, contents.records.kept, &|canvas| {
                picture.draw(canvas)
            }),
            None => picture.draw(canvas),
        }
    }
}
