//! The pause menu that all games share, with the pages and the question that open from it.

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
    game::{Line, Restart},
};
use heapless::Vec;

const MOST_LINES: usize = 10;

/// The harmless answer is first, so that two stray keys do no more harm than one.
const ANSWERS: [Answer; 2] = [Answer::No, Answer::Yes];
const QUESTION: Dialog = Dialog {
    title: "New game?",
    note: Some("This game will be lost."),
    items: &[ANSWERS[0].item(), ANSWERS[1].item()],
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    No,
    Yes,
}

impl Answer {
    const fn item(self) -> Item {
        Item::new(match self {
            Answer::No => "No, keep playing",
            Answer::Yes => "Yes, start again",
        })
    }
}

enum Layer {
    Menu,
    Question(Menu),
    Settings(SettingsPage),
    Help(Pager),
    TopTen(TopTenPage),
}

/// What the player has chosen that concerns the game.
pub enum Choice {
    Resume,
    Restart,
    Leave,
    /// The game's own line with this id.
    Own(u8, Pick),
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

    /// Only the question whether to restart.
    pub fn question() -> Self {
        Pause {
            menu: None,
            layer: Layer::Question(Menu::default()),
        }
    }

    pub fn act<L: Lineup>(
        &mut self,
        action: Action,
        games: &Games<L>,
        settings: &mut Settings,
        rules: &Rules,
        platform: &Platform,
    ) -> Option<Choice> {
        let back = action.is_menu() || action.intent() == Some(Intent::Back);
        match &mut self.layer {
            Layer::Menu if back => return Some(Choice::Resume),
            Layer::Menu => return self.act_on_menu(action, games, *settings, rules, platform),
            Layer::Question(answers) if !back => {
                let answer = match action.shortcut() {
                    Some('y') => Answer::Yes,
                    Some('n') => Answer::No,
                    _ => QUESTION
                        .act(answers, action, platform)
                        .map(|_| ANSWERS[answers.cursor()])?,
                };
                if answer == Answer::Yes {
                    return Some(Choice::Restart);
                }
            }
            Layer::Help(pager) if L::HAS_HELP && !back => {
                pager.act(action, platform);
                return None;
            }
            Layer::Settings(page) if !back => {
                page.act(action, settings, platform);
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
        rules: &Rules,
        platform: &Platform,
    ) -> Option<Choice> {
        let (lines, items) = offered(games, settings);
        let menu = self.menu.as_mut()?;
        let pick = dialog(&items).act(menu, action, platform)?;
        self.layer = match *lines.get(menu.cursor())? {
            Line::Resume => return Some(Choice::Resume),
            Line::Leave => return Some(Choice::Leave),
            Line::Own(id) | Line::ForWasd(id) => return Some(Choice::Own(id, pick)),
            Line::Restart if games.status()?.restart != Restart::Costly => {
                return Some(Choice::Restart);
            }
            Line::Restart => Layer::Question(Menu::default()),
            Line::Settings => Layer::Settings(SettingsPage::new(rules.settings)),
            Line::Help => Layer::Help(Pager::new(help(games)?, platform)),
            Line::TopTen => Layer::TopTen(TopTenPage::default()),
        };
        None
    }

    pub fn hints<L: Lineup>(&self, platform: &Platform) -> HintBar {
        match self.layer {
            Layer::Help(_) if L::HAS_HELP => Pager::hints(platform),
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
        behind: &dyn Fn(&mut Canvas),
    ) {
        match (&self.layer, games.top_ten()) {
            (Layer::Help(pager), _) if L::HAS_HELP => pager.draw(canvas),
            (Layer::TopTen(page), Some(scores)) => page.draw(canvas, scores),
            (Layer::Question(answers), _) => QUESTION.draw(canvas, answers, behind),
            (Layer::Settings(page), _) => page.draw(canvas, settings, behind),
            _ => dialog(&offered(games, settings).1).draw(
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
    let index = games.active().filter(|_| L::HAS_HELP)?;
    Some(L::HELPS[index]).filter(|help| !help.is_empty())
}

/// Those of the game's lines that can be offered now, and how each looks.
fn offered<L: Lineup>(
    games: &Games<L>,
    settings: Settings,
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
        if item.is_some_and(|item| items.push(item).is_ok()) {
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
