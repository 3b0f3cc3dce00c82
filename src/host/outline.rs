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

/// What can be read, what can be pressed, and where text goes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outline {
    /// All the text that is on no control, in the order of drawing.
    pub text: Vec<String>,
    /// In the same order.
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
        let (marks, mut outline) = (&inspection.marks, Outline::default());
        let mut controls = Vec::from_iter(marks.iter().filter_map(|mark| match *mark {
            Mark::Control(area) => Some((area, Vec::new())),
            _ => None,
        }));
        for mark in marks {
            outline.take(mark, &mut controls);
        }
        arcade.read_text(|text, area| {
            let middle = Rect::around(area.center(), 1, 1);
            let is_over = |mark: &Mark| matches!(mark, Mark::Ornament(it) if it.encloses(middle));
            match innermost(&controls, middle) {
                _ if marks.iter().any(is_over) => {}
                Some(place) => controls[place].1.push(text.to_owned()),
                None => outline.text.push(text.trim().to_owned()),
            }
        });
        let labelled = |place| Labelled {
            label: label(&controls, place),
            area: sides(controls[place].0),
        };
        outline.controls = (0..controls.len()).map(labelled).collect();
        outline
    }

    fn take(&mut self, mark: &Mark, controls: &mut [(Rect, Vec<String>)]) {
        match *mark {
            // Of two that look chosen, the first has the cursor, unless the second is a part of it.
            Mark::Chosen(area) if self.chosen.is_none_or(|it| controls[it].0.encloses(area)) => {
                self.chosen = innermost(controls, area).or(self.chosen);
            }
            Mark::Field {
                area,
                ref caption,
                ref text,
                is_selected,
                takes_text,
            } => {
                if let Some(place) = innermost(controls, area) {
                    controls[place].1.push(caption.clone());
                }
                if takes_text {
                    self.field = Some(TextField {
                        caption: caption.clone(),
                        text: text.clone(),
                        is_selected,
                        area: sides(area),
                    });
                }
            }
            _ => {}
        }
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
