//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, Mistakes, mistakes};
use queens_board::{Board, SIZE, Square};

use crate::Dialog;
use crate::user::Habit::{AddsSpaces, Mumbles, Rambles, Real};
use crate::user::User;

/// What a line is taken to mean, given which try this is. With `None`, the question is repeated.
type Meaning = fn(&str, usize) -> Option<bool>;
type Ask = fn(&mut User) -> Board;

const RIGHT: Meaning = |line, _| letter(line.trim());

const OF_ONE_LINE: Mistakes<Meaning> = mistakes![
    /// understands no answer at all. A line ends in a newline, so it equals "y" or "n" only once it
    /// is trimmed.
    const UNTRIMMED: Meaning = |line, _| letter(line);
    /// does not allow for spaces around an answer. `trim` takes them off both ends.
    const HALF_TRIMMED: Meaning = |line, _| letter(line.trim_end());
    /// allows for spaces around a first answer, but not around a later one. Every answer needs
    /// `trim`.
    const TRIMS_ONCE: Meaning = |it, n| letter(if n == 1 { it.trim() } else { it.trim_end() });
    /// never asks again, and treats anything but a "y" as no. Only an "n" means no.
    const ONE_TRY: Meaning = |line, _| Some(line.trim() == "y");
    /// asks again only once. The second answer may be unclear too, so this needs a loop.
    const TWO_TRIES: Meaning = |line, tries| letter(line.trim()).or((tries == 2).then_some(false));
    /// stops asking after some number of tries. Ask as often as it takes.
    const FIVE_TRIES: Meaning = |line, tries| letter(line.trim()).or((tries == 5).then_some(false));
    /// accepts "yes" and "no". Here, anything but "y" or "n" means that you ask again.
    const WORDS: Meaning = |line, _| letter(&line.trim().replace("yes", "y").replace("no", "n"));
    /// accepts a capital "Y" or "N". Here, anything but "y" or "n" means that you ask again.
    const CAPITALS: Meaning = |line, _| letter(&line.trim().to_lowercase());
    /// reads only the first letter of a line. "yn" is neither "y" nor "n".
    const FIRST_LETTER: Meaning = |line, _| letter(line.trim().get(..1)?);
    /// treats any line that starts with a 'y' as yes. "yn" is neither "y" nor "n".
    const FIRST_Y: Meaning = |it, _| letter(if it.starts_with('y') { "y" } else { it.trim() });
    /// searches the line for a 'y', and then for an 'n'. The whole answer must be that one letter.
    const CONTAINS: Meaning = |line, _| line.contains(['y', 'n']).then_some(line.contains('y'));
    /// swaps "y" and "n".
    const OPPOSITE: Meaning = |line, _| letter(line.trim()).map(|yes| !yes);
];

const OF_THE_DIALOG: Mistakes<Ask> = mistakes![
    /// never places a queen. A line ends in a newline, so it equals "y" only once it is trimmed.
    /// And the board that you change must be the one that you return.
    const NO_QUEENS: Ask = |_| Board::empty();
    /// asks once to test for "y", and again to test for "n". Each call of `ask` is a new question,
    /// so keep its answer in a variable.
    const ASKS_FOR_EACH_TEST: Ask = |user| {
        let has_queen = |square: &Square| {
            let (row, col) = square.numbers();
            let mut tests = ["y", "n"].into_iter().cycle();
            tests.find(|&it| user.ask(row, col).trim() == it) == Some("y")
        };
        Square::all().filter(has_queen).collect()
    };
    /// swaps the row and the column. The row comes first, in `ask` and in `board[row][col]`.
    const SWAPPED: Ask =
        |user| Board::from_iter(read(user, RIGHT).flat_map(|it| Square::new(it.col(), it.row())));
    /// leaves out row 8 and column 8. `1..8` stops at 7, and `1..=8` does not.
    const STOPS_SHORT: Ask =
        |user| Board::from_iter(read(user, RIGHT).filter(|it| it.row().max(it.col()) < SIZE - 1));
    /// asks about a row or a column that people do not have. They count from 1 to 8, so their
    /// number is the index plus 1.
    const ASKS_FROM_ZERO: Ask = |user| {
        user.ask(0, 0);
        Board::empty()
    };
    /// uses people's numbers as indexes. The index is their number minus 1.
    const NUMBERS_AS_INDEXES: Ask = |user| {
        let mut board = Board::empty();
        read(user, RIGHT).for_each(|it| board[it.row() + 1][it.col() + 1] = true);
        board
    };
];

pub fn of_asking(check: Check<Dialog, Board>) -> Check<Dialog, Board> {
    let count = |(_, queens): &Dialog| queens.board().queens().count();
    check
        .mistakes_by(OF_ONE_LINE, |meaning, (habit, queens)| {
            read(&mut queens.user(*habit), meaning).collect()
        })
        .mistakes_by(OF_THE_DIALOG, |ask, it| ask(&mut it.1.user(it.0)))
        .complaint(difference)
        .feature("there is a queen", move |it| count(it) > 0)
        .feature("there are more than eight queens", move |it| count(it) > 8)
        .feature("some answers are neither y nor n", |(habit, _)| {
            matches!(habit, Mumbles | Rambles)
        })
        .feature("some answers have spaces around them", |(habit, _)| {
            matches!(habit, Mumbles | AddsSpaces)
        })
}

fn difference((habit, queens): &Dialog, right: &Board, got: &Board) -> Mistake {
    let wrong = Square::all().find(|&it| right[it] != got[it]);
    let square = wrong.expect("the two boards differ");
    let mistake = Mistake::new(format!("Your board differs from the user's on {square}."));
    let typed = match &queens.user(*habit).script(square)[..] {
        _ if *habit == Real => return mistake.picture(""),
        [first, middle @ .., last] if middle.len() > 2 => {
            format!("{first:?} {} times, then {last:?}", middle.len() + 1)
        }
        lines => Vec::from_iter(lines.iter().map(|line| format!("{line:?}"))).join(", then "),
    };
    let label = format!("Asked about {square}, the user types");
    mistake.picture("").detail(&label, typed)
}

fn read(user: &mut User, meaning: Meaning) -> impl Iterator<Item = Square> {
    Square::all().filter(move |square| {
        let (row, col) = square.numbers();
        (1..usize::MAX).find_map(|tries| meaning(&user.ask(row, col), tries)) == Some(true)
    })
}

fn letter(answer: &str) -> Option<bool> {
    matches!(answer, "y" | "n").then_some(answer == "y")
}
