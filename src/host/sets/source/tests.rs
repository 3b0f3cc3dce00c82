use super::*;
use crate::mangle::seeded;
use proptest::prelude::*;

/// Two levels, with notes beside the rows, between the levels and after them.
fn annotated() -> String {
    let blank = "..............\n".repeat(17);
    let level = format!(
        "Level:\nRené\nCafé\nBricks:\nd............. (tête)\n{blank}Bonus:\nm.............\n{blank}"
    );
    format!("Version: 2.07\n{level}\nVersion: 1.0\n{level}\nMerci à tous")
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// `text` in each of the ways that people save a set.
fn savings(text: &str) -> [Vec<u8>; 9] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        latin_1(text),
        latin_1(&text.replace('\n', "\r\n")),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n").into(),
        text.replace('\n', "\n  ").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

fn edited(file: &[u8], edit: impl Fn(&mut Vec<Level>)) -> (Vec<u8>, Vec<Level>) {
    let source = SetSource::read(file, Codec::DETECTING).unwrap();
    let mut levels = Vec::from_iter(source.levels().cloned());
    edit(&mut levels);
    let shared = Vec::from_iter(levels.iter().cloned().map(Arc::new));
    (source.with_levels(&shared), levels)
}

#[test]
fn an_edit_changes_only_its_own_bytes() {
    let expected = annotated()
        .replacen("d.............", ".............d", 1)
        .replacen("m.............", ".............m", 1)
        .replacen("Café", "Tea", 1);
    for (file, expected) in savings(&annotated()).into_iter().zip(savings(&expected)) {
        assert_eq!(edited(&file, |_| {}).0, file);
        let (changed, levels) = edited(&file, |levels| {
            levels[0].sheet.flip();
            levels[0].name = "Tea".into();
        });
        assert_eq!((&*levels[1].author, &*levels[1].name), ("René", "Café"));
        assert_eq!(changed, expected);
    }
}

#[test]
fn a_name_that_the_encoding_lacks_leaves_the_other_names_as_they_are() {
    let (file, _) = edited(&latin_1(&annotated()), |levels| {
        levels[1].name = "Жук".into()
    });
    let (before, after) = annotated()
        .rsplit_once("Café")
        .map(|(a, b)| (latin_1(a), latin_1(b)))
        .unwrap();
    assert_eq!(file, [&before, "Жук".as_bytes(), &after].concat());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_edit_of_any_saving_reads_back_and_keeps_the_notes(
        saving in 0..9_usize,
        form in 0..4_usize,
        names in ["Bricks:|Level:||Zoë|Ж|d{14}", "Bricks:|Bonus:||Ann"],
        order in prop::collection::vec(0..3_usize, 1..5),
    ) {
        let text = match form {
            0 => annotated(),
            1 => annotated().replace("René\n", ""),
            2 => annotated().replace("\n\nMerci à tous", ""),
            _ => annotated().replace("..............", "              "),
        };
        let (file, levels) = edited(&savings(&text)[saving], |levels| {
            [levels[0].author, levels[0].name] = names.clone();
            levels[1].sheet.flip();
            levels.push(Level { origin: None, ..levels[0].clone() });
            *levels = order.iter().map(|&index| levels[index].clone()).collect();
        });
        let read = SetSource::read(&file, Codec::DETECTING).unwrap();
        prop_assert_eq!(Vec::from_iter(read.levels().cloned()), levels);
        let notes = read.bytes.windows(3).filter(|bytes| bytes == b"te)").count();
        prop_assert_eq!(notes, order.iter().filter(|&&index| index < 2).count());
    }
}
