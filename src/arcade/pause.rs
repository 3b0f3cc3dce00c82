//! The pause menu that all games share, with the pages and the questions that open from it.

use super::{
    edition::Rules, games::Games, lineup::Lineup, settings::Settings, settings_page::SettingsPage,
    top_ten_page::TopTenPage,
};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        platform::Platform,
        widgets::{Dialog, Hint, HintBar, Item, Menu, Pager, Pick, Topic},
    },
    game::{Effects, Event, InForce, Line, Question, Restart},
};
use core::mem;
use heapless::Vec;

const MOST_LINES: usize = 12;

pub enum Layer {
    Menu,
    Question(&'static Question, Menu),
    Settings(SettingsPage),
    Help(Pager),
    TopTen(TopTenPage),
}

/// What the player has chosen that concerns the game.
pub enum Choice {
    Resume,
    Leave,
    /// The menu closes, and the game gets this.
    Send(Event),
    /// The game gets this, and the menu stays open.
    Step(Event),
}

pub struct Pause {
    /// Absent when the question was asked straight from the game.
    menu: Option<Menu>,
    layer: Layer,
}

impl Pause {
    pub fn menu() -> Self {
        Pause {
            menu: Some(Menu::default()),
            layer: Layer::Menu,
        }
    }

    /// Only a question.
    pub fn question(question: &'static Question) -> Self {
        Pause {
            menu: None,
            layer: Layer::Question(question, Menu::default()),
        }
    }

    /// A no leads back to the menu.
    pub fn ask(&mut self, question: &'static Question) {
        self.layer = Layer::Question(question, Menu::default());
    }

    pub fn resize(&mut self, platform: &Platform) {
        if let Layer::Help(pager) = &mut self.layer {
            pager.resize(platform);
        }
    }

    /// Tells its pages apart.
    pub fn page(&self) -> mem::Discriminant<Layer> {
        mem::discriminant(&self.layer)
    }

    pub fn act<L: Lineup>(
        &mut self,
        action: Action,
        games: &Games<L>,
        settings: &mut Settings,
        rules: InForce<Rules>,
        platform: &Platform,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let back = action.is_menu() || action.intent() == Some(Intent::Back);
        match &mut self.layer {
            Layer::Menu if back => return Some(Choice::Resume),
            Layer::Menu => return self.act_on_menu(action, games, *settings, rules, platform),
            Layer::Question(question, answers) if !back => {
                let is_yes = match action.shortcut() {
                    Some('y') => true,
                    Some('n') => false,
                    _ => {
                        asking(question, &question.answers.map(Item::new))
                            .act(answers, action, platform)?;
                        answers.cursor() == 1
                    }
                };
                if is_yes {
                    return Some(Choice::Send(question.event));
                }
            }
            Layer::Help(pager) if L::EXTRAS.help && !back => {
                pager.act(action, platform);
                return None;
            }
            Layer::Settings(page) if !back => {
                page.act(action, settings, platform, effects);
                return None;
            }
            Layer::TopTen(page) if !back => {
                page.act(action, games.top_ten()?, platform);
                return None;
            }
            _ => {}
        }
        self.layer = Layer::Menu;
        self.menu.is_none().then_some(Choice::Resume)
    }

    fn act_on_menu<L: Lineup>(
        &mut self,
        action: Action,
        games: &Games<L>,
        settings: Settings,
        rules: InForce<Rules>,
        platform: &Platform,
    ) -> Option<Choice> {
        let (lines, items) = offered(games, settings, rules);
        let menu = self.menu.as_mut()?;
        let pick = dialog(&items).act(menu, action, platform)?;
        self.layer = match *lines.get(menu.cursor())? {
            Line::Resume => return Some(Choice::Resume),
            Line::Leave => return Some(Choice::Leave),
            Line::Own(id) | Line::ForWasd(id) => {
                return Some(match pick {
                    Pick::Choose => Choice::Send(Event::Menu(id, pick)),
                    Pick::Step(_) => Choice::Step(Event::Menu(id, pick)),
                });
            }
            Line::Restart if games.status()?.restart != Restart::Costly => {
                return Some(Choice::Send(Event::Restart));
            }
            Line::Restart => Layer::Question(games.status()?.restart_question, Menu::default()),
            Line::Settings => Layer::Settings(rules.settings_page()),
            Line::Help => Layer::Help(Pager::new(help(games)?, platform)),
            Line::TopTen => Layer::TopTen(TopTenPage::default()),
        };
        None
    }

    pub fn hints<L: Lineup>(&self, platform: &Platform) -> HintBar {
        match self.layer {
            Layer::Help(_) if L::EXTRAS.help => Pager::hints(platform),
            Layer::TopTen(_) => HintBar::footer(platform, &[Hint::BACK]),
            _ => HintBar::footer(platform, Hint::FOR_A_MENU),
        }
    }

    /// `behind` draws the game.
    #[inline(never)] // So that the lines are on the stack only while the game is paused.
    pub fn draw<L: Lineup>(
        &self,
        canvas: &mut Canvas,
        games: &Games<L>,
        settings: Settings,
        rules: InForce<Rules>,
        behind: &dyn Fn(&mut Canvas),
    ) {
        match (&self.layer, games.top_ten()) {
            (Layer::Help(pager), _) if L::EXTRAS.help => pager.draw(canvas),
            (Layer::TopTen(page), Some(scores)) => page.draw(canvas, scores),
            (Layer::Question(question, answers), _) => {
                asking(question, &question.answers.map(Item::new)).draw(canvas, answers, behind)
            }
            (Layer::Settings(page), _) => page.draw(canvas, settings, behind),
            _ => dialog(&offered(games, settings, rules).1).draw(
                canvas,
                &self.menu.unwrap_or_default(),
                behind,
            ),
        }
    }
}

/// The active game's pages, if it has any in this build.
#[inline(always)] // So that a build without help links no pager.
fn help<L: Lineup>(games: &Games<L>) -> Option<&'static [Topic]> {
    let index = games.active().filter(|_| L::EXTRAS.help)?;
    Some(L::HELPS[index]).filter(|help| !help.is_empty())
}

/// Those of the game's lines that can be offered now, and how each looks.
fn offered<L: Lineup>(
    games: &Games<L>,
    settings: Settings,
    rules: InForce<Rules>,
) -> (Vec<Line, MOST_LINES>, Vec<Item, MOST_LINES>) {
    let (mut lines, mut items) = (Vec::new(), Vec::new());
    let Some(status) = games.status() else {
        return (lines, items);
    };
    for &line in status.menu {
        let item = match line {
            Line::Resume => Some(Item::new("Resume")),
            Line::Restart if status.restart != Restart::Impossible => Some(Item::new("Restart")),
            Line::TopTen if games.top_ten().is_some() => Some(Item::new("Top ten")),
            Line::Settings => Some(Item::new("Settings")),
            Line::Help if help(games).is_some() => Some(Item::new("Help")),
            Line::Leave if L::HAS_LAUNCHER => Some(Item::new("Leave")),
            Line::Own(id) => games.menu_item(id),
            Line::ForWasd(id) if settings.has_wasd() => games.menu_item(id),
            _ => None,
        };
        let Some(mut item) = item else { continue };
        item.is_added &= rules.dialogs_grow_downward;
        if items.push(item).is_ok() {
            lines.push(line).ok();
        }
    }
    (lines, items)
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Paused",
        note: None,
        items,
    }
}

const fn asking<'a>(question: &Question, answers: &'a [Item]) -> Dialog<'a> {
    Dialog {
        title: question.title,
        note: Some(question.note),
        items: answers,
    }
}
