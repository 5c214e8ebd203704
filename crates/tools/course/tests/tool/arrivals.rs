//! Hand-ins as they arrive. Most answers here are refused unread, which tells them apart quickly.

use std::io::{Cursor, Write};

use insta::assert_snapshot;
use rstest::rstest;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::fixture::*;

/// It is too large, so it is graded as `not compiling`.
const ATTEMPT: &[u8] = &[b'a'; 270_000];
const ANOTHER: &[u8] = &[b'b'; 270_000];
const UNTOUCHED: &[u8] = STARTER.as_bytes();

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(files: Files) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, contents) in files {
        archive.start_file(path, stored).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Changes a name in a zip into one that the writer would not allow.
fn renamed(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(old.len()).position(|it| it == old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

/// A small zip whose list of contents claims 2 GB.
fn bomb() -> Vec<u8> {
    let mut bytes = zip(&[("zeros", b"0"), (ROWS, ATTEMPT)]);
    let record = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[record + 27] = 0x80;
    bytes
}

/// Grades the files as a folder and as a zip.
fn grade(files: Files, options: &[&str]) -> [Run; 2] {
    let course = Course::new();
    for (path, contents) in files {
        course.write(&format!("in/{path}"), contents);
    }
    course.write("in.zip", zip(files));
    let csv = ["grade", "--format=csv", "--exercise=rows"];
    ["in", "in.zip"].map(|path| course.run(&[&csv, options, &[path]].concat()))
}

#[rstest]
#[case::wrapped(&[(&*format!("lab 1/course/{ROWS}"), ATTEMPT)])]
#[case::only_its_folder(&[("rows/exercise.rs", ATTEMPT)])]
#[case::loose(&[("Rows (1).rs", ATTEMPT)])]
#[case::zipped_again(&[("hand-in.zip", &*zip(&[(ROWS, ATTEMPT)]))])]
#[case::beside_a_starter(&[(ROWS, UNTOUCHED), ("rows.rs", ATTEMPT)])]
#[case::twice(&[("rows.rs", ATTEMPT), ("rows-1.rs", ATTEMPT)])]
#[case::by_its_task(&[("exercise-1.rs", &*[b"//! Check it with: cargo test --test rows\r\n", ATTEMPT].concat())])]
#[case::among_litter(&[
    ("rows.rs", ATTEMPT),
    ("__MACOSX/rows.rs", ANOTHER),
    ("._rows.rs", ANOTHER),
    ("target/rows.rs", ANOTHER),
    ("crates/design/src/rows.rs", ANOTHER),
])]
#[case::in_a_whole_copy(&[(ROWS, ATTEMPT), ("exercises/01-board/shared.rs", ANOTHER)])]
#[case::with_an_old_hand_in(&[(ROWS, ATTEMPT), ("hand-in.zip", &*zip(&[(ROWS, ANOTHER)]))])]
fn an_answer_is_found(#[case] files: Files) {
    for run in grade(files, &[]) {
        run.expect(0, ",0,not compiling,,,,,,");
    }
}

#[rstest]
#[case::two_versions(&[("rows.rs", ATTEMPT), ("rows-1.rs", ANOTHER)], ",rows,It is unclear which")]
#[case::two_copies(
    &[(&*format!("old/{ROWS}"), ATTEMPT), (&*format!("new/{ROWS}"), ANOTHER)],
    "which file answers rows"
)]
#[case::unnamed(&[("exercise.rs", ATTEMPT)], "which exercise is answered by")]
#[case::an_essay(&[("essay.pdf", ATTEMPT)], "essay.pdf.")]
#[case::another_archive(&[("work.7z", ATTEMPT)], "work.7z is not a zip")]
#[case::damaged(&[("work.zip", ATTEMPT)], "it is damaged")]
#[case::one_name_twice(
    &[("work.zip", &*renamed(zip(&[("rows.rs", ATTEMPT), ("cols.rs", ANOTHER)]), b"cols", b"rows"))],
    "two files with one name"
)]
#[case::a_copy_with_no_answer(&[("exercises/notes.txt", ATTEMPT)], "no answer to grade")]
#[case::too_large(&[("work.zip", &*bomb())], "more than 500 MB")]
#[case::a_class(&[("a_1_7_rows.rs", ATTEMPT), ("b_2_8_rows.rs", ATTEMPT)], "with --class")]
fn a_doubt_is_never_a_silent_zero(#[case] files: Files, #[case] words: &str) {
    for run in grade(files, &[]) {
        run.expect(2, ",0,missing").expect(2, "Look at 1 hand-in");
        assert!(run.out.contains(words), "{run:?}");
    }
}

#[test]
fn odd_paths_in_a_zip_write_nothing_and_only_the_work_counts_towards_the_limit() {
    let course = Course::new();
    let graded = |files: Files| {
        course.write("in/work.zip", zip(files));
        course.run(&["grade", "in/work.zip", "--exercise=rows"])
    };
    let outside = course.path("outside.rs").display().to_string();
    let windows = ROWS.replace('/', "\\");
    graded(&[
        ("../rows.rs", ANOTHER),
        (&outside, ANOTHER),
        (&windows, ATTEMPT),
    ])
    .expect(2, "rows  not compiling")
    .expect(2, "leads out of its folder");
    assert!(!course.path("rows.rs").exists() && !course.path("outside.rs").exists());

    let many = |folder| {
        let names = Vec::from_iter((0..10_000).map(|number| format!("{folder}/{number}")));
        let files = names.iter().map(|name| (name.as_str(), &b""[..]));
        graded(&Vec::from_iter(files.chain([(ROWS, ATTEMPT)])))
    };
    many("target").expect(0, "rows  not compiling");
    many("other").expect(2, "more than 10,000 files");
}

#[test]
fn a_class_is_read_as_canvas_and_moodle_name_it() {
    let work = zip(&[(ROWS, ATTEMPT)]);
    let [folder, zipped] = grade(
        &[
            ("all/doejo_41_900_hand-in-1.zip", &work),
            ("all/doejo_42_901_hand-in.zip", &bomb()),
            ("all/müllerzoë_LATE_43_902_rows-1.rs", UNTOUCHED),
            ("all/müllerzoë_LATE_43_903_queens.rs", ATTEMPT),
            ("all/roeal_44_text.html", b""),
            ("all/=李 明_45_assignsubmission_file_/hand-in.zip", &work),
            ("all/=李 明_45_assignsubmission_onlinetext_/a.html", b""),
            ("all/Al Poe_46_assignsubmission_file_rows.rs", UNTOUCHED),
            ("all/. Sukarno_47_assignsubmission_file/rows.rs", UNTOUCHED),
            ("all/._roeal_44_text.html", b""),
            ("all/plain/rows.rs", UNTOUCHED),
            ("all/tar.tar.gz", b""),
            ("all/empty/target/rows.rs", UNTOUCHED),
            ("all/grades.csv", b""),
            ("__MACOSX/all/._plain", b""),
        ],
        &["--class"],
    );
    assert_eq!(folder.out, zipped.out.replace("\nin.zip", "\nin"));
    let run = folder.expect(2, "grades.csv: It is named for no student");
    let cells = |row: &str| Vec::from_iter(row.split(',').skip(2).take(5)).join(",") + "\n";
    assert_snapshot!(String::from_iter(run.out.lines().map(cells)), @r"
    rows,name,id,late,untouched
    failed,. Sukarno,47,,rows
    not compiling,'=李 明,45,,
    failed,Al Poe,46,,rows
    not compiling,doejo,41,,
    missing,doejo,42,,
    missing,empty,,,
    failed,müllerzoë,43,late,rows
    failed,plain,,,rows
    missing,roeal,44,,
    missing,tar.tar.gz,,,
    ");
}

#[rstest]
#[case::a_list("list.txt", 0)]
#[case::an_answer("rows.rs", 2)]
fn a_file_of_nobodys_is_an_error_if_it_could_be_work(#[case] file: &str, #[case] status: i32) {
    for run in grade(&[("ann/rows.rs", UNTOUCHED), (file, ATTEMPT)], &["--class"]) {
        run.expect(status, "named for no student")
            .expect(status, "0,failed,ann,");
    }
}

#[test]
fn a_starter_is_untouched_however_it_is_saved() {
    let saved = format!("\u{feff}//! An older task.\n\n{STARTER}").replace('\n', "\r\n");
    for run in grade(&[(ROWS, saved.as_bytes())], &[]) {
        run.expect(0, ",0,failed,,,,rows,,");
    }
}

#[test]
fn a_starter_in_utf16_is_untouched() {
    let marked = format!("\u{feff}{STARTER}");
    let saved = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for run in grade(&[(ROWS, &saved)], &[]) {
        run.expect(0, ",0,failed,,,,rows,,");
    }
}

#[rstest]
#[case::an_archive("final.tar.gz")]
#[case::a_document("answers.docx")]
#[case::a_damaged_zip("final.zip")]
fn starters_beside_what_cannot_be_read_name_their_student(#[case] file: &str) {
    let (starters, other) = (zip(&[(ROWS, UNTOUCHED)]), format!("doejo_41_901_{file}"));
    let class: Files = &[
        ("doejo_41_900_hand-in.zip", &starters),
        (&other, b"work"),
        ("roeal_42_902_hand-in.zip", &starters),
    ];
    for run in grade(class, &["--class"]) {
        run.expect(2, "could not be graded: doejo (41)\n");
        assert_eq!(run.out.matches(",in doubt,").count(), 1, "{run:?}");
    }
}

#[test]
fn names_in_the_original_code_page_stay_apart() {
    let class = zip(&[("M1ller/rows.rs", UNTOUCHED), ("M2ller/rows.rs", ATTEMPT)]);
    let class = renamed(
        renamed(class, b"M1ller", b"M\x81ller"),
        b"M2ller",
        b"M\x94ller",
    );
    let course = Course::new();
    course.write("in.zip", class);
    (course.run(&[
        "grade",
        "--class",
        "in.zip",
        "--format=csv",
        "--exercise=rows",
    ]))
    .expect(0, "0,failed,Müller,")
    .expect(0, "0,not compiling,Möller,");
}

#[cfg(target_os = "linux")]
#[test]
fn such_names_stay_apart_once_they_are_unpacked() {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

    let course = Course::new();
    for name in [b"M\x81ller", b"M\x94ller"] {
        let folder = course.path("in").join(OsStr::from_bytes(name));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("rows.rs"), UNTOUCHED).unwrap();
    }
    (course.run(&["grade", "--class", "in"])).expect(0, "rows: 0 of 2 passed");
}

#[test]
fn feedback_is_named_as_canvas_and_moodle_need_it() {
    let (course, work) = (Course::new(), zip(&[(ROWS, UNTOUCHED)]));
    course.write("in/doejo_LATE_41_900_hand-in.zip", work);
    for name in [
        "anon_a8Xk2_901_rows.rs",
        ". Sukarno_42_assignsubmission_file/rows.rs",
        "Jo O'Doe_43_assignsubmission_file_/rows.rs",
        "plain/rows.rs",
    ] {
        course.write(&format!("in/{name}"), UNTOUCHED);
    }
    (course.run(&["grade", "--class", "in", "--feedback", "back"])).expect(0, "Wrote 5 files");
    assert!((course.read("back/doejo_LATE_41_900_hand-in_feedback.txt")).starts_with("doejo (41)"));
    assert!((course.read("back/plain-feedback.txt")).starts_with("plain: 0 of 3"));

    let upload = std::fs::File::open(course.path("back/feedback-upload.zip")).unwrap();
    let mut upload = ZipArchive::new(upload).unwrap();
    let names = Vec::from_iter(upload.file_names().map(Result::unwrap)).join("\n");
    assert_snapshot!(names, @r"
    anon_a8Xk2_901_rows.rs_feedback.txt
    Sukarno_42_assignsubmission_file_feedback.txt
    Jo O'Doe_43_assignsubmission_file_feedback.txt
    doejo_LATE_41_900_hand-in.zip
    ");
    let mut inner = Vec::new();
    std::io::copy(&mut upload.by_index(3).unwrap(), &mut inner).unwrap();
    let inner = ZipArchive::new(Cursor::new(inner)).unwrap();
    assert_eq!(inner.index_for_name("feedback.txt"), Some(0));
}
