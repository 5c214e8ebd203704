//! Named stops in a replay.

use std::fmt::{Debug, Display};
use std::panic::Location;

use crate::{Event, tell};

/// Adds a named stop to `cargo course replay`, with a picture of a grid or of a list of squares.
///
/// A grid is an array, slice or `Vec` of rows, of any size. Its cells may be anything that `{:?}`
/// prints. A list holds [`Square`](crate::Square)s, or `(row, col)` indexes counted from 0.
/// When nobody is watching, this does nothing.
///
/// ```
/// use queens_board::{Square, frame};
///
/// let mut counts = [[0; 8]; 8];
/// for row in 0..8 {
///     counts[row][row] += 1;
///     frame(format!("after row {row}"), &counts);
/// }
///
/// let corner = Square::from_numbers(1, 1).unwrap();
/// let reach: Vec<Square> = corner.reach().collect();
/// frame("in reach", &reach);
/// ```
#[track_caller]
pub fn frame(caption: impl Display, picture: &(impl Debug + ?Sized)) {
    tell(Event::Frame(&caption, &picture), Location::caller());
}
