//! Reads a typeface's drawings and composes its accented letters.

use crate::glyph::Glyph;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Face {
    pub family: String,
    pub weight: u16,
    pub capitals: i32,
    /// The characters of a face that does not have all of Latin-1.
    only: Option<String>,
    drawings: BTreeMap<String, Glyph>,
}

impl Face {
    pub fn parse(source: &str) -> Result<Face> {
        let mut face = Face::default();
        let mut names = Vec::new();
        let mut y = 0;
        for (number, line) in (1..).zip(source.lines()) {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            match word {
                "" | ";" => {}
                "family" => face.family = rest.to_owned(),
                "weight" => face.weight = rest.parse()?,
                "capitals" => face.capitals = rest.parse()?,
                "only" => face.only = Some(rest.to_owned()),
                "space" => face.drawing(" ").width = rest.parse::<i32>()? - 1,
                "glyphs" => (names, y) = (rest.split(' ').collect(), face.capitals),
                _ => {
                    y -= 1;
                    face.add_row(&names, line, y)
                        .with_context(|| format!("line {number}"))?;
                }
            }
        }
        Ok(face)
    }

    pub fn characters(&self) -> Vec<char> {
        match &self.only {
            Some(only) => only.chars().collect(),
            None => (' '..='~').chain('\u{a0}'..='ÿ').collect(),
        }
    }

    /// The drawing called `name`.
    pub fn drawn(&self, name: &str) -> Result<&Glyph> {
        let glyph = self.drawings.get(name);
        glyph.with_context(|| format!("{name} is not drawn"))
    }

    /// The character as drawn, or else composed from a letter and its accent.
    pub fn glyph(&self, character: char) -> Result<Glyph> {
        let name = match character {
            '\u{a0}' => " ".to_owned(),
            '\u{ad}' => "-".to_owned(),
            _ => character.to_string(),
        };
        let [letter, accent] = name.nfd().collect::<Vec<_>>()[..] else {
            return self.drawn(&name).cloned();
        };
        if let Ok(glyph) = self.drawn(&name) {
            return Ok(glyph.clone());
        }
        let letter = self.drawn(&letter.to_string().replace('i', "ı"))?;
        let mark = match accent {
            '\u{300}' => "grave",
            '\u{301}' => "acute",
            '\u{302}' => "circumflex",
            '\u{303}' => "tilde",
            '\u{308}' => "diaeresis",
            '\u{30a}' => "ring",
            '\u{327}' => "cedilla",
            _ => bail!("{character} has an accent that is not drawn"),
        };
        let bottom = if mark == "cedilla" {
            -2
        } else {
            letter.top() + 1
        };
        Ok(letter.with_mark(self.drawn(mark)?, bottom))
    }

    fn drawing(&mut self, name: &str) -> &mut Glyph {
        self.drawings.entry(name.to_owned()).or_default()
    }

    fn add_row(&mut self, names: &[&str], line: &str, y: i32) -> Result<()> {
        let rows: Vec<&str> = line.split(' ').collect();
        ensure!(rows.len() == names.len(), "expected {} glyphs", names.len());
        for (name, row) in names.iter().zip(rows) {
            ensure!(row.chars().all(|c| "#.".contains(c)), "use only # and .");
            let glyph = self.drawing(name);
            let width = row.len() as i32;
            ensure!([0, width].contains(&glyph.width), "{name} changes width");
            glyph.width = width;
            let inked = row.match_indices('#').map(|(x, _)| (x as i32, y));
            glyph.ink.extend(inked);
        }
        Ok(())
    }
}
