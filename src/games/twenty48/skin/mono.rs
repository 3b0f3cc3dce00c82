//! In one bit. The larger its number, the more of a tile is lit: its frame grows from dotted to heavy
//! up to 64, and from 128 on it is solid, with a trim of its own.

use super::{Skin, Tile};
use crate::engine::{
    canvas::Canvas,
    color::Color,
    metrics::Class,
    rect::Rect,
    skin::draw_dotted,
    theme::mono::{DARK, LIT},
};

const FIRST_SOLID_RANK: u8 = 7;
const TRIMS: u8 = 6;
const SHORTEST_WITH_TWO_TRIMS: i32 = 15;

pub struct Mono;

impl Skin for Mono {
    fn tray(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, DARK);
        if canvas.platform.metrics.class > Class::Tiny {
            canvas.outlined(area, 2, DARK, LIT);
        }
    }

    fn hollow(&self, canvas: &mut Canvas, area: Rect) {
        let side = 1 + area.height / 24;
        canvas.fill(Rect::around(area.center(), side, side), LIT);
    }

    fn tile(&self, canvas: &mut Canvas, tile: &Tile) -> (Rect, Color) {
        let (area, line) = (tile.area, 1 + tile.height / 32);
        let ink = match tile.rank {
            _ if tile.is_dimmed => draw_framed(canvas, area, 1, line),
            rank @ ..FIRST_SOLID_RANK => draw_framed(canvas, area, rank, line),
            rank => draw_solid(canvas, area, (rank - FIRST_SOLID_RANK) % TRIMS, line),
        };
        (area, ink)
    }

    fn gain(&self, canvas: &mut Canvas, area: Rect) -> Color {
        canvas.rounded(area, 1, LIT);
        DARK
    }
}

fn draw_framed(canvas: &mut Canvas, area: Rect, rank: u8, line: i32) -> Color {
    let inner = area.inset(line, line);
    let dark = match rank {
        1 => {
            draw_dotted(canvas, area);
            return LIT;
        }
        2 | 4 => inner,
        3 => inner.above(line),
        5 => inner.inset(line, 0),
        _ => inner.inset(line, line),
    };
    canvas.rounded(area, 1, LIT);
    canvas.fill(dark, DARK);
    if rank == 4 {
        canvas.checker(inner.left_columns(line + 1), LIT);
        canvas.checker(inner.right_columns(line + 1), LIT);
    }
    LIT
}

/// The trim keeps to the top and the bottom, since a long number needs the whole width.
fn draw_solid(canvas: &mut Canvas, area: Rect, trim: u8, line: i32) -> Color {
    canvas.rounded(area, 1, LIT);
    let inner = area.inset(line, line);
    // A short tile's number leaves room for a trim only under it.
    let top_line = if area.height < SHORTEST_WITH_TWO_TRIMS {
        0
    } else {
        line
    };
    let [top, bottom] = [inner.top_rows(top_line), inner.bottom_rows(line)];
    let studs = |bar: Rect| [bar.left_columns(line), bar.right_columns(line)];
    let mut cut = |parts: &[Rect]| parts.iter().for_each(|&part| canvas.fill(part, DARK));
    match trim {
        0 => {}
        1 => cut([studs(top), studs(bottom)].as_flattened()),
        2 => cut(&[bottom]),
        3 => canvas.checker(area.bottom_rows(2 * line), DARK),
        4 => cut(&[top, bottom]),
        _ => [area.top_rows(line + top_line), area.bottom_rows(2 * line)]
            .into_iter()
            .for_each(|band| canvas.checker(band, DARK)),
    }
    DARK
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::canvas::ascii, games::twenty48::rules::HIGHEST_RANK};

    #[test]
    fn even_without_their_numbers_tiles_differ_from_their_neighbours_and_up_to_1024_from_all() {
        for (width, height) in [(18, 12), (23, 15), (49, 49)] {
            let look = |rank| {
                let tile = Tile::new(rank, Rect::new(0, 0, width, height));
                ascii(width as usize, height as usize, |canvas| {
                    _ = Mono.tile(canvas, &tile)
                })
            };
            for high in 2..=HIGHEST_RANK {
                let lowest = if high <= 10 { 1 } else { high - 1 };
                assert!(
                    (lowest..high).all(|low| look(low) != look(high)),
                    "rank {high}"
                );
            }
        }
    }
}
