//! Checks, with their known mistakes, that several exercises have in common.

mod counter;
mod diagram;
mod looks;
pub mod pairs;
mod pieces;
pub mod referee;
mod row;
mod safety;
mod walk;

pub use counter::{Line, counter};
pub use diagram::{diagram_of_lists, diagrams};
pub use looks::same_squares;
pub use pieces::{Mover, Piece, draw_moves, wrong_moves};
pub use row::OneRow;
pub use safety::{QUEENS, has_two_queens, is_safe_on_boards, is_safe_on_lists, wrong_verdict};
pub use walk::{View, Walk, walks};
