//! Joins letters to the combining accents after them, as some systems store names.

use heapless::String;

/// Each accent, the letters that take it in Latin-1, and what they become.
const JOINED: [(char, &str, &str); 7] = [
    ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ('\u{301}', "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
    ('\u{302}', "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
    ('\u{303}', "ANOano", "ÃÑÕãñõ"),
    ('\u{308}', "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
    ('\u{30a}', "Aa", "Åå"),
    ('\u{327}', "Cc", "Çç"),
];

/// For showing only: the text itself is never changed.
pub fn composed(text: &str) -> String<64> {
    let mut shown = String::new();
    for character in text.chars() {
        let accent = JOINED.iter().find(|accent| accent.0 == character);
        let joined = accent
            .and_then(|(_, plain, joined)| joined.chars().nth(plain.find(shown.chars().last()?)?));
        if joined.is_some() {
            shown.pop();
        }
        if shown.push(joined.unwrap_or(character)).is_err() {
            break;
        }
    }
    shown
}

/// The letter under the accent, for sorting.
#[cfg(feature = "script")]
pub fn unaccented(character: char) -> char {
    let mut pairs = JOINED
        .iter()
        .flat_map(|(_, plain, joined)| plain.chars().zip(joined.chars()));
    pairs
        .find(|pair| pair.1 == character)
        .map_or(character, |pair| pair.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_join_where_the_fonts_have_the_letter() {
        assert_eq!(composed("Zoe\u{308} A\u{30a}c\u{327}"), "Zoë Åç");
        assert_eq!(composed("\u{301}x\u{301}é"), "\u{301}x\u{301}é");
    }
}
