//! From the command line, and a script's header, to a running session.

use crate::{
    cli::{Cli, Command},
    console,
    files::{self, RankingStore},
    session::Session,
};
use anyhow::{Context, Result};
use std::path::PathBuf;
use tricade::{Arcade, Board, Device, GameId, LevelSet, Reply, Screen, Setup, SetupError};

/// A flag's value that only the game could find fault with.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct WrongFlag(SetupError);

/// What to start with where the command line is silent.
#[derive(Default)]
pub struct Launch {
    pub seed: u64,
    pub screen: Screen,
    pub device: Device,
    pub game: Option<GameId>,
    pub size: Option<u32>,
    pub board: Option<Board>,
    pub name: Option<String>,
    pub level: Option<u32>,
    pub levels: Option<LevelSet>,
    pub ranking: RankingStore,
}

impl Launch {
    pub fn start(mut self, cli: &Cli) -> Result<Session> {
        let screen = cli.screen.unwrap_or(self.screen);
        let mut arcade = Arcade::new(
            screen,
            cli.device.unwrap_or(self.device),
            cli.seed.unwrap_or(self.seed),
        );
        if let Some(folder) = &cli.data_dir {
            self.ranking = RankingStore::in_folder(folder);
        }
        let mut board_file = PathBuf::from("2048.board");
        if let Some(command) = &cli.command {
            self.obey(command, &mut board_file)?;
        }

        if let Some(game) = self.game {
            let opened = arcade.open(game, &self.setup());
            match cli.command {
                Some(_) => opened.map_err(WrongFlag)?,
                None => opened.context("the script's header")?,
            }
        }
        match self.ranking.read() {
            Ok(ranking) => arcade.reply(Reply::Ranking(&ranking)),
            Err(error) if self.game == Some(GameId::Bricks) => return Err(error),
            // The other games have no use for it, so it must not keep them from starting.
            Err(error) => console::warn(format_args!("{error:#}")),
        }
        Ok(Session::new(arcade, screen, board_file, self.ranking))
    }

    fn obey(&mut self, command: &Command, board_file: &mut PathBuf) -> Result<()> {
        match command {
            Command::Connect4 { size } => self.choose(GameId::Connect4, *size),
            Command::Twenty48 {
                input,
                output,
                size,
            } => {
                self.choose(GameId::Twenty48, *size);
                let loaded = input.as_deref().map(files::read_board).transpose()?;
                self.board = loaded.or(self.board.take().filter(|_| size.is_none()));
                if let Some(output) = output {
                    board_file.clone_from(output);
                }
            }
            Command::Bricks {
                name,
                level,
                levels,
                ranking,
            } => {
                self.choose(GameId::Bricks, None);
                self.name = name.clone().or(self.name.take());
                self.level = level.or(self.level);
                self.levels = levels
                    .as_deref()
                    .map(files::read_levels)
                    .transpose()?
                    .or(self.levels);
                if let Some(file) = ranking {
                    self.ranking = RankingStore::File(file.clone());
                }
            }
            Command::Reverse => {}
        }
        Ok(())
    }

    /// A size that was meant for another game does not carry over.
    fn choose(&mut self, game: GameId, size: Option<u32>) {
        self.size = size.or(self
            .size
            .filter(|_| self.game.is_none_or(|meant| meant == game)));
        self.game = Some(game);
    }

    fn setup(&self) -> Setup<'_> {
        let mut setup = Setup::default();
        (setup.size, setup.board) = (self.size, self.board.clone());
        (setup.name, setup.level, setup.levels) = (self.name.as_deref(), self.level, self.levels);
        setup
    }
}
