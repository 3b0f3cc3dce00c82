use super::*;
use proptest::prelude::*;

#[path = "../../../../../tests/support/mangle.rs"]
mod mangle;

const TABLES: [&str; 9] = [
    "Name,Score,Level\nAnn,12500,3\nBob,280,5\n",
    "Ann,12500,3\nBob,280,5\n",
    "Ann;12 500\nBob;1.280\nCy;900\n",
    "Ann\t12,500\nBob\t900\n",
    "1. Ann 500\n2. Bob Li 280\n3. Cy 90\n",
    "1. Ann 500\n",
    "Ann|900\n",
    "Ann 1,500\n",
    "",
];

fn read(text: &str) -> Vec<Result<String, Fault>> {
    let scores = Scores::of_lines(text.to_owned());
    scores
        .lines()
        .map(|(_, line)| line.map(|(name, score)| format!("{name}={score}")))
        .collect()
}

fn record(name: &str, score: u64) -> Record {
    Ranking::from_scores([(name, score)], None).top()[0].clone()
}

#[test]
fn the_ways_that_tables_are_written_all_read_the_same() {
    for text in [
        "Ann Lee 12500\nBo 280",
        "Ann Lee   12,500 \n  Bo 280",
        "Name Score\nAnn Lee 12500\nBo 280",
        "#1 Ann Lee 12500\n#2 Bo 280",
        "Ann Lee,12500\nBo,280",
        "Ann Lee, 12500\nBo, 280",
        "Ann Lee ; 12'500;;\n;;\nBo ; 280;;",
        "Ann Lee;12500\nBo,280",
        "Ann Lee\t12500.0\nBo\t280.0",
        "\"Ann Lee\",\"12,500\"\n\"Bo\", \"280\"",
        "12500,Ann Lee\n280,Bo",
        "1,Ann Lee,12500\n2,Bo,280",
        "1st|Ann Lee|12 500\n2nd|Bo|280",
        "| Player | Points |\n| Ann Lee | 12500 |\n| Bo | 280 |",
        "sep=;\nRank;Level;Player name;High score\n1;3;Ann Lee;12500\n2;5;Bo;280",
        "Spieler;Punkte\nAnn Lee;12.500\nBo;280",
        "Ann Lee,12500,2024-01-02\nBo,280,2024-03-04",
        "Name,Score,Date\nAnn Lee,12500,2 Jan 2024\nBo,280,4 Mar 2024",
        "Name,Score,Level\nAnn Lee,12500,3\nBo 280",
    ] {
        assert_eq!(
            read(text),
            ["Ann Lee=12500", "Bo=280"].map(|line| Ok(line.to_owned())),
            "{text}"
        );
    }
}

#[test]
fn a_row_of_units_under_the_header_is_not_taken_for_it() {
    let lines = read("Name,Score,Level\n-,each,-\nAnn,12500,3");
    assert_eq!(lines, [Err(Fault::NoRecord), Ok("Ann=12500".to_owned())]);
}

#[test]
fn what_stays_unclear_is_skipped_with_its_cause() {
    use Fault::*;
    for (text, fault) in [
        ("Ann,12500,3", UnclearColumn),
        ("Ann,12,500", UnclearColumn),
        ("Name,Time,Level\nAnn,500,3", UnclearColumn),
        ("Score,Level\n500,3", UnclearColumn),
        ("Player 1,500", UnclearComma),
        ("Bo,280\nCy,90\nAnn,12,500", TooManyCells),
        ("350", NoRecord),
        ("Ann", NoRecord),
        ("Ann -3", NoRecord),
        ("Ann 3.5", NoRecord),
        (",5", NoRecord),
        ("Ann 18446744073709551616", NoRecord),
    ] {
        assert_eq!(read(text).last(), Some(&Err(fault)), "{text}");
    }
}

#[test]
fn a_torn_line_is_taken_off_and_a_line_that_was_there_before_is_not() {
    assert_eq!(without_torn_line(b"Al 5\nBo 30", 5, "Bo 3060"), 5);
    assert_eq!(without_torn_line(b"Al 5\nBo 3060", 4, "Bo 3060"), 5);
    assert_eq!(without_torn_line(b"Al 5\nBo 30", 10, "Bo 3060"), 10);
    assert_eq!(without_torn_line(b"Al 5\nBo 3060\n", 5, "Bo 3060"), 13);
    assert_eq!(without_torn_line(b"Al 5\nCy 1", 5, "Bo 3060"), 9);
    assert_eq!(without_torn_line(b"\xFF\xFE5\0\n\0B\0o", 6, "Bo 3060"), 6);
}

#[test]
fn each_line_of_a_mangled_table_is_read_or_reported() {
    mangle::assert_some_pass(2000, TABLES[0].as_bytes(), |bytes| {
        Text::decode(bytes).is_ok_and(|text| Scores(text).lines().all(|(_, line)| line.is_ok()))
    });
}

fn odd_name() -> impl Strategy<Value = String> {
    let is_allowed =
        |name: &String| !name.is_empty() && !name.contains(['\u{2028}', '\u{2029}', '\u{feff}']);
    "[a125 ,;|.\"#é\u{a0}]{1,6}|[1-4]\\. Bo|Ann[;,]12|Name|\\PC{1,16}"
        .prop_map(|name| name.trim().to_owned())
        .prop_filter("no name", is_allowed)
}

proptest! {
    #![proptest_config(mangle::seeded(3000))]

    #[test]
    fn a_file_that_release_1_wrote_reads_as_it_did(games in prop::collection::vec((odd_name(), 1..2000_u64), 1..6)) {
        let text: String = games.iter().map(|(name, score)| format!("{}\n", record(name, *score))).collect();
        // Only names that number their own lines cannot be told from another program's places.
        prop_assume!(!games[0].0.starts_with("1. ") || games.len() == 1);
        let expected: Vec<_> = games.iter().map(|(name, score)| Ok(format!("{name}={score}"))).collect();
        prop_assert_eq!(read(&text), expected);
    }

    #[test]
    fn whatever_is_added_to_any_file_reads_back_and_changes_no_record(
        table in prop::sample::select(&TABLES[..]),
        games in prop::collection::vec((odd_name(), 1..2000_u64), 1..4),
    ) {
        let mut scores = Scores::of_lines(table.to_owned());
        let mut expected = read(table);
        for (name, score) in games {
            let line = record(&name, score).to_string();
            let before = scores.count(&line);
            scores.push(&line);
            expected.push(Ok(format!("{name}={score}")));
            prop_assert_eq!(&read(&scores.0.content), &expected);
            prop_assert_eq!(scores.count(&line), before + 1);
        }
    }
}
