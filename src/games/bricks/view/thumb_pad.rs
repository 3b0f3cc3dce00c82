//! The place under the court that invites a phone's thumb. A drag steers anywhere, so it is only a picture.

use crate::engine::{
    canvas::{Canvas, Figure},
    input::Direction,
    platform::Platform,
    rect::Rect,
    theme::Surface,
};

const RIDGES: i32 = 2;
const RIDGE_PITCH: i32 = 7;
const ARROW_DISTANCE: i32 = 36;

#[derive(Hash)]
pub struct ThumbPad(pub Rect);

impl Figure for ThumbPad {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Platform { theme, .. }, center) = (canvas.platform, self.0.center());
        canvas.surface(self.0, 4, Surface::Panel);
        for ridge in -RIDGES..=RIDGES {
            let area = Rect::around(center, 3, 22 - 4 * ridge.abs());
            canvas.rounded(area.moved(ridge * RIDGE_PITCH, 0), 1, theme.edge);
        }
        for toward in [Direction::Left, Direction::Right] {
            let area = Rect::around(center, 1, 1).moved(toward.sign() * ARROW_DISTANCE, 0);
            canvas.arrow(area.center(), 7, toward, theme.edge);
        }
    }
}
