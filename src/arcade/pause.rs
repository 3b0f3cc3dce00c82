//! The pause menu that all games share, with the help, the settings and the question that open from it.

use super::settings::Settings;
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        platform::Platform,
        widgets::{Dialog, Hint, HintBar, Item, Menu, Pager, Pick, Topic},
    },
    games::{Effects, Game, Request, Restart},
};
use heapless::Vec;

const MOST_LINES: usize = 10;

const QUESTION: Dialog = Dialog {
    title: "New game?",
    note: Some("This game will be lost."),
    // The harmless answer is first, so that two stray keys do no more harm than one.
    items: &[Item::new("No, keep playing"), Item::new("Yes, start again")],
};

#[derive(Clone, Copy)]
enum Line {
    Resume,
    Restart,
    Option(usize),
    Settings,
    Help,
    Leave,
}

enum Layer {
    Menu,
    Question(Menu),
    Settings(Menu),
    Help(Pager),
}

pub struct Pause {
    platform: Platform,
    help: &'static [Topic],
    /// Absent when the question was asked straight from the game.
    menu: Option<Menu>,
    layer: Layer,
}

impl Pause {
    pub fn menu(platform: Platform, help: &'static [Topic]) -> Self {
        let (menu, layer) = (Some(Menu::default()), Layer::Menu);
        Pause {
            platform,
            help,
            menu,
            layer,
        }
    }

    /// Only the question whether to restart.
    pub fn question(platform: Platform) -> Self {
        let (menu, layer) = (None, Layer::Question(Menu::default()));
        Pause {
            platform,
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
        effects: &mut Effects,
    ) -> Option<Request> {
        let back = action.is_menu() || action.intent() == Some(Intent::Back);
        match &mut self.layer {
            Layer::Menu if back => return Some(Request::Resume),
            Layer::Menu => return self.act_on_menu(action, game, effects),
            Layer::Help(pager) if !back => {
                pager.act(action);
                return None;
            }
            Layer::Settings(menu) if !back => {
                settings.act(menu, action, self.platform);
                return None;
            }
            Layer::Question(answers) if !back && action.shortcut() != Some('n') => {
                let yes = action.shortcut() == Some('y')
                    || QUESTION
                        .act(answers, action, self.platform.screen)
                        .map(|_| answers.cursor == 1)?;
                if yes {
                    game.restart();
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
        effects: &mut Effects,
    ) -> Option<Request> {
        let (lines, items) = contents(game);
        let menu = self.menu.as_mut()?;
        let pick = dialog(&items).act(menu, action, self.platform.screen)?;
        match lines[menu.cursor] {
            Line::Settings => self.layer = Layer::Settings(Menu::default()),
            Line::Resume => return Some(Request::Resume),
            Line::Leave => return Some(Request::Leave),
            Line::Help => self.layer = Layer::Help(Pager::new(self.help, self.platform)),
            Line::Restart if game.restart_would_be() == Restart::Costly => {
                self.layer = Layer::Question(Menu::default());
            }
            Line::Restart => {
                game.restart();
                return Some(Request::Resume);
            }
            Line::Option(option) => {
                game.pick(option, pick, effects);
                return (pick == Pick::Choose).then_some(Request::Resume);
            }
        }
        None
    }

    pub fn hints(&self) -> HintBar {
        match self.layer {
            Layer::Help(_) => Pager::hints(self.platform.screen),
            _ => HintBar::footer(self.platform.screen, Hint::FOR_A_MENU),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &dyn Game, settings: Settings) {
        match (&self.layer, &self.menu) {
            (Layer::Help(pager), _) => pager.draw(canvas),
            (Layer::Question(answers), _) => {
                canvas.behind(|canvas| game.draw(canvas));
                QUESTION.draw(canvas, answers);
            }
            (Layer::Settings(menu), _) => {
                canvas.behind(|canvas| game.draw(canvas));
                settings.draw(canvas, menu);
            }
            (Layer::Menu, menu) => {
                canvas.behind(|canvas| game.draw(canvas));
                dialog(&contents(game).1).draw(canvas, &menu.unwrap_or_default());
            }
        }
    }
}

fn contents(game: &dyn Game) -> (Vec<Line, MOST_LINES>, Vec<Item, MOST_LINES>) {
    let restart = (game.restart_would_be() != Restart::Impossible)
        .then_some((Line::Restart, Item::new("Restart")));
    let options = game.options().into_iter().enumerate();
    [(Line::Resume, Item::new("Resume"))]
        .into_iter()
        .chain(restart)
        .chain(options.map(|(index, item)| (Line::Option(index), item)))
        .chain([
            (Line::Settings, Item::new("Settings")),
            (Line::Help, Item::new("Help")),
            (Line::Leave, Item::new("Leave")),
        ])
        .unzip()
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Paused",
        note: None,
        items,
    }
}
