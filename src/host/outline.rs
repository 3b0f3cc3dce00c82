//! The controls on the screen as data, for a screen reader and for a system's own keyboard.

use crate::{
    arcade::Arcade,
    engine::{
        canvas::{Canvas, Inspection, Mark},
        rect::Rect,
    },
};
use serde::Serialize;
use std::{format, prelude::rust_2024::*};

/// What can be pressed, and where text goes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outline {
    /// In the order of drawing.
    pub controls: Vec<Labelled>,
    /// The place among those of the one that has the cursor.
    pub chosen: Option<usize>,
    /// The field that takes what is typed, unless that is for a number.
    pub field: Option<TextField>,
}

/// A control.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Labelled {
    /// All the text on it.
    pub label: String,
    /// Its left, its top, its width and its height.
    pub area: [i32; 4],
}

/// A field for text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TextField {
    /// What it is for.
    pub caption: String,
    /// What it holds.
    pub text: String,
    /// Whether typing replaces the text.
    pub is_selected: bool,
    /// As a control's.
    pub area: [i32; 4],
}

impl Outline {
    /// Of what `arcade` shows now.
    pub fn of(arcade: &Arcade) -> Self {
        let mut inspection = Inspection::new(arcade.look().platform.screen);
        arcade.draw_on(&mut Canvas::inspecting(arcade.look(), &mut inspection));
        let mut controls = Vec::new();
        for mark in &inspection.marks {
            if let Mark::Control(area) = mark {
                controls.push((*area, Vec::new()));
            }
        }
        let (mut outline, mut captions) = (Outline::default(), Vec::new());
        for mark in inspection.marks {
            match mark {
                Mark::Line { text, area, .. } => {
                    let owner = innermost(&controls, Rect::around(area.center(), 1, 1));
                    owner
                        .into_iter()
                        .for_each(|it| controls[it].1.push(text.clone()));
                }
                Mark::Chosen(area) => {
                    outline.chosen = innermost(&controls, area).or(outline.chosen)
                }
                Mark::Field {
                    area,
                    caption,
                    text,
                    is_selected,
                    is_free,
                } => {
                    let place = innermost(&controls, area);
                    captions.extend(place.map(|place| (place, caption.clone())));
                    if is_free && place == outline.chosen {
                        let area = sides(area);
                        outline.field = Some(TextField {
                            caption,
                            text,
                            is_selected,
                            area,
                        });
                    }
                }
                _ => {}
            }
        }
        for (place, caption) in captions {
            controls[place].1.insert(0, caption);
        }
        outline.controls = (0..controls.len())
            .map(|place| Labelled {
                label: label(&controls, place),
                area: sides(controls[place].0),
            })
            .collect();
        outline
    }
}

/// The smallest of the `controls` that has all of `area`.
fn innermost(controls: &[(Rect, Vec<String>)], area: Rect) -> Option<usize> {
    let round = controls
        .iter()
        .enumerate()
        .filter(|it| it.1.0.encloses(area));
    round
        .min_by_key(|(_, (it, _))| it.width * it.height)
        .map(|it| it.0)
}

/// A control with no text inside another is one of its two arrows.
fn label(controls: &[(Rect, Vec<String>)], place: usize) -> String {
    let (area, lines) = &controls[place];
    let outer = innermost(&controls[..place], *area).map(|it| &controls[it]);
    match outer.filter(|_| lines.is_empty()) {
        Some((outer, lines)) => {
            let way = if area.right() == outer.right() {
                "next"
            } else {
                "previous"
            };
            format!("{}: {way}", lines.first().map_or("", String::as_str))
        }
        None => lines.join(", "),
    }
}

const fn sides(area: Rect) -> [i32; 4] {
    [area.x, area.y, area.width, area.height]
}
