//! What must hold, as seen from outside. The physics and overflow are checked inside the library,
//! at every tick of a build with debug assertions.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use serde_json::Value;
use tricade::{Arcade, Control, Damage, Input, Key, Save, Screen};

pub const RECOLOR: Input = Input::Press(Control::Key(Key::Char('c')));

/// From one state to the next, by an input or else by a tick, with this many of 2048's `moves`.
pub fn change(
    before: &Value,
    after: &Value,
    cause: Option<Input>,
    moves: u64,
    was_ever_recolored: bool,
) {
    match after["screen"]
        .as_str()
        .filter(|_| before["screen"] == after["screen"])
    {
        Some("2048") => tiles(before, after, cause.is_some(), moves),
        Some("connect4") => pieces(before, after, cause, was_ever_recolored),
        _ => {}
    }
}

fn tiles(before: &Value, after: &Value, by_input: bool, moves: u64) {
    let cells = |state: &Value| -> Vec<i64> {
        let rows = state["grid"].as_array().unwrap().iter();
        rows.flat_map(|row| row.as_array().unwrap())
            .map(|cell| cell.as_i64().unwrap())
            .collect()
    };
    let (old, new) = (cells(before), cells(after));
    let is_new_game = after["score"] == 0 && new.iter().filter(|&&cell| cell > 0).count() == 2;
    let is_right = match (moves, new.iter().sum::<i64>() - old.iter().sum::<i64>()) {
        (1, growth) => growth == 2 || growth == 4,
        (0, _) if old == new || old.len() != new.len() => true,
        (0, growth) => by_input && (is_new_game || growth == -2 || growth == -4),
        _ => false,
    };
    assert!(
        is_right,
        "the tiles changed by more than a spawn: {old:?} to {new:?}"
    );
}

fn pieces(before: &Value, after: &Value, cause: Option<Input>, was_ever_recolored: bool) {
    let surplus = |state: &Value| {
        let row = state["board"].as_str().unwrap();
        row.matches('B').count() as i32 - row.matches('G').count() as i32
    };
    // Only `c` changes colours. After it, a new game or an undo may bring the old ones back.
    let is_recolored = cause == Some(RECOLOR);
    let may_be_undone = cause.is_some() && was_ever_recolored;
    let is_right =
        surplus(after) == surplus(before) || is_recolored || surplus(after) == 0 || may_be_undone;
    assert!(
        is_right,
        "pieces changed colour: {} to {}",
        before["board"], after["board"]
    );
}

/// On a touch screen.
pub fn no_key_is_named(state: &Value) {
    const WORDS: [&str; 12] = [
        "key", "keys", "esc", "enter", "tab", "arrows", "press", "click", "mouse", "d-pad",
        "button", "space:",
    ];
    // The Dungeon has keys of another kind.
    let words = &WORDS[if state["world"] == 2 { 2 } else { 0 }..];
    for text in state["text"].as_array().unwrap() {
        let text = text.as_str().unwrap().to_lowercase();
        // There it is a verb.
        let text = text
            .replace("enter your name", "")
            .replace("enter name", "");
        assert!(
            !text
                .split([' ', ',', '.'])
                .any(|word| words.contains(&word)),
            "`{text}` names a key"
        );
    }
}

/// Gives the save, which must be one that opens.
pub fn saved(arcade: &Arcade) -> Vec<u8> {
    let bytes = arcade.try_save(&mut [0; Save::LARGEST]).unwrap().to_vec();
    Save::parse(&bytes).unwrap();
    bytes
}

/// A display that is only ever sent the damage. Its strips are the smallest, so that a screen which
/// leaves out too much of one is soon found.
pub struct Glass {
    area: Rectangle,
    damage: Damage,
    shown: Vec<u16>,
    scratch: Vec<u16>,
}

impl Glass {
    pub fn new(screen: Screen) -> Self {
        let area = Rectangle::new(Point::zero(), screen.size());
        let shown = vec![0; (area.size.width * area.size.height) as usize];
        Glass {
            area,
            damage: Damage::new(),
            scratch: shown.clone(),
            shown,
        }
    }

    pub fn check(&mut self, arcade: &Arcade) {
        arcade.find_damage(&mut self.damage);
        while let Some(strip) = self.damage.take_strip(Damage::SMALLEST_STRIP) {
            let painted = arcade.paint(strip, &mut self.scratch);
            for (y, row) in strip.rows().zip(painted.chunks(strip.size.width as usize)) {
                let start = (y * self.area.size.width as i32 + strip.top_left.x) as usize;
                self.shown[start..start + row.len()].copy_from_slice(row);
            }
        }
        let whole = arcade.paint(self.area, &mut self.scratch);
        if *whole != self.shown {
            let pixels = self.area.points().zip(whole.iter().zip(&self.shown));
            let stale: Vec<_> = pixels
                .filter(|(_, (right, shown))| right != shown)
                .map(|(point, _)| (point.x, point.y))
                .collect();
            panic!("the damage leaves out these pixels: {stale:?}");
        }
    }
}
