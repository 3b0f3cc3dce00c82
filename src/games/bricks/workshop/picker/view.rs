//! How the picker looks.

use super::{Purpose, layout::Layout};
use crate::{
    engine::{
        canvas::Canvas,
        color::Color,
        metrics::{Class, Length},
        platform::Platform,
        rect::Rect,
        text::{Align, Font, Paragraph, Pen, composed, label},
        theme::Surface,
        widgets::{Menu, PushButton, draw_page},
    },
    games::bricks::{
        view::Miniature,
        workshop::{Card, INITIALS, Listing},
    },
};

const LETTERS: &str = "#ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PADDING: Length = Length([2, 3, 5, 7]);
const RADIUS: Length = Length([1, 2, 3, 4]);
/// The most lines that a card has under its picture.
const FACTS: i32 = 4;

/// The row above the sets.
struct FirstRow {
    name: &'static str,
    about: &'static str,
    /// Brick letters, in rows of 14.
    picture: &'static str,
}

const CLASSIC: FirstRow = FirstRow {
    name: "Classic",
    about: "Six built-in levels. Drop a file here to add a set.",
    picture: "\
        ..............\
        ..............\
        ..............\
        .dddddddddddd.\
        .eeeeeeeeeeee.\
        .hhhhhhhhhhhh.\
        .ffffffffffff.\
        .jjjjjjjjjjjj.",
};

const CLASSIC_ON_A_PHONE: FirstRow = FirstRow {
    about: "Six built-in levels. Open a file to add a set.",
    ..CLASSIC
};

const NEW_SET: FirstRow = FirstRow {
    name: "New set",
    about: "Make levels of your own, or choose a set to change.",
    picture: "\
        ..............\
        ......ff......\
        ......ff......\
        ......ff......\
        ....ffffff....\
        ....ffffff....\
        ....ffffff....\
        ......ff......\
        ......ff......\
        ......ff......",
};

pub struct View<'a> {
    pub purpose: Purpose,
    pub listing: Option<&'a Listing>,
    pub menu: &'a Menu,
    pub layout: &'a Layout,
    pub button: Option<PushButton>,
    /// The part of the card's place that its buttons leave.
    pub panel: Rect,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let (title, first_row) = match self.purpose {
            Purpose::Play if canvas.platform.is_a_phone() => ("Level sets", &CLASSIC_ON_A_PHONE),
            Purpose::Play => ("Level sets", &CLASSIC),
            Purpose::Edit => ("Editor", &NEW_SET),
        };
        let mut header = draw_page(canvas, title);
        if let Some(button) = &self.button {
            canvas.figure(button);
            header.width -= button.area.width + metrics.px(PADDING);
        }
        let (rows, cursor) = (&self.layout.rows, self.menu.cursor());
        let card = |row: usize| self.listing?.card(row.checked_sub(1)?);
        for (row, area) in self.menu.scroll().items(rows) {
            let name = card(row).map_or(if row == 0 { first_row.name } else { "" }, |card| {
                &card.name
            });
            draw_row(
                canvas,
                area,
                name,
                card(row).is_some_and(|card| card.fault.is_some()),
                row == cursor,
            );
        }
        self.menu.scroll().draw(canvas, rows);

        let Some(listing) = self.listing else { return };
        if listing.count() == 0 {
            return self.draw_advice(canvas, &listing.folder);
        }
        let place = label!("{cursor}/{}", listing.count());
        if cursor > 0 && metrics.small.width(&place) <= header.width {
            canvas.text_in(&place, header, Align::Right, metrics.small.pen(theme.muted));
        }
        self.draw_initials(canvas, listing);
        let inner = self.draw_panel(canvas);
        match card(cursor) {
            Some(Card {
                fault: Some(fault), ..
            }) => {
                let rest = draw_words(
                    canvas,
                    "Cannot be played:",
                    inner,
                    metrics.small.pen(theme.bad),
                );
                draw_words(canvas, fault, rest, metrics.small.pen(theme.text));
            }
            Some(card) => draw_card(canvas, card, inner),
            None if cursor == 0 => {
                let rest = draw_picture(canvas, &Miniature::of_letters(first_row.picture), inner);
                draw_words(canvas, first_row.about, rest, metrics.small.pen(theme.text));
            }
            None => {}
        }
    }

    /// Gives the room on it.
    fn draw_panel(&self, canvas: &mut Canvas) -> Rect {
        let [radius, padding] = [RADIUS, PADDING].map(|length| canvas.platform.px(length));
        canvas.surface(self.panel, radius as usize, Surface::Panel);
        self.panel.inset(padding, padding)
    }

    fn draw_initials(&self, canvas: &mut Canvas, listing: &Listing) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let current = self
            .menu
            .cursor()
            .checked_sub(1)
            .map(|place| listing.initial_at(place));
        for initial in (0..INITIALS).filter(|_| !self.layout.initials.is_empty()) {
            let area = self.layout.initial(initial);
            let ink = match listing.initials[initial] {
                0 => {
                    canvas.fill(Rect::around(area.center(), 1, 1), theme.muted);
                    continue;
                }
                _ if current == Some(initial) => {
                    canvas.surface(area.inset(0, 1), 1, Surface::Chosen)
                }
                _ => theme.muted,
            };
            canvas.control(area);
            canvas.text_in(
                &LETTERS[initial..=initial],
                area,
                Align::Center,
                metrics.small.pen(ink),
            );
        }
    }

    fn draw_advice(&self, canvas: &mut Canvas, folder: &str) {
        let Platform { theme, metrics, .. } = canvas.platform;
        let inner = self.draw_panel(canvas);
        let advice = match metrics.class {
            _ if canvas.platform.is_a_phone() => {
                "There are no level sets yet. Open a file in LBreakout2's format to add one."
            }
            // A web page has no folder.
            Class::Tiny if folder.is_empty() => "No sets yet. Drop one here.",
            _ if folder.is_empty() => {
                "There are no level sets yet. Drop a set in LBreakout2's format on this window."
            }
            Class::Tiny => "No sets yet. Put them in",
            _ => {
                "There are no level sets yet. Drop a set in LBreakout2's format on this window, or put it in this folder:"
            }
        };
        let font = if metrics.is_compact() {
            metrics.small
        } else {
            metrics.body
        };
        let (mut room, mut rest) = (
            draw_words(canvas, advice, inner, font.pen(theme.text)),
            folder,
        );
        // A path has no spaces to break at.
        canvas.passage(folder, room, |canvas| {
            while !rest.is_empty() && room.height >= font.line_height() {
                let line;
                (line, rest) = rest.split_at(font.fitting(rest, room.width).len());
                canvas.text(line, room.top_left(), Align::Left, font.pen(theme.accent));
                room = room.below(font.line_height());
            }
        });
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, name: &str, is_bad: bool, is_chosen: bool) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let ink = match (is_chosen, is_bad) {
        (true, _) => canvas.surface(area, metrics.px(RADIUS) as usize, Surface::Chosen),
        (false, true) => theme.bad,
        (false, false) => theme.text,
    };
    canvas.control(area);
    let mut line = area.inset(metrics.px(PADDING), 0);
    if is_bad {
        canvas.text_in("!", line, Align::Right, metrics.body.pen(ink));
        line.width -= 2 * metrics.body.advance("!");
    }
    let name = composed(name);
    draw_line(
        canvas,
        &name,
        line,
        metrics.font_for(&name, line.width),
        ink,
    );
}

/// Gives the room that is left under it, for the facts.
fn draw_picture(canvas: &mut Canvas, picture: &Miniature, room: Rect) -> Rect {
    let facts = FACTS * fact_pitch(canvas.platform);
    let (area, rest) = room.split_top((room.height - facts).min(room.width));
    picture.draw(canvas, area);
    rest
}

fn fact_pitch(Platform { metrics, .. }: &Platform) -> i32 {
    metrics.small.line_height() + if metrics.is_compact() { 0 } else { 2 }
}

fn draw_card(canvas: &mut Canvas, card: &Card, room: Rect) {
    let Platform { theme, metrics, .. } = canvas.platform;
    let pitch = fact_pitch(canvas.platform);
    let mut rest = draw_picture(canvas, &card.picture, room);
    let plural = if card.levels == 1 { "" } else { "s" };
    let facts = [
        (!card.author.is_empty()).then(|| (label!("by {}", composed(&card.author)), theme.text)),
        Some((label!("{} level{plural}", card.levels), theme.text)),
        Some(match card.best {
            0 => (label!("No score yet"), theme.muted),
            best => (label!("Best {best}"), theme.accent),
        }),
        (card.furthest > 0).then(|| (label!("Got to level {}", card.furthest), theme.accent)),
    ];
    for (text, ink) in facts.into_iter().flatten() {
        draw_line(
            canvas,
            &text,
            rest.top_rows(pitch).moved(0, 1),
            metrics.small,
            ink,
        );
        rest = rest.below(pitch);
    }
}

fn draw_line(canvas: &mut Canvas, text: &str, line: Rect, font: &'static Font, ink: Color) {
    canvas.text_in(
        &font.abridged(text, line.width),
        line,
        Align::Left,
        font.pen(ink),
    );
}

/// As many of the words as fit `room`. Gives the room that is left under them.
fn draw_words(canvas: &mut Canvas, text: &str, room: Rect, pen: Pen) -> Rect {
    let font = pen.font;
    let ends = text.rmatch_indices(' ').map(|(end, _)| end);
    let mut starts = [text.len()]
        .into_iter()
        .chain(ends)
        .map(|end| Paragraph::new(&text[..end], room.width, Align::Left, pen));
    let Some(paragraph) = starts.find(|paragraph| paragraph.span() + font.descent <= room.height)
    else {
        return room;
    };
    paragraph.draw(canvas, room.top_left());
    room.below((paragraph.height() + font.line_height() / 3).min(room.height))
}
