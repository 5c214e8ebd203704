//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::{Board, SIZE, Square};

type Search = fn(&[Square], Square) -> bool;

const SEARCHES: Mistakes<Search> = mistakes![
    /// lets the last queen in the list alone decide. Once a queen is found on a square, a later one
    /// must not undo that.
    const LAST_ONLY: Search = |queens, at| queens.last() == Some(&at);
    /// lets the first queen in the list alone decide. A square is empty only when no queen in the
    /// whole list is on it.
    const FIRST_ONLY: Search = |queens, at| queens.first() == Some(&at);
    /// draws a 'Q' where the row or the column matches a queen's. Both must match.
    const OR_FOR_AND: Search = |queens, at| {
        queens
            .iter()
            .any(|it| it.row() == at.row() || it.col() == at.col())
    };
    /// searches for the row and for the column separately. Both must belong to the same queen.
    const TWO_SEARCHES: Search = |queens, at| {
        queens.iter().any(|it| it.row() == at.row()) && queens.iter().any(|it| it.col() == at.col())
    };
    /// ends its search at a queen in a later row. The list is in no special order.
    const EXPECTS_ORDER: Search =
        |queens, at| queens.iter().find(|&&it| it == at || it.row() > at.row()) == Some(&at);
    /// uses a binary search, which needs a sorted list. This one is in no special order.
    const BINARY: Search = |queens, at| queens.binary_search(&at).is_ok();
    /// finds one queen for each row. A row can hold several.
    const ONE_FOR_EACH_ROW: Search =
        |queens, at| queens.iter().find(|it| it.row() == at.row()) == Some(&at);
    /// searches only the first eight queens. The list can be longer.
    const EIGHT_AT_MOST: Search = |queens, at| queens.iter().take(SIZE).any(|&it| it == at);
];

pub fn of_the_search(check: Check<Vec<Square>, String>) -> Check<Vec<Square>, String> {
    check.mistakes_by(SEARCHES, |finds, queens| {
        Board::from_iter(Square::all().filter(|&square| finds(queens, square))).to_string()
    })
}
