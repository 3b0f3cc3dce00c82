//! The page of a game's ready-made top ten.

use crate::engine::{
    canvas::Canvas,
    input::{Action, Intent},
    platform::Platform,
    rect::Rect,
    text::Align,
    widgets::{HintBar, Rows, Scroll, draw_page, draw_place, page_body, place_rows},
};

#[derive(Default)]
pub struct TopTenPage(Scroll);

impl TopTenPage {
    pub fn act(&mut self, action: Action, scores: &[u32], platform: &Platform) {
        let rows = rows(scores, platform);
        match action.intent() {
            Some(Intent::Go(way)) => self.0.move_by(way.sign(), &rows),
            _ => _ = self.0.act(action, &rows),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scores: &[u32]) {
        let platform = canvas.platform;
        let (font, rows) = (platform.metrics.body, rows(scores, platform));
        draw_page(canvas, "Top ten");
        if scores.is_empty() {
            let pen = font.pen(platform.theme.muted);
            canvas.text_in("No finished games yet", body(platform), Align::Center, pen);
        }
        for (index, area) in self.0.items(&rows) {
            let (rest, [_, ink]) = draw_place(canvas, area, Some(index + 1), false);
            canvas.number_in(scores[index].into(), rest, Align::Right, &[font], ink);
        }
        self.0.draw(canvas, &rows);
    }
}

fn rows(scores: &[u32], platform: &Platform) -> Rows {
    place_rows(body(platform), scores.len(), platform)
}

fn body(platform: &Platform) -> Rect {
    page_body(platform, HintBar::height(platform))
}
