//! Export and import, by which games move from one data folder to another.

use super::{
    archive::{self, Unpacked},
    files::Files,
    folder::{Folder, Places, RANKING, SAVE, SETS, name_of},
    games::Games,
    loaded_sets::kept_name,
    rankings::{self, Rankings},
    save_file::SaveFile,
    set_files::SetFiles,
    set_writer::{candidates, set_name, without_forbidden},
    stored::{Stored, levels_of},
};
use crate::host::{reply::OwnedReply, report::Failure, sets::SetSource};
use std::{
    format,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
    vec,
};

const ZIP_NAME: &str = "tricade-games.zip";

/// It has all that waits in memory too, so it rescues what cannot be stored.
pub fn export(
    games: &Games,
    sets: &mut SetFiles,
    folder: &Folder<impl Files>,
) -> Result<OwnedReply, Failure> {
    let mut stored = games.stored.clone();
    games.changes.apply(&mut stored, &rankings::own_key(folder));
    sets.scores.exchange(&mut stored.ledger, folder);
    let mut files = vec![(SAVE.to_owned(), stored.to_bytes())];
    let ranking = folder
        .places
        .ranking_file()
        .filter(|file| folder.exists(file));
    if let Some(file) = ranking {
        files.push((
            RANKING.to_owned(),
            sets.open.read(&file, archive::LIMIT_MIB, folder)?,
        ));
    }
    let in_use = levels_of(&stored.games).and_then(|id| sets.loaded.find(id, &sets.scores, folder));
    files.extend(in_use.map(|set| (kept_name(set.id()), set.text().to_vec())));
    for (file, bytes) in own_sets(sets, folder) {
        files.push((format!("{SETS}/{}", name_of(&file)), bytes?));
    }
    let bytes =
        archive::pack(&files).map_err(|cause| Failure::new("write", ZIP_NAME.as_ref(), cause))?;
    Ok(OwnedReply::Download {
        name: ZIP_NAME.to_owned(),
        bytes,
    })
}

/// Adds the sets and the ranking of the folder in `zip`, and leaves its save for the next save to merge. If it
/// fails, it has changed nothing. Importing the same again adds nothing.
pub fn import(
    (file, zip): (&Path, &[u8]),
    games: &mut Games,
    sets: &mut SetFiles,
    folder: &Folder<impl Files>,
) -> Result<OwnedReply, Failure> {
    let refuse = |cause: &dyn core::fmt::Display| Failure::new("import", file, cause);
    let own = folder
        .places
        .own_sets()
        .ok_or_else(|| refuse(&"there is no data folder to put it in"))?;
    let theirs = Folder {
        files: Unpacked::of(zip).map_err(|cause| refuse(&cause))?,
        places: Places {
            data: Some(PathBuf::new()),
            ..Places::default()
        },
        codec: folder.codec,
        log: folder.log,
    };
    let mut stored = SaveFile::read(&theirs)?
        .whole()
        .map_err(|cause| refuse(&format_args!("its save: {cause}")))?;
    let lines =
        Rankings::default().as_debts(&stored.ledger.debts, &rankings::own_key(folder), &theirs)?;

    let lock = folder.lock()?;
    let mut written = Vec::new();
    let added = add_sets(&theirs, &own, &mut written, &mut stored, sets, folder).and_then(|()| {
        games
            .rankings
            .add(&rankings::own_key(folder), &lines, folder)
    });
    if let Err(failure) = added {
        written
            .iter()
            .for_each(|file| _ = folder.files.remove(file));
        return Err(refuse(&failure.cause()));
    }
    drop(lock);
    if let Some(id) = levels_of(&stored.games) {
        // Its unfinished game may win, and then needs its set, whose name the history has.
        sets.scores.history.add_unknown(&stored.ledger.set_files);
        sets.loaded.find(id, &sets.scores, &theirs);
    }
    games.changes.import(stored);
    Ok(OwnedReply::Imported(match written.len() {
        0 => "Its games and scores are merged with yours.".to_owned(),
        1 => "Its games, its scores and one level set are added.".to_owned(),
        count => format!("Its games, its scores and {count} level sets are added."),
    }))
}

/// Each gets a name that is free, unless we have the very same. The history in `stored` is told where it is now.
fn add_sets(
    theirs: &Folder<Unpacked>,
    own: &Path,
    written: &mut Vec<PathBuf>,
    stored: &mut Stored,
    sets: &SetFiles,
    folder: &Folder<impl Files>,
) -> Result<(), Failure> {
    let ours = own_sets(sets, folder).filter_map(|(file, bytes)| Some((bytes.ok()?, file)));
    let (ours, mut keys) = (Vec::from_iter(ours), Vec::new());
    for file in theirs.files.list(SETS.as_ref()) {
        let bytes = theirs
            .read(&file, SetSource::LIMIT_MIB)?
            .unwrap_or_default();
        let place = match ours.iter().find(|own| own.0 == bytes) {
            Some((_, same)) => same.clone(),
            None => {
                let name = without_forbidden(&set_name(&file));
                let free = candidates(own, &name).find(|it| !sets.open.is_taken(it, folder));
                let free = free.expect("numbers do not run out");
                folder.write(&free, &bytes)?;
                written.push(free.clone());
                free
            }
        };
        keys.push((format!("{SETS}/{}", name_of(&file)), folder.key(&place)));
    }
    for entry in &mut stored.ledger.set_files.0 {
        let moved = keys.iter().find(|key| Some(&key.0) == entry.file.as_ref());
        entry.file = moved.map(|key| key.1.clone());
    }
    Ok(())
}

/// Those in the data folder, and those that wait to be written there.
fn own_sets<'a>(
    sets: &'a SetFiles,
    folder: &'a Folder<impl Files>,
) -> impl Iterator<Item = (PathBuf, Result<Vec<u8>, Failure>)> + 'a {
    let listed = folder
        .places
        .own_sets()
        .into_iter()
        .flat_map(|own| folder.files.list(&own));
    let mut files = Vec::from_iter(listed.chain(sets.open.unwritten_files()));
    files.retain(|file| folder.places.is_own_set(file) && !name_of(file).starts_with('.'));
    files.sort();
    files.dedup();
    files.into_iter().map(|file| {
        let bytes = sets.open.read(&file, SetSource::LIMIT_MIB, folder);
        (file, bytes)
    })
}
