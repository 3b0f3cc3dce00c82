//! An episode as a script.

use crate::{
    displays::header_for,
    episode::{Episode, Levels},
};
use tricade::{Control, Edition, Input, Key};

pub enum Step {
    Input(Input),
    Wait(u32),
}

impl Episode {
    pub fn script(&self) -> String {
        let plan = &self.plan;
        let mut lines = vec![
            "# Run it with --audit, in a debug build.".to_owned(),
            format!(
                "recording\nedition {}\nseed {}\n{}",
                Edition::default().number(),
                plan.seed,
                header_for(plan.screen(), plan.device())
            ),
        ];
        if let Some((levels, level)) = &plan.level {
            lines.push(format!("name Robot\nlevel {level}"));
            lines.push(match levels {
                Levels::Loaded(file, _) => format!("# Add: bricks --levels {file:?}"),
                Levels::Own(mode, difficulty) => format!(
                    "game bricks\nmode {}\ndifficulty {}",
                    mode.name(),
                    difficulty.name()
                ),
            });
        }
        if let Some((date, game)) = plan.daily() {
            lines.push(format!("date {date}\ngame {}\ndaily", game.name()));
        }
        lines.extend(self.log.iter().map(|step| match *step {
            Step::Wait(ticks) => format!("wait {ticks}"),
            Step::Input(Input::Press(control)) => format!("hold {}", name(control)),
            Step::Input(Input::Release(control)) => format!("release {}", name(control)),
            Step::Input(Input::PointerMove(at)) => format!("move {} {}", at.x, at.y),
            Step::Input(Input::PointerPress) => "hold pointer".to_owned(),
            Step::Input(Input::PointerRelease) => "release pointer".to_owned(),
            Step::Input(Input::Wheel(notches)) => format!("wheel {notches}"),
            Step::Input(_) => "blur".to_owned(),
        }));
        lines.join("\n") + "\n"
    }
}

fn name(control: Control) -> String {
    match control {
        Control::Key(Key::Char(character)) => format!("key U+{:04X}", u32::from(character)),
        Control::Key(Key::Escape) => "key esc".to_owned(),
        Control::Key(Key::BackTab) => "key shift+tab".to_owned(),
        Control::Key(Key::Undo) => "key ctrl+z".to_owned(),
        Control::Key(Key::Redo) => "key ctrl+y".to_owned(),
        // Such as `Pad(Left)`.
        _ => format!("{control:?}")
            .to_lowercase()
            .replace('(', " ")
            .replace(')', ""),
    }
}
