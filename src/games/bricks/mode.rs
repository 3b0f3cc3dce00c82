//! The ways to play the brick game.

/// Which levels a brick game is played on, and by which rules.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// The six levels, or a loaded set.
    #[default]
    Classic,
    /// Thirty levels in five worlds, of which each opens the next.
    Campaign,
    /// Rows that creep down ever faster.
    Endless,
}

impl Mode {
    /// In the order that the Start page offers them.
    pub const ALL: &[Mode] = strum::VariantArray::VARIANTS;

    /// What the command line, scripts and `state` call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) const fn title(self) -> &'static str {
        ["Classic", "Campaign", "Endless"][self as usize]
    }
}

/// How fast a brick game's ball is, how wide its paddle, and how many of its drops are bad.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A slower ball, a wider paddle and fewer bad drops.
    Easy,
    /// The levels as they were designed.
    #[default]
    Medium,
    /// A faster ball, a narrower paddle and more bad drops.
    Hard,
}

impl Difficulty {
    /// From the easiest up.
    pub const ALL: &[Difficulty] = strum::VariantArray::VARIANTS;

    /// What the command line, scripts and `state` call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) const fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }
}

/// A mode at a difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Category {
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl Category {
    /// As it is stored: the mode in the upper half, and the difficulty in the lower.
    pub const fn to_byte(self) -> u8 {
        (self.mode as u8) << 4 | self.difficulty as u8
    }

    pub fn from_byte(byte: u8) -> Option<Self> {
        Some(Category {
            mode: *Mode::ALL.get(usize::from(byte >> 4))?,
            difficulty: *Difficulty::ALL.get(usize::from(byte & 0xF))?,
        })
    }
}
