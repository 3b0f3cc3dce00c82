//! Plays in this process, with every step audited, and finds what to tap by reading the screen.

use crate::support::{clicks, header_for};
use embedded_graphics::geometry::Point;
use serde_json::Value;
use tricade::{
    Device, Screen,
    script::{Script, Session},
};

pub struct Seat {
    pub session: Session<()>,
    pub screen: Screen,
}

impl Seat {
    /// `more` is further lines of a script's header, separated by `; `.
    pub fn new(screen: Screen, device: Device, more: &str) -> Seat {
        let mut seat = Seat::unaudited(screen, device, more);
        seat.session.start_auditing().unwrap();
        seat
    }

    /// For thousands of moves.
    pub fn unaudited(screen: Screen, device: Device, more: &str) -> Seat {
        let text = header_for(screen, device) + &more.replace("; ", "\n");
        let (_, header) = Script::read("header", text.as_bytes()).unwrap();
        let mut session = Session::new(&header, ()).unwrap();
        session.open(&header).unwrap();
        Seat { session, screen }
    }

    /// Runs commands, separated by `; `, and gives the state after them.
    pub fn play(&mut self, commands: &str) -> Value {
        let text = commands.replace("; ", "\n");
        let (mut script, _) = Script::read("commands", text.as_bytes()).unwrap();
        while let Some(step) = script.next_step().unwrap() {
            if let Err(fault) = self.session.play(step) {
                panic!(
                    "{fault}, on {:?} at `{commands}`: {}",
                    self.screen,
                    self.state()
                );
            }
        }
        self.state()
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.session.driver().arcade().state()).unwrap()
    }

    /// The middle of the last text on screen that is `wanted`.
    pub fn find(&self, wanted: &str) -> Option<Point> {
        self.session.find(wanted)
    }

    /// Each of the `texts`, which are separated by `; `.
    pub fn tap(&mut self, texts: &str) -> Value {
        self.play(&clicks(texts))
    }

    /// A finger comes down at `from`, moves `by` in two steps, and lifts.
    pub fn swipe(&mut self, from: Point, by: Point) -> Value {
        let [start, middle, end] =
            [from, from + by / 2, from + by].map(|at| format!("move {} {}", at.x, at.y));
        self.play(&format!(
            "{start}; hold pointer; wait 1; {middle}; wait 1; {end}; wait 1; release pointer"
        ))
    }
}

/// A legal move for Connect Four's `state`, as the two pieces to pick: one that wins, or else the
/// one that `turn` stands for.
pub fn connect4_move(state: &Value, turn: usize) -> [usize; 2] {
    let (row, player) = (
        state["board"].as_str().unwrap(),
        state["player"].as_str().unwrap(),
    );
    let centers =
        (2..row.len() - 2).filter(|&center| row[center - 1..=center + 1].contains(player));
    let moves: Vec<_> = centers
        .flat_map(|center| [[center, 0], [center, row.len() - 1]])
        .collect();
    let wins = |&&[center, end]: &&[usize; 2]| {
        let (block, rest) = (
            &row[center - 1..=center + 1],
            [&row[..center - 1], &row[center + 2..]].concat(),
        );
        let after = if end == 0 {
            [block, &rest]
        } else {
            [&rest, block]
        }
        .concat();
        after.contains("BBBB") || after.contains("GGGG")
    };
    *moves
        .iter()
        .find(wins)
        .unwrap_or(&moves[turn * 7 % moves.len()])
}

/// Takes turns until the state `is_over`, which must be within `most`.
pub fn play_until(
    seat: &mut Seat,
    most: usize,
    is_over: impl Fn(&Value) -> bool,
    mut turn: impl FnMut(&mut Seat, usize),
) {
    for number in 0..most {
        if is_over(&seat.state()) {
            // A shot is audited pixel by pixel.
            seat.play("wait 60; shot end.png");
            return;
        }
        turn(seat, number);
    }
    panic!("on {:?} it has not ended: {}", seat.screen, seat.state());
}
