//! The lines before a script's first command, which let it stand alone.

use super::{
    command::{look_up, number, parse_screen},
    error::{Error, Result, fail},
    lines::split_word,
};
use crate::games::bricks::mode::{Difficulty, Mode};
use crate::{
    arcade::Save,
    engine::{device::Device, screen::Colors},
    game::{Edition, LevelSet},
    games::{GameId, connect4::Skill},
    host::Config,
};
use base64::prelude::*;
use std::{
    format,
    io::{self, Write},
    prelude::rust_2024::*,
    vec,
};
use strum::VariantArray;

const INLINE_LIMIT_MIB: usize = 16;
/// Makes lines of 76 characters.
const BYTES_PER_LINE: usize = 57;

impl Config {
    /// Writes it as the header of a recording, which gets its ranking by a reply.
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.screen.size();
        let levels = |set: &LevelSet<Vec<u8>>| encoded(set.text());
        let earlier = self.earlier_levels.iter().map(|id| format!("{id}\n"));
        let daily = self.daily_date.or(self.date).filter(|_| self.is_daily);
        writeln!(out, "recording")?;
        if self.has_a_browser {
            writeln!(out, "browser")?;
        }
        for (name, value) in [
            ("edition", Some(self.edition.number().to_string())),
            ("seed", Some(self.seed.to_string())),
            ("screen", Some(format!("{}x{}", size.width, size.height))),
            (
                "colors",
                Some(<&str>::from(self.screen.colors()).to_owned()),
            ),
            ("device", Some(<&str>::from(self.device).to_owned())),
            ("date", self.date.map(|date| date.to_string())),
            ("game", self.game.map(|game| game.name().to_owned())),
            ("daily", daily.map(|date| date.to_string())),
            ("size", self.size.map(|size| size.to_string())),
            (
                "opponent",
                self.opponent.map(|skill| skill.name().to_owned()),
            ),
            ("puzzle", self.puzzle.map(|number| number.to_string())),
            (
                "name",
                self.name.as_deref().map(|name| name.trim().to_owned()),
            ),
            ("level", self.level.map(|level| level.to_string())),
            ("mode", self.mode.map(|mode| mode.name().to_owned())),
            ("difficulty", self.difficulty.map(|it| it.name().to_owned())),
            ("board", self.board.as_ref().map(ToString::to_string)),
            (
                "stored64",
                self.stored
                    .as_deref()
                    .and_then(without_note)
                    .as_deref()
                    .map(encoded),
            ),
            ("levels64", self.levels.as_ref().map(levels)),
            ("earlier-levels", Some(earlier.collect())),
            ("resumed-levels64", self.resumed_levels.as_ref().map(levels)),
        ] {
            for line in value.iter().flat_map(|value| value.lines()) {
                writeln!(out, "{name} {}", line.trim())?;
            }
        }
        Ok(())
    }
}

/// Gathers a header, line by line.
#[derive(Default)]
pub(super) struct HeaderReader {
    header: Config,
    edition: Option<Edition>,
    // Inline files: each header line adds one of their lines.
    board: Vec<u8>,
    levels: Vec<u8>,
    resumed_levels: Vec<u8>,
    ranking: Vec<u8>,
    stored: Vec<u8>,
}

impl HeaderReader {
    /// Says whether `line` belongs to the header.
    pub fn accept(&mut self, line: &str) -> Result<bool> {
        let (name, rest) = split_word(line);
        let (header, value) = (&mut self.header, rest.trim());
        match name.to_ascii_lowercase().as_str() {
            "seed" => header.seed = number(value)?,
            "screen" => {
                header.screen = parse_screen(value)
                    .map_err(Error::new)?
                    .with_colors(header.screen.colors())
            }
            "colors" => {
                header.screen = header
                    .screen
                    .with_colors(parse_colors(value).map_err(Error::new)?)
            }
            "device" => header.device = parse_device(value).map_err(Error::new)?,
            "edition" => self.edition = Some(parse_edition(value)?),
            "game" => header.game = parse_game(value)?,
            "date" => header.date = Some(value.parse().map_err(Error::new)?),
            "daily" => {
                let day = (!value.is_empty()).then(|| value.parse()).transpose();
                (header.is_daily, header.daily_date) = (true, day.map_err(Error::new)?)
            }
            "size" => header.size = Some(number(value)?),
            "opponent" => header.opponent = Some(parse_opponent(value).map_err(Error::new)?),
            "puzzle" => header.puzzle = Some(number(value)?),
            "name" => header.name = Some(value.to_owned()),
            "level" => header.level = Some(number(value)?),
            "mode" => header.mode = Some(parse_mode(value).map_err(Error::new)?),
            "difficulty" => header.difficulty = Some(parse_difficulty(value).map_err(Error::new)?),
            "board" => add_line(&mut self.board, value)?,
            "levels" => add_line(&mut self.levels, value)?,
            "ranking" => add_line(&mut self.ranking, value)?,
            "stored64" => add_encoded(&mut self.stored, value)?,
            "levels64" => add_encoded(&mut self.levels, value)?,
            "resumed-levels64" => add_encoded(&mut self.resumed_levels, value)?,
            "earlier-levels" => header.earlier_levels.push(number(value)?),
            "browser" => header.has_a_browser = true,
            "recording" => header.is_recording = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn finish(self) -> Result<Config> {
        let mut header = self.header;
        let text = |bytes: Vec<u8>| {
            (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
        };
        let mut levels = |bytes| {
            let read = |text: String| {
                let note = |warning| header.level_warnings.push(warning);
                LevelSet::read(text.as_bytes(), note).map(LevelSet::copied)
            };
            text(bytes)
                .map(read)
                .transpose()
                .map_err(|cause| Error::at("the script's levels", cause))
        };
        (header.levels, header.resumed_levels) =
            (levels(self.levels)?, levels(self.resumed_levels)?);
        let board = text(self.board).map(|text| text.parse()).transpose();
        header.board = board.map_err(|cause| Error::at("the script's board", cause))?;
        header.ranking = text(self.ranking).unwrap_or_default();
        header.stored = Some(self.stored).filter(|bytes| !bytes.is_empty());
        header.edition = self
            .edition
            .or(header.is_recording.then_some(Edition::First))
            .unwrap_or_default();
        Ok(header)
    }
}

/// Reads a `colors` line's value, such as `mono`.
pub fn parse_colors(text: &str) -> core::result::Result<Colors, &'static str> {
    by_name(text).ok_or("the colors must be full or mono")
}

/// Reads a `device` line's value, such as `board`.
pub fn parse_device(text: &str) -> core::result::Result<Device, &'static str> {
    by_name(text).ok_or(
        "the device must be desktop, board, touch, board+touch, three-buttons, keyboard or phone",
    )
}

/// Reads an `opponent` line's value, such as `easy`.
pub fn parse_opponent(text: &str) -> core::result::Result<Skill, &'static str> {
    by_name(text).ok_or("the opponent must be easy, normal or perfect")
}

/// Reads a `mode` line's value, such as `campaign`.
pub fn parse_mode(text: &str) -> core::result::Result<Mode, &'static str> {
    by_name(text).ok_or("the mode must be classic, campaign or endless")
}

/// Reads a `difficulty` line's value, such as `hard`.
pub fn parse_difficulty(text: &str) -> core::result::Result<Difficulty, &'static str> {
    by_name(text).ok_or("the difficulty must be easy, medium or hard")
}

fn parse_edition(word: &str) -> Result<Edition> {
    let (asked, newest): (u32, _) = (number(word)?, Edition::default().number());
    match Edition::ALL
        .iter()
        .find(|edition| edition.number() == asked)
    {
        Some(&edition) => Ok(edition),
        None if asked > newest => {
            fail!("edition {asked} needs a newer Tricade; this one plays 1 to {newest}")
        }
        None => fail!("the edition must be from 1 to {newest}"),
    }
}

fn parse_game(name: &str) -> Result<Option<GameId>> {
    let games = GameId::ALL.iter().map(|&game| (game.name(), Some(game)));
    look_up(
        name,
        &games.chain([("launcher", None)]).collect::<Vec<_>>(),
        "a game",
    )
}

fn add_line(file: &mut Vec<u8>, line: &str) -> Result<()> {
    add(file, &[line.as_bytes(), b"\n"].concat())
}

fn add_encoded(file: &mut Vec<u8>, line: &str) -> Result<()> {
    let bytes = BASE64_STANDARD.decode(line);
    add(
        file,
        &bytes.map_err(|cause| Error::at("it is not Base64", cause))?,
    )
}

fn add(file: &mut Vec<u8>, bytes: &[u8]) -> Result<()> {
    file.extend(bytes);
    if file.len() > INLINE_LIMIT_MIB << 20 {
        fail!("an inline file is {INLINE_LIMIT_MIB} MiB at most");
    }
    Ok(())
}

/// The store's note may have the player's paths in it, and a recording is for passing round.
fn without_note(stored: &[u8]) -> Option<Vec<u8>> {
    let mut space = vec![0; stored.len() + Save::LARGEST];
    let save = Save::parse(stored).ok()?.with_note(&[], &mut space);
    save.ok().map(<[u8]>::to_vec)
}

fn encoded(bytes: &[u8]) -> String {
    let lines = bytes.chunks(BYTES_PER_LINE);
    lines
        .map(|line| BASE64_STANDARD.encode(line) + "\n")
        .collect()
}

fn by_name<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Option<T> {
    let mut all = T::VARIANTS.iter().copied();
    all.find(|&it| it.into().eq_ignore_ascii_case(text))
}
