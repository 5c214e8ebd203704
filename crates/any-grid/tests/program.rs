//! The program, run as a reader would run it.

use std::io::{Seek, Write};
use std::process::{Command, Output};

use rstest::rstest;

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_any-grid"));
    command.args(arguments.split_whitespace()).stdin(file);
    command.output().unwrap()
}

fn printed(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input);
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn with_no_command_it_shows_samples() {
    insta::assert_snapshot!("samples", printed("", ""));
}

#[rstest]
#[case("life", "....\n###.\n....\n", ".#..\n.#..\n.#..\n")]
#[case(
    "life --generations 2 --step 1",
    "....\n###.\n....\n",
    "....\n###.\n....\n"
)]
#[case("life --generations 0", "#.\n", "#.\n")]
#[case::dead_beyond_the_edges("life", "####\n", ".##.\n")]
#[case("life", "", "")]
#[case::corners_do_not_touch("regions", "#.#\n.#.\n", "3\n")]
#[case::no_wrapping("regions -", "..#\n#..\n", "2\n")]
#[case("regions", "", "0\n")]
#[case("turn", "##.\nS.E\n", "S#\n.#\nE.\n")]
#[case("turn", "#\n.\n.\n", "..#\n")]
#[case("turn", "", "")]
#[case("path", "S#E.\n....\n", "4\n")]
#[case("path", "E\nS\n", "1\n")]
#[case("path", "S#E\n", "There is no way from S to E.\n")]
fn answers_however_the_map_was_saved(
    #[case] arguments: &str,
    #[case] map: &str,
    #[case] answer: &str,
) {
    let windows = format!("\u{feff}{}\r\n \r\n", map.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [
        map.as_bytes(),
        map.trim_end().as_bytes(),
        windows.as_bytes(),
        &utf16,
    ] {
        assert_eq!(printed(arguments, input), answer);
    }
}

#[test]
fn reads_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two islands.txt");
    std::fs::write(&path, "#.#\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_any-grid"));
    assert_eq!(
        command.arg("regions").arg(path).output().unwrap().stdout,
        b"2\n"
    );
}

#[rstest]
#[case("turn", b"#..\n#.\n", "line 2 has length 2, but line 1 has length 3")]
#[case("life", b"#.\n#.\n#..\n", "line 3 has length 3")]
#[case("regions", b"#.\n\n#.\n", "line 2 is blank")]
#[case("regions", b"\n#.\n", "line 1 is blank")]
#[case("regions", b"#..\n.x.\n", "line 2, column 2: 'x'")]
#[case("life", b"S..\n", "line 1, column 1: 'S'")]
#[case("turn", b"#.\x1b\n", r"line 1, column 3: '\u{1b}'")]
#[case("turn", b"#..\n\xff..\n", "line 2, column 1")]
#[case("path", b"S..\n", "the map has no E")]
#[case("path", b"", "the map has no S")]
#[case("path", b"S.E\n..S\n", "line 2, column 3: a second S")]
#[case("path no-such-map.txt", b"", "cannot read \"no-such-map.txt\"")]
#[case("life --generations -1", b"", "--generations")]
#[case("turn --step 1", b"", "only the command life has steps")]
fn refuses_with_the_reason(#[case] arguments: &str, #[case] map: &[u8], #[case] reason: &str) {
    let message = refusal(arguments, map);
    assert!(message.contains(reason), "{message}");
}

#[test]
fn a_region_too_deep_for_recursion_is_counted() {
    let map = format!("{}\n", "#".repeat(600)).repeat(500);
    assert_eq!(printed("regions", map), "1\n");
}

#[test]
fn a_map_past_the_limit_is_refused() {
    let map = format!("{}\n", ".".repeat(4_001)).repeat(4_000);
    assert!(refusal("turn", map).contains("4000 by 4001, and the limit is 16000000 cells"));
    assert!(refusal("turn", ".".repeat(64_000_001)).contains("over 64000000 bytes"));
}
