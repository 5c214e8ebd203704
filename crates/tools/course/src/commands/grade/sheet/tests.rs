use rstest::rstest;

#[rstest]
#[case::plain("class/zoë-2", "class/zoë-2")]
#[case::equals("=1+1", "'=1+1")]
#[case::plus("+1", "'+1")]
#[case::minus("-1", "'-1")]
#[case::at("@SUM(A1)", "'@SUM(A1)")]
#[case::after_a_space(" =1", "' =1")]
#[case::after_a_semicolon("a;=1", "a;'=1")]
#[case::after_a_tab("\t=1", r"\t=1")]
#[case::new_line("a\n=1", r"a\n=1")]
#[case::escape("\x1b[2J", r"\u{1b}[2J")]
fn a_cell_stays_text(#[case] folder: &str, #[case] cell: &str) {
    assert_eq!(super::as_cell(folder), cell);
}
