//! From the command line, and a script's header, to a running session.

use crate::{
    cli::{Cli, Command},
    console,
    files::{self, Disk, FileQueue, FileWriter, Protected},
    host::{Desktop, Session},
};
use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;
use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, Read},
    path::{Path, PathBuf},
};
use tricade::{
    GameId,
    host::{Codec, Config, OwnedReply, Places, SkipWarnings, Store},
    script::{Recorder, Script},
};

const BOARD_FILE: &str = "2048.board";

/// A flag's value that clap could find no fault with.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongFlag(String);

/// The last step of starting, which empties the recording's file. It waits until nothing else can
/// fail, such as opening a window.
#[must_use]
pub struct Opening {
    config: Config,
    replies: Vec<OwnedReply>,
}

impl Opening {
    pub fn finish(self, cli: &Cli, session: &mut Session) -> Result<()> {
        if let Some(path) = &cli.record {
            let outlet = files::create_recording(path)?;
            session.start_recording(Recorder::new(outlet.clone(), &self.config)?);
            session.host.recording = Some(outlet);
        }
        session.reply(self.replies);
        Ok(())
    }
}

/// The standard library seeds its hashers from the system's randomness.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

pub fn usual_data_dir() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Tricade").map(|places| places.data_dir().to_owned())
}

/// `-` is standard input.
pub fn open_script(path: &Path) -> Result<(Script<Box<dyn Read>>, Config)> {
    let (source, text): (_, Box<dyn Read>) = if path == Path::new("-") {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        (path.display().to_string(), Box::new(file))
    };
    let (script, config) = Script::read(source, text)?;
    let mut warnings = SkipWarnings::new("the script's levels", console::log);
    for warning in &config.level_warnings {
        warnings.skip(warning.line(), warning.what());
    }
    Ok((script, config))
}

/// Starts from `config` wherever the command line is silent.
pub fn start(cli: &Cli, mut config: Config, data_dir: Option<&Path>) -> Result<(Session, Opening)> {
    let protected = protected_files(cli)?;
    apply_flags(cli, &mut config)?;
    let levels = cli
        .levels_file()
        .map(|file| files::read_levels(file).map(|bytes| (file, bytes)));
    let (levels, places) = (levels.transpose()?, places(cli, &config, data_dir));
    remove_drafts(cli, &places);

    let mut store = Store::new(Disk, places, Codec::DETECTING, console::log);
    config.levels.take_if(|_| levels.is_some());
    let mut replies = store.load(&mut config);
    if let Some((file, bytes)) = levels {
        replies.push(store.load_levels(file, &bytes, &mut config)?);
    }
    match store.load_ranking() {
        Ok(ranking) => replies.extend(ranking),
        Err(failure) if config.game == Some(GameId::Bricks) && !store.has_unwritten() => {
            return Err(failure.into());
        }
        // It must not keep the games that have no use for it from starting.
        Err(failure) => console::warn(failure),
    }
    let is_played = cli.watch.is_none();
    if let Some(file) = cli.edited_file() {
        files::check_editable(file)?;
        replies.extend(store.edit(file)?);
        // What is watched must change no file.
        if !is_played {
            store = Store::new(Disk, Places::default(), Codec::DETECTING, console::log);
        }
    }
    replies.extend((cli.mute && is_played).then_some(OwnedReply::Muted));
    replies.extend((cli.fullscreen && is_played).then_some(OwnedReply::FullScreen(true)));

    let mut desktop = Desktop::default();
    if config.is_recording {
        replies.clear();
    } else {
        let board_file = cli.output_board().unwrap_or(Path::new(BOARD_FILE));
        desktop.board_file = is_played.then(|| board_file.to_owned());
        desktop.files = FileQueue::Immediate(Box::new(FileWriter { store, protected }));
    }
    let mut session = Session::new(&config, desktop)?;
    session.set_run_id(random_number());
    match cli.game {
        Some(_) => session
            .open(&config)
            .map_err(|error| WrongFlag(error.to_string()))?,
        None => session.open(&config).context("the script's header")?,
    }
    let why =
        "the editor needs a screen of 240x240 or more, the desktop device and edition 2 or later";
    ensure!(
        cli.edited_file().is_none() || session.has_editor(),
        WrongFlag(why.to_owned())
    );
    Ok((session, Opening { config, replies }))
}

/// The files that no board or picture may be written over. A flag that names one is wrong.
pub fn protected_files(cli: &Cli) -> Result<Protected, WrongFlag> {
    let check = |protected: &Protected, flag, file: Option<&Path>| {
        file.map_or(Ok(()), |file| {
            let refuse =
                |what| WrongFlag(format!("{flag} cannot write {}: {what}", file.display()));
            protected.check(file).map_err(refuse)
        })
    };
    // A script that uses no data folder must not harm the usual one either.
    let folders = cli.data_dir.iter().cloned().chain(usual_data_dir());
    let folders = Vec::from_iter(folders.map(|folder| files::places(Some(&folder), None, true)));
    let mut protected = Protected::default();
    folders
        .iter()
        .for_each(|places| protected.add_saves_in(places));
    protected.add_script(cli.script.as_deref().or(cli.watch.as_deref()));
    protected.add(cli.levels_file(), "the level set that is being read");
    let mut from_ranking = protected.clone();
    folders
        .iter()
        .for_each(|places| from_ranking.add_sets_in(places));
    check(&from_ranking, "--ranking", cli.ranking_file())?;

    protected.add(cli.ranking_file(), "the ranking");
    for places in &folders {
        protected.add(places.ranking_file().as_deref(), "the ranking");
    }
    check(&protected, "edit", cli.edited_file())?;
    protected.add(cli.edited_file(), "the level set that is being edited");
    folders
        .iter()
        .for_each(|places| protected.add_sets_in(places));
    // Unlike a recording, a board may be saved over the one that it was loaded from.
    let mut from_recording = protected.clone();
    from_recording.add(cli.input_board(), "the board that is being read");
    check(&from_recording, "--record", cli.record.as_deref())?;

    protected.add(cli.record.as_deref(), "the recording");
    check(&protected, "-o", cli.output_board())?;
    Ok(protected)
}

fn places(cli: &Cli, config: &Config, data_dir: Option<&Path>) -> Places {
    let may_use_files = cli.watch.is_none() && !config.is_recording;
    // An inline save belongs to its script, and must not reach the player's own.
    let data = data_dir.filter(|_| may_use_files && config.stored.is_none());
    let ranking = cli.ranking_file().filter(|_| may_use_files);
    files::places(data, ranking, may_use_files && cli.script.is_none())
}

/// Tidies each folder in which an earlier run like this one may have been killed while it wrote.
fn remove_drafts(cli: &Cli, places: &Places) {
    let named = [
        cli.edited_file().filter(|_| cli.watch.is_none()),
        places.ranking.as_deref(),
    ];
    let beside = named
        .into_iter()
        .flatten()
        .filter_map(|file| Some(files::resolve(file).parent()?.to_owned()));
    let folders = places
        .set_folders()
        .chain(places.data.clone())
        .chain(beside);
    folders.for_each(|folder| files::remove_drafts(&folder));
}

fn apply_flags(cli: &Cli, config: &mut Config) -> Result<()> {
    config.seed = cli.seed.unwrap_or(config.seed);
    let colors = cli.colors.unwrap_or(config.screen.colors());
    config.screen = cli.screen.unwrap_or(config.screen).with_colors(colors);
    config.device = cli.device.unwrap_or(config.device);
    if cli.screen.is_some() || cli.device.is_some() {
        config
            .device
            .check(config.screen)
            .map_err(|error| WrongFlag(error.to_string()))?;
    }
    // A size that was meant for another game does not carry over.
    if cli
        .game
        .zip(config.game)
        .is_some_and(|(chosen, meant)| chosen != meant)
    {
        config.size = None;
    }
    config.game = cli.game.or(config.game);
    config.date = cli.date.or(config.date);
    if cli.wants_daily() {
        (config.is_daily, config.daily_date) = (true, None);
    }
    match &cli.command {
        Some(Command::Connect4 {
            size,
            opponent,
            puzzle,
            ..
        }) => {
            config.size = size.or(config.size);
            config.opponent = opponent.or(config.opponent);
            config.puzzle = puzzle.or(config.puzzle);
        }
        Some(Command::Twenty48 { input, size, .. }) => {
            let loaded = input.as_deref().map(files::read_board).transpose()?;
            config.board = loaded.or(config.board.take().filter(|_| size.is_none()));
            config.size = size.or(config.size);
        }
        Some(Command::Bricks {
            name,
            level,
            mode,
            difficulty,
            ..
        }) => {
            config.name = name.clone().or(config.name.take());
            config.level = level.or(config.level);
            config.mode = mode.or(config.mode);
            config.difficulty = difficulty.or(config.difficulty);
        }
        _ => {}
    }
    Ok(())
}
