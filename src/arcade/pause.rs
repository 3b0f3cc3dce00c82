//! The pause menu that all games share, with the help, the settings and the question that open from it.

use super::{settings::Settings, settings_page::SettingsPage};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        platform::Platform,
        widgets::{Dialog, Hint, HintBar, Item, Menu, Pager, Pick, Topic},
    },
    games::common::{Context, Game, Records, Request, Restart},
};
use heapless::Vec;

const MOST_LINES: usize = 10;

/// The harmless answer is first, so that two stray keys do no more harm than one.
const ANSWERS: [Answer; 2] = [Answer::No, Answer::Yes];
const QUESTION: Dialog = Dialog {
    title: "New game?",
    note: Some("This game will be lost."),
    items: &[ANSWERS[0].item(), ANSWERS[1].item()],
    added: 0,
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

#[derive(Clone, Copy)]
enum Line {
    Resume,
    Restart,
    /// The game's own line at this position.
    Own(usize),
    Settings,
    Help,
    Leave,
}

enum Layer {
    Menu,
    Question(Menu),
    Settings(SettingsPage),
    Help(Pager),
}

pub struct Pause {
    help: &'static [Topic],
    /// Absent when the question was asked straight from the game.
    menu: Option<Menu>,
    layer: Layer,
}

impl Pause {
    pub fn menu(help: &'static [Topic]) -> Self {
        let (menu, layer) = (Some(Menu::default()), Layer::Menu);
        Pause { help, menu, layer }
    }

    /// Only the question whether to restart.
    pub fn question() -> Self {
        let (menu, layer) = (None, Layer::Question(Menu::default()));
        Pause {
            help: &[],
            menu,
            layer,
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        game: &mut dyn Game,
        settings: &mut Settings,
        context: &mut Context,
        platform: &Platform,
    ) -> Option<Request> {
        let back = action.is_menu() || action.intent() == Some(Intent::Back);
        match &mut self.layer {
            Layer::Menu if back => return Some(Request::Resume),
            Layer::Menu => return self.act_on_menu(action, game, context, platform),
            Layer::Help(pager) if !back => {
                pager.act(action, platform);
                return None;
            }
            Layer::Settings(page) if !back => {
                page.act(action, settings, platform);
                return None;
            }
            Layer::Question(answers) if !back => {
                let answer = match action.shortcut() {
                    Some('y') => Answer::Yes,
                    Some('n') => Answer::No,
                    _ => QUESTION
                        .act(answers, action, platform)
                        .map(|_| ANSWERS[answers.cursor()])?,
                };
                if answer == Answer::Yes {
                    game.restart(context);
                    return Some(Request::Resume);
                }
            }
            Layer::Help(_) | Layer::Settings(_) | Layer::Question(_) => {}
        }
        self.layer = Layer::Menu;
        self.menu.is_none().then_some(Request::Resume)
    }

    fn act_on_menu(
        &mut self,
        action: Action,
        game: &mut dyn Game,
        context: &mut Context,
        platform: &Platform,
    ) -> Option<Request> {
        let (mut lines, mut items) = (Vec::<_, MOST_LINES>::new(), Vec::<_, MOST_LINES>::new());
        list_lines(game, &mut |line, item| {
            lines.extend([line]);
            items.extend([item]);
        });
        let menu = self.menu.as_mut()?;
        let pick = dialog(&items).act(menu, action, platform)?;
        match lines[menu.cursor()] {
            Line::Settings => self.layer = Layer::Settings(SettingsPage::new(context.edition)),
            Line::Resume => return Some(Request::Resume),
            Line::Leave => return Some(Request::Leave),
            Line::Help => self.layer = Layer::Help(Pager::new(self.help, platform)),
            Line::Restart if game.restart_would_be() == Restart::Costly => {
                self.layer = Layer::Question(Menu::default());
            }
            Line::Restart => {
                game.restart(context);
                return Some(Request::Resume);
            }
            Line::Own(position) => {
                game.pick_item(position, pick, context);
                return (pick == Pick::Choose).then_some(Request::Resume);
            }
        }
        None
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        match self.layer {
            Layer::Help(_) => Pager::hints(platform),
            _ => HintBar::footer(platform, Hint::FOR_A_MENU),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        game: &dyn Game,
        records: &Records,
        settings: Settings,
    ) {
        let behind = |canvas: &mut Canvas| game.draw(canvas, records);
        match &self.layer {
            Layer::Help(pager) => pager.draw(canvas),
            Layer::Question(answers) => QUESTION.draw(canvas, answers, &behind),
            Layer::Settings(page) => page.draw(canvas, settings, &behind),
            Layer::Menu => {
                let mut items = Vec::<_, MOST_LINES>::new();
                list_lines(game, &mut |_, item| items.extend([item]));
                dialog(&items).draw(canvas, &self.menu.unwrap_or_default(), &behind)
            }
        }
    }
}

fn list_lines(game: &dyn Game, add: &mut dyn FnMut(Line, Item)) {
    add(Line::Resume, Item::new("Resume"));
    if game.restart_would_be() != Restart::Impossible {
        add(Line::Restart, Item::new("Restart"));
    }
    for (position, item) in game.items().iter().enumerate() {
        add(Line::Own(position), item.clone());
    }
    add(Line::Settings, Item::new("Settings"));
    add(Line::Help, Item::new("Help"));
    add(Line::Leave, Item::new("Leave"));
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Paused",
        note: None,
        items,
        added: 0,
    }
}
