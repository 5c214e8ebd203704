//! All the programs start and end alike.

use std::io::{self, PipeWriter};

use rstest::rstest;

use crate::program::{Run, fed, run};
use crate::{PROGRAMS, SAFE};

fn closed_pipe() -> PipeWriter {
    io::pipe().unwrap().1
}

#[rstest]
fn help_gives_the_usage(#[values("--help", "-h")] flag: &str) {
    for name in PROGRAMS {
        let run = run(&format!("{name} {flag}"), "");
        assert!(run.stdout.contains(&format!("Usage: {name} ")), "{run:?}");
        assert!(run.stdout.contains("--version"), "{run:?}");
        assert_eq!((run.status, &*run.stderr), (0, ""), "{name}");
    }
}

#[rstest]
fn the_version_follows_the_name(#[values("--version", "-V")] flag: &str) {
    for name in PROGRAMS {
        let run = run(&format!("{name} {flag}"), "");
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!((run.status, run.stdout), (0, version));
    }
}

#[rstest]
fn a_closed_pipe_ends_it_quietly(#[values("", "--help", "--version")] flag: &str) {
    for name in PROGRAMS {
        let run = Run::of(fed(&format!("{name} {flag}"), SAFE).stdout(closed_pipe()));
        assert!(!run.stderr.contains("error"), "{name}: {run:?}");
        assert_eq!(run.status, 0, "{name}: {run:?}");
    }
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_full_disk_is_an_error(#[values("", "--help", "--version")] flag: &str) {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for name in PROGRAMS {
        let line = format!("{name} {flag}");
        let run = Run::of(fed(&line, SAFE).stdout(full()));
        assert!(
            run.stderr
                .contains("error: cannot write the output: No space"),
            "{name}: {run:?}"
        );
        assert_eq!(run.stderr.matches("No space").count(), 1, "{name}: {run:?}");
        assert_eq!(run.status, 2, "{name}");

        let unheard = Run::of(fed(&line, SAFE).stdout(full()).stderr(full()));
        assert_eq!(unheard.status, 2, "{name}");
    }
}

#[rstest]
#[ignore = "slow"]
#[case::a_good_run("", 0)]
#[case::an_unknown_flag("--nonsense", 2)]
#[case::a_bad_argument("0,0 0,0", 2)]
#[case::a_bad_step("--step 9", 2)]
fn unwritable_standard_error_changes_no_status(#[case] arguments: &str, #[case] status: i32) {
    for name in PROGRAMS {
        let run = Run::of(fed(&format!("{name} {arguments}"), SAFE).stderr(closed_pipe()));
        assert_eq!(run.status, status, "{name}");
    }
}

#[rstest]
#[case("queen-by-queen", "3,3 7,6", 5)]
#[case("line-by-line", "3,3 7,6", 3)]
#[case("queen-position", "3,3 7,6", 3)]
#[case("piece-moves", "knight b1", 3)]
#[case("eight-queens", "--all", 3)]
#[case("beyond-chess", "five", 2)]
#[case("n-queens", "6", 6)]
#[case("any-grid", "", 2)]
fn every_listed_step_gives_the_same_answer(
    #[case] name: &str,
    #[case] task: &str,
    #[case] last: usize,
) {
    assert_eq!(
        run(&format!("{name} --steps"), "").stdout.lines().count(),
        last
    );
    let answer = run(&format!("{name} {task}"), "").stdout;
    for step in 1..=last {
        let run = run(&format!("{name} {task} --step {step}"), "");
        assert_eq!((run.status, &run.stdout), (0, &answer), "step {step}");
    }
    for step in ["0", "-1", "two", &(last + 1).to_string()] {
        let run = run(&format!("{name} {task} --step {step}"), "");
        assert!(run.stderr.contains(&format!("from 1 to {last}")), "{run:?}");
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}
