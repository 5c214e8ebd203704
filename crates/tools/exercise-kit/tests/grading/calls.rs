//! Single calls, as `cargo course run` makes them.

use exercise_kit::report::{Call, Fault, Stop};
use exercise_kit::supervisor::Program;
use exercise_kit::{Cases, Round, boards, english, show};
use queens_board::{Board, SIZE};
use rstest::rstest;

/// Right on the cases, but does something odd for a queen in the bottom row.
fn top_row(board: &Board) -> bool {
    println!("before");
    match (0..SIZE).find(|&col| board[7][col]) {
        Some(0) => loop {
            std::hint::black_box(board[0][0]);
        },
        Some(1) => board[0][SIZE],
        Some(2) => loop {
            println!("again");
        },
        Some(_) => true,
        None => right(board),
    }
}

fn right(board: &Board) -> bool {
    (0..SIZE).any(|col| board[0][col])
}

fn rounds() -> Vec<Round> {
    let boards = Cases::new("boards", ["", "1,2", "3,3"].map(boards::board), show::board)
        .check("top_row", top_row, right)
        .typed_like("1,2", "queens")
        .model_looks(right);
    let ask = |(): &()| exercise_kit::ask("Well?");
    let dialog = Cases::new("dialogs", [()], |()| String::new())
        .check("chat", ask, |()| Some("\n".to_owned()))
        .with_a_person(());
    vec![boards.done(), dialog.done()]
}

pub fn program() -> Program<'static> {
    crate::program(rounds)
}

fn call(input: &str) -> Result<Call, String> {
    let words = Vec::from_iter(input.split_whitespace().map(str::to_owned));
    program().call(&words).unwrap()
}

#[test]
fn a_call_has_its_prints_and_its_looks() {
    let call = call("").unwrap();
    assert_eq!(call.case.words, ["top_row", "1,2"]);
    assert_eq!(
        (call.result.as_deref(), call.printed.as_str()),
        (Some("true"), "before\n")
    );
    assert_eq!((call.looks, call.model_looks), (Some(10), Some(2)));
    assert!(call.failure.is_none());
}

#[rstest]
#[case::wrong("8,8", None, "wrong result")]
#[case::off_the_board("8,2", None, "index out of bounds")]
#[case::endless_prints("8,3", Some(Stop::Flooded(1)), "kept printing")]
#[case::endless_looks("8,1", Some(Stop::TimedOut(2)), "still running")]
fn a_bad_call_still_has_its_prints_and_the_right_result(
    #[case] input: &str,
    #[case] stop: Option<Stop>,
    #[case] words: &str,
) {
    let call = call(input).unwrap();
    let failure = call.failure.unwrap();
    assert!(english::failure(&failure).contains(words));
    match failure.fault {
        Fault::Stopped(it) => assert_eq!(Some(it), stop),
        _ => assert_eq!(None, stop),
    }
    assert!(call.printed.starts_with("before\n"));
    assert_eq!(call.right_result, "false");
}

#[rstest]
#[case("9,9", "not a square")]
#[case("chat 1,1", "more than `chat` takes")]
fn bad_input_is_refused(#[case] input: &str, #[case] words: &str) {
    assert!(call(input).err().unwrap().contains(words));
}

#[test]
fn a_dialog_talks_to_a_person() {
    let mut person = |_: &str, prompt: &str| Some(format!("You said {prompt}\n"));
    let call = program().talk(&mut person).unwrap().unwrap();
    assert_eq!(call.result.unwrap(), r#"Some("You said Well?\n")"#);
}
