//! From the command line, and a script's header, to a running session.

use crate::{
    answer::Answer,
    cli::{Cli, Command},
    console,
    files::{self, Levels, Note, RankingStore, Store},
    keeper::{Errands, Keeper},
    script::Recorder,
    session::{Session, snapshot},
};
use anyhow::{Context, Result};
use std::path::PathBuf;
use tricade::{Arcade, Board, Device, GameId, Save, Screen, Setup, SetupError};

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
    pub levels: Option<Levels>,
    pub levels_file: Option<PathBuf>,
    /// The set that the stored brick game was begun on.
    pub resumed_levels: Option<Levels>,
    pub stored: Option<&'static [u8]>,
    pub data_dir: Option<PathBuf>,
    pub ranking_file: Option<PathBuf>,
    /// The lines to start from where there is no ranking file.
    pub ranking: String,
    /// Whether the script holds every answer, so that no file is needed or touched.
    pub recording: bool,
}

impl Launch {
    pub fn start(mut self, cli: &Cli) -> Result<Session> {
        let mut board_file = PathBuf::from("2048.board");
        self.obey(cli, &mut board_file)?;
        let watching = cli.watch.is_some();
        // An inline save belongs to its script, and must not reach the player's own.
        let isolated = watching || self.recording;
        let folder = self
            .data_dir
            .take()
            .filter(|_| !isolated && self.stored.is_none());
        let mut keeper = Keeper {
            board_file: (!watching).then_some(board_file),
            ranking: match self.ranking_file.take().filter(|_| !isolated) {
                Some(file) => RankingStore::File(file),
                None => folder.as_deref().map_or(
                    RankingStore::Memory(self.ranking.clone()),
                    RankingStore::in_folder,
                ),
            },
            store: folder.as_deref().map(Store::in_folder),
            failing: false,
        };

        let mut arcade = Arcade::new(self.screen, self.device, self.seed);
        let mut answers = self.resume(&mut arcade, &mut keeper)?;
        if let Some(game) = self.game {
            let opened = arcade.open(game, &self.setup());
            match cli.command {
                Some(_) => opened.map_err(WrongFlag)?,
                None => opened.context("the script's header")?,
            }
        }
        match keeper.ranking.read() {
            Ok(ranking) => answers.push(ranking.into()),
            Err(error) if self.game == Some(GameId::Bricks) && !keeper.failing => {
                return Err(error);
            }
            // It must not keep the games that have no use for it from starting.
            Err(error) => console::warn(format_args!("{error:#}")),
        }

        answers.extend((cli.mute && !watching).then_some(Answer::Muted));
        answers.extend((cli.fullscreen && !watching).then_some(Answer::FullScreen(true)));

        let mut session = Session::new(arcade, self.screen);
        session.recorder = cli
            .record
            .as_deref()
            .map(|file| Recorder::create(file, &self))
            .transpose()?;
        if !self.recording {
            let line =
                |file: &PathBuf| format!("Saving Board to {}", console::harmless(file.display()));
            session.saving_line = keeper.board_file.as_ref().map(line);
            session.errands = Errands::Waited(Box::new(keeper));
            session.hear(answers);
        }
        Ok(session)
    }

    /// Takes up what is stored, and gives what the player must hear about it.
    fn resume(&mut self, arcade: &mut Arcade, keeper: &mut Keeper) -> Result<Vec<Answer>> {
        let loaded = keeper.store.as_mut().map_or(Ok(None), Store::load);
        // Level sets borrow their best scores from it for as long as the program runs.
        let loaded =
            loaded.map(|bytes| self.stored = bytes.map(|bytes| &*bytes.leak()).or(self.stored));
        let save = self
            .stored
            .map(Save::parse)
            .transpose()
            .context("the script's stored state")?;
        let save = save.unwrap_or_default();
        arcade.restore(&save);

        let wanted = arcade
            .missing_levels()
            .filter(|&id| self.levels.is_none_or(|given| given.set.id() != id));
        if let Some(store) = &mut keeper.store {
            store.begin_from(&snapshot(arcade));
            // If it is gone, Continue says so.
            let file = wanted
                .and_then(|id| Note::of(&save).level_set(id))
                .filter(|file| file.is_file());
            self.resumed_levels = file.and_then(|file| files::read_levels(&file).ok());
            if let Some((levels, file)) = self.levels.zip(self.levels_file.as_deref()) {
                store.remember_level_set(levels.set.id(), file);
            }
        }
        for levels in self.levels.iter_mut().chain(&mut self.resumed_levels) {
            levels.set = levels.set.with_bests(save);
            arcade.offer_levels(levels.set);
        }
        Ok(keeper.news_of_the_store(loaded))
    }

    /// Flags win over what was there.
    fn obey(&mut self, cli: &Cli, board_file: &mut PathBuf) -> Result<()> {
        self.seed = cli.seed.unwrap_or(self.seed);
        self.screen = cli.screen.unwrap_or(self.screen);
        self.device = cli.device.unwrap_or(self.device);
        self.data_dir = cli.data_dir.clone().or(self.data_dir.take());
        match &cli.command {
            Some(Command::Connect4 { size }) => self.choose(GameId::Connect4, *size),
            Some(Command::Twenty48 {
                input,
                output,
                size,
            }) => {
                self.choose(GameId::Twenty48, *size);
                let loaded = input.as_deref().map(files::read_board).transpose()?;
                self.board = loaded.or(self.board.take().filter(|_| size.is_none()));
                if let Some(output) = output {
                    board_file.clone_from(output);
                }
            }
            Some(Command::Bricks {
                name,
                level,
                levels,
                ranking,
            }) => {
                self.choose(GameId::Bricks, None);
                self.name = name.clone().or(self.name.take());
                self.level = level.or(self.level);
                self.levels = levels
                    .as_deref()
                    .map(files::read_levels)
                    .transpose()?
                    .or(self.levels);
                (self.levels_file, self.ranking_file) = (levels.clone(), ranking.clone());
            }
            Some(Command::Reverse | Command::Completions { .. } | Command::DesktopEntry) | None => {
            }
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
        (setup.name, setup.level, setup.levels) = (
            self.name.as_deref(),
            self.level,
            self.levels.map(|levels| levels.set),
        );
        setup
    }
}
