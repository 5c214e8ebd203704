//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../maps.rs"]
mod maps;

use exercise::clockwise;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide("abc\ndef", "da\neb\nfc")]
#[case::tall("ab\ncd\nef\ngh", "geca\nhfdb")]
#[case::one_row("abc", "a\nb\nc")]
#[case::one_column("a\nb\nc", "cba")]
#[case::no_rows("", "")]
fn turns(#[case] map: &str, #[case] right: &str) {
    maps::assert_map(clockwise(&maps::rows(map)), right);
}
