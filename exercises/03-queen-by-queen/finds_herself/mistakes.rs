//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::View;
use exercise_kit::{Check, Mistake, mistakes};
use queens_board::SIZE;

use crate::rivals;

const LAST: usize = SIZE - 1;

type Search = fn(&View) -> bool;

pub fn of_attacks_along_row(check: Check<View, bool>) -> Check<View, bool> {
    let check = check.complaint(complaint).mistakes(mistakes![
        /// always says `true`, as if the queen found herself. Only the other seven squares of her
        /// row count.
        const FINDS_HERSELF: Search = |_| true;
        /// never says `true`.
        const NEVER: Search = |_| false;
        /// answers the opposite question. `true` means that she has a rival.
        const OPPOSITE: Search = |it| rivals(it).is_empty();
        /// misses every queen to her left. Search the whole row.
        const RIGHT_ONLY: Search = |it| finds(it, |col, own| col > own);
        /// misses every queen to her right. Search the whole row.
        const LEFT_ONLY: Search = |it| finds(it, |col, own| col < own);
        /// leaves out the last square of the row. Its index is 7.
        const STOPS_SHORT: Search = |it| finds(it, |col, _| col < LAST);
        /// leaves out the first square of the row. Its index is 0.
        const STARTS_LATE: Search = |it| finds(it, |col, _| col > 0);
        /// lets the last square of the row alone decide. Once it has found a rival, the answer
        /// stays `true`.
        const LAST_SQUARE: Search = |it| finds(it, |col, _| col == LAST);
        /// lets the last of the other seven squares decide. Once it has found a rival, the answer
        /// stays `true`.
        const LAST_OTHER: Search =
            |it| finds(it, |col, own| col + usize::from(own == LAST) == LAST);
        /// lets the first of the other seven squares decide. `false` has to wait until all are
        /// seen.
        const FIRST_OTHER: Search = |it| finds(it, |col, own| col == usize::from(own == 0));
        /// wants exactly two queens in the row. Three or more attack too.
        const EXACTLY_TWO: Search = |it| rivals(it).len() == 1;
        /// searches her column. Along a row, the first index stays the same and the second changes.
        const COLUMN: Search = |View { queen, board }| {
            (0..SIZE).any(|row| row != queen.row() && board[row][queen.col()])
        };
        /// skips the column numbered `queen_row`. Her own square is in column `queen_col`.
        const SKIPS_BY_ROW: Search = |View { queen, board }| {
            (0..SIZE).any(|col| col != queen.row() && board[queen.row()][col])
        };
    ]);
    let rival = |test| move |it: &View| finds(it, test);
    let elsewhere = |it: &View| it.board.queens().any(|other| other.row() != it.queen.row());
    check
        .feature("she is alone in her row", |it| rivals(it).is_empty())
        .feature("she has a rival in her row", |it| !rivals(it).is_empty())
        .feature("her row holds three or more", |it| rivals(it).len() > 1)
        .feature("a rival is to her left", rival(|col, own| col < own))
        .feature("a rival is to her right", rival(|col, own| col > own))
        .feature("a rival is next to her", rival(|a, b| a.abs_diff(b) == 1))
        .feature("other rows hold queens", elsewhere)
}

/// `test` is given each rival's column, and the queen's own.
fn finds(view: &View, test: fn(usize, usize) -> bool) -> bool {
    let own = view.queen.col();
    rivals(view).iter().any(|rival| test(rival.col(), own))
}

fn complaint(view @ View { queen, .. }: &View, _: &bool, _: &bool) -> Mistake {
    let Some(&rival) = rivals(view).first() else {
        return format!("Your code finds an attack, but {queen} is alone in her row.").into();
    };
    let headline = format!("Your code misses {rival}, who shares a row with {queen}.");
    Mistake::new(headline).missed(*queen, rival)
}
