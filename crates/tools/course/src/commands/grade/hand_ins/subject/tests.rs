use rstest::rstest;

#[rstest]
#[case("Find-The-92.RS")]
#[case("find_the_92-1.rs")]
#[case("find_the_92 (2)-1.rs")]
#[case("find_the_92 - Copy.rs.txt")]
#[case("doejo_LATE_41_907_find_the_92-2.rs")]
#[case("find_the_92-0b9c1f6e-52a7-4c1d-9e3b-7a5d2c8f4e10.rs")]
fn sees_through_what_is_added_to_a_name(#[case] name: &str) {
    assert!(super::spellings(name).contains(&"find_the_92".to_owned()));
}
