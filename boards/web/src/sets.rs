//! The level sets that have been dropped on the page or made in the editor, each under its name.

use crate::browser::Storage;
use anyhow::Result;
use std::collections::BTreeMap;
use tricade::script::SetList;

const KEYS: &str = "levels/";
const NEW_NAME: &str = "My levels";

/// The set that is in the editor.
struct Draft {
    name: String,
    /// As this tab last read or wrote it. A new set has none until its first change.
    text: Option<String>,
}

pub struct Sets {
    storage: Storage,
    /// Those that the storage has refused. They can be played until the tab is closed.
    unstored: BTreeMap<String, String>,
    draft: Option<Draft>,
}

impl Sets {
    pub const fn new(storage: Storage) -> Self {
        Sets {
            storage,
            unstored: BTreeMap::new(),
            draft: None,
        }
    }

    /// In the picker's order.
    pub fn names(&self) -> Vec<String> {
        let mut names = self.storage.names(KEYS).unwrap_or_default();
        names.extend(self.unstored.keys().cloned());
        names.sort_by_cached_key(|name| (SetList::order(name), name.clone()));
        names.dedup();
        names
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let stored = || self.storage.get(&format!("{KEYS}{name}")).ok()?;
        self.unstored.get(name).cloned().or_else(stored)
    }

    /// Keeps `text` under `name`, or that and a number, unless it is there already. Gives which.
    pub fn add(&mut self, name: &str, text: &str) -> String {
        let name = self.name_where(name, |there| there.is_none_or(|there| there == text));
        self.unstored.insert(name.clone(), text.to_owned());
        name
    }

    /// Makes the set of this name the draft, or else a new one. Gives the draft's name and text.
    pub fn edit(&mut self, name: Option<&str>) -> (&str, &str) {
        let draft = Draft {
            name: name.map_or_else(
                || self.name_where(NEW_NAME, |it| it.is_none()),
                str::to_owned,
            ),
            text: name.and_then(|name| self.text(name)),
        };
        let draft = self.draft.insert(draft);
        (&draft.name, draft.text.as_deref().unwrap_or_default())
    }

    /// Its name and its text, once it has any.
    pub fn draft(&self) -> Option<(&str, &str)> {
        let draft = self.draft.as_ref()?;
        Some((&draft.name, draft.text.as_deref()?))
    }

    /// If another tab has changed the set meanwhile, the draft goes on as a copy, whose name is given.
    pub fn write_draft(&mut self, text: String) -> Option<String> {
        let Draft { name, text: known } = self.draft.take()?;
        let copy = (self.text(&name) != known)
            .then(|| self.name_where(&format!("{name} copy"), |it| it.is_none()));
        let name = copy.clone().unwrap_or(name);
        self.unstored.insert(name.clone(), text.clone());
        self.draft = Some(Draft {
            name,
            text: Some(text),
        });
        copy
    }

    /// Stores each set that is not stored yet, as far as the storage allows.
    pub fn store(&mut self) -> Result<()> {
        let mut result = Ok(());
        self.unstored.retain(|name, text| {
            let stored = self.storage.set(&format!("{KEYS}{name}"), text);
            stored.map_err(|why| result = Err(why)).is_err()
        });
        result
    }

    /// `name`, or that and the first number, under which there is a text that `suits`.
    fn name_where(&self, name: &str, suits: impl Fn(Option<String>) -> bool) -> String {
        let mut names = (1..).map(|number| match number {
            1 => name.to_owned(),
            _ => format!("{name} {number}"),
        });
        names
            .find(|name| suits(self.text(name)))
            .expect("numbers do not run out")
    }
}
