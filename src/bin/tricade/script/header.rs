//! The lines before a script's first command, which let it stand alone.

use super::{
    command::{look_up, number},
    lines::split_word,
};
use crate::{
    cli::{parse_device, parse_screen},
    files,
    launch::Launch,
};
use anyhow::{Context, Error, Result, ensure};
use base64::prelude::*;
use tricade::GameId;

pub const NAMES: [&str; 14] = [
    "seed",
    "screen",
    "device",
    "game",
    "size",
    "name",
    "level",
    "board",
    "levels",
    "ranking",
    "recording",
    "stored64",
    "levels64",
    "resumed-levels64",
];

#[derive(Default)]
pub struct Header {
    launch: Launch,
    // Inline files: each header line adds one of their lines.
    board: Vec<u8>,
    levels: Vec<u8>,
    resumed_levels: Vec<u8>,
    ranking: Vec<u8>,
    stored: Vec<u8>,
}

impl Header {
    /// Says whether `line` belongs to the header.
    pub fn accept(&mut self, line: &str) -> Result<bool> {
        let (name, rest) = split_word(line);
        let (launch, value) = (&mut self.launch, rest.trim());
        match name {
            "seed" => launch.seed = number(value)?,
            "screen" => launch.screen = parse_screen(value).map_err(Error::msg)?,
            "device" => launch.device = parse_device(value).map_err(Error::msg)?,
            "game" => launch.game = parse_game(value)?,
            "size" => launch.size = Some(number(value)?),
            "name" => launch.name = Some(value.to_owned()),
            "level" => launch.level = Some(number(value)?),
            "board" => add_line(&mut self.board, value)?,
            "levels" => add_line(&mut self.levels, value)?,
            "ranking" => add_line(&mut self.ranking, value)?,
            "stored64" => add_encoded(&mut self.stored, value)?,
            "levels64" => add_encoded(&mut self.levels, value)?,
            "resumed-levels64" => add_encoded(&mut self.resumed_levels, value)?,
            "recording" => launch.recording = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn finish(self) -> Result<Launch> {
        let mut launch = self.launch;
        let text = |bytes: Vec<u8>| {
            (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
        };
        let levels = |bytes| {
            text(bytes)
                .map(|text| files::parse_levels(text, "the script's levels"))
                .transpose()
        };
        let board = text(self.board).map(|text| text.parse()).transpose();
        launch.board = board.context("the script's board")?;
        (launch.levels, launch.resumed_levels) =
            (levels(self.levels)?, levels(self.resumed_levels)?);
        launch.ranking = text(self.ranking).unwrap_or_default();
        launch.stored = (!self.stored.is_empty()).then(|| &*self.stored.leak());
        Ok(launch)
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
    add(
        file,
        &BASE64_STANDARD.decode(line).context("it is not Base64")?,
    )
}

fn add(file: &mut Vec<u8>, bytes: &[u8]) -> Result<()> {
    let limit = files::LEVELS_LIMIT_MIB;
    file.extend(bytes);
    ensure!(
        file.len() as u64 <= limit << 20,
        "an inline file is {limit} MiB at most"
    );
    Ok(())
}
