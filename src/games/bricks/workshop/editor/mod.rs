//! The level editor. It holds one level, and asks for every change to the set.

mod brush;
mod check;
mod chips;
mod commands;
mod layout;
mod sheet;
mod stylus;
mod view;

pub use brush::Brush;
pub use sheet::Sheet;

use super::{
    exchange::{Ask, Asks, Edit, Left, OpenLevel},
    naming::{Naming, Typed},
    trial,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Held, Intent, Key},
        platform::Platform,
        random::Random,
        text::label,
        widgets::{Hint, HintBar, Pager, menu_sound},
    },
    game::{Context, InForce, Status},
    games::bricks::{edition::Rules, levels::Layer, records::Records, report, solo::Solo},
};
use check::{Check, Verdict};
use commands::{Command, Commands};
use layout::Layout;
use serde::ser::SerializeMap;
use stylus::Stylus;
use view::View;

pub struct Editor {
    level: OpenLevel,
    rules: InForce<Rules>,
    layout: Layout,
    stylus: Stylus,
    overlay: Option<Overlay>,
    news: Option<News>,
    /// Each trial's own stream is forked from this.
    random: Random,
}

/// What lies over the grid, or takes its place.
#[expect(
    clippy::large_enum_variant,
    reason = "there is no allocator to box it with"
)]
enum Overlay {
    Menu(Commands),
    Naming(Naming<2>),
    Help(Pager),
    Trial(Solo),
}

/// What the last command came to.
#[expect(
    clippy::large_enum_variant,
    reason = "there is no allocator to box it with"
)]
enum News {
    Remark(&'static str),
    Checking(Check),
    Verdict(Verdict),
}

impl Editor {
    pub fn new(level: OpenLevel, rules: InForce<Rules>, platform: &Platform) -> Self {
        Editor {
            rules,
            level,
            layout: Layout::new(platform),
            stylus: Stylus::default(),
            overlay: None,
            news: None,
            random: Random::stream(0, "editor's trials"),
        }
    }

    pub fn show(&mut self, level: OpenLevel) {
        if level.sheet != self.level.sheet {
            self.news.take_if(|news| !matches!(news, News::Remark(_)));
        }
        self.level = level;
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.layout = Layout::new(platform);
        self.stylus.lift();
        match &mut self.overlay {
            Some(Overlay::Naming(naming)) => naming.resize(platform),
            Some(Overlay::Help(pager)) => pager.resize(platform),
            Some(Overlay::Trial(trial)) => trial.resize(platform),
            Some(Overlay::Menu(_)) | None => {}
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        asks: &mut Asks,
        context: &mut Context<impl Sized>,
        platform: &Platform,
    ) -> Option<Left> {
        if !matches!(self.overlay, Some(Overlay::Trial(_))) {
            context.effects.play(menu_sound(action));
        }
        if action.is_deliberate() {
            self.news.take_if(|news| !matches!(news, News::Checking(_)));
        }
        let resume = |Left| Command::Resume;
        let command = match &mut self.overlay {
            _ if action.key() == Some(Key::Save) && platform.is_in_a_browser() => {
                asks.push(Ask::Download(None));
                None
            }
            None => Command::of(action, &self.layout).or_else(|| {
                self.stylus
                    .act(action, context.held, &self.level.sheet, &self.layout, asks);
                None
            }),
            Some(Overlay::Menu(commands)) => commands.act(action, &self.level, platform),
            Some(Overlay::Naming(naming)) => match naming.act(action, platform)? {
                Typed::Text { field, goes_on } => {
                    asks.edit(
                        [Edit::Name, Edit::Author][field](naming.text(field)),
                        goes_on,
                    );
                    None
                }
                Typed::Done | Typed::Left => Some(Command::Resume),
            },
            Some(Overlay::Help(_)) if action.is_menu() || action.intent() == Some(Intent::Back) => {
                Some(Command::Resume)
            }
            Some(Overlay::Help(pager)) => {
                pager.act(action, platform);
                None
            }
            Some(Overlay::Trial(_)) if action.shortcut() == Some('r') => Some(Command::Play),
            Some(Overlay::Trial(trial)) => trial::act(trial, action, context, platform).map(resume),
        }?;
        self.carry_out(command, asks, platform)
    }

    pub fn tick(&mut self, context: &mut Context<impl Sized>) {
        if let Some(Overlay::Trial(trial)) = &mut self.overlay {
            trial.tick(context);
        }
        if let Some(News::Checking(check)) = &mut self.news
            && let Some(verdict) = check.tick(&self.level)
        {
            self.news = Some(News::Verdict(verdict));
        }
    }

    pub fn is_moving(&self, held: &Held) -> bool {
        matches!(self.news, Some(News::Checking(_)))
            || self.trial().is_some_and(|trial| trial.is_moving(held))
    }

    pub fn status(&self, status: &mut Status) {
        status.wants_text = matches!(self.overlay, Some(Overlay::Naming(_)));
        status.erases = status.wants_text || self.overlay.is_none();
        status.page += match &self.overlay {
            None => 1,
            Some(Overlay::Menu(commands)) => 2 + u8::from(commands.is_for_the_level),
            Some(Overlay::Naming(_)) => 4,
            Some(Overlay::Help(_)) => 5,
            Some(Overlay::Trial(_)) => 6,
        };
        status.takes_back = self.overlay.is_none();
        if let Some(trial) = self.trial() {
            trial.status(status);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, records: &Records) {
        let theme = canvas.platform.theme;
        let news = self.news.as_ref().map(|news| match *news {
            News::Remark(words) => (label!("{words}"), theme.accent),
            News::Checking(_) => (label!("The autopilot is playing it..."), theme.accent),
            News::Verdict(verdict @ Verdict::ClearedInSeconds(_)) => (verdict.words(), theme.good),
            News::Verdict(verdict) => (verdict.words(), theme.bad),
        });
        let view = View {
            level: &self.level,
            stylus: &self.stylus,
            layout: &self.layout,
            news: news.as_ref().map(|(words, ink)| (words.as_str(), *ink)),
        };
        match &self.overlay {
            None => view.draw(canvas),
            Some(Overlay::Menu(commands)) => {
                commands.draw(canvas, &self.level, self.stylus.is_mirrored, &|canvas| {
                    view.draw(canvas)
                })
            }
            Some(Overlay::Naming(naming)) => naming.draw(canvas),
            Some(Overlay::Help(pager)) => pager.draw(canvas),
            Some(Overlay::Trial(trial)) => trial.draw(
                canvas,
                records.kept.prizes.style,
                0,
                &self.level.set_name,
                "Space: back to the editor",
            ),
        }
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        let hints = match &self.overlay {
            None if self.layout.panel.is_some() => commands::HINTS_BESIDE_BUTTONS,
            None => commands::HINTS_ALONE,
            Some(Overlay::Menu(_)) => Hint::FOR_A_MENU,
            Some(Overlay::Naming(_)) => commands::NAMING_HINTS,
            Some(Overlay::Help(_)) => Pager::HINTS,
            Some(Overlay::Trial(trial)) => return trial.hints(commands::TRIAL_HINTS),
        };
        HintBar::footer(platform, hints)
    }

    pub fn report<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        let (
            level,
            Stylus {
                cell,
                slot,
                is_mirrored,
                ..
            },
        ) = (&self.level, &self.stylus);
        let verdict = match self.news {
            Some(News::Verdict(verdict)) => Some(verdict),
            _ => None,
        };
        fields.serialize_entry("set", &level.set_name)?;
        fields.serialize_entry("levels", &level.count)?;
        fields.serialize_entry("level_name", &level.name)?;
        fields.serialize_entry("author", &level.author)?;
        fields.serialize_entry("brick_rows", &level.sheet.rows(Layer::Bricks))?;
        fields.serialize_entry("bonus_rows", &level.sheet.rows(Layer::Bonus))?;
        fields.serialize_entry("cursor", &[cell.column, cell.row])?;
        fields.serialize_entry("brush", &slot.brush().name())?;
        fields.serialize_entry("mirror", is_mirrored)?;
        fields.serialize_entry("verdict", &verdict)?;
        fields.serialize_entry("trial", &self.trial().is_some())?;
        match self.trial() {
            Some(trial) => report::write_play(trial.run(), &trial.layout().court, fields),
            None => fields.serialize_entry("level", &level.index),
        }
    }

    const fn trial(&self) -> Option<&Solo> {
        match &self.overlay {
            Some(Overlay::Trial(trial)) => Some(trial),
            _ => None,
        }
    }

    fn carry_out(
        &mut self,
        command: Command,
        asks: &mut Asks,
        platform: &Platform,
    ) -> Option<Left> {
        self.stylus.lift();
        self.stylus.hovered = None;
        self.overlay.take_if(|_| !command.keeps_the_menu());
        let nothing_to_break = News::Verdict(Verdict::NothingToBreak);
        match command {
            Command::Edit(edit) => {
                self.news = remark_on(&edit, &self.level).map(News::Remark);
                asks.edit(edit, false);
            }
            Command::Play => {
                self.overlay = trial::start(&self.level, self.random.fork(), self.rules, platform)
                    .map(Overlay::Trial);
                self.news = self.overlay.is_none().then_some(nothing_to_break);
            }
            Command::Check => {
                self.news = Some(
                    Check::new(&self.level, self.rules).map_or(nothing_to_break, News::Checking),
                )
            }
            Command::CopyLink if self.level.sheet.is_playable() => asks.push(Ask::Link),
            Command::CopyLink => self.news = Some(nothing_to_break),
            Command::Mirror => self.stylus.is_mirrored ^= true,
            Command::Rename => {
                let fields = [("Name", &*self.level.name), ("Author", &self.level.author)];
                self.overlay = Some(Overlay::Naming(Naming::new("This level", fields, platform)))
            }
            Command::OpenMenu => self.overlay = Some(Overlay::Menu(Commands::default())),
            Command::OpenLevelMenu => self.overlay = Some(Overlay::Menu(Commands::for_the_level())),
            Command::Help => {
                self.overlay = Some(Overlay::Help(Pager::new(&commands::HELP, platform)))
            }
            Command::Resume => {}
            Command::Leave => {
                asks.push(Ask::Close);
                return Some(Left);
            }
        }
        None
    }
}

/// For an edit whose outcome the grid may not show.
const fn remark_on(edit: &Edit, level: &OpenLevel) -> Option<&'static str> {
    Some(match edit {
        Edit::Undo if !level.can_undo => "There is nothing to undo",
        Edit::Redo if !level.can_redo => "There is nothing to redo",
        Edit::Add => "Level added",
        Edit::Copy => "Level copied; this is the copy",
        Edit::Delete => "Level deleted; Undo brings it back",
        _ => return None,
    })
}
