use rstest::rstest;

#[rstest]
#[case("Zoë O'Doe (41)", "Zoë_O_Doe_41")]
#[case("../../a/hand-in.zip", "a_hand_in")]
#[case(r"C:\?", "C")]
#[case(".", "student")]
fn a_name_becomes_a_plain_file_name(#[case] who: &str, #[case] stem: &str) {
    assert_eq!(super::plain_stem(who), stem);
}
