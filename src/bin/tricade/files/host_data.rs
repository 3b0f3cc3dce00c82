//! What the desktop stores beside the games, in the same stroke.

use super::ranking;
use crate::console;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::{
    ffi::OsString,
    path::{self, Path, PathBuf},
};
use tricade::{Record, Save};

const MOST_LEVEL_SETS: usize = 16;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct HostData {
    /// Games that have ended and may not be in their ranking file yet.
    owed: Vec<Owed>,
    /// Where each level set was last loaded from, by its hash, the latest last.
    level_sets: Vec<(u64, OsString)>,
}

#[derive(Serialize, Deserialize)]
struct Owed {
    file: OsString,
    line: String,
    /// How many equal lines the file had before, which shows whether this one has been added.
    earlier: usize,
}

impl HostData {
    /// A board's save has an empty one.
    pub fn of(save: &Save) -> HostData {
        serde_json::from_slice(save.note()).unwrap_or_default()
    }

    pub fn level_set(self, id: u64) -> Option<PathBuf> {
        let known = self.level_sets.into_iter().find(|set| set.0 == id);
        known.map(|(_, file)| file.into())
    }

    pub fn add_level_set(&mut self, id: u64, file: &Path) {
        let sets = &mut self.level_sets;
        sets.retain(|known| known.0 != id);
        sets.push((id, file.into()));
        sets.drain(..sets.len().saturating_sub(MOST_LEVEL_SETS));
    }

    pub fn owe(&mut self, record: &Record, file: &Path) -> Result<()> {
        let (file, line) = (path::absolute(file)?, record.to_string());
        let unpaid = self.owed.iter().filter(|owed| owed.line == line).count();
        let earlier = ranking::count(&file, &line).unwrap_or(0) + unpaid;
        let file = file.into();
        self.owed.push(Owed {
            file,
            line,
            earlier,
        });
        Ok(())
    }

    pub fn clear_last_debt(&mut self) {
        self.owed.pop();
    }

    /// Adds the lines that are missing from their files, and says whether any debt was cleared.
    pub fn pay_debts(&mut self) -> bool {
        let before = self.owed.len();
        let warn = |error: &anyhow::Error| console::warn(format_args!("{error:#}"));
        self.owed
            .retain(|owed| owed.pay().inspect_err(warn).is_err());
        self.owed.len() < before
    }
}

impl Owed {
    fn pay(&self) -> Result<()> {
        let file = Path::new(&self.file);
        if ranking::count(file, &self.line)? <= self.earlier {
            ranking::append_line(file, &self.line)?;
        }
        Ok(())
    }
}
