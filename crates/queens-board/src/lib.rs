//! A chessboard for queens: its squares, its directions, and a grid that can record each look at it.
//!
//! Code counts rows and columns from 0. People count them from 1, with row 1 at the top.
//! [`Square`] is the one place that converts between the two.
//!
//! ```
//! use queens_board::{Board, Watch};
//!
//! let mut board = Board::empty();
//! board[2][5] = true;
//!
//! let watched = board.watch(|board| board[0][0] || board[2][5]);
//! assert!(watched.result);
//! assert_eq!(watched.looks[1].to_string(), "[3,6]");
//! ```

mod attack;
mod board;
mod direction;
mod frame;
mod square;
mod step;
mod watch;

pub use attack::Attack;
pub use board::{Board, Row};
pub use direction::{Direction, LineKind};
pub use frame::frame;
pub use grid_picture::{Axes, Mark};
pub use square::{ParseSquareError, Square};
pub use step::Step;
pub use watch::{Event, Log, Observer, Watch, Watched, observe, tell};

/// A drawing of a board, built up one layer at a time.
///
/// ```
/// # use queens_board::{Mark, Picture, Square};
/// let queen = Square::from_numbers(1, 2).unwrap();
/// let picture = Picture::new().queens([queen]).mark(queen.reach(), Mark::Reach);
/// assert_eq!(picture.to_text().lines().nth(2), Some("  2 * * * . . . . ."));
/// assert!(picture.to_svg("A queen's reach").starts_with("<svg"));
/// ```
pub type Picture = grid_picture::Picture<Square>;

/// How many rows the board has, and how many columns.
pub const SIZE: usize = 8;
