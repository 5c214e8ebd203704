//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, boards, mistakes};
use queens_board::{Board, Square};

use crate::{Counts, count, looks, search};

type Map = fn(&Board) -> Counts;

pub fn of_heat_map(check: Check<Board, Counts>) -> Check<Board, Counts> {
    let check = check.complaint(difference).mistakes(mistakes![
        /// counts nothing. An array that is passed without `&mut` is copied, and the copy's counts
        /// are lost.
        const NOTHING: Map = |_| count([]);
        /// has the right total, but a map of zeros. An array that is passed without `&mut` is
        /// copied.
        const TOTAL_ONLY: Map = |it| (count([]).0, looks(it).len());
        /// has the right map, but a total of 0. The total is the sum of all 64 counts.
        const MAP_ONLY: Map = |it| (count(looks(it)).0, 0);
        /// gives the number of squares examined as the total. The total is the sum of all 64
        /// counts.
        const TOTAL_OF_SQUARES: Map = |it| (count(looks(it)).0, SETS_ONE(it).1);
        /// never lets a square get past 1. Add to its count, instead of setting it.
        const SETS_ONE: Map = |it| count(Board::from_iter(looks(it)).queens());
        /// counts only the looks that find a queen. Empty squares count too.
        const QUEENS_ONLY: Map = |it| count(looks(it).into_iter().filter(|&look| it[look]));
        /// counts only the looks at empty squares. A look that finds a queen counts too.
        const EMPTY_ONLY: Map = |it| count(looks(it).into_iter().filter(|&look| !it[look]));
        /// swaps rows and columns in the map. It is indexed like the board, row first.
        const SWAPPED: Map = |it| count(boards::transposed(&looks(it)));
        /// counts to the end of the line that has the attack. The looking stops at the second
        /// queen, and so should the counting.
        const WHOLE_LINE: Map = |it| count(search(it, true, false));
        /// goes on to the other lines after an attack. `is_safe` stops there, and so should the
        /// counting.
        const LATER_LINES: Map = |it| count(search(it, false, true));
        /// counts every square of every line, whatever the board. The looking stops at the first
        /// attack.
        const NEVER_STOPS: Map = |it| count(search(it, true, true));
    ]);
    check
        .feature("there is a queen", |it| it.queens().count() > 0)
        .feature("the board is safe", boards::is_safe)
        .feature("two queens attack", |it| !boards::is_safe(it))
}

fn difference(_: &Board, (right, _): &Counts, (got, _): &Counts) -> String {
    match Square::all().find(|it| right[it.row()][it.col()] != got[it.row()][it.col()]) {
        Some(square) => format!("Your map is wrong for this board, first on {square}."),
        None => "Your map is right, but your total is not.".to_owned(),
    }
}
