//! Reflection pairs column `col` with column `size - 1 - col`. On an odd board the
//! middle column is its own partner. `size / 2` rounds down and leaves it out.
//! Rounding up does not fix it: the reflections of its solutions also start in the
//! middle, so its search has found them already, and it must not be doubled.

pub fn count(size: usize, search: impl Fn(usize) -> u64) -> u64 {
    let mut solutions = 0;
    for col in 0..size / 2 {
        solutions += 2 * search(col);
    }
    if size % 2 == 1 {
        solutions += search(size / 2);
    }
    solutions
}
