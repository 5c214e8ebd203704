//! Checking that code which was only to gain a counter still looks where it did.

use queens_board::{Board, Square};

use crate::{Judgement, Mistake, show};

/// Do `looks` cover the same squares as the starter's looks, `before`?
pub fn same_squares(before: &[Square], looks: &[Square]) -> Judgement {
    let [before, now] = [before, looks].map(|it| Board::from_iter(it.iter().copied()));
    if before == now {
        return Ok(());
    }
    let draw = |seen: Board| show::marked(&Vec::from_iter(seen.queens()));
    let headline = "Your code looks at other squares than the starter does. The task is to count \
                    its looks, and not to change them.";
    Err(Mistake::new(headline)
        .detail("The starter's looks", draw(before))
        .detail("Yours", draw(now)))
}
