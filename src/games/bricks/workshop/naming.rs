//! The page on which a level or a set is named.

use super::exchange::{TITLE_BYTES, Title};
use crate::{
    engine::{
        canvas::Canvas,
        input::{Action, Button, Intent, Key},
        platform::Platform,
        rect::Rect,
        widgets::{Field, HintBar, Picked, Picker, TextInput, draw_page, page_body},
    },
    game::is_name_character,
};

const WIDEST: i32 = 320;

/// With `N` fields, which is one or two.
pub struct Naming<const N: usize> {
    title: &'static str,
    captions: [&'static str; N],
    texts: [TextInput<TITLE_BYTES>; N],
    focus: usize,
    picker: Picker,
    has_typed: bool,
}

pub enum Typed {
    /// The text in this `field` has changed. It `goes_on` from an earlier change, unless it is the first.
    Text {
        field: usize,
        goes_on: bool,
    },
    Done,
    /// By Esc or Menu.
    Left,
}

impl<const N: usize> Naming<N> {
    /// Each of the `fields` is a caption and a text.
    pub fn new(
        title: &'static str,
        fields: [(&'static str, &str); N],
        platform: &Platform,
    ) -> Self {
        let input = |(_, text)| {
            let mut input = TextInput::default();
            input.set(text);
            input.selected = true;
            input
        };
        Naming {
            title,
            captions: fields.map(|field| field.0),
            texts: fields.map(input),
            focus: 0,
            picker: Picker::new(Self::under_the_fields(platform), platform),
            has_typed: false,
        }
    }

    pub fn resize(&mut self, platform: &Platform) {
        self.picker = self
            .picker
            .moved_to(Self::under_the_fields(platform), platform);
    }

    pub fn text(&self, field: usize) -> Title {
        self.texts[field]
            .text()
            .trim()
            .try_into()
            .unwrap_or_default()
    }

    pub const fn has_typed(&self) -> bool {
        self.has_typed
    }

    pub fn act(&mut self, action: Action, platform: &Platform) -> Option<Typed> {
        let is_clicked = |&area: &Rect| matches!(action, Action::Click(at) if Field::frame(area, platform).contains(at));
        let clicked = Self::fields(platform).iter().position(is_clicked);
        let picked = match action.key() {
            Some(Key::Char(character)) => {
                is_name_character(character).then_some(Picked::Letter(character))
            }
            Some(Key::Backspace) => Some(Picked::Delete),
            Some(Key::Tab | Key::BackTab) => return self.focus_on((self.focus + 1) % N),
            Some(Key::Enter) => return Some(Typed::Done),
            _ if action.button() == Some(Button::B) => Some(Picked::Delete),
            _ if action.is_menu() => return Some(Typed::Left),
            _ if clicked.is_some() => return self.focus_on(clicked?),
            _ => self.picker.act(action, platform.device),
        };
        let text = &mut self.texts[self.focus];
        match picked? {
            Picked::Letter(letter) => text.push(letter),
            Picked::Delete if text.selected => *text = TextInput::default(),
            Picked::Delete => text.backspace(),
            // A pad has no other way to the next field.
            Picked::Done if self.focus + 1 < N && action.intent() == Some(Intent::Confirm) => {
                return self.focus_on(self.focus + 1);
            }
            Picked::Done => return Some(Typed::Done),
        }
        Some(Typed::Text {
            field: self.focus,
            goes_on: core::mem::replace(&mut self.has_typed, true),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_page(canvas, self.title);
        for (index, area) in Self::fields(canvas.platform).into_iter().enumerate() {
            canvas.figure(&Field {
                area,
                caption: self.captions[index],
                text: self.texts[index].text(),
                focused: index == self.focus,
                selected: self.texts[index].selected,
                stepped: false,
                note: Ok(""),
                is_untouched: true,
            });
        }
        canvas.figure(&self.picker);
    }

    fn focus_on(&mut self, field: usize) -> Option<Typed> {
        (self.focus, self.texts[field].selected) = (field, true);
        None
    }

    /// They overlap by the line for a note, which none has.
    fn fields(platform: &Platform) -> [Rect; N] {
        let page = page_body(platform, HintBar::height(platform));
        let column = Rect::around(page.center(), page.width.min(WIDEST), page.height);
        let first = column.top_rows(Field::height(platform)).moved(0, -3);
        let pitch = Field::frame(first, platform).bottom() - first.y + 4;
        core::array::from_fn(|place| first.moved(0, place as i32 * pitch))
    }

    fn under_the_fields(platform: &Platform) -> Rect {
        let last = Field::frame(Self::fields(platform)[N - 1], platform);
        platform.screen.below(last.bottom() + 4)
    }
}
