//! A table with a header is one board, read by its headings.

use queens_formats::Form;
use rstest::rstest;

use crate::{notes, read, read_as};

#[rstest]
#[case::a_blank_line("row,col\n3,6\n\n5,4")]
#[case::empty_rows("row;col;;\n;;;\n3;6;;\n;;;\n\"\";\"\"\n5;4;;\n;;;")]
#[case::a_wide_empty_row("id,a,b,d,e,f,g,row,col\n1,,,,,,,3,6\n,,,,,,,,\n2,,,,,,,5,4")]
#[case::tabs("Column\tRow\n6\t3\n\t\n4\t5")]
#[case::spaces("queen row col\n7 3 6\n\n9 5 4")]
#[case::another_separator_below("row,col\n3,6\n\n5 4")]
#[case::a_comment("row,col\n3,6\n\n# the other\n5,4")]
#[case::a_header_as_a_comment("# row,col\n3,6\n\n5,4")]
#[case::remarks("row,col,Remarks\n3,6,\"a1, b2 (row 4)\"\n\n5,4")]
#[case::a_remark_like_a_title("name,row,col\nBoard 1,3,6\n\ntest,5,4")]
#[case::a_remark_like_a_comment("#,row,col\n#1,3,6\n\n#2,5,4")]
#[case::numbers_between("col,weight,row\n6,1,3\n4,2,5")]
#[case::longer_headings("Queen row,Column number\n3,6\n\n5,4")]
#[case::a_base("id,row (0-based),col (0-based)\n1,2,5\n\n2,4,3")]
#[case::an_unnamed_index(",row,col\n4,3,6\n\n9,5,4")]
#[case::markdown("| id | **col** | row |\n|---|---|---|\n| | 6 | 3 |\n| | | |\n| b | 4 | 5 |")]
#[case::files_and_ranks("piece,file,rank\nqueen,f,6\n\nqueen,d,4")]
#[case::ranks_and_files("Rank;File\n6;F\n;\n4;D")]
#[case::a_title_and_a_footer("My queens,,\n,,\nid,row,col\n1,3,6\n2,5,4\n,,\nSaved today,,")]
fn a_table_is_one_board(#[case] table: &str) {
    assert_eq!(read(table).unwrap(), ["[3,6] [5,4]"]);
}

#[rstest]
#[case("row,col\n#REF!,6\n5,4", "line 2 has no number for its row")]
#[case("row\tcol\n3\t6\n\n5\t#N/A", "line 4 has no number for its column")]
#[case("row,col\n3,6\n\n#DIV/0!,#DIV/0!", "line 4 has no number for its row")]
#[case("row,col\n#3,6\n5,4", "line 2 has no number for its row")]
#[case("row,col\n3,6\n\nfive,four", "line 4 has no number for its row")]
#[case("row,col\n3,6\n\n,4", "line 4 has no number for its row")]
#[case("row,col\n3,6\n\n5", "line 4 has no number for its column")]
#[case("row,col\n3.5,6", "line 2 has no number for its row")]
#[case("id,row,col\n1,3,6\n5,4", "line 3 has no number for its column")]
#[case("id,row,col\n1,2,3,6", "line 2 has 4 cells under 3 headings")]
#[case("id row col note\n3 6 5", "line 2 has 3 cells under 4 headings")]
#[case(
    "row,col,note\n1,2,\"or\n3,4,then\"",
    "line 2 has a quote that is not closed"
)]
#[case("file,rank,note\n6,6,", "line 2 has no letter for its file")]
#[case(
    "piece,file,rank\n\"my\nqueen\",f,6",
    "line 2 has a quote that is not closed"
)]
#[case(
    "piece,file,rank\nqueen,f\nqueen,d,4",
    "line 2 has no number for its rank"
)]
#[case("file,rank\nz,6", "z6 is not a square")]
#[case("piece,file,rank\nking,f,6", "line 2: this is not a queen")]
#[case("row,col,has_queen\n1,1,0", "line 2: this is not a queen")]
#[case("row,col\n3,6\n\nThe rest\n5,4", "line 4: this does not carry on")]
#[case("id,x,y\n1,3,6", "--from pairs-column-first")]
#[case("#REF!,6\n5,4", "line 1: this fits no form")]
fn a_bad_row_is_named(#[case] table: &str, #[case] cause: &str) {
    let error = read(table).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[rstest]
#[case::a_header("row,col\n1,1\n\ncol,row\n3,2")]
#[case::a_title("row,col\n1,1\n\nBoard 2\n2,3")]
#[case::an_end_mark("row col\n1 1\n9 9\n2 3")]
#[case::another_form("row,col\n1,1\n\n8/2Q5/8/8/8/8/8/8")]
fn a_table_is_ended_by(#[case] input: &str) {
    assert_eq!(read(input).unwrap(), ["[1,1]", "[2,3]"]);
}

#[test]
fn a_flag_settles_x_and_y() {
    let boards = read_as("id,x,y\n1,6,3\n\n2,4,5", Some(Form::PairsColumnFirst));
    assert_eq!(boards.unwrap(), ["[3,6] [5,4]"]);
}

#[test]
fn other_columns_are_reported() {
    let notes = notes("row,col,Remarks\n1,2,checked");
    assert_eq!(notes[0], "line 1: left aside the column Remarks");
}

#[rstest]
#[case::a_blank_line("3 6\n\n5 4", true)]
#[case::an_empty_row("3,6\n,\n5,4", true)]
#[case::an_end_mark("3 6\n9 9\n\n5 4", false)]
#[case::a_bracket("[[3, 6], [1, 1]]\n[[5, 4], [1, 1]]", false)]
fn a_blank_line_that_splits_pairs_is_reported(#[case] input: &str, #[case] is_reported: bool) {
    assert_eq!(notes(input).concat().contains("blank line"), is_reported);
}
