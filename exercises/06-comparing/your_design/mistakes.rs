//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::pairs::{any_pair, are_safe, blind_to, diagonal, falling, line, rising};
use exercise_kit::{Check, Mistake, Mistakes, boards, common, mistakes, show};
use queens_board::{Board, LineKind, SIZE, Square};

use crate::model::{Judge, Model, RIGHT, queens_after};
use crate::script::Call::{self, Place, Remove};
use crate::script::{self, Reply, Script};

pub type Calls = Check<Script, Vec<Reply>>;
type Fault = fn(&mut Model);
type Print = fn(&[Square]) -> String;
/// What a move makes of a line's count, given whether the square had a queen.
type Recount = fn(i32, bool) -> i32;

const RAISE: Recount = |count, was_there| count + i32::from(!was_there);
const LOWER: Recount = |count, was_there| count - i32::from(was_there);

const OF_STORING: Mistakes<Fault> = mistakes![
    /// takes a queen off when `place` is called on her square again. That call must change nothing.
    const PLACE_FLIPS: Fault = |it| it.place = flip;
    /// puts a queen on an empty square when `remove` is called on it. That call must change
    /// nothing.
    const REMOVE_FLIPS: Fault = |it| it.remove = flip;
    /// flips the square, in both `place` and `remove`. Neither may change a square that is already
    /// as it wants.
    const BOTH_FLIP: Fault = |it| (it.place, it.remove) = (flip, flip);
    /// keeps two queens on a square that is given to `place` twice, and then removes only one.
    const KEEPS_REPEATS: Fault = |it| (it.place, it.remove) = (Vec::push, remove_one);
    /// never removes a queen.
    const KEEPS_ALL: Fault = |it| it.remove = |_, _| {};
    /// removes every queen but the one that it was asked to.
    const KEEPS_HER: Fault = |it| it.remove = |queens, at| queens.retain(|&it| it == at);
    /// empties the whole row in `remove`.
    const CLEARS_ROW: Fault = |it| it.remove = |list, at| list.retain(|it| it.row() != at.row());
    /// has room for one queen in each row, and keeps the latest. A board that is not safe must hold
    /// all its queens too.
    const ONE_A_ROW: Fault = |it| {
        it.place = |queens, square| {
            queens.retain(|it| it.row() != square.row());
            queens.push(square);
        }
    };
    /// keeps only the latest queen.
    const LATEST_ONLY: Fault = |it| it.place = |queens, square| *queens = vec![square];
    /// has room for eight queens. There can be 64.
    const EIGHT_AT_MOST: Fault = |it| {
        it.place = |queens, square| {
            (RIGHT.place)(queens, square);
            queens.truncate(SIZE);
        }
    };
];

const OF_JUDGING: Mistakes<Judge> = mistakes![
    /// answers the opposite question. `true` means safe.
    const OPPOSITE: Judge = |it, _| !are_safe(it);
    /// never finds an attack.
    const ALWAYS: Judge = |_, _| true;
    /// lets a queen attack herself. Even a board with one queen is then not safe.
    const FINDS_HERSELF: Judge = |it, _| it.is_empty();
    /// misses every attack along a row, and no other.
    const NO_ROWS: Judge = |it, _| blind_to(it, |a, b| a.row() == b.row());
    /// misses every attack along a column, and no other.
    const NO_COLUMNS: Judge = |it, _| blind_to(it, |a, b| a.col() == b.col());
    /// misses every attack along a rising diagonal, and no other.
    const NO_RISING: Judge = |it, _| blind_to(it, |a, b| rising(a, b).is_some());
    /// misses every attack along a falling diagonal, and no other.
    const NO_FALLING: Judge = |it, _| blind_to(it, |a, b| falling(a, b).is_some());
    /// misses every attack along a diagonal, and no other.
    const NO_DIAGONALS: Judge = |it, _| blind_to(it, |a, b| diagonal(a, b).is_some());
    /// treats eight queens as too many. It is nine that can never be safe.
    const REJECTS_EIGHT: Judge = |it, _| it.len() < SIZE && are_safe(it);
    /// counts a queen twice when `place` is called on her square again. That call must change
    /// nothing.
    const COUNTS_TWICE: Judge = |_, calls| by_counts(calls, |count, _| count + 1, LOWER);
    /// goes on counting a queen after she has been removed. `remove` must undo all that `place`
    /// did.
    const NEVER_LOWERS: Judge = |_, calls| by_counts(calls, RAISE, |count, _| count);
    /// marks a queen's lines as empty when she is removed. Other queens may still stand on them.
    const FLAGS: Judge =
        |_, calls| by_counts(calls, RAISE, |count, was| if was { 0 } else { count });
    /// remembers an attack for ever. Removing a queen can make the board safe again.
    const STAYS_UNSAFE: Judge =
        |_, calls| (0..=calls.len()).all(|end| are_safe(&queens_after(&calls[..end])));
    /// calls the board safe whenever a queen has just been removed. Two others may still attack.
    const RESETS_THE_VERDICT: Judge = |_, calls| {
        moves(calls).fold(true, |is_safe, (call, before)| match call {
            Place(new) if !before.contains(&new) => {
                is_safe && before.iter().all(|&it| line(it, new).is_none())
            }
            Remove(old) => is_safe || before.contains(&old),
            _ => is_safe,
        })
    };
];

const OF_PRINTING: Mistakes<Print> = mistakes![
    /// prints each column as a line. A line of the text is a row.
    const SWAPPED: Print = |it| (RIGHT.print)(&boards::transposed(it));
    /// prints each row from right to left.
    const REFLECTED: Print = |it| {
        let reflect = |at: &Square| Square::new(at.row(), SIZE - 1 - at.col());
        Board::from_iter(it.iter().filter_map(reflect)).to_string()
    };
    /// leaves out the '\n' at the end of each row.
    const ONE_LINE: Print = |it| (RIGHT.print)(it).replace('\n', "");
];

pub fn of_storing(check: Calls) -> Calls {
    check.mistakes_by(OF_STORING, |fault, script| {
        let mut model = RIGHT;
        fault(&mut model);
        model.replies(&script.calls)
    })
}

pub fn of_judging(mut check: Calls) -> Calls {
    for kind in LineKind::ALL {
        check = check.feature(format!("two queens end up on one {kind}"), move |it| {
            any_pair(&queens_after(&it.calls), |a, b| line(a, b) == Some(kind))
        });
    }
    check.mistakes_by(OF_JUDGING, |is_safe, it| {
        Model { is_safe, ..RIGHT }.replies(&it.calls)
    })
}

pub fn of_printing(check: Calls) -> Calls {
    check.mistakes_by(OF_PRINTING, |print, it| {
        Model { print, ..RIGHT }.replies(&it.calls)
    })
}

pub fn of_any_calls(check: Calls) -> Calls {
    let ever = |test: fn(Call, &[Square]) -> bool| {
        move |it: &Script| moves(&it.calls).any(|(call, before)| test(call, &before))
    };
    let places = |test: fn(Square) -> bool| {
        let passes = move |call: &Call| matches!(*call, Place(at) if test(at));
        move |it: &Script| it.calls.iter().any(passes)
    };
    let removes = ever(|call, _| matches!(call, Remove(_)));
    let repeats = ever(|call, before| matches!(call, Place(at) if before.contains(&at)));
    let finds_nobody = ever(|call, before| matches!(call, Remove(at) if !before.contains(&at)));
    let (several, crowded) = (ever(|_, it| it.len() > 1), ever(|_, it| it.len() > SIZE));
    let above = places(|at| at.col() > at.row());
    let below = places(|at| at.row() > at.col());
    let low = places(|at| at.row() >= SIZE / 2);
    check
        .complaint(|script, right, got| complaint(&script.calls, right, got))
        .feature("`remove` is called", removes)
        .feature("`place` is given a square that has a queen", repeats)
        .feature("`remove` is given an empty square", finds_nobody)
        .feature("the board comes to hold several queens", several)
        .feature("the board comes to hold more than eight queens", crowded)
        .feature("a queen is placed in row 8", places(|at| at.row() == 7))
        .feature("a queen is placed in column 8", places(|at| at.col() == 7))
        .feature("a queen is placed in rows 5 to 8", low)
        .feature("a queen's column is more than her row", above)
        .feature("a queen's row is more than her column", below)
}

/// Names the first wrong reply, and leaves out the calls that came after it.
fn complaint(calls: &[Call], right: &[Reply], got: &[Reply]) -> Mistake {
    const SHOULD_BE: &str = "The board by then";
    let index = right.iter().zip(got).position(|(right, got)| right != got);
    let index = index.expect("a reply is wrong");
    let board = Board::from_iter(queens_after(&calls[..index]));
    let mistake = match (&right[index], &got[index]) {
        (Reply::Queens(asked, right), Reply::Queens(_, got)) => {
            let square = Square::all().find(|it| right.contains(it) != got.contains(it));
            let square = square.expect("a square is wrong");
            let (said, truth) = match board[square] {
                true => ("no queen", "there should be one"),
                false => ("a queen", "it should be empty"),
            };
            let found = format!("finds {said} on {square} at the end of these calls, but {truth}");
            let mistake = Mistake::new(format!("Your `has_queen` {found}."))
                .detail(SHOULD_BE, show::board(&board));
            match asked {
                Some(_) => mistake,
                None => mistake.detail("Your `has_queen` finds", show::queens(got)),
            }
        }
        (_, Reply::Text(text)) => {
            Mistake::new("Your `print` gives the wrong text at the end of these calls.")
                .detail("Expected", show::text(&board.to_string()))
                .detail("Got", show::text(text))
        }
        _ => common::wrong_verdict("At the end of these calls, your `is_safe`", &board)
            .detail(SHOULD_BE, show::board(&board)),
    };
    let calls = script::draw(&calls[..=index]);
    mistake.picture(calls).without_results()
}

/// Each call, with the queens before it.
fn moves(calls: &[Call]) -> impl Iterator<Item = (Call, Vec<Square>)> {
    (0..calls.len()).map(|index| (calls[index], queens_after(&calls[..index])))
}

fn flip(queens: &mut Vec<Square>, square: Square) {
    match queens.contains(&square) {
        true => remove_one(queens, square),
        false => queens.push(square),
    }
}

fn remove_one(queens: &mut Vec<Square>, square: Square) {
    if let Some(index) = queens.iter().position(|&it| it == square) {
        queens.remove(index);
    }
}

fn by_counts(calls: &[Call], on_place: Recount, on_remove: Recount) -> bool {
    let mut counts = [[0; 2 * SIZE - 1]; 4];
    for (call, before) in moves(calls) {
        let (square, recount) = match call {
            Place(square) => (square, on_place),
            Remove(square) => (square, on_remove),
            _ => continue,
        };
        let (row, col) = (square.row(), square.col());
        for (counts, line) in counts.iter_mut().zip([row, col, row + col, 7 + row - col]) {
            counts[line] = recount(counts[line], before.contains(&square));
        }
    }
    counts.as_flattened().iter().all(|&count| count < 2)
}
