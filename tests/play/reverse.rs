use crate::support::{Ran, run, tricade};
use std::io::Write;

fn reverse(input: &str) -> Ran {
    run(tempfile::tempdir().unwrap().path(), &["reverse"], input)
}

fn report(forward: &str, backward: &str) -> String {
    format!(
        "Original: {forward}\nReversed in place: {backward}\nReversed copy: {backward}\nOriginal after copying: {forward}\n"
    )
}

#[test]
fn integers_are_read_over_any_lines_up_to_the_count_or_the_end() {
    for input in ["3\n1 2 3", "3\r\n1\r\n\r\n2\t3\r\n", " 9 \n1 2\n3\n"] {
        let ran = reverse(input);
        assert_eq!((ran.code, ran.out), (Some(0), report("1 2 3", "3 2 1")));
        assert!(!ran.err.contains("warning"));
    }
}

#[test]
fn it_asks_again_until_the_count_is_a_whole_number_above_0_and_within_the_limit() {
    let ran = reverse("0\n-1\n2.5\nmany\n\n1000001\n99999999999999999999999\n1\n7\n");
    assert_eq!(ran.out, report("7", "7"));
    assert_eq!(ran.err.matches("How many").count(), 8);
    assert_eq!(ran.err.matches("more than the limit of 1000000").count(), 2);
}

#[test]
fn the_end_of_input_before_a_count_exits_with_1() {
    let ran = reverse("none\n");
    assert_eq!((ran.code, ran.out.as_str()), (Some(1), ""));
}

#[test]
fn a_word_that_is_no_64_bit_integer_ends_the_list_and_is_named() {
    let ran = reverse("5\n-9223372036854775808 4 9223372036854775808 6");
    assert_eq!(
        ran.out,
        report("-9223372036854775808 4", "4 -9223372036854775808")
    );
    assert!(ran.err.contains("warning: `9223372036854775808` is not"));
    assert_eq!(reverse("5\nstop 1").out, "Empty array\n");
}

#[test]
fn values_past_the_count_are_named() {
    let ran = reverse("2\n1 2 33\n44\n");
    assert_eq!(ran.out, report("1 2", "2 1"));
    assert!(
        ran.err.ends_with("past the count of 2: `33` `44`\n"),
        "{}",
        ran.err
    );
}

#[test]
fn it_answers_without_waiting_for_the_end_of_input() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = tricade(folder.path()).arg("reverse").spawn().unwrap();
    let mut open_input = child.stdin.take().unwrap();
    open_input.write_all(b"2\n1 2\n").unwrap();
    assert_eq!(
        child.wait_with_output().unwrap().stdout,
        report("1 2", "2 1").as_bytes()
    );
}

#[test]
fn a_million_integers_do_not_overflow_the_stack() {
    let mut words: Vec<String> = (0..1_000_000).map(|integer| integer.to_string()).collect();
    let forward = words.join(" ");
    words.reverse();
    assert!(reverse(&format!("1000000\n{forward}")).out == report(&forward, &words.join(" ")));
}
