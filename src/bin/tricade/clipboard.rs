//! The system's clipboard.

use std::fmt::Display;
use tricade::host::OwnedReply;

/// It is opened at its first use, and then kept, since on Linux what was copied lasts only as long.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: impl Display) -> OwnedReply {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        match open.and_then(|it| self.0.insert(it).set_text(text.to_string())) {
            Ok(()) => OwnedReply::Copied,
            Err(_) => OwnedReply::NotCopied("the clipboard failed; see the terminal".to_owned()),
        }
    }
}
