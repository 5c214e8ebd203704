use rstest::rstest;

use super::render;

#[rstest]
#[case(r#"board queens="[3,6] 5,4""#, r#"data-queens="3,6 5,4""#)]
#[case(r#"board overlays="""#, r#"data-overlays="""#)]
#[case("board overlay=names", ">a8<")]
#[case("moves piece=pawn square=e2", r#"piece="white-pawn" data-square="e2""#)]
#[case(r#"moves blockers="d6 f4""#, r#"data-blockers="3,4 5,6""#)]
fn settings_reach_the_page(#[case] arguments: &str, #[case] expected: &str) {
    let html = render(arguments).unwrap();
    assert!(html.contains(expected), "{html}");
}

#[rstest]
#[case("", "name a kind")]
#[case("bored", "bored is not one of")]
#[case("board colour=red", "no setting `colour`")]
#[case("review queens=1,1", "no setting `queens`")]
#[case("board queens=3,6 5,4", "key=value")]
#[case("board queens=1,1 queens=2,2", "twice")]
#[case("race queens=9,1", "not a square")]
#[case("board overlay=products", "not one of")]
#[case("board overlay=sums overlays=names", "leaves out sums")]
#[case("stepper", "give a `design`")]
#[case("stepper design=fastest", "not one of")]
#[case("stepper design=line-by-line step=4", "steps 1 to 3")]
#[case("stepper design=line-by-line step=1 queens=1,1", "takes no `queens`")]
#[case("hunt bug=gremlin", "not one of")]
#[case("moves piece=dragon", "not one of")]
#[case("moves square=z9", "z9")]
#[case("moves blockers=z9", "z9")]
#[case("moves piece=white-pawn square=e1", "never stands on e1")]
#[case("moves piece=black-pawn square=e8", "never stands on e8")]
fn a_faulty_widget_is_refused(#[case] arguments: &str, #[case] reason: &str) {
    crate::enter_course_root().unwrap();
    let error = format!("{:#}", render(arguments).unwrap_err());
    assert!(error.contains(reason), "{error}");
}
