//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;

use exercise::read_map;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::wide("#..\n.#.\n", Ok(vec![vec!['#', '.', '.'], vec!['.', '#', '.']]))]
#[case::one_row("#.", Ok(vec![vec!['#', '.']]))]
#[case::one_column("#\n.\n", Ok(vec![vec!['#'], vec!['.']]))]
#[case::no_rows("", Ok(vec![]))]
#[case::blank_lines_at_the_end("#.\r\n\r\n\r\n", Ok(vec![vec!['#', '.']]))]
#[case::a_character_of_several_bytes("♞\n.", Ok(vec![vec!['♞'], vec!['.']]))]
#[case::a_short_line("#..\n.#\n", Err(2))]
#[case::a_long_line("#.\n..\n...\n.\n", Err(3))]
#[case::a_blank_line_inside("#.\n\n.#\n", Err(2))]
fn reads(#[case] text: &str, #[case] right: Result<Vec<Vec<char>>, usize>) {
    println!("The text: {text:?}");
    assert_eq!(
        read_map(text),
        right,
        "left is yours, and right is expected"
    );
}
