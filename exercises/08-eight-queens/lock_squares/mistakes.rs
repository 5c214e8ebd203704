//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, Mistake, Mistakes, boards, mistakes, show};
use queens_board::{Direction, LineKind, Square};

use crate::locks::{Locks, Move, after, rules_out};

/// Does a queen on the first square lock the second?
type Rule = fn(Square, Square) -> bool;
type Place = fn(&Move) -> Locks;
/// Is this square listed?
type Free = fn(&Locks, Square) -> bool;

const RULES: Mistakes<Rule> = mistakes![
    /// locks nothing. A copy of `*locks` is a new grid, so write to `locks` itself.
    const NOTHING: Rule = |_, _| false;
    /// leaves her own square unlocked, so that another queen could stand on it.
    const NOT_HER_OWN: Rule = |a, b| a != b && rules_out(a, b);
    /// locks only her own square.
    const ONLY_HER_OWN: Rule = |a, b| a == b;
    /// locks neither diagonal.
    const NO_DIAGONALS: Rule = |a, b| down(a, b) == 0 || across(a, b) == 0;
    /// locks only the squares next to her. Her lines run to the edge.
    const ONE_STEP: Rule = |a, b| down(a, b).max(across(a, b)) <= 1;
    /// stops each line after six steps. From edge to edge takes seven steps.
    const SIX_STEPS: Rule = |a, b| rules_out(a, b) && down(a, b).max(across(a, b)) < 7;
    /// stops each diagonal after six steps. From corner to corner takes seven steps.
    const SHORT_DIAGONALS: Rule = |a, b| rules_out(a, b) && down(a, b).min(across(a, b)) < 7;
    /// follows her diagonals only downwards. They run up the board too.
    const DOWNWARDS: Rule = |a, b| rules_out(a, b) && (across(a, b) == 0 || b.row() >= a.row());
    /// finds a slope by dividing whole numbers, so that 3 / 2 counts as 1. On a diagonal, the two
    /// distances are equal.
    const ROUNDED_SLOPE: Rule = |a, b| rules_out(a, b) || down(a, b) / across(a, b) == 1;
    /// swaps rows and columns. `locks[row][col]` takes the row first.
    const TRANSPOSED: Rule = |a, b| rules_out(a, Square::new(b.col(), b.row()).unwrap());
];

const LISTS: Mistakes<Free> = mistakes![
    /// lists the locked squares. `true` means locked.
    const INVERTED: Free = |locks, at| locks.has(at);
    /// lists every square, locked or not.
    const EVERYTHING: Free = |_, _| true;
    /// lists nothing.
    const NOTHING: Free = |_, _| false;
    /// swaps rows and columns. `locks[row][col]` takes the row first.
    const TRANSPOSED: Free = |locks, at| !locks.0[at.col()][at.row()];
    /// stops at the first free square. It must list them all.
    const FIRST_ONLY: Free = |locks, at| Square::all().find(|&it| !locks.has(it)) == Some(at);
    /// stops at the first locked square. There may be free ones after it.
    const STOPS: Free =
        |locks, at| !locks.0.as_flattened()[..=8 * at.row() + at.col()].contains(&true);
    /// leaves each row at its first locked square. There may be free ones further along.
    const LEAVES_THE_ROW: Free = |locks, at| !locks.0[at.row()][..=at.col()].contains(&true);
    /// leaves out the last row and the last column.
    const OFF_BY_ONE: Free = |locks, at| !locks.has(at) && at.row().max(at.col()) < 7;
];

pub fn of_place(mut check: Check<Move, Locks>) -> Check<Move, Locks> {
    for line in LineKind::ALL {
        let rule = move |a, b| rules_out(a, b) && boards::shared_line(a, b) != Some(line);
        let cause = format!("leaves out her {line}.");
        check = check.known(cause, move |it| after(it, &rule));
    }
    let check = check.mistakes(mistakes![
        /// unlocks the squares that she does not attack. What was locked before stays locked.
        const UNLOCKS: Place = |it| Locks::by_a_queen(it.0);
        /// flips each of her squares, so that a locked one becomes free.
        const FLIPS: Place =
            |it| Locks::of(Square::all().filter(|&at| it.1.has(at) != rules_out(it.0, at)));
        /// does nothing if her own square is locked already.
        const REFUSES: Place = |it| after(it, &|a, b| !it.1.has(a) && rules_out(a, b));
        /// stops each ray at a square that is already locked. A lock is not a piece: she attacks
        /// straight through it.
        const STOPS_AT_A_LOCK: Place = |it| {
            let open = |way| it.0.ray(way).take_while(|&at| !it.1.has(at));
            let rays = Direction::ALL.into_iter().flat_map(open);
            Locks::of(rays.chain(it.1.squares(true)).chain([it.0]))
        };
    ]);
    check
        .drawn(|locks| show::marked(&locks.squares(true)))
        .complaint(|_, right, got| {
            Mistake::new("After your `place`, the wrong squares are locked.")
                .comparing_squares(&right.squares(true), &got.squares(true))
        })
        .mistakes_by(RULES, |rule, it| after(it, &rule))
        .feature("some squares are locked already", |it| {
            it.1 != Locks::of([])
        })
        .feature("her own square is locked already", |it| it.1.has(it.0))
        .feature("she is on the edge", |it| {
            it.0.row() % 7 == 0 || it.0.col() % 7 == 0
        })
}

pub fn of_free(check: Check<Locks, Vec<Square>>) -> Check<Locks, Vec<Square>> {
    let list = |free: Free, it: &Locks| Square::all().filter(|&at| free(it, at)).collect();
    let headline = "Your `free` lists the wrong squares.";
    check
        .drawn(|squares| show::marked(squares))
        .complaint(move |_, right, got| Mistake::new(headline).comparing_squares(right, got))
        .mistakes_by(LISTS, list)
        .feature("some squares are locked", |it| *it != Locks::of([]))
        .feature("every square is locked", |it| it.squares(false).is_empty())
        .feature("a square in row 8 is free", |it| it.0[7].contains(&false))
        .feature("a square in column 8 is free", |it| {
            it.0.iter().any(|row| !row[7])
        })
}

fn down(a: Square, b: Square) -> usize {
    a.row().abs_diff(b.row())
}

fn across(a: Square, b: Square) -> usize {
    a.col().abs_diff(b.col())
}
