//! What the designs print about a board.

use insta::assert_snapshot;
use rstest::rstest;

use crate::program::{Run, command, fed, run, transcript};
use crate::{ATTACK, DESIGNS, SAFE};

#[test]
fn every_design_prints_the_same_boards_and_verdicts() {
    let input = format!("{ATTACK}9 9\n{SAFE}9 9\n9 9\n");
    let runs = DESIGNS.map(|design| run(design, &input));
    for run in &runs {
        assert_eq!((&run.stdout, &*run.stderr), (&runs[0].stdout, ""));
    }
    assert_snapshot!(runs[0].stdout);
}

#[rstest]
#[case::safe(SAFE, 0)]
#[case::empty("9 9", 0)]
#[case::a_square_given_twice("4 4\n4 4", 0)]
#[case::attack(ATTACK, 1)]
#[case::an_attack_before_a_safe_board("1 1\n1 2\n\n1 1", 1)]
#[case::a_mistake_after_an_attack("1 1\n1 2\n\n0 0", 2)]
#[case::nothing("", 2)]
fn the_exit_status_tells_the_outcome(#[case] input: &str, #[case] status: i32) {
    for design in DESIGNS {
        assert_eq!(run(design, input).status, status, "{design}");
    }
}

#[test]
fn step_chooses_the_step_and_the_default_is_the_last() {
    let counts = ["--step 1", "--step 5", ""].map(|flag| {
        let report = run(&format!("queen-by-queen --count {flag}"), ATTACK).stdout;
        report.split_whitespace().last().unwrap().to_owned()
    });
    assert_eq!(counts, ["116", "44", "44"]);
}

#[test]
fn an_explanation_names_two_queens_with_nothing_between_them() {
    // In the first board, the pair given first has a third queen between them.
    let input = format!("1 1\n1 8\n1 4\n\n{ATTACK}\n{SAFE}");
    let runs = DESIGNS.map(|design| run(&format!("{design} --explain"), &input).stdout);
    assert!(runs.iter().all(|stdout| *stdout == runs[0]));
    assert_snapshot!(runs[0]);
}

#[test]
fn a_pretty_board_has_labels_and_no_colour_in_a_pipe() {
    assert_snapshot!(transcript("queen-by-queen --pretty", ATTACK));
}

#[test]
fn no_color_outranks_a_request_for_colour() {
    let mut forced = fed("line-by-line --pretty", ATTACK);
    assert!(
        Run::of(forced.env("CLICOLOR_FORCE", "1"))
            .stdout
            .contains('\x1b')
    );

    let mut refused = fed("line-by-line --pretty", ATTACK);
    let run = Run::of(refused.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"));
    assert!(run.stdout.contains('Q') && !run.stdout.contains('\x1b'));
}

#[test]
fn a_file_and_a_dash_are_read_like_a_pipe() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, ATTACK).unwrap();
    let piped = run("queen-position", ATTACK).stdout;
    assert_eq!(
        Run::of(fed("queen-position", SAFE).arg(file.path())).stdout,
        piped
    );
    assert_eq!(run("queen-position -", ATTACK).stdout, piped);
}

#[test]
fn a_note_goes_to_standard_error() {
    let run = run("line-by-line", "1 5 8 6 3 7 2 4");
    assert_eq!(run.stdout.lines().count(), 9);
    assert_snapshot!(run.stderr, @"note: standard input: line 1: read as the column of each row's queen, top row first, from 1");
}

#[cfg(unix)]
#[test]
fn with_no_input_at_all_there_is_an_example() {
    let run = Run::of(command("queen-by-queen").stdin(std::process::Stdio::null()));
    assert_eq!(run.status, 0);
    assert_snapshot!(run.stderr + &run.stdout);
}

#[test]
fn help_describes_a_design() {
    let help = Run::of(&mut command("queen-by-queen --help"));
    assert_snapshot!("help_queen-by-queen", help.stdout);
}
