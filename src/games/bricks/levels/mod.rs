//! Level sets: the built-in six, and any that a host lends.

pub(super) mod campaign;
mod course;
pub(super) mod daily;
mod faults;
mod format;

pub(super) use course::Course;
pub use faults::{LevelSetError, LevelWarning};
pub use format::Levels;
#[cfg(feature = "script")]
pub use format::{EMPTY, LEVEL, Layer, cells};

use super::rules::{Cell, Level};
use crate::{
    engine::{
        fixed::Fixed,
        random::digest,
        scheduler::TICKS_PER_SECOND,
        text::{Label, decoded},
    },
    game::{Best, LevelSet},
};
use faults::{Cause, Oddity};

/// For each built-in level: the ball's speed in pixels a second, and the seconds allowed.
const BUILT_IN_TUNING: [(i32, u32); 6] = [
    (135, 200),
    (156, 220),
    (163, 260),
    (178, 320),
    (192, 280),
    (204, 400),
];

/// Where each begins in the text, so that a board need not read those before it.
const BUILT_IN_STARTS: [u16; BUILT_IN_TUNING.len()] = {
    let (mut starts, mut found, mut rest) = ([0; _], 0, LevelSet::BUILT_IN.text);
    while let [_, after @ ..] = rest {
        if let [b'L', b'e', b'v', b'e', b'l', b':', ..] = rest {
            starts[found] = (LevelSet::BUILT_IN.text.len() - rest.len()) as u16;
            found += 1;
        }
        rest = after;
    }
    starts
};

const LOADED_SPEED: i32 = 160;
const LOADED_BASE_SECONDS: u32 = 90;
const LOADED_SECONDS_PER_HIT: u32 = 2;

impl LevelSet {
    pub(crate) const BUILT_IN: LevelSet = LevelSet {
        text: include_bytes!("built-in.txt"),
        count: BUILT_IN_TUNING.len() as u32,
        id: 0,
        bests: &[],
    };
}

impl<'a> LevelSet<&'a [u8]> {
    /// Checks a whole set in LBreakout2's format, and tells of all that it leaves out: levels with nothing to
    /// break, unknown letters, and text after the last level.
    ///
    /// ```
    /// use tricade::{Arcade, Control, Device, GameId, Input, Key, LevelSet, Screen, Setup};
    ///
    /// let (brick, empty) = ("d.............\n", "..............\n");
    /// let text = format!("Level:\nMe\nWall\nBricks:\n{}Bonus:\n{}", brick.repeat(18), empty.repeat(18));
    /// let set: LevelSet<Vec<u8>> = LevelSet::read(text.as_bytes(), |_| {})?.copied();
    ///
    /// let (mut arcade, mut setup) = (Arcade::new(Screen::Wide, Device::Desktop, 7), Setup::default());
    /// (setup.name, setup.level, setup.lent_levels) = (Some("Bo"), Some(0), Some(set.lend()));
    /// arcade.open(GameId::Bricks, &setup).unwrap();
    /// arcade.input_with(Input::Press(Control::Key(Key::Char('r'))), &set);
    /// assert_eq!(serde_json::to_value(arcade.state()).unwrap()["bricks"], 18);
    /// # Ok::<(), tricade::LevelSetError>(())
    /// ```
    pub fn read(
        bytes: &'a [u8],
        mut warn: impl FnMut(LevelWarning),
    ) -> Result<Self, LevelSetError> {
        let (mut levels, mut count, mut hash) = (Levels::new(bytes), 0, 1);
        // The id is of the known letters alone.
        while let Some(heading) = levels.read(&mut |letter| match letter.unknown() {
            Some(warning) => warn(warning),
            None => hash = digest(hash, &[letter.cell.column, letter.cell.row, letter.byte()]),
        }) {
            hash = digest(hash, &[u8::MAX]);
            match heading? {
                heading if heading.playable => count += 1,
                heading => warn(Oddity::NothingToBreak.at(heading.line)),
            }
        }
        if let Some(line) = levels.first_line_left() {
            warn(Oddity::Trailer.at(line));
        }
        if count == 0 {
            return Err(LevelSetError {
                line: 1,
                cause: Cause::NothingToPlay,
            });
        }
        Ok(LevelSet {
            text: bytes,
            count,
            id: hash | Best::LOADED,
            bests: &[],
        })
    }

    /// Fills in an empty level, and gives its name. `number` must be at most [`last`](Self::last).
    fn load(&self, number: u32, level: &mut Level) -> Label {
        let is_built_in = self.id == LevelSet::BUILT_IN.id;
        let (text, mut before) = match is_built_in {
            true => (&self.text[BUILT_IN_STARTS[number as usize].into()..], 0),
            false => (self.text, number),
        };
        let mut levels = Levels::new(text);

        let heading = loop {
            // The level that is wanted is read only once, since a board does this within a frame.
            let heading = match before {
                0 => levels.read_into(&mut level.field),
                _ => levels.skim(),
            };
            let heading = heading.and_then(Result::ok).expect("the set was checked");
            match (before, heading.playable) {
                (0, true) => break heading,
                (0, false) => Cell::all().for_each(|cell| level.field.set(cell, None)),
                (_, is_counted) => before -= u32::from(is_counted),
            }
        };
        let (speed, seconds) = if is_built_in {
            BUILT_IN_TUNING[number as usize]
        } else {
            let breakable = level
                .field
                .bricks()
                .filter(|(_, brick)| brick.kind.is_breakable());
            let hits: u32 = breakable
                .map(|(_, brick)| u32::from(brick.hits_left()))
                .sum();
            (
                LOADED_SPEED,
                LOADED_BASE_SECONDS + hits * LOADED_SECONDS_PER_HIT,
            )
        };
        level.speed = Fixed::ratio(speed, TICKS_PER_SECOND as i32);
        level.seconds = seconds;
        decoded(heading.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(name: &str, first_row: &str, bonus_row: &str) -> String {
        let blank = "..............\n".repeat(17);
        format!(
            "Level:\nTricade\n{name}\nBricks:\n{first_row}\n{blank}Bonus:\n{bonus_row}\n{blank}"
        )
    }

    fn plain() -> String {
        level("Café", "dcE...........", "m.............")
    }

    fn first(set: LevelSet) -> (Level, Label) {
        Course::on(set).load(0, Default::default(), Default::default())
    }

    fn load(bytes: impl Into<Vec<u8>>) -> Result<LevelSet, LevelSetError> {
        LevelSet::read(bytes.into().leak(), |_| {})
    }

    #[test]
    fn the_built_in_set_has_a_level_for_each_line_of_its_table() {
        let set = LevelSet::read(LevelSet::BUILT_IN.text, |warning| panic!("{warning}"));
        assert_eq!(set.unwrap().last(), LevelSet::BUILT_IN.last());
    }

    #[test]
    fn the_ways_that_sets_are_saved_all_read_the_same() {
        let Level {
            field: expected,
            seconds,
            ..
        } = first(load(plain()).unwrap()).0;
        assert_eq!((expected.breakable(), seconds), (2, 98));
        let latin_1 = plain().chars().map(|c| c as u8).collect();
        let texts = [
            format!("\u{feff}Version: 1.00\n{}\n\n", plain()),
            plain().replace('\n', "\r\n"),
            plain().replace('\n', "\r"),
            plain().replace(".\n", ".excess \n"),
            plain().trim_end().to_owned(),
            plain().replace('\n', "\n\n"),
            plain().replace('\n', "\r\r\n"),
            plain().replace("Level:\n", "Level:\n \n"),
            plain().replace("Tricade\n", ""),
            plain().replace('.', " "),
            plain().replace("\n", "\n\n").replace('.', " "),
            plain().replace("\n", "\n                \n"),
            plain().replace("dcE", &("              \n".repeat(100_000) + "dcE")),
            plain().replace("\n", "\n  "),
            format!("\u{feff}\u{feff}\n\u{feff}{}", plain()),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([latin_1]) {
            let set = load(bytes).unwrap();
            let (level, name) = first(set);
            assert_eq!((name.as_str(), &level.field), ("Café", &expected));
            assert_eq!(set.id(), load(plain()).unwrap().id());
        }
    }

    #[test]
    fn a_level_with_nothing_to_break_is_skipped_and_reported() {
        let text = level("Walls", "E#@.........EE", "..............") + &plain();
        let mut skipped = Vec::new();
        let set = LevelSet::read(text.leak().as_bytes(), |warning| {
            skipped.push(warning.line())
        })
        .unwrap();
        assert_eq!(
            (set.last(), first(set).1.as_str(), skipped),
            (0, "Café", vec![1])
        );
        assert_eq!(first(set).0.field, first(load(plain()).unwrap()).0.field);
    }

    #[test]
    fn unknown_letters_are_empty_and_text_at_the_end_is_ignored_and_each_is_reported() {
        let text =
            level("Café", "dcE.Qé........", "m\x1b............") + "\nThanks for playing!\nBye\n";
        let mut warnings = Vec::new();
        let set = LevelSet::read(text.as_bytes(), |warning| {
            warnings.push(warning.to_string())
        });
        assert_eq!(set.unwrap().id(), load(plain()).unwrap().id());
        assert_eq!(
            warnings,
            [
                "line 5: skipped `Q`, which is not a kind of brick",
                "line 5: skipped `é`, which is not a kind of brick",
                "line 24: skipped `\\u{1b}`, which is not a kind of bonus",
                "line 43: skipped the text after the last level",
            ]
        );
    }

    #[test]
    fn faults_are_named_with_their_line() {
        for (text, message) in [
            (
                String::new(),
                "line 1: the set has no level with a brick to break",
            ),
            (
                plain().replacen("..............\n", "", 2),
                "line 21: `Bricks:` needs 18 rows and has 16",
            ),
            (
                plain().replace("Bonus:", "dddddddddddddd\nBonus:"),
                "line 24: `Bricks:` needs 18 rows and has 19",
            ),
            (
                plain().replace("m.............\n", "") + &plain(),
                "line 41: `Bonus:` needs 18 rows and has 17",
            ),
            ("hello".to_owned(), "line 1: expected `Level:`"),
            (
                plain().replace("dcE.", "dcE"),
                "line 5: a row needs 14 characters and this has 13",
            ),
            (plain() + "notes\n" + &plain(), "line 42: expected `Level:`"),
            (
                plain()[..44].to_owned(),
                "line 6: the file ends in the middle of a level",
            ),
        ] {
            assert_eq!(load(text).unwrap_err().to_string(), message);
        }
    }
}
