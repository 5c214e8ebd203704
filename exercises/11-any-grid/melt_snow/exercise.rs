//! The snow that never melts.
//!
//! Each cell holds a depth of snow. `melt` should take `amount` from every depth, but
//! never go below 0. With an amount of 2:
//!
//!     5 0 2   becomes   3 0 0
//!     1 9 3             0 7 1
//!
//! It changes nothing. Fix it, using `iter_mut`. You will need no indexes.
//!
//! Check it with: cargo test -p exercises --test melt_snow

pub fn melt(snow: &mut [Vec<u8>], amount: u8) {
    let rows = snow.to_vec();
    for mut row in rows {
        for col in 0..row.len() {
            row[col] = row[col].saturating_sub(amount);
        }
    }
}
