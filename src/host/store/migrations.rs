//! Turns what releases 1 and 2 stored into today's ledger. No other code knows of their forms.

use super::{
    files::Files,
    folder::{Folder, RANKING, SAVE_LIMIT_MIB, SETS, name_of},
    ledger::{self, Debt, Ledger},
    set_history::Entry,
    stored::{self, Note, Stored},
};
use crate::{arcade::Save, game::Best, host::ranking::parse_plain};
use base64::prelude::*;
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, de::IgnoredAny};
use std::{format, path::PathBuf, prelude::rust_2024::*};

/// Each copy that had played Bricks kept a file of this name, with its id after it.
const RUNNING: &str = "games.running-";
/// Where a browser kept the save, in Base64.
const BROWSER_SAVE: &str = "save";

/// A whole path, as the system that wrote it spelt one.
#[derive(Deserialize)]
enum OldPath {
    Unix(Vec<u8>),
    Windows(Vec<u16>),
}

/// A desktop's brick game on its way to the ranking.
#[derive(Deserialize)]
struct OldGame {
    /// Release 1 stored none.
    game: Option<u32>,
    file: OldPath,
    line: String,
    on_set: Option<OldSetGame>,
    /// For one that was owed: how many equal lines the file had before.
    earlier: Option<usize>,
}

#[derive(Deserialize)]
struct OldSetGame {
    set: u64,
    game: u32,
}

/// A browser's finished brick game, which it kept in the place of a ranking file.
#[derive(Deserialize)]
struct OldLine {
    game: Option<u32>,
    name: String,
    score: u64,
    set: Option<u64>,
    #[serde(default)]
    is_unfinished: bool,
}

impl OldPath {
    /// Its key: that of the file of the same name in `own`, if the data folder `is_its_place`.
    fn key(&self, own: &str, is_its_place: impl Fn(&str) -> bool) -> String {
        let (path, separators) = match self {
            OldPath::Unix(bytes) => (String::from_utf8_lossy(bytes).into_owned(), &['/'][..]),
            OldPath::Windows(units) => (String::from_utf16_lossy(units), &['/', '\\'][..]),
        };
        let key = format!(
            "{own}{}",
            path.rsplit(separators).next().unwrap_or_default()
        );
        let is_own =
            path.replace(separators, "/").ends_with(&format!("/{key}")) && is_its_place(&key);
        if is_own { key } else { path }
    }
}

/// Adds the fields of a desktop's older `note` to `ledger`. Gives the files that are then of no use.
///
/// That note had whole paths, and the folder may have been moved since.
pub fn convert_folder(
    note: &mut Note,
    ledger: &mut Ledger,
    folder: &Folder<impl Files>,
) -> Vec<PathBuf> {
    let was_played = note.take::<Option<IgnoredAny>>("player").is_some();
    let recorded = note.take::<Vec<u32>>("recorded").into_iter();
    ledger
        .recorded_games
        .extend(recorded.map(|game| (game, u64::MAX)));

    // A game that another had pushed out waited for its copy to close.
    let displaced = note
        .take::<Vec<(OldGame, u64)>>("displaced")
        .into_iter()
        .map(|(game, _)| game);
    for old in note
        .take::<Vec<OldGame>>("owed")
        .into_iter()
        .chain(displaced)
    {
        let Some((name, score)) = parse_plain(&old.line) else {
            note.reject();
            continue;
        };
        if let Some(OldSetGame { set, game }) = old.on_set {
            ledger.set_tens.add(set, (game, name.to_string(), score));
        }
        ledger
            .recorded_games
            .extend(old.game.map(|game| (game, score)));
        ledger.debts.push(Debt {
            ranking: old.file.key("", |key| key == RANKING),
            name: name.into_owned(),
            score,
            count_when_paid: old.earlier.map(|earlier| earlier + 1),
        });
    }

    for (id, path) in note.take::<Vec<(u64, OldPath)>>("level_sets") {
        let file = Some(path.key(&format!("{SETS}/"), |key| folder.exists(&folder.path(key))));
        let entries = &mut ledger.set_files.0;
        match entries.iter_mut().find(|entry| entry.file == file) {
            Some(entry) => entry.versions.push(id),
            None => entries.push(Entry {
                file,
                versions: [id].into(),
                ..Entry::default()
            }),
        }
        ledger.set_tens.note_chosen(id);
    }

    let files = was_played.then(|| folder.files.list(&folder.path("")));
    Vec::from_iter(
        files
            .into_iter()
            .flatten()
            .filter(|file| name_of(file).starts_with(RUNNING)),
    )
}

/// A browser's older save that has been taken in.
pub struct Imported {
    pub file: PathBuf,
    /// Its bytes, if any of them could not be read.
    pub unreadable: Option<Vec<u8>>,
}

/// Adds a browser's older save to `stored`, with its finished games as debts to the ranking. The browser's
/// level sets were stored as they are now.
pub fn import_browser_save(stored: &mut Stored, folder: &Folder<impl Files>) -> Option<Imported> {
    let path = folder.path(BROWSER_SAVE);
    let text = folder.read(&path, SAVE_LIMIT_MIB).ok()??;
    let bytes = BASE64_STANDARD.decode(&text).ok()?;
    let save = Some(Save::salvage(&bytes)).filter(|save| !save.is_empty())?;
    let mut note = Note::parse(save.note());
    let lines: Vec<OldLine> = note.take("games");

    let Stored { games, ledger } = stored;
    let checksum = Some(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&text));
    if ledger.imported != checksum {
        // The old page may have been played again after a newer one, and each has a game under way.
        let (merged, overtaken) = stored::merge(&save, &Save::default(), &Save::salvage(games));
        overtaken
            .iter()
            .for_each(|game| _ = ledger.owe(game, RANKING));
        (*games, ledger.imported) = (merged, checksum);
        let kept = Save::salvage(games)
            .unfinished_game()
            .as_ref()
            .and_then(ledger::id);
        let has_ended = |line: &OldLine| !line.is_unfinished || line.game != kept;
        lines
            .into_iter()
            .filter(has_ended)
            .for_each(|line| owe(ledger, line));
    }
    let is_whole = note.is_all_read() && Save::parse(&bytes).is_ok();
    Some(Imported {
        file: path,
        unreadable: (!is_whole).then_some(bytes),
    })
}

fn owe(
    ledger: &mut Ledger,
    OldLine {
        game,
        name,
        score,
        set,
        ..
    }: OldLine,
) {
    if let Some((set, game)) = set.zip(game) {
        ledger.set_tens.add(set, (game, name.clone(), score));
    }
    ledger.recorded_games.extend(game.map(|game| (game, score)));
    ledger.debts.push(Debt {
        ranking: RANKING.to_owned(),
        name,
        score,
        count_when_paid: None,
    });
}

/// Notes each set that the save has best scores for. Earlier releases listed only some of those.
pub fn note_played_sets(Stored { games, ledger }: &mut Stored) {
    let loaded = Save::salvage(games)
        .bests()
        .filter(|best| best.table & Best::LOADED != 0);
    loaded.for_each(|best| ledger.set_tens.note_chosen(best.table));
}
