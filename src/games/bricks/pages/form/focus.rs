//! The parts of the Start page that can have the focus.

/// An edition lists those that its page has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Name,
    Level,
    Map,
    Mode,
    Difficulty,
    Sets,
    Play,
}
