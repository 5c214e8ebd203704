//! Do two queens attack?
//!
//! Queens stand on `a` and `b`, which are different squares, in either order.
//! Return `true` if they share a row, a column or a diagonal. There is no grid
//! to walk across: work it out from `a.row()`, `a.col()`, `b.row()` and `b.col()`.
//! Each is a `usize` from 0 to 7.
//!
//!     [3,6] and [5,4]  ->  true   (they share a rising diagonal)
//!     [3,3] and [7,6]  ->  false
//!
//! Use no `direction_to`, `ray`, `line`, `reach` or `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test two_queens

use queens_board::Square;

pub fn attack(a: Square, b: Square) -> bool {
    todo!("compare the two positions")
}
