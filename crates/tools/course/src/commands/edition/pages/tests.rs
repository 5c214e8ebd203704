use rstest::rstest;

#[rstest]
#[case::a_sentence("One. Two [b](../teaching/a.md).\n\nThree.\n", "One.\n\nThree.\n")]
#[case::over_two_lines("One\n[b](grading.md#c) two.\nThree.\n\n", "Three.\n\n")]
#[case::a_list(
    "- [a](a.md)\n  - [b](appendix/grading.md)\n- c\n\n",
    "- [a](a.md)\n- c\n\n"
)]
#[case::another_site("[a](https://a.org/teaching/)\n", "[a](https://a.org/teaching/)\n")]
fn no_link_is_left_to_what_is_gone(#[case] page: &str, #[case] edition: &str) {
    assert_eq!(super::for_students(page, &[]), edition);
}
