//! From a loop to `any`.
//!
//! Above each function is a loop that does its job. Write the function with `any`
//! and no `for` or `while`. It must take the same looks as the loop, in the same order.
//!
//! With one queen, on [3,6], `row_has_queen(board, 2)` and `board_has_queen(board)`
//! are both true. The second function may call the first.
//!
//! Do not call `board.queens()`.
//!
//! Check it with: cargo test -p exercises --test loop_to_any

use queens_board::{Board, SIZE};

// for col in 0..SIZE {
//     if board[row][col] {
//         return true;
//     }
// }
// false
pub fn row_has_queen(board: &Board, row: usize) -> bool {
    todo!("ask whether any column of this row holds a queen")
}

// for row in 0..SIZE {
//     for col in 0..SIZE {
//         if board[row][col] {
//             return true;
//         }
//     }
// }
// false
pub fn board_has_queen(board: &Board) -> bool {
    todo!("ask whether any row holds a queen")
}
