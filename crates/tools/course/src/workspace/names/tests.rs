use rstest::rstest;

#[rstest]
#[case::swapped_letters("one_wlak", Some("one_walk"))]
#[case::hyphens_and_capitals("One-Pass", Some("one_pass"))]
#[case::one_word("diagonals", Some("lost_diagonals"))]
#[case::a_path("exercises/06-comparing/one_pass", Some("one_pass"))]
#[case::nothing_like("bishop", None)]
#[case::empty("", None)]
fn suggests_the_nearest_name(#[case] typed: &str, #[case] meant: Option<&str>) {
    let names = ["one_walk", "one_pass", "lost_diagonals"];
    assert_eq!(super::nearest(typed, names.into_iter()), meant);
}
