//! `to_vec` cloned the whole grid. The loop melted the clone, and then dropped it.
//!
//! `iter_mut` borrows each real row, and then each real cell. With no indexes, there is no
//! width to get wrong, and a grid with no rows needs no care.

pub fn melt(snow: &mut [Vec<u8>], amount: u8) {
    for row in snow.iter_mut() {
        for depth in row.iter_mut() {
            *depth = depth.saturating_sub(amount);
        }
    }
}
