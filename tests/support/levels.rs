//! Level sets that are quick to win.

/// A level set. Each level is a bottom row of bricks, and nothing else.
pub fn level_set(bottom_rows: &[&str]) -> Vec<u8> {
    let blank = "..............\n";
    let level = |row| {
        format!(
            "Level:\nTricade\nTest\nBricks:\n{}{row}\nBonus:\n{}",
            blank.repeat(17),
            blank.repeat(18)
        )
    };
    bottom_rows.iter().map(level).collect::<String>().into()
}

/// One touch of the ball clears it within a second, for 700 points and a time bonus of 2360.
pub const FUSE: &str = "**************";

/// Wins a last level of `FUSE`, and starts it again.
pub const ANOTHER_GAME: &str = "key space; wait 90; key space; key esc; key enter; key enter; ";
