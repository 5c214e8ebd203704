//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::pairs::any_pair;
use exercise_kit::{Check, Mistake, boards, mistakes};
use queens_board::{Board, SIZE, Square};

use crate::{first_attack, in_line};

/// What a search may go on with after it has found an attack.
const WASTE: [&str; 5] = [
    "the rest of the queen's row",
    "her column, when her row has given the answer",
    "the rest of her column",
    "the search for queens in that row",
    "the search for queens in later rows",
];

type Search = fn(&Board) -> bool;

const ROWS: Search = |it| any_pair(&boards::queens(it), |a, b| a.row() == b.row());
const COLUMNS: Search = |it| any_pair(&boards::queens(it), |a, b| a.col() == b.col());
const NEITHER: Search = |it| !ROWS(it) && !COLUMNS(it);

pub fn of_stopping(check: Check<Board, bool>) -> Check<Board, bool> {
    let mut check = check.mistakes(mistakes![
        /// never says `true`.
        const NEVER: Search = |_| false;
        /// answers the opposite question. `true` means that there is an attack.
        const OPPOSITE: Search = NEITHER;
        /// lets a queen find herself. Her own square is not part of the search.
        const FINDS_HERSELF: Search = |it| it.queens().count() > 0;
        /// finds attacks along rows, but never along columns.
        const ROWS_ONLY: Search = ROWS;
        /// finds attacks along columns, but never along rows.
        const COLUMNS_ONLY: Search = COLUMNS;
        /// lets the first queen decide. Stop early only for an attack: `false` has to wait until
        /// every queen is asked.
        const FIRST_QUEEN: Search = |it| has_rival(it, it.queens().next());
        /// lets the last queen decide. Once there is an attack, the answer stays `true`.
        const LAST_QUEEN: Search = |it| has_rival(it, it.queens().last());
    ]);
    // Each bit stands for one kind of waste, so this goes through every mixture of them.
    for bits in 1..1 << WASTE.len() {
        let wastes: [bool; 5] = std::array::from_fn(|kind| bits >> kind & 1 == 1);
        check = check.known(cause(wastes), move |it| search(it, wastes));
    }
    let is_crowded = |it: &Board| it.queens().count() > 2;
    check
        .complaint(|board, _, _| complaint(&boards::queens(board)))
        .model_looks(|it| search(it, [false; 5]))
        .feature("two queens share a row", ROWS)
        .feature("two queens share a column", COLUMNS)
        .feature("no two queens share a row or a column", NEITHER)
        .feature("there are more than two queens", is_crowded)
}

fn cause(wastes: [bool; 5]) -> String {
    if wastes == [true; 5] {
        return "never stops early. All four loops run to their ends, whatever they find.".into();
    }
    let mut cause = "finds an attack, and still goes on with:".to_owned();
    for kind in (0..WASTE.len()).filter(|&kind| wastes[kind]) {
        cause += &format!("\n  - {}", WASTE[kind]);
    }
    cause + "\nEvery loop has to stop. A plain `break` leaves only the loop that it is in."
}

/// The starter's search, with these kinds of [`WASTE`] left in.
fn search(board: &Board, wastes: [bool; 5]) -> bool {
    let [her_row, then_column, her_column, this_row, later_rows] = wastes;
    let attacks = |row: usize, col: usize| {
        let in_row = any(her_row, &|other| other != col && board[row][other]);
        let in_column = || any(her_column, &|other| other != row && board[other][col]);
        let searches_column = then_column || !in_row;
        (searches_column && in_column()) || in_row
    };
    let row_attacks = |row: usize| any(this_row, &|col| board[row][col] && attacks(row, col));
    any(later_rows, &row_attacks)
}

fn any(goes_on: bool, test: &dyn Fn(usize) -> bool) -> bool {
    let hits = (0..SIZE).filter(|&index| test(index));
    hits.take(if goes_on { SIZE } else { 1 }).count() > 0
}

fn has_rival(board: &Board, queen: Option<Square>) -> bool {
    queen.is_some_and(|queen| board.queens().any(|other| in_line(queen, other)))
}

fn complaint(queens: &[Square]) -> Mistake {
    let Some((queen, found)) = first_attack(queens, queens) else {
        return "Your code finds an attack, but no two queens share a row or a column.".into();
    };
    let rival = queens[found];
    Mistake::new(format!("Your code misses that {queen} attacks {rival}.")).missed(queen, rival)
}
