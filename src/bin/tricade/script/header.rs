//! The lines before a script's first command, which let it stand alone.

use super::{
    command::{look_up, number},
    lines::split_word,
};
use crate::{
    cli::{parse_device, parse_screen},
    files::{self, RankingStore},
    launch::Launch,
};
use anyhow::{Context, Error, Result, ensure};
use tricade::GameId;

pub const NAMES: [&str; 10] = [
    "seed", "screen", "device", "game", "size", "name", "level", "board", "levels", "ranking",
];

#[derive(Default)]
pub struct Header {
    launch: Launch,
    // Inline files: each header line adds one of their lines.
    board: String,
    levels: String,
    ranking: String,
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
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn finish(self) -> Result<Launch> {
        let mut launch = self.launch;
        if !self.board.is_empty() {
            launch.board = Some(self.board.parse().context("the script's board")?);
        }
        if !self.levels.is_empty() {
            launch.levels = Some(files::parse_levels(self.levels, "the script's levels")?);
        }
        launch.ranking = RankingStore::Memory(self.ranking);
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

fn add_line(file: &mut String, line: &str) -> Result<()> {
    let limit = files::LEVELS_LIMIT_MIB;
    file.extend([line, "\n"]);
    ensure!(
        file.len() as u64 <= limit << 20,
        "an inline file is {limit} MiB at most"
    );
    Ok(())
}
