//! Short formatted strings, without an allocator.

use core::fmt::{self, Write};
use heapless::String;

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
    struct ByCharacter<const BYTES: usize>(String<BYTES>);

    impl<const BYTES: usize> Write for ByCharacter<BYTES> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|c| self.0.write_char(c))
        }
    }

    let mut string = ByCharacter(String::new());
    // The only error is running out of room, which is where the cut falls.
    let _ = string.write_fmt(text);
    string.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_never_splits_a_character() {
        assert_eq!(truncated::<4>(format_args!("{}éé", 1)), "1é");
    }
}
