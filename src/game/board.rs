//! A position that a host keeps in a file.

/// A square board and its score. It parses from, and displays as, the text of a `.board` file.
///
/// ```
/// let board: tricade::Board = "2\n12\n0, 2\n4, 8".parse()?;
/// assert_eq!(board.to_string(), "2\n12\n0 2 \n4 8 \n");
/// # Ok::<(), tricade::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) side: u8,
    /// Row by row, with room for a side of 10. The game says what they mean.
    pub(crate) cells: [u8; 100],
    pub(crate) score: u64,
}
