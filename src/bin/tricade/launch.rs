//! From the command line, and a script's header, to a running session.

use crate::{
    cli::{Cli, Command},
    console,
    files::{self, FileQueue, FileWriter, HostData, RankingStore, Store},
    host::{Desktop, Session, snapshot},
};
use anyhow::{Context, Result};
use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};
use tricade::{
    GameId, Save, SetupError,
    script::{Header, OwnedReply, Recorder, Script},
};

/// A flag's value that only the game could find fault with.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct WrongFlag(SetupError);

/// `-` is standard input.
pub fn open_script(path: &Path) -> Result<(Script<Box<dyn Read>>, Header)> {
    let (source, text): (_, Box<dyn Read>) = if path == Path::new("-") {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        (path.display().to_string(), Box::new(file))
    };
    let (script, header) = Script::read(source, text)?;
    let skipped = header.skipped_levels.iter().copied();
    skipped.for_each(files::warn_of_skipped_levels("the script's levels"));
    Ok((script, header))
}

/// Starts from `header` wherever the command line is silent.
pub fn start(cli: &Cli, mut header: Header, data_dir: Option<&Path>) -> Result<Session> {
    apply_flags(cli, &mut header)?;
    let mut writer = file_writer(cli, &header, data_dir);
    let loaded = writer.store.as_mut().map_or(Ok(None), Store::load);
    let loaded = loaded.map(|bytes| header.stored = bytes.or(header.stored.take()));
    let mut replies = writer.replies_about_the_store(loaded);

    let mut session = Session::new(&header, Desktop::default())?;
    if let Some(store) = &mut writer.store {
        store.begin_from(&snapshot(session.driver().arcade()));
        find_resumed_levels(&mut header, session.driver().arcade().missing_levels());
        if let Some((levels, file)) = header.levels.as_ref().zip(cli.levels_file()) {
            store.remember_level_set(levels.id(), file);
        }
    }
    match cli.game {
        Some(_) => session.open(&header).map_err(WrongFlag)?,
        None => session.open(&header).context("the script's header")?,
    }

    match writer.ranking.read() {
        Ok(ranking) => replies.push(ranking.into()),
        Err(error) if header.game == Some(GameId::Bricks) && !writer.failing => return Err(error),
        // It must not keep the games that have no use for it from starting.
        Err(error) => console::warn(format_args!("{error:#}")),
    }
    let is_played = cli.watch.is_none();
    replies.extend((cli.mute && is_played).then_some(OwnedReply::Muted));
    replies.extend((cli.fullscreen && is_played).then_some(OwnedReply::FullScreen(true)));

    if let Some(path) = &cli.record {
        let recorder = File::create(path).and_then(|file| Recorder::new(file, &header));
        session
            .start_recording(recorder.with_context(|| format!("cannot write {}", path.display()))?);
        session.host.recording_file = Some(path.clone());
    }
    if !header.is_recording {
        session.host.board_file = is_played.then(|| cli.board_file().to_owned());
        session.host.files = FileQueue::Immediate(Box::new(writer));
        session.reply(replies);
    }
    Ok(session)
}

fn file_writer(cli: &Cli, header: &Header, data_dir: Option<&Path>) -> FileWriter {
    let may_use_files = cli.watch.is_none() && !header.is_recording;
    // An inline save belongs to its script, and must not reach the player's own.
    let folder = data_dir.filter(|_| may_use_files && header.stored.is_none());
    let ranking = match (cli.ranking_file().filter(|_| may_use_files), folder) {
        (Some(file), _) => RankingStore::File(file.to_owned()),
        (None, Some(folder)) => RankingStore::in_folder(folder),
        (None, None) => RankingStore::Memory(header.ranking.clone()),
    };
    FileWriter {
        ranking,
        store: folder.map(Store::in_folder),
        failing: false,
    }
}

/// Loads the set that the stored game `needs` from where it last was. If it is gone, Continue says so.
fn find_resumed_levels(header: &mut Header, needs: Option<u64>) {
    let needs = needs.filter(|&id| header.levels.as_ref().is_none_or(|given| given.id() != id));
    let data = header
        .stored
        .as_deref()
        .map(|bytes| HostData::of(&Save::salvage(bytes)));
    let file: Option<PathBuf> = needs.zip(data).and_then(|(id, data)| data.level_set(id));
    header.resumed_levels = file
        .filter(|file| file.is_file())
        .and_then(|file| files::read_levels(&file).ok());
}

fn apply_flags(cli: &Cli, header: &mut Header) -> Result<()> {
    header.seed = cli.seed.unwrap_or(header.seed);
    header.screen = cli.screen.unwrap_or(header.screen);
    header.device = cli.device.unwrap_or(header.device);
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
        Some(Command::Connect4 { size }) => header.size = size.or(header.size),
        Some(Command::Twenty48 { input, size, .. }) => {
            let loaded = input.as_deref().map(files::read_board).transpose()?;
            header.board = loaded.or(header.board.take().filter(|_| size.is_none()));
            header.size = size.or(header.size);
        }
        Some(Command::Bricks {
            name,
            level,
            levels,
            ..
        }) => {
            let loaded = levels.as_deref().map(files::read_levels).transpose()?;
            header.levels = loaded.or(header.levels.take());
            header.name = name.clone().or(header.name.take());
            header.level = level.or(header.level);
        }
        _ => {}
    }
    Ok(())
}
