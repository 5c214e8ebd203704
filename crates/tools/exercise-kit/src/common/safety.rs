//! Checking an `is_safe`, whatever its design.

use queens_board::LineKind::{Column, Row};
use queens_board::{Attack, Board, Direction, SIZE, Square};

use super::pairs::{
    Judge, are_safe, blind_to, diagonal, distance, falling, has_repeats, line, rising,
};
use crate::{Cases, Check, Mistake, Mistakes, boards, mistakes, show};

/// What the words of a board are, for [`Check::typed_like`].
pub const QUEENS: &str = "the queens' squares, or a file that holds a board, or `none`";

const LAST: usize = SIZE - 1;

const MISTAKES: Mistakes<Judge> = mistakes![
    /// answers the opposite question. `true` means safe.
    const OPPOSITE: Judge = |queens| !are_safe(queens);
    /// never finds an attack.
    const ALWAYS: Judge = |_| true;
    /// calls no board safe, not even an empty one.
    const NEVER: Judge = |_| false;
    /// lets a queen attack herself. Even a board with one queen is then not safe.
    const FINDS_HERSELF: Judge = |queens| queens.is_empty();
    /// treats any two queens as an attack.
    const ANY_TWO: Judge = |queens| queens.len() < 2;
    /// wants eight queens. A safe board need not have eight.
    const WANTS_EIGHT: Judge = |queens| queens.len() == SIZE && are_safe(queens);
];

type Attacks = fn(Square, Square) -> bool;

/// The attacks that a mistake in a loop or a test tends to lose. The words follow "every attack".
const LOST: Mistakes<Attacks> = mistakes![
    /// along a row
    const ROWS: Attacks = |a, b| line(a, b) == Some(Row);
    /// along a column
    const COLUMNS: Attacks = |a, b| line(a, b) == Some(Column);
    /// along a falling diagonal
    const FALLING: Attacks = |a, b| falling(a, b).is_some();
    /// along a rising diagonal
    const RISING: Attacks = |a, b| rising(a, b).is_some();
    /// along a diagonal
    const DIAGONALS: Attacks = |a, b| diagonal(a, b).is_some();
    /// along a row or a column
    const STRAIGHT: Attacks = |a, b| diagonal(a, b).is_none();
    /// along a column or a diagonal
    const NOT_ROWS: Attacks = |a, b| !ROWS(a, b);
    /// along a row or a diagonal
    const NOT_COLUMNS: Attacks = |a, b| !COLUMNS(a, b);
    /// between neighbours
    const NEAR: Attacks = |a, b| distance(a, b) == 1;
    /// between queens that are not neighbours
    const FAR: Attacks = |a, b| distance(a, b) > 1;
    /// between queens seven steps apart
    const FARTHEST: Attacks = |a, b| distance(a, b) == LAST;
    /// with a queen in row 8
    const AT_BOTTOM: Attacks = |_, b| b.row() == LAST;
    /// with a queen in column 8
    const AT_RIGHT: Attacks = |a, b| a.col().max(b.col()) == LAST;
    /// with a queen in row 8 or column 8
    const AT_LAST: Attacks = |a, b| AT_BOTTOM(a, b) || AT_RIGHT(a, b);
    /// with a queen in row 1
    const AT_TOP: Attacks = |a, _| a.row() == 0;
    /// with a queen in column 1
    const AT_LEFT: Attacks = |a, b| a.col().min(b.col()) == 0;
    /// with a queen in row 1 or column 1
    const AT_FIRST: Attacks = |a, b| AT_TOP(a, b) || AT_LEFT(a, b);
    /// along row 8
    const BOTTOM: Attacks = |a, _| a.row() == LAST;
    /// along column 8
    const RIGHT: Attacks = |a, b| a.col().min(b.col()) == LAST;
    /// along row 8 or column 8
    const LAST_LINES: Attacks = |a, b| BOTTOM(a, b) || RIGHT(a, b);
    /// along row 1
    const TOP: Attacks = |_, b| b.row() == 0;
    /// along column 1
    const LEFT: Attacks = |a, b| a.col().max(b.col()) == 0;
    /// along row 1 or column 1
    const FIRST_LINES: Attacks = |a, b| TOP(a, b) || LEFT(a, b);
    /// on a diagonal that does not touch the left column
    const NOT_FROM_LEFT: Attacks = |a, b| HIGH_FALLING(a, b) || LOW_RISING(a, b);
    /// on a diagonal that does not touch the top row
    const NOT_FROM_TOP: Attacks = |a, b| LOW_FALLING(a, b) || LOW_RISING(a, b);
    /// on the longest falling diagonal
    const LONG_FALLING: Attacks = |a, b| falling(a, b) == Some(0);
    /// on the longest rising diagonal
    const LONG_RISING: Attacks = |a, b| rising(a, b) == Some(0);
    /// on the two longest diagonals
    const LONG: Attacks = |a, b| diagonal(a, b) == Some(0);
    /// on a diagonal other than the two longest
    const SHORT: Attacks = |a, b| DIAGONALS(a, b) && !LONG(a, b);
    /// on a rising diagonal that starts in the bottom row, right of the corner
    const LOW_RISING: Attacks = |a, b| rising(a, b).is_some_and(isize::is_positive);
    /// on a rising diagonal that starts in the left column, above the corner
    const HIGH_RISING: Attacks = |a, b| rising(a, b).is_some_and(isize::is_negative);
    /// on a falling diagonal that starts in the top row, right of the corner
    const HIGH_FALLING: Attacks = |a, b| falling(a, b).is_some_and(isize::is_negative);
    /// on a falling diagonal that starts in the left column, below the corner
    const LOW_FALLING: Attacks = |a, b| falling(a, b).is_some_and(isize::is_positive);
];

/// Tries `is_safe` on every attack between two queens, many safe pairs, and some crowded boards.
pub fn is_safe_on_boards(answer: fn(&Board) -> bool) -> Check<Board, bool> {
    // A safe board takes the most looks, so only every fifth safe pair is tried, and those on
    // opposite edges, where a step that wraps around would show.
    let matters = |a, b| line(a, b).is_some() || distance(a, b) == LAST;
    let cases = [boards::up_to_two_queens(5, matters), boards::crowded()].concat();
    Cases::new("boards", cases, show::board)
        .check("is_safe", answer, boards::is_safe)
        .with(|check| with_usual_mistakes(check, boards::queens))
}

/// Tries `is_safe` on every list of up to two queens and on some long ones, in no special order.
pub fn is_safe_on_lists(answer: fn(&[Square]) -> bool) -> Check<Vec<Square>, bool> {
    Cases::new("lists", boards::lists(), |list| show::queen_list(list))
        .check("is_safe", move |list| answer(list), |list| are_safe(list))
        .refusing("the squares must all be different", |it| has_repeats(it))
        .with(|check| with_usual_mistakes(check, Vec::clone))
}

/// What to say when the verdict on `board` is wrong. `judge` is its subject, such as "Your code".
pub fn wrong_verdict(judge: &str, board: &Board) -> Mistake {
    let Some(attack) = Attack::all(board).next() else {
        return format!("{judge} says two queens attack, but this board is safe.").into();
    };
    let ((a, b), kind) = (attack.queens(), attack.line_kind());
    let truth = format!("{a} and {b} attack along a {kind}");
    Mistake::new(format!("{judge} says this board is safe, but {truth}.")).missed(a, b)
}

/// Looks along a line from `board[row][col]`, and stops at the second queen.
pub fn has_two_queens(board: &Board, row: usize, col: usize, way: Direction) -> bool {
    Square::new(row, col).is_some_and(|it| it.line(way).filter(|&it| board[it]).nth(1).is_some())
}

fn with_usual_mistakes<Input: 'static>(
    check: Check<Input, bool>,
    queens: fn(&Input) -> Vec<Square>,
) -> Check<Input, bool> {
    let is_safe = move |input: &Input| are_safe(&queens(input));
    let is_crowded = move |input: &Input| queens(input).len() > 2;
    let mut check = check
        .typed_like("3,6 5,4", QUEENS)
        .complaint(move |input, _, _| wrong_verdict("Your code", &Board::from_iter(queens(input))))
        .mistakes_by(MISTAKES, move |judge, input| judge(&queens(input)))
        .feature("the board is safe", is_safe)
        .feature("two queens attack", move |it| !is_safe(it))
        .feature("there are more than two queens", is_crowded);
    for &(words, attacks) in LOST {
        let seems_safe = move |input: &Input| blind_to(&queens(input), attacks);
        let has_no_others = move |input: &Input| !is_safe(input) && seems_safe(input);
        let cause = format!("misses every attack{words}, and no other.");
        check = check
            .known(cause, seems_safe)
            .feature(format!("the only attacks are{words}"), has_no_others);
    }
    check
}
