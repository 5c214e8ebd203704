//! Loading the list of exercises.

use course_catalog::{self as catalog, MANIFEST};
use rstest::rstest;

use crate::fixture::{COLUMNS, Course, QUEENS, ROWS};

const ABOUT: &str = "exercises/01-board/rows/about.toml";

#[test]
fn keeps_the_manifests_order() {
    let exercises = catalog::load(Course::new().root()).unwrap();
    let found: Vec<_> = exercises
        .iter()
        .map(|each| (each.chapter, each.file()))
        .collect();
    assert_eq!(
        found,
        [(1, ROWS.into()), (1, COLUMNS.into()), (2, QUEENS.into())]
    );
}

#[rstest]
#[case::unknown_kind(ABOUT, "'count'", "'guess'", "unknown variant `guess`")]
#[case::misspelt_field(ABOUT, "minutes", "mintues", "unknown field `mintues`")]
#[case::missing_field(ABOUT, "minutes = 5", "", "missing field `minutes`")]
#[case::no_chapter(MANIFEST, "01-board/rows", "board/rows", "NN-chapter/rows/test.rs")]
#[case::other_folder(MANIFEST, "01-board/rows", "01-board/row", "NN-chapter/rows/test.rs")]
#[case::repeated(MANIFEST, "columns", "rows", "lists \"rows\" twice")]
fn names_the_file_and_its_fault(
    #[case] file: &str,
    #[case] from: &str,
    #[case] to: &str,
    #[case] fault: &str,
) {
    let course = Course::new();
    course.edit(file, from, to);
    let error = format!("{:#}", catalog::load(course.root()).unwrap_err());
    assert!(error.contains(file) && error.contains(fault), "{error}");
}
