//! From the command line, and a script's header, to a running session.

use crate::{
    cli::{Cli, Command},
    console,
    files::{
        self, Disk, DraftFile, FileQueue, FileWriter, Folders, Ledger, Protected, RankingPlace,
        Scores, SetFiles, Store,
    },
    host::{Desktop, Session, snapshot},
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
    GameId, LevelSet, Save,
    script::{Header, OwnedReply, Recorder, Script},
};

const RANKING_FILE: &str = "ranking.txt";
const BOARD_FILE: &str = "2048.board";

/// A flag's value that clap could find no fault with.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongFlag(String);

/// The last step of starting, which empties the recording's file. It waits until nothing else can
/// fail, such as opening a window.
#[must_use]
pub struct Opening {
    header: Header,
    replies: Vec<OwnedReply>,
}

impl Opening {
    pub fn finish(self, cli: &Cli, session: &mut Session) -> Result<()> {
        if let Some(path) = &cli.record {
            let outlet = files::create_recording(path)?;
            session.start_recording(Recorder::new(outlet.clone(), &self.header)?);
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
pub fn open_script(path: &Path) -> Result<(Script<Box<dyn Read>>, Header)> {
    let (source, text): (_, Box<dyn Read>) = if path == Path::new("-") {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        (path.display().to_string(), Box::new(file))
    };
    let (script, header) = Script::read(source, text)?;
    let warnings = header.level_warnings.iter().copied();
    warnings.for_each(files::warn_about_levels("the script's levels"));
    Ok((script, header))
}

/// Starts from `header` wherever the command line is silent.
pub fn start(cli: &Cli, mut header: Header, data_dir: Option<&Path>) -> Result<(Session, Opening)> {
    let (protected, run_id) = (protected_files(cli)?, random_number());
    apply_flags(cli, &mut header)?;
    let mut writer = file_writer(cli, &header, data_dir, protected, run_id);
    let loaded = writer.store.as_mut().map_or(Ok(None), Store::load);
    let loaded = loaded.map(|bytes| header.stored = bytes.or(header.stored.take()));
    let mut replies = writer.replies_about_the_store(loaded);

    let mut session = Session::new(&header, Desktop::default())?;
    session.set_run_id(run_id);
    if let Some(store) = &mut writer.store {
        if let Some(error) = store.take_unsettled() {
            console::warn(format_args!("{error:#}"));
        }
        store.begin_from(&snapshot(session.driver().arcade()));
        writer.sets.tens.add_all(store.set_tens());
        let needs = session.driver().arcade().missing_levels();
        let file = find_resumed_levels(&mut header, needs, &Folders::new(data_dir, false));
        writer
            .sets
            .loaded
            .extend(header.resumed_levels.as_ref().map(LevelSet::id).zip(file));
    }
    let file = cli.levels_file().map(Path::to_owned);
    writer
        .sets
        .loaded
        .extend(header.levels.as_ref().map(LevelSet::id).zip(file));
    let sets = header.resumed_levels.iter().chain(&header.levels);
    replies.extend(sets.map(|set| writer.sets.scores(set.id(), None)));
    match cli.game {
        Some(_) => session
            .open(&header)
            .map_err(|error| WrongFlag(error.to_string()))?,
        None => session.open(&header).context("the script's header")?,
    }

    match writer.read_ranking() {
        Ok(ranking) => replies.push(ranking.into()),
        Err(error) if header.game == Some(GameId::Bricks) && !writer.is_failing() => {
            return Err(error);
        }
        // It must not keep the games that have no use for it from starting.
        Err(error) => console::warn(format_args!("{error:#}")),
    }
    let is_played = cli.watch.is_none();
    if let Some(file) = cli.edited_file() {
        let why = "the editor needs a screen of 240x240 or more, the desktop device and edition 2 or later";
        ensure!(session.has_editor(), WrongFlag(why.to_owned()));
        let (draft, opening) = DraftFile::open(file)?;
        writer.sets.draft = is_played.then_some(draft);
        replies.extend(opening);
    }
    replies.extend((cli.mute && is_played).then_some(OwnedReply::Muted));
    replies.extend((cli.fullscreen && is_played).then_some(OwnedReply::FullScreen(true)));

    if header.is_recording {
        replies.clear();
    } else {
        let board_file = cli.output_board().unwrap_or(Path::new(BOARD_FILE));
        session.host.board_file = is_played.then(|| board_file.to_owned());
        session.host.files = FileQueue::Immediate(Box::new(writer));
    }
    Ok((session, Opening { header, replies }))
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
    let folders: Vec<PathBuf> = cli
        .data_dir
        .iter()
        .cloned()
        .chain(usual_data_dir())
        .collect();
    let mut protected = Protected::default();
    folders
        .iter()
        .for_each(|folder| protected.add_saves_in(folder));
    protected.add_script(cli.script.as_deref().or(cli.watch.as_deref()));
    protected.add(cli.levels_file(), "the level set that is being read");
    check(&protected, "--ranking", cli.ranking_file())?;

    protected.add(cli.ranking_file(), "the ranking");
    for folder in &folders {
        protected.add(Some(&folder.join(RANKING_FILE)), "the ranking");
    }
    check(&protected, "edit", cli.edited_file())?;
    protected.add(cli.edited_file(), "the level set that is being edited");
    // Unlike a recording, a board may be saved over the one that it was loaded from.
    let mut from_recording = protected.clone();
    from_recording.add(cli.input_board(), "the board that is being read");
    check(&from_recording, "--record", cli.record.as_deref())?;

    protected.add(cli.record.as_deref(), "the recording");
    check(&protected, "-o", cli.output_board())?;
    Ok(protected)
}

fn file_writer(
    cli: &Cli,
    header: &Header,
    data_dir: Option<&Path>,
    protected: Protected,
    run_id: u64,
) -> FileWriter {
    let may_use_files = cli.watch.is_none() && !header.is_recording;
    // An inline save belongs to its script, and must not reach the player's own.
    let folder = data_dir.filter(|_| may_use_files && header.stored.is_none());
    let named = cli
        .ranking_file()
        .filter(|_| may_use_files)
        .map(Path::to_owned);
    let file = named.or(folder.map(|folder| folder.join(RANKING_FILE)));
    let store = folder
        .zip(file.as_deref())
        .map(|(folder, file)| Store::new(Disk, folder, file, run_id));
    let inline = || RankingPlace::Memory(Scores::of_lines(header.ranking.clone()));
    FileWriter::new(
        file.map_or_else(inline, RankingPlace::File),
        store,
        SetFiles::new(Folders::new(folder, may_use_files && cli.script.is_none())),
        protected,
    )
}

/// Loads the set that the stored game `needs`, and gives its file. That is in the data folder's `levels`,
/// which may have been moved, or else where it last was. If it is gone, Continue says so.
fn find_resumed_levels(
    header: &mut Header,
    needs: Option<u64>,
    folders: &Folders,
) -> Option<PathBuf> {
    let id = needs.filter(|&id| header.levels.as_ref().is_none_or(|given| given.id() != id))?;
    let last = Ledger::of(&Save::salvage(header.stored.as_deref()?)).level_set(id)?;
    let places = folders.own_namesake(&last).into_iter().chain([last]);
    let (set, file) = places.filter(|file| file.is_file()).find_map(|file| {
        let set = files::read_levels(&file).ok()?;
        (set.id() == id).then_some((set, file))
    })?;
    header.resumed_levels = Some(set);
    Some(file)
}

fn apply_flags(cli: &Cli, header: &mut Header) -> Result<()> {
    header.seed = cli.seed.unwrap_or(header.seed);
    let colors = cli.colors.unwrap_or(header.screen.colors());
    header.screen = cli.screen.unwrap_or(header.screen).with_colors(colors);
    header.device = cli.device.unwrap_or(header.device);
    if cli.screen.is_some() || cli.device.is_some() {
        header
            .device
            .check(header.screen)
            .map_err(|error| WrongFlag(error.to_string()))?;
    }
    // A size that was meant for another game does not carry over.
    if cli
        .game
        .zip(header.game)
        .is_some_and(|(chosen, meant)| chosen != meant)
    {
        header.size = None;
    }
    header.game = cli.game.or(header.game);
    match &cli.command {
        Some(Command::Connect4 {
            size,
            opponent,
            puzzle,
        }) => {
            header.size = size.or(header.size);
            header.opponent = opponent.or(header.opponent);
            header.puzzle = puzzle.or(header.puzzle);
        }
        Some(Command::Twenty48 { input, size, .. }) => {
            let loaded = input.as_deref().map(files::read_board).transpose()?;
            header.board = loaded.or(header.board.take().filter(|_| size.is_none()));
            header.size = size.or(header.size);
        }
        Some(Command::Bricks {
            name,
            level,
            levels,
            mode,
            difficulty,
            ..
        }) => {
            let loaded = levels.as_deref().map(files::read_levels).transpose()?;
            header.levels = loaded.or(header.levels.take());
            header.name = name.clone().or(header.name.take());
            header.level = level.or(header.level);
            header.mode = mode.or(header.mode);
            header.difficulty = difficulty.or(header.difficulty);
        }
        _ => {}
    }
    Ok(())
}
