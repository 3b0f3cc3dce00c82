use super::*;
use crate::mangle;
use proptest::prelude::*;

const FILES: [&str; 14] = [
    "Name,Score,Level\nAnn,12500,3\nBob,280,5\n",
    "Ann,12500,3\nBob,280,5\n",
    "Ann;12 500\nBob;1.280\nCy;900\n",
    "Ann\t12,500\nBob\t900\n",
    "1. Ann 500\n2. Bob Li 280\n3. Cy 90\n",
    "1,Ann,500\n2,Bob,280",
    "1. Ann 500\n",
    "Ann|900\n",
    "Ann: 500\n",
    "Ann 1,500\n",
    "Name Score Level\nAnn 500 3\n",
    "Name,Score\nAnn,500\nBob,280\nTotal,780\n",
    "Ann\n500\n",
    "",
];

fn text(text: &str) -> RankingText {
    RankingText::decode(text.into(), Codec::DETECTING).unwrap()
}

fn read(file: &RankingText) -> Vec<Result<String, Fault>> {
    let lines = file.lines().map(|(_, line)| line);
    lines
        .map(|line| line.map(|(name, score)| format!("{name}={score}")))
        .collect()
}

#[test]
fn the_ways_that_tables_are_written_all_read_the_same() {
    for file in [
        "Ann Lee 12500\nBo 280",
        "Ann Lee   12,500 \n  Bo 280",
        "Name Score\nAnn Lee 12500\nBo 280",
        "Rank Name Score Level\n1st Ann Lee 12500 3\n2nd Bo 280 1",
        "#1 Ann Lee 12500\n#2 Bo 280",
        "Ann Lee,12500\nBo,280",
        "Ann Lee, 12500\nBo, 280",
        "Ann Lee:12500\nBo:280",
        "Ann Lee ; 12'500;;\n;;\nBo ; 280;;",
        "Ann Lee\t12500.0\nBo\t280.0",
        "\"Ann Lee\",\"12,500\"\n\"Bo\", \"280\"",
        "Name,\"High\nscore\",Note\n\"Ann\r\nLee\",12500,\nBo,280,\"a\n\nlong one\"",
        "12500,Ann Lee\n280,Bo",
        "1,Ann Lee,12500\n2,Bo,280",
        "1st|Ann Lee|12 500\n2nd|Bo|280",
        "| Player | Points |\n|---|--:|\n| Ann Lee | 12500 |\n| Bo | 280 |",
        "sep=;\nRank;Level;Player name;High score\n1;3;Ann Lee;12500\n2;5;Bo;280",
        "Spieler;Punkte\nAnn Lee;12.500\nBo;280",
        "Tricade, high scores\nSeason, 2024\nName,Score\nAnn Lee,12500\nName,Score\nBo,280",
        "Ann Lee,12500,2024-01-02\nBo,280,2024-03-04",
        "Name,Score,Date\nAnn Lee,12500,2 Jan 2024\nBo,280,4 Mar 2024",
        "Name,Score,Level\nAnn Lee,12500,3\nBo 280",
        "Name,Score,Level\nAnn Lee 12500,,\nBo 280,,",
        "Ann Lee,12500\nBo 280",
        "Ann Lee 12500\nBo,280",
    ] {
        let expected = ["Ann Lee=12500", "Bo=280"].map(|line| Ok(line.to_owned()));
        assert_eq!(read(&text(file)), expected, "{file}");
    }
}

#[test]
fn places_are_known_after_a_table_of_any_length() {
    for rows in [2, 3000] {
        let file = format!("Name,Score\n{}1. Ann 500\n2. Bo 280", "Cy,7\n".repeat(rows));
        let expected = ["Ann=500", "Bo=280"].map(|line| Ok(line.to_owned()));
        assert_eq!(read(&text(&file))[rows..], expected, "{rows}");
    }
}

#[test]
fn what_stays_unclear_is_skipped_with_its_cause() {
    use Fault::*;
    for (file, fault) in [
        ("Ann,12500,3", UnclearColumns),
        ("Ann,12,500", UnclearColumns),
        ("Ann,500,easy\nBo,280,hard", UnclearColumns),
        ("Name,Time,Level\nAnn,500,3", UnclearColumns),
        ("Score,Level\n500,3", UnclearColumns),
        ("Player 1,500", UnclearColumns),
        ("Bo,280\nCy,90\nAnn,12,500", Misfit),
        ("Name,Score,Note\nAnn,none,Level 3", Misfit),
        ("Name,Score\nAnn,500\nBo,280\nSum,780", Total),
        ("Ann 500\nBo 300\nSaved 10:30", NoRecord),
        ("Ann\n350", SplitRecord),
        ("Ann", NoRecord),
        ("Ann -3", NoRecord),
        ("Ann 3.5", NoRecord),
        (",5", NoRecord),
        ("Ann 18446744073709551616", NoRecord),
    ] {
        assert_eq!(read(&text(file)).last(), Some(&Err(fault)), "{file}");
    }
    assert_eq!(
        read(&text("Al 5\nCy 7\nName,Score")),
        [Err(Title), Err(Title)]
    );
}

#[test]
fn a_game_is_added_as_a_row_and_no_name_is_a_formula() {
    for (file, separator, name, added) in [
        ("Level;Score;Name\r\n3;500;Ann\r\n", None, "Bo", ";7;Bo\r\n"),
        ("Name,Score\n", None, "=1+2", "'=1+2,7\n"),
        ("Ann,500\n", None, "@a, \"b\"", "\"'@a, \"\"b\"\"\",7\n"),
        ("Ann,7\n", None, "Total", "'Total,7\n"),
        ("Eve | 70\n", None, "Bo", "Bo | 7\n"),
        ("Name Score Level\nAnn 500 3\n", None, "Bo 2", "Bo 2 7 -\n"),
        ("", Some(','), "-Bo-", "Name,Score\n'-Bo-,7\n"),
        ("Ann 500\n", Some(','), "+Bo", "'+Bo,7\n"),
        ("Ann 500\n", None, "=1+2", "=1+2 7\n"),
        ("", None, "Bo:", "\"Bo:\"\t7\n"),
    ] {
        let mut ranking = text(file);
        ranking.add(&[(name.into(), 7)], separator);
        assert_eq!(ranking.text.content, format!("{file}{added}"));
        assert_eq!(ranking.scores().last(), Some((name.into(), 7)));
    }
}

#[test]
fn each_line_of_a_mangled_table_is_read_or_reported() {
    mangle::assert_some_pass(2000, FILES[0].as_bytes(), |bytes| {
        let file = RankingText::decode(bytes.into(), Codec::DETECTING);
        file.is_ok_and(|file| file.lines().all(|(_, line)| line.is_ok()))
    });
}

fn odd_name() -> impl Strategy<Value = String> {
    let is_allowed =
        |name: &String| !name.is_empty() && !name.contains(['\u{2028}', '\u{2029}', '\u{feff}']);
    "[a125 ,;:|.\"'=#é\u{a0}-]{1,6}|[1-4]\\. Bo|Ann[;,]12|Name|Name,Score|Total|\\PC{1,16}"
        .prop_map(|name| name.trim().to_owned())
        .prop_filter("no name", is_allowed)
}

proptest! {
    #![proptest_config(mangle::seeded(3000))]

    #[test]
    fn an_odd_name_that_an_earlier_release_wrote_among_plain_ones_reads_as_it_did(name in odd_name(), place in 0..3_usize) {
        let mut games: Vec<Score> = vec![("Ann".into(), 500), ("Bo Li".into(), 280)];
        games.insert(place, (name.into(), 900));
        let file = text(&Vec::from_iter(games.iter().map(plain::write)).join("\n"));
        prop_assert_eq!(Vec::from_iter(file.scores()), games);
    }

    #[test]
    fn whatever_is_added_to_any_file_reads_back_and_changes_no_record(
        file in prop::sample::select(&FILES[..]),
        separator in prop::sample::select(&[None, Some(',')][..]),
        batches in prop::collection::vec(prop::collection::vec((odd_name(), 1..2000_u64), 1..4), 1..3),
    ) {
        let (before, mut ranking) = (text(file), text(file));
        let mut expected = Vec::from_iter(before.scores());
        for games in batches {
            let games = Vec::from_iter(games.into_iter().map(|(name, score)| (name.into(), score)));
            ranking.add(&games, separator);
            expected.extend(games);
            prop_assert_eq!(&Vec::from_iter(ranking.scores()), &expected);
            prop_assert!(ranking.bytes().starts_with(file.as_bytes()));
        }
    }
}
