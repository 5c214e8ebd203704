//! Input and arguments that cannot be used.

use insta::assert_snapshot;

use crate::SAFE;
use crate::program::{Run, command, transcript};

#[test]
fn mistakes_are_explained() {
    let mistakes = [
        ("queen-by-queen", ""),
        ("queen-by-queen", "1 1\n\n3 6\n5 9\n"),
        ("line-by-line", "1 3 5 7 2 4 6 2"),
        ("line-by-line --from fen", SAFE),
        ("line-by-line --step 0", SAFE),
        ("queen-position --step 4", SAFE),
        ("queen-position --ask nicely", SAFE),
        ("queen-position --ask pairs board.txt", SAFE),
        ("queens-io", "\u{89}PNG\0"),
        ("queens-io --to png", SAFE),
        ("queen-by-queen 0,9", ""),
        ("queen-by-queen 3 6", ""),
        ("queen-by-queen 3,6 board.txt", ""),
        ("queen-by-queen 3,6 --from fen", ""),
    ];
    assert_snapshot!(
        mistakes
            .map(|(line, input)| transcript(line, input))
            .join("\n")
    );
}

#[test]
fn an_error_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.txt"), "3 6\n5\n").unwrap();
    for (name, start) in [
        ("bad.txt", "error: bad.txt: line 2 has a row but no column"),
        ("missing.txt", "error: cannot read missing.txt: "),
        ("\x1b[2J", "error: cannot read \\u{1b}[2J: "),
    ] {
        let run = Run::of(command("line-by-line").arg(name).current_dir(&folder));
        assert!(run.stderr.starts_with(start), "{run:?}");
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}
