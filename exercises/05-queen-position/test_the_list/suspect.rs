//! The code that your tests call: a right version, and some with planted bugs.
//!
//! Reading this file gives the bugs away. Try to catch them without it.

use exercise_kit::common::pairs::{Judge, are_safe, blind_to, has_repeats};
use exercise_kit::planted::{self, Bugs};
use exercise_kit::{Mistakes, mistakes, show};
use queens_board::{SIZE, Square};

/// Is a board with queens on these squares safe? Write them like "3,6 5,4".
pub fn is_safe(queens: &str) -> bool {
    planted::is_safe(queens, BUGS, show::queen_list)
}

pub const BUGS: Bugs<Judge> = &[
    ("Look at the lists that are safe.", SAFE_LISTS),
    ("Look at which pairs of the list it compares.", PAIRS),
    ("Look at how it drops repeats.", REPEATS),
    ("Look at its shortcut for a long list.", SHORTCUT),
];

const SAFE_LISTS: Mistakes<Judge> = mistakes![
    /// compares each queen with herself.
    const FINDS_HERSELF: Judge = |queens| queens.is_empty();
    /// calls a list safe only if it has eight queens.
    const WANTS_EIGHT: Judge = |queens| distinct(queens).len() == SIZE && are_safe(queens);
];

const PAIRS: Mistakes<Judge> = mistakes![
    /// leaves out the first queen in the list.
    const STARTS_LATE: Judge = |it| comparing(it, |_, first, _| first > 0);
    /// leaves out the last queen in the list.
    const STOPS_SHORT: Judge = |it| comparing(it, |list, _, second| second + 1 < list.len());
    /// compares each queen only with her neighbour in the list.
    const NEIGHBOURS: Judge = |it| comparing(it, |_, first, second| second == first + 1);
    /// compares only the first queen with the others.
    const FIRST_ONLY: Judge = |it| comparing(it, |_, first, _| first == 0);
    /// works only when the queens are listed in row-major order.
    const IN_ORDER: Judge = |it| comparing(it, |list, first, second| list[first] < list[second]);
];

const REPEATS: Mistakes<Judge> = mistakes![
    /// treats a square written twice as two queens who attack.
    const KEEPS_THEM: Judge = |queens| !has_repeats(queens) && are_safe(queens);
];

const SHORTCUT: Mistakes<Judge> = mistakes![
    /// says that eight queens are too many.
    const EIGHT_FAIL: Judge = |queens| distinct(queens).len() < SIZE && are_safe(queens);
    /// calls any eight queens safe without comparing them.
    const EIGHT_PASS: Judge = |queens| distinct(queens).len() == SIZE || are_safe(queens);
    /// calls more than eight queens safe.
    const NINE_PASS: Judge = |queens| distinct(queens).len() > SIZE || are_safe(queens);
    /// takes the shortcut before it has dropped the repeats.
    const TOO_SOON: Judge = |queens| queens.len() <= SIZE && are_safe(queens);
];

/// Drops the repeats and takes the shortcut, then compares only the chosen pairs of indexes.
fn comparing(queens: &[Square], is_chosen: fn(&[Square], usize, usize) -> bool) -> bool {
    let list = distinct(queens);
    let index = |queen| list.iter().take_while(|&&it| it != queen).count();
    let is_left_out = |a, b| !is_chosen(&list, index(a).min(index(b)), index(a).max(index(b)));
    list.len() <= SIZE && blind_to(&list, is_left_out)
}

fn distinct(queens: &[Square]) -> Vec<Square> {
    let firsts = (0..queens.len()).filter(|&index| !queens[..index].contains(&queens[index]));
    firsts.map(|index| queens[index]).collect()
}
