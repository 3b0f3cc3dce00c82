//! The page for a level's name and its author. Each letter takes effect as it is typed.

use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent, Key},
        platform::Platform,
        rect::Rect,
        text::composed,
        widgets::{Field, Hint, HintBar, Pad, Picked, Picker, TextInput, draw_page, page_body},
    },
    game::is_name_character,
    games::bricks::workshop::{
        Edit, Left, OpenLevel,
        exchange::{Asks, TITLE_BYTES, Title},
    },
};

pub const HINTS: &[Hint] = &[
    Hint::new("Tab", Pad::None, "Other field").clicking(Key::Tab),
    Hint::new("Enter", Pad::None, "Done").clicking(Key::Enter),
];
const CAPTIONS: [&str; 2] = ["Name", "Author"];
const WIDEST: i32 = 320;

pub struct Naming {
    texts: [TextInput<TITLE_BYTES>; 2],
    focus: usize,
    picker: Picker,
    has_typed: bool,
}

impl Naming {
    pub fn new(level: &OpenLevel, platform: &Platform) -> Self {
        let input = |text: &Title| {
            let mut input = TextInput::default();
            input.set(text);
            input.selected = true;
            input
        };
        let fields = fields(platform);
        Naming {
            texts: [&level.name, &level.author].map(input),
            focus: 0,
            picker: Picker::new(
                platform
                    .screen
                    .below(Field::frame(fields[1], platform).bottom() + 4),
                platform,
            ),
            has_typed: false,
        }
    }

    pub fn act(&mut self, action: Action, asks: &mut Asks, platform: &Platform) -> Option<Left> {
        let is_clicked = |&area: &Rect| matches!(action, Action::Click(at) if Field::frame(area, platform).contains(at));
        let clicked = fields(platform).iter().position(is_clicked);
        let picked = match action.key() {
            Some(Key::Char(character)) => {
                is_name_character(character).then_some(Picked::Letter(character))
            }
            Some(Key::Backspace) => Some(Picked::Delete),
            Some(Key::Tab | Key::BackTab) => return self.focus_on(1 - self.focus),
            _ if action.button() == Some(Button::B) => Some(Picked::Delete),
            _ if action.is_menu() || action.key() == Some(Key::Enter) => return Some(Left),
            _ if clicked.is_some() => return self.focus_on(clicked?),
            _ => self.picker.act(action, platform.device),
        };
        let text = &mut self.texts[self.focus];
        match picked? {
            Picked::Letter(letter) => text.push(letter),
            Picked::Delete if text.selected => *text = TextInput::default(),
            Picked::Delete => text.backspace(),
            // A pad has no other way to the author.
            Picked::Done if self.focus == 0 && action.intent() == Some(Intent::Confirm) => {
                return self.focus_on(1);
            }
            Picked::Done => return Some(Left),
        }
        let edit = [Edit::Name, Edit::Author][self.focus](
            text.text().trim().try_into().unwrap_or_default(),
        );
        asks.edit(edit, core::mem::replace(&mut self.has_typed, true));
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_page(canvas, "This level");
        for (index, area) in fields(canvas.platform).into_iter().enumerate() {
            canvas.figure(&Field {
                area,
                caption: CAPTIONS[index],
                text: &composed(self.texts[index].text()),
                focused: index == self.focus,
                selected: self.texts[index].selected,
                stepped: false,
                note: Ok(""),
                is_untouched: true,
            });
        }
        canvas.figure(&self.picker);
    }

    fn focus_on(&mut self, field: usize) -> Option<Left> {
        (self.focus, self.texts[field].selected) = (field, true);
        None
    }
}

/// They overlap by the line for a note, which neither has.
fn fields(platform: &Platform) -> [Rect; 2] {
    let page = page_body(platform, HintBar::height(platform));
    let column = Rect::around(page.center(), page.width.min(WIDEST), page.height);
    let first = column.top_rows(Field::height(platform)).moved(0, -3);
    [
        first,
        first.moved(0, Field::frame(first, platform).bottom() - first.y + 4),
    ]
}
