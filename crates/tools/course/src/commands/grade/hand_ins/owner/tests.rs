use rstest::rstest;

#[rstest]
#[case::canvas("doejo_41_907_hand-in-1.zip", "doejo|41|false|hand-in-1.zip")]
#[case::late("müllerzoë_LATE_41_907_rows.rs", "müllerzoë|41|true|rows.rs")]
#[case::older("doe--jo_late_41_907_rows.rs", "doe--jo|41|true|rows.rs")]
#[case::numbers("de_la_o_41_907_lab_1_2_x.zip", "de_la_o|41|false|lab_1_2_x.zip")]
#[case::only_text("doejo_41_text.html", "doejo|41|false|")]
#[case::anonymous("LATE_anon_a8Xk2_907_rows.rs", "|anon_a8Xk2|true|rows.rs")]
#[case::moodle("Jo O'Doe_41_assignsubmission_file_", "Jo O'Doe|41|false|")]
#[case::newer("李 明_41_assignsubmission_file", "李 明|41|false|")]
#[case::no_folders("Jo_41_assignsubmission_file_a_1_2_b.rs", "Jo|41|false|a_1_2_b.rs")]
#[case::team("Default group_assignsubmission_file", "Default group||false|")]
#[case::an_exercise("find_the_92_1.rs", "")]
fn reads_a_name(#[case] name: &str, #[case] parts: &str) {
    let read = super::split(name).map(|(owner, rest)| {
        let [name, id] = [owner.name, owner.id].map(Option::unwrap_or_default);
        format!("{name}|{id}|{}|{rest}", owner.late)
    });
    assert_eq!(read.unwrap_or_default(), parts);
}
