//! Editions of the rules and menus, which let old recordings replay as they were played.

/// Which release's rules and menus are in force.
///
/// A change that would derail a recording applies only from a new edition on. An arcade plays the
/// newest unless it is [told otherwise](crate::Arcade::set_edition).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// Release 1's. A recording that names no edition has this one.
    First = 1,
    /// Release 2's.
    Second,
    /// The newest.
    #[default]
    Third,
}

impl Edition {
    /// From the oldest to the newest.
    pub const ALL: &[Edition] = &[Edition::First, Edition::Second, Edition::Third];

    /// As a script's `edition` line gives it.
    pub const fn number(self) -> u32 {
        self as u32
    }
}

/// Declares `Change`, with the edition that each one applies from.
macro_rules! changes {
    ($($(#[$doc:meta])* $change:ident: $edition:ident,)*) => {
        /// A difference between one edition and those before it.
        #[derive(Clone, Copy, Debug)]
        pub enum Change {
            $($(#[$doc])* $change,)*
        }

        impl Edition {
            pub(crate) fn has(self, change: Change) -> bool {
                self >= match change {
                    $(Change::$change => Edition::$edition,)*
                }
            }
        }
    };
}

changes! {
    /// The paddle is under the pointer at the next tick. Before, it followed at the keys' speed.
    PaddleSweepsToPointer: Second,
    /// Restarting or skipping a level loses a ball that has passed the paddle. Before, it was saved.
    PassedBallIsLost: Second,
    /// 2048's win banner stays up for a second. Before, any key took it down, even unseen.
    WinBannerStays: Second,
    /// Undoing the computer's moves lets a game of 2048 set a best score. Before, nothing did.
    UndoRestoresBest: Second,
    /// In bonus mode, a new game can be undone until its first move. Before, the old one was lost.
    NewGameCanBeUndone: Second,
    /// Connect Four reopens in bonus mode only for an unfinished game. Before, it always did.
    ReopensInStandardMode: Second,
    /// The settings have a line for scaling by whole steps. Before, they ended with full screen.
    WholeStepsSetting: Second,
    /// The settings have lines for the volume and for W, A, S and D. Before, they had neither.
    VolumeAndWasdSettings: Second,
    /// The launcher opens on the last game played. Before, it opened on the first.
    LauncherRemembers: Second,
    /// 2048 has a page of top tens, and an end card whose buttons can be clicked. Before, it had neither.
    TopTensAndEndCard: Second,
    /// Connect Four has keys and buttons to play the computer, to play again and to list the puzzles.
    /// Before, those keys and clicks did nothing.
    ConnectFourButtons: Second,
    /// Connect Four's puzzles are numbered, and leave the size and the opponent as they were chosen.
    /// Before, each was found at random at the current size, and made the opponent `perfect`.
    NumberedPuzzles: Second,
    /// The Start page of Bricks has a mode and a difficulty, and its Ranking has a page for each mode.
    /// Before, Tab went between two fields, and a click on the Ranking's footer left it.
    BrickModes: Second,
    /// A loaded level set is played by LBreakout's rules. Before, it had Classic's bricks and drops.
    LbreakoutRules: Second,
    /// Bricks has a picker and an editor for level sets, and each set has a top ten and opens on the
    /// furthest level reached. Before, a set came only from the host, and opened on its first level.
    LevelSetPages: Second,
    /// A game of Connect Four counts against the weakest opponent that moved, which keeps its side once
    /// the game is over. Before, it counted against the one chosen last.
    WeakestOpponentCounts: Third,
    /// A level that is cleared as the last ball goes costs no life. Before, only a fuse spared it.
    ClearingSparesALife: Third,
    /// A game of the campaign or of Endless ends on its own mode's top ten, which takes no practice.
    /// Before, each ended on the ranking of all games.
    PlacesAreFair: Third,
    /// A brick game whose set is gone can be played to the end of its level. Before, Continue refused.
    ContinuesWithoutItsSet: Third,
}
