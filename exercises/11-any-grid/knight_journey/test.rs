//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../maps.rs"]
mod maps;

use exercise::journey;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::next_door("S...\n.E..\n....", Some(4))]
#[case::over_holes("E##\n##S", Some(1))]
#[case::tall("..S\n...\n...\n...\n..E", Some(2))]
#[case::round_a_hole("..S\n...\n.#.\n...\n..E", Some(4))]
#[case::no_way("S...\n..#.\n.#.E", None)]
#[case::one_row("S..E", None)]
#[case::one_column("S\n.\nE", None)]
#[case::no_rows("", None)]
fn finds_the_fewest_leaps(#[case] board: &str, #[case] right: Option<u32>) {
    assert_eq!(
        journey(&maps::rows(board)),
        right,
        "left is yours, and right is expected"
    );
}

#[rstest]
fn takes_each_of_the_eight_leaps(
    #[values("S##\n##E", "##S\nE##", "S#\n##\n#E", "#S\n##\nE#")] board: &str,
    #[values(false, true)] is_upside_down: bool,
) {
    let mut lines = Vec::from_iter(board.lines());
    if is_upside_down {
        lines.reverse();
    }
    let board = maps::rows(&lines.join("\n"));
    assert_eq!(journey(&board), Some(1), "one leap is enough");
}

#[test]
fn works_on_a_large_board() {
    println!("On 200 by 300, a search must visit each cell only once.");
    let mut board = vec![vec!['.'; 300]; 200];
    (board[0][0], board[199][299]) = ('S', 'E');
    assert_eq!(
        journey(&board),
        Some(166),
        "from corner to corner of 200 by 300"
    );
}
