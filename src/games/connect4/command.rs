//! What an input asks of the game.

#[derive(Clone, Copy)]
pub enum Command {
    /// The pointer is over the piece with this index, or over none.
    Hover(Option<usize>),
    /// Click the piece with this index.
    Click(usize),
    /// Show the cursor, this many pieces further along.
    MoveCursor(i32),
    /// One size up for 1, and down for -1.
    Resize(i32),
    Restart,
    SwitchPlayer,
    Recolor,
    ToggleBonus,
    /// From standard mode.
    PlayTheComputer,
    Undo,
    ChangeOpponent(i32),
    Hint,
    NextPuzzle,
    ListPuzzles,
    LeavePuzzle,
    SkipLesson,
}
