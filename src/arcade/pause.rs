//! The pause menu that all games share, with the help, the settings and the question that open from it.

use super::{settings::Settings, settings_page::SettingsPage};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Intent},
        platform::Platform,
        widgets::{Dialog, Hint, HintBar, Item, Menu, Pager, Pick, Topic},
    },
    games::{
        GameId, GameList,
        common::{Context, Edition, Game, Offer, Records, Request, Restart},
        lineup::Lineup,
    },
};
use core::marker::PhantomData;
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

pub struct Pause<L> {
    lineup: PhantomData<L>,
    edition: Edition,
    help: &'static [Topic],
    /// Absent when the question was asked straight from the game.
    menu: Option<Menu>,
    layer: Layer,
}

impl<L: Lineup> Pause<L> {
    pub fn menu(edition: Edition, game: GameId) -> Self {
        let help = if L::HAS_HELP {
            L::Games::HELPS[game as usize].unwrap_or_default()
        } else {
            &[]
        };
        Pause {
            lineup: PhantomData,
            edition,
            help,
            menu: Some(Menu::default()),
            layer: Layer::Menu,
        }
    }

    /// Only the question whether to restart.
    pub fn question(edition: Edition) -> Self {
        let (menu, layer) = (None, Layer::Question(Menu::default()));
        Pause {
            lineup: PhantomData,
            edition,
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
            Layer::Menu => return self.act_on_menu(action, game, *settings, context, platform),
            Layer::Help(pager) if L::HAS_HELP && !back => {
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
        settings: Settings,
        context: &mut Context,
        platform: &Platform,
    ) -> Option<Request> {
        let (mut lines, mut items) = (Vec::<_, MOST_LINES>::new(), Vec::<_, MOST_LINES>::new());
        let offer = self.offer(settings);
        list_lines::<L>(game, offer, platform, &mut |line, item| {
            lines.extend([line]);
            items.extend([item]);
        });
        let menu = self.menu.as_mut()?;
        let pick = dialog(&items).act(menu, action, platform)?;
        match lines[menu.cursor()] {
            Line::Settings => self.layer = Layer::Settings(SettingsPage::new(context.edition)),
            Line::Resume => return Some(Request::Resume),
            Line::Leave => return Some(Request::Leave),
            Line::Help if !L::HAS_HELP => {}
            Line::Help => self.layer = Layer::Help(Pager::new(self.help, platform)),
            Line::Restart if game.restart_would_be() == Restart::Costly => {
                self.layer = Layer::Question(Menu::default());
            }
            Line::Restart => {
                game.restart(context);
                return Some(Request::Resume);
            }
            Line::Own(position) => {
                game.pick_item(offer, position, pick, context);
                return (pick == Pick::Choose).then_some(Request::Resume);
            }
        }
        None
    }

    const fn offer(&self, settings: Settings) -> Offer {
        Offer {
            edition: self.edition,
            has_wasd: settings.has_wasd(),
        }
    }

    pub fn hints(&self, platform: &Platform) -> HintBar {
        match self.layer {
            Layer::Help(_) if L::HAS_HELP => Pager::hints(platform),
            _ => HintBar::footer(platform, Hint::FOR_A_MENU),
        }
    }

    #[inline(never)] // So that the lines are on the stack only while the game is paused.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        game: &dyn Game,
        records: &Records,
        settings: Settings,
    ) {
        let behind = |canvas: &mut Canvas| game.draw(canvas, records);
        match &self.layer {
            Layer::Help(_) if !L::HAS_HELP => {}
            Layer::Help(pager) => pager.draw(canvas),
            Layer::Question(answers) => QUESTION.draw(canvas, answers, &behind),
            Layer::Settings(page) => page.draw(canvas, settings, &behind),
            Layer::Menu => {
                let mut items = Vec::<_, MOST_LINES>::new();
                list_lines::<L>(
                    game,
                    self.offer(settings),
                    canvas.platform,
                    &mut |_, item| items.extend([item]),
                );
                dialog(&items).draw(canvas, &self.menu.unwrap_or_default(), &behind)
            }
        }
    }
}

fn list_lines<L: Lineup>(
    game: &dyn Game,
    offer: Offer,
    platform: &Platform,
    add: &mut dyn FnMut(Line, Item),
) {
    add(Line::Resume, Item::new("Resume"));
    if game.restart_would_be() != Restart::Impossible {
        add(Line::Restart, Item::new("Restart"));
    }
    let own = game.items(offer);
    let released = own.iter().take_while(|item| !item.is_added).count();
    let mut own = own
        .iter()
        .cloned()
        .enumerate()
        .map(|(position, item)| (Line::Own(position), item));
    own.by_ref()
        .take(released)
        .for_each(|(line, item)| add(line, item));
    add(Line::Settings, Item::new("Settings"));
    if L::HAS_HELP {
        add(Line::Help, Item::new("Help"));
    }
    own.for_each(|(line, item)| add(line, item));
    if platform.build.has_launcher {
        add(Line::Leave, Item::new("Leave"));
    }
}

fn dialog(items: &[Item]) -> Dialog<'_> {
    Dialog {
        title: "Paused",
        note: None,
        items,
    }
}
