//! The ranking files, and how each finished brick game gets into one exactly once.
//!
//! A game's end is stored together with a debt, then its line is added, and then the debt is cleared. The
//! debt says how many such lines there will be, so wherever a failure falls, the file shows if it is paid.

use super::{
    files::{Files, check_size},
    folder::{Folder, RANKING, name_of},
    ledger::Debt,
};
use crate::{
    game::{Ranking, Record},
    host::{
        ranking::{Fault, RankingText, Score},
        report::{Failure, SkipWarnings},
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    format,
    path::{Path, PathBuf},
    prelude::rust_2024::*,
};

const LIMIT_MIB: u64 = 64;
/// What a ranking that a script holds in itself is called.
const INLINE: &str = "the script's ranking";

/// How many lines a file has for each name and score.
type Counts = BTreeMap<(String, u64), usize>;

#[derive(Default)]
pub struct Rankings {
    /// This copy's ranking, if it has no file for one.
    pub inline: Vec<u8>,
}

/// The key of this copy's ranking.
pub fn own_key(folder: &Folder<impl Files>) -> String {
    let file = folder.places.ranking.as_deref();
    file.map_or(RANKING.to_owned(), |file| folder.key(file))
}

impl Rankings {
    /// This copy's top ten with the `unpaid` games in it, and the place of the `latest`.
    pub fn top_ten(
        &self,
        unpaid: &[Debt],
        latest: Option<&Record>,
        folder: &Folder<impl Files>,
    ) -> Result<Ranking, Failure> {
        let text = self.read(&own_key(folder), folder)?;
        Ok(top_ten(
            text.scores(),
            lacking(&text, unpaid, &own_key(folder)),
            latest,
        ))
    }

    /// As `top_ten`, and warns of each line that is skipped. A fault of the whole file comes with it.
    pub fn check(
        &self,
        unpaid: &[Debt],
        folder: &Folder<impl Files>,
    ) -> Result<(Ranking, Option<Failure>), Failure> {
        let key = own_key(folder);
        let (text, path) = (
            self.read(&key, folder)?,
            path_of(&key, folder).unwrap_or(INLINE.into()),
        );
        let (mut warnings, mut of_the_file) =
            (SkipWarnings::new(path.display(), folder.log), None::<Fault>);
        let scores = text.lines().filter_map(|(number, score)| {
            let report = |&fault: &Fault| match fault.is_of_the_file() {
                false => warnings.skip(number, fault),
                true if of_the_file.replace(fault) == Some(fault) => {}
                true => warnings.skip(number, format_args!("this and all such lines: {fault}")),
            };
            score.inspect_err(report).ok()
        });
        let ranking = top_ten(scores, lacking(&text, unpaid, &key), None);
        Ok((
            ranking,
            of_the_file.map(|fault| Failure::new("read", &path, fault)),
        ))
    }

    /// Each line of this copy's ranking, the `unpaid` too, as a debt to the ranking with this `key`. A line that
    /// is there already counts as paid.
    pub fn as_debts(
        &self,
        unpaid: &[Debt],
        key: &str,
        folder: &Folder<impl Files>,
    ) -> Result<Vec<Debt>, Failure> {
        if let (_, Some(fault)) = self.check(unpaid, folder)? {
            return Err(fault);
        }
        let (text, mut counts) = (self.read(&own_key(folder), folder)?, Counts::new());
        let lines = text
            .scores()
            .chain(lacking(&text, unpaid, &own_key(folder)));
        let debt = |(name, score): Score| {
            let count = counts.entry((name.to_string(), score)).or_default();
            *count += 1;
            Debt {
                ranking: key.to_owned(),
                name: name.into_owned(),
                score,
                count_when_paid: Some(*count),
            }
        };
        Ok(lines.map(debt).collect())
    }

    /// Notes in each new debt how its file stands. One whose file cannot be read waits.
    pub fn prepare(&self, debts: &mut [Debt], folder: &Folder<impl Files>) -> Result<(), Failure> {
        let (own, mut result) = (own_key(folder), Ok(()));
        for debt in debts
            .iter_mut()
            .filter(|debt| debt.ranking != own && debt.ranking != RANKING)
        {
            // It may be on another machine, from which the data folder has come.
            if matches!(folder.files.read(&folder.path(&debt.ranking), 0), Ok(None)) {
                (debt.ranking, debt.count_when_paid) = (own.clone(), None);
            }
        }
        let new = debts.iter().filter(|debt| debt.count_when_paid.is_none());
        for key in BTreeSet::from_iter(new.map(|debt| debt.ranking.clone())) {
            let Ok(text) = self
                .read(&key, folder)
                .map_err(|failure| result = Err(failure))
            else {
                continue;
            };
            let mut counts = count(&text, debts);
            for debt in debts.iter_mut().filter(|debt| debt.ranking == key) {
                let count = counts.entry((debt.name.clone(), debt.score)).or_default();
                *count = (*count).max(*debt.count_when_paid.get_or_insert(*count + 1));
            }
        }
        result.map_err(|failure| while_adding(debts, failure))
    }

    /// Pays and takes away all the debts that it can. They must have been prepared, and then stored.
    pub fn pay(
        &mut self,
        debts: &mut Vec<Debt>,
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        let mut result = Ok(());
        let prepared = Vec::from_iter(
            debts
                .iter()
                .filter(|debt| debt.count_when_paid.is_some())
                .cloned(),
        );
        for key in BTreeSet::from_iter(prepared.iter().map(|debt| debt.ranking.clone())) {
            let ready = Vec::from_iter(prepared.iter().filter(|debt| debt.ranking == key).cloned());
            match self.add(&key, &ready, folder) {
                Ok(()) => {
                    debts.retain(|debt| debt.ranking != key || debt.count_when_paid.is_none())
                }
                Err(failure) => result = Err(failure),
            }
        }
        result
    }

    /// Adds the line of each of the `debts` that the file with this `key` lacks.
    pub fn add(
        &mut self,
        key: &str,
        debts: &[Debt],
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        self.try_to_add(key, debts, folder)
            .map_err(|failure| while_adding(debts, failure))
    }

    fn try_to_add(
        &mut self,
        key: &str,
        debts: &[Debt],
        folder: &Folder<impl Files>,
    ) -> Result<(), Failure> {
        let path = path_of(key, folder);
        // The folder's lock is not enough, since a copy with another folder may name this file.
        let lock = path.as_deref().map(|path| {
            folder
                .files
                .lock(path)
                .map_err(|error| Failure::of("lock", path, &error))
        });
        let _lock = lock.transpose()?;
        let mut text = self.read(key, folder)?;
        let (scores, original) = (lacking(&text, debts, key), text.bytes().to_vec());
        if scores.is_empty() {
            return Ok(());
        }
        text.add(&scores, path.as_deref().and_then(promised_separator));
        let Some(path) = path else {
            self.inline = text.bytes().to_vec();
            return Ok(());
        };
        check_size(text.bytes().len() as u64, LIMIT_MIB)
            .map_err(|error| Failure::of("write", &path, &error))?;
        if text.is_converted {
            let start = path.with_file_name(format!("{}.original-", name_of(&path)));
            let kept = folder.set_aside(&start, &original)?;
            folder.warn(format_args!(
                "{} is now in UTF-8; the file as it was is {}",
                path.display(),
                kept.display()
            ));
        }
        folder.write(&path, text.bytes())
    }

    /// A file that is not there yet is an empty ranking.
    fn read(&self, key: &str, folder: &Folder<impl Files>) -> Result<RankingText, Failure> {
        let (bytes, path) = match path_of(key, folder) {
            Some(path) => (folder.read(&path, LIMIT_MIB)?.unwrap_or_default(), path),
            None => (self.inline.clone(), INLINE.into()),
        };
        RankingText::decode(bytes, folder.codec).map_err(|cause| Failure::new("read", &path, cause))
    }
}

/// The console's line has the last of the games, so that even its score is not lost.
fn while_adding(debts: &[Debt], failure: Failure) -> Failure {
    match debts.last() {
        Some(debt) => failure.during(format_args!(
            "add `{}` to",
            Record::new(&debt.name, debt.score)
        )),
        None => failure,
    }
}

fn path_of(key: &str, folder: &Folder<impl Files>) -> Option<PathBuf> {
    match key == own_key(folder) {
        true => folder.places.ranking_file(),
        false => Some(folder.path(key)),
    }
}

/// A spreadsheet opens a file of such a name as a table, whatever it holds.
fn promised_separator(file: &Path) -> Option<char> {
    match &*file.extension()?.to_string_lossy().to_ascii_lowercase() {
        "csv" => Some(','),
        "tsv" => Some('\t'),
        _ => None,
    }
}

/// The lines that are like those of the `debts`.
fn count(text: &RankingText, debts: &[Debt]) -> Counts {
    let (wanted, mut counts) = (
        BTreeSet::from_iter(debts.iter().map(|debt| debt.score)),
        Counts::new(),
    );
    let lines = (!wanted.is_empty())
        .then(|| text.scores())
        .into_iter()
        .flatten();
    for (name, score) in lines.filter(|(_, score)| wanted.contains(score)) {
        *counts.entry((name.into_owned(), score)).or_default() += 1;
    }
    counts
}

/// The lines of those `debts` to the file with this `key` that its `text` does not show to be paid.
fn lacking(text: &RankingText, debts: &[Debt], key: &str) -> Vec<Score<'static>> {
    let counts = count(text, debts);
    let is_unpaid = |debt: &&Debt| {
        let count = counts
            .get(&(debt.name.clone(), debt.score))
            .copied()
            .unwrap_or(0);
        debt.ranking == key && debt.count_when_paid.is_none_or(|paid| count < paid)
    };
    let unpaid = debts.iter().filter(is_unpaid);
    unpaid
        .map(|debt| (debt.name.clone().into(), debt.score))
        .collect()
}

/// The line of the `latest` game is the last such line.
fn top_ten<'a>(
    lines: impl Iterator<Item = Score<'a>>,
    more: Vec<Score<'a>>,
    latest: Option<&Record>,
) -> Ranking {
    let lines = lines.chain(more);
    let Some(latest) = latest else {
        return Ranking::from_scores(lines, None);
    };
    let mut lines = Vec::from_iter(lines);
    let is_latest = |(name, score): &Score| (&**name, *score) == (latest.name(), latest.score());
    let own = lines
        .iter()
        .rposition(is_latest)
        .map(|index| lines.remove(index));
    Ranking::from_scores(lines, own.and(Some(latest)))
}
