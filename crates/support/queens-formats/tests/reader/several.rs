//! Where one board ends and the next begins, and what `--from` settles.

use queens_formats::Form;
use rstest::rstest;

use crate::samples::{QUEENS, READABLE, samples};
use crate::{notes, read, read_as};

const SOLUTION: &str = "[1,1] [2,5] [3,8] [4,6] [5,3] [6,7] [7,2] [8,4]";
const UNUSUAL: [&str; 2] = ["pairs with the column first", "pairs from zero"];
const TABLES: [&str; 4] = [
    "pairs in CSV",
    "pairs in a Markdown table",
    "pairs with the column first",
    "pairs in a data frame",
];

#[rstest]
#[case::a_lone_end_mark("9 9", &[""])]
#[case::a_lone_dash("-", &[""])]
#[case::an_empty_list("[]", &[""])]
#[case::blank_lines("1 1\n\n\n2 2", &["[1,1]", "[2,2]"])]
#[case::end_marks("1 1\n9 9\n2 2\n9 9", &["[1,1]", "[2,2]"])]
#[case::an_end_mark_on_the_same_line("1 1; 9 9\n2 2", &["[1,1]", "[2,2]"])]
#[case::an_end_mark_at_the_very_end("1 1\n\n9 9\n", &["[1,1]"])]
#[case::an_empty_board_last("1 1\n9 9\n9 9", &["[1,1]", ""])]
#[case::an_empty_board_between("1 1\n\n9 9\n\n2 2", &["[1,1]", "", "[2,2]"])]
#[case::end_marks_after_squares("a8\n9 9\nb7\n9 9", &["[1,1]", "[2,2]"])]
#[case::a_comment_ends_nothing("1 1\n# more\n2 2", &["[1,1] [2,2]"])]
#[case::the_order_given("8 8\n1 1\n8 8", &["[8,8] [1,1]"])]
#[case::fen_lines("Q7/8/8/8/8/8/8/8\n8/8/8/8/8/8/8/7q", &["[1,1]", "[8,8]"])]
#[case::a_pgn_tag_ends_its_board("[FEN \"Q7/8/8/8/8/8/8/8\"]\nb7", &["[1,1]", "[2,2]"])]
#[case::column_lists("1 5 8 6 3 7 2 4\n04752613\n(0, 4, 7, 5, 2, 6, 1, 3)", &[SOLUTION; 3])]
#[case::named_column_lists("Solution 1: 15863724\nSolution 2: [1, 5, 8, 6, 3, 7, 2, 4]", &[SOLUTION; 2])]
#[case::a_list_of_column_lists("[[1,5,8,6,3,7,2,4],\n[1,5,8,6,\n3,7,2,4]]", &[SOLUTION; 2])]
#[case::lists_of_pairs("[(1, 1), (2, 2)]\n[(3, 3)]", &["[1,1] [2,2]", "[3,3]"])]
#[case::lists_of_squares(r#"[["a8"], ["b7", "c6"], ["d5"]]"#, &["[1,1]", "[2,2] [3,3]", "[4,4]"])]
#[case::json_lines("{\"queens\": [\"a8\"]}\n{\"queens\": [\"b7\"]}", &["[1,1]", "[2,2]"])]
#[case::wrapped_pairs("[array([1, 1]), array([2, 2])]", &["[1,1] [2,2]"])]
#[case::pairs_that_look_like_labels("[1,2] [3,4] [5,6] [7,8]", &["[1,2] [3,4] [5,6] [7,8]"])]
#[case::pairs_that_look_like_a_row("(1,1) (1,1) (1,1) (1,1)", &["[1,1]"])]
#[case::columns_that_look_like_labels("1 2 3 4 5 6 7 8", &["[1,1] [2,2] [3,3] [4,4] [5,5] [6,6] [7,7] [8,8]"])]
#[case::columns_that_look_like_a_row("0 0 0 0 0 0 0 1", &["[1,1] [2,1] [3,1] [4,1] [5,1] [6,1] [7,1] [8,2]"])]
#[case::titles("Board 1\n1 1\n2 2\nBoard 2\n3 3", &["[1,1] [2,2]", "[3,3]"])]
#[case::headings("# Board 1\n- a8\n# Board 2\n- b7", &["[1,1]", "[2,2]"])]
#[case::counts("2\n2\n1 1\n2 2\n1\n3 3", &["[1,1] [2,2]", "[3,3]"])]
#[case::spaced_bullets("- a8\n\n- b7\n\n- c6", &["[1,1] [2,2] [3,3]"])]
fn boards_are_told_apart(#[case] input: &str, #[case] boards: &[&str]) {
    assert_eq!(read(input).unwrap(), boards);
}

#[test]
#[ignore = "slow"]
fn samples_may_follow_each_other_after_a_blank_line() {
    let mut wrong = Vec::new();
    for (index, (first_name, first)) in samples(READABLE).enumerate() {
        for (second_name, second) in samples(READABLE).skip(index % 11).step_by(11) {
            let boards = read(format!("{first}\n\n{second}"));
            // Words about the order or the base may or may not hold for the next board.
            if boards
                .as_ref()
                .is_err_and(|error| error.contains("pairs-from-0"))
                && UNUSUAL.contains(&first_name)
            {
                continue;
            }
            // A blank line ends no table, so what could be more of its rows joins it or is refused.
            let is_one_board = boards.as_ref().map_or(true, |boards| boards.len() == 1);
            if TABLES.contains(&first_name) && is_one_board && second.contains(['2', '7']) {
                continue;
            }
            if boards != Ok(vec![QUEENS.to_owned(); 2]) {
                wrong.push(format!("{first_name}, then {second_name}: {boards:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[rstest]
#[case::an_end_mark("9 9\n")]
#[case::a_title("Second board\n")]
#[case::a_rule("=====\n")]
#[case::a_rule_that_fits_as_a_row("--------\n")]
fn diagrams_are_parted_by(#[case] separator: &str) {
    let diagram = format!("Q.......\n{}", "........\n".repeat(7));
    let input = [&*diagram; 3].join(separator);
    assert_eq!(read(input).unwrap(), ["[1,1]"; 3]);
}

#[rstest]
fn json_may_hold_several_diagrams(#[values(" ", "\n")] space: &str) {
    let rows = format!(",{space}\"........\"").repeat(7);
    let board = format!("[{space}\"Q.......\"{rows}{space}]");
    let input = format!("[{board},{space}{board}]");
    assert_eq!(read(input).unwrap(), ["[1,1]"; 2]);
}

#[rstest]
#[case(Form::ColumnsFrom0, "[1,2] [2,4] [3,6] [4,8] [5,3] [6,5] [7,7] [8,3]")]
#[case(Form::ColumnsFrom1, "[1,1] [2,3] [3,5] [4,7] [5,2] [6,4] [7,6] [8,2]")]
#[case(Form::Pairs, "[1,3] [5,7] [2,4] [6,2]")]
#[case(Form::PairsFrom0, "[2,4] [6,8] [3,5] [7,3]")]
#[case(Form::PairsColumnFirst, "[3,1] [7,5] [4,2] [2,6]")]
#[case(Form::PairsColumnFirstFrom0, "[4,2] [8,6] [5,3] [3,7]")]
fn naming_the_form_settles_eight_numbers(#[case] form: Form, #[case] queens: &str) {
    assert_eq!(read_as("1 3 5 7 2 4 6 2", Some(form)).unwrap(), [queens]);
}

#[test]
fn eight_rows_of_zeros_and_ones_are_a_diagram_unless_named_as_columns() {
    let input = "0 0 0 0 0 0 0 0\n".repeat(8);
    assert_eq!(read(&input).unwrap(), [""]);
    assert_eq!(read_as(&input, Some(Form::ColumnsFrom0)).unwrap().len(), 8);
}

#[rstest]
fn a_named_form_refuses_the_others(
    #[values(Form::Diagram, Form::Algebraic, Form::Fen, Form::ColumnsFrom0)] form: Form,
) {
    assert!(
        read_as("3 6", Some(form))
            .unwrap_err()
            .starts_with("line 1")
    );
}

#[test]
fn a_convention_is_noted_once() {
    assert_eq!(notes(&"15863724\n".repeat(92)).len(), 1);
}

#[rstest]
#[case::a_title("Tuesday\n1 1", "Tuesday")]
#[case::a_comment("1 1 // mine", "mine")]
#[case::a_declaration("let queens = [(1, 1)];", "let queens")]
#[case::another_field(r#"{"row": 8, "col": 1, "id": 4}"#, "id")]
#[case::an_afterword("1 1\n\nThe end", "The end")]
fn skipped_text_is_reported(#[case] input: &str, #[case] skipped: &str) {
    assert!(notes(input).concat().contains(skipped));
}

#[test]
fn a_flag_settles_doubtful_words_but_does_not_overrule_plain_ones() {
    let form = Some(Form::PairsColumnFirst);
    assert_eq!(read_as("x,y\n7,2", form).unwrap(), ["[2,7]"]);
    let error = read_as("row,column\n7,2", form).unwrap_err();
    assert!(error.contains("contradicts --from"), "{error}");
}
