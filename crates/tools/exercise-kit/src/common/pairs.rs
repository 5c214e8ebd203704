//! Questions about two queens, of whom `a` is the first in row-major order.

use queens_board::LineKind::{Falling, Rising};
use queens_board::Square;

pub use crate::boards::shared_line as line;

/// An `is_safe`, right or wrong.
pub type Judge = fn(&[Square]) -> bool;

/// Do any two different queens pass the test?
pub fn any_pair(queens: &[Square], test: impl Fn(Square, Square) -> bool) -> bool {
    let has_partner = |&a: &Square| queens.iter().any(|&b| a < b && test(a, b));
    queens.iter().any(has_partner)
}

/// Are the queens safe, if the `unseen` attacks are left out?
pub fn blind_to(queens: &[Square], unseen: impl Fn(Square, Square) -> bool) -> bool {
    !any_pair(queens, |a, b| line(a, b).is_some() && !unseen(a, b))
}

/// Do no two of the queens attack each other?
pub fn are_safe(queens: &[Square]) -> bool {
    blind_to(queens, |_, _| false)
}

/// Is something in the list twice?
pub fn has_repeats<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).any(|index| items[..index].contains(&items[index]))
}

/// How many steps a king needs from one to the other.
pub fn distance(a: Square, b: Square) -> usize {
    a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col()))
}

/// If they share a rising diagonal, how many rows it lies below the longest one.
pub fn rising(a: Square, b: Square) -> Option<isize> {
    (line(a, b) == Some(Rising)).then_some((a.row() + a.col()) as isize - 7)
}

/// If they share a falling diagonal, how many rows it lies below the longest one.
pub fn falling(a: Square, b: Square) -> Option<isize> {
    (line(a, b) == Some(Falling)).then_some(a.row() as isize - a.col() as isize)
}

/// The same, for a diagonal of either kind.
pub fn diagonal(a: Square, b: Square) -> Option<isize> {
    rising(a, b).or(falling(a, b))
}
