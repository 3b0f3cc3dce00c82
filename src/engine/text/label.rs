//! Short formatted strings, without an allocator.

use core::fmt::{self, Write};
use heapless::{String, string::StringView};

pub type Label = String<48>;

/// `format!` for a [`Label`].
macro_rules! label {
    ($($argument:tt)*) => {{
        let label: $crate::engine::text::Label =
            $crate::engine::text::truncated(format_args!($($argument)*));
        label
    }};
}
pub(crate) use label;

/// As much of `text` as fits, cut between characters.
pub fn truncated<const BYTES: usize>(text: fmt::Arguments) -> String<BYTES> {
    /// It takes a view, so that firmware has one copy of it for every capacity.
    struct ByCharacter<'a>(&'a mut StringView);

    impl Write for ByCharacter<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| self.0.write_char(c))
        }
    }

    let mut string = String::new();
    // The only error is running out of room, which is where the cut falls.
    let _ = ByCharacter(string.as_mut_view()).write_fmt(text);
    string
}

/// As much as fits of UTF-8 text, or of Latin-1 if it is not that.
pub fn decoded(bytes: &[u8]) -> Label {
    let mut label = Label::new();
    let push = |character| label.push(character);
    match core::str::from_utf8(bytes) {
        Ok(text) => text.chars().try_for_each(push).ok(),
        Err(_) => bytes
            .iter()
            .map(|&byte| char::from(byte))
            .try_for_each(push)
            .ok(),
    };
    label
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_never_splits_a_character() {
        assert_eq!(truncated::<4>(format_args!("{}éé", 1)), "1é");
    }
}
