//! Where the court is on the screen.

use super::rules::COURT;
use crate::engine::rect::Rect;
use embedded_graphics::geometry::Point;

/// The court's top left corner.
pub const ORIGIN: Point = Point::new(8, 24);
pub const COURT_ON_SCREEN: Rect = on_screen(COURT);

/// Where an `area` of the court is shown.
pub const fn on_screen(area: Rect) -> Rect {
    area.moved(ORIGIN.x, ORIGIN.y)
}
