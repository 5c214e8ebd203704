//! Endless, binary and hostile input.

use std::io::{self, Read};

use queens_formats::read_boards;
use rstest::rstest;

use crate::read;

/// The same text, over and over.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

fn endless(text: &'static str) -> Endless {
    Endless(text.bytes().cycle())
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[rstest]
#[case::zeros("\0", "not text")]
#[case::one_line("Q", "longer than the limit")]
#[case::blank_lines("\n", "limit for one board")]
#[case::carriage_returns("\r", "limit for one board")]
#[case::comments("# more\n", "limit for one board")]
#[case::titles("My board\n", "limit for one board")]
#[case::rows("..Q.....\n", "limit for one board")]
#[case::borders("--------\n", "limit for one board")]
#[case::pairs("3 6\n", "limit for one board")]
#[case::brackets("[\n", "32 deep")]
#[ignore = "slow"]
fn endless_input_is_refused(#[case] text: &'static str, #[case] cause: &str) {
    let error = read_boards(endless(text), None, drop)
        .next()
        .unwrap()
        .unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}

#[rstest]
#[case::pairs("", "3 6\n\n")]
#[case::one_json_array("[\n", "[[3, 6]],\n")]
#[ignore = "slow"]
fn boards_are_streamed_past_the_limit_for_one(#[case] start: &str, #[case] board: &'static str) {
    let boards = read_boards(start.as_bytes().chain(endless(board)), None, drop);
    assert_eq!(boards.take(12_000).flatten().count(), 12_000);
}

#[test]
fn nothing_follows_an_error() {
    let boards = read_boards("1 1\n\n0 0\n\n2 2".as_bytes(), None, drop);
    let are_read: Vec<bool> = boards.map(|board| board.is_ok()).collect();
    assert_eq!(are_read, [true, false]);
}

#[rstest]
#[case::clearing_the_screen("3 6\x1b[2J")]
#[case::a_bell("a1 \x07")]
#[case::reordering_text("a1 b\u{202e}2")]
fn control_characters_are_not_echoed(#[case] input: &str) {
    let error = read(input).unwrap_err();
    assert!(!error.contains(['\x1b', '\x07', '\u{202e}']), "{error:?}");
}

#[test]
fn a_long_line_is_shown_only_round_the_fault() {
    let error = read(format!("{0}z9 {0}", "a1 ".repeat(1000))).unwrap_err();
    assert!(error.len() < 400, "{error}");
    let lines: Vec<&str> = error.lines().collect();
    assert_eq!(lines[1].find("z9"), lines[2].find("^^"));
}
