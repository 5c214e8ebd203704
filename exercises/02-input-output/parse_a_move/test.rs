//! Checks `exercise.rs`. Each case is an input and the right result.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::{parse_column, parse_move};
use rstest::rstest;

exercise_kit::limits!();

#[test]
fn a_column_from_1_to_8_gives_its_index() {
    for number in 1..=8 {
        let word = number.to_string();
        assert_eq!(parse_column(&word), Some(number - 1), "for {word:?}");
    }
}

#[rstest]
#[case::zero("0")]
#[case::nine("9")]
#[case::two_digits("12")]
#[case::negative("-1")]
#[case::letters("three")]
#[case::a_letter_after_the_digit("3a")]
#[case::empty("")]
fn any_other_word_is_not_a_column(#[case] word: &str) {
    assert_eq!(parse_column(word), None, "for {word:?}");
}

#[rstest]
#[case::to_the_right("3 to 6", (2, 5))]
#[case::to_the_left("8 to 1", (7, 0))]
#[case::to_the_same_column("4 to 4", (3, 3))]
#[case::extra_spaces("  2   to 7 ", (1, 6))]
fn a_move_gives_two_indexes(#[case] line: &str, #[case] indexes: (usize, usize)) {
    assert_eq!(parse_move(line), Some(indexes), "for {line:?}");
}

#[rstest]
#[case::empty("")]
#[case::one_word("3")]
#[case::no_middle_word("3 6")]
#[case::no_second_column("3 to")]
#[case::wrong_middle_word("3 or 6")]
#[case::four_words("3 to 6 7")]
#[case::no_spaces("3to6")]
#[case::bad_first_column("0 to 6")]
#[case::bad_second_column("3 to 9")]
#[case::letters("3 to six")]
fn any_other_line_is_not_a_move(#[case] line: &str) {
    assert_eq!(parse_move(line), None, "for {line:?}");
}
