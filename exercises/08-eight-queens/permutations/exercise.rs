//! Every order.
//!
//! Return every list that holds each of the numbers 0 to n - 1 exactly once.
//! The lists may come in any order. `n` is from 1 to 8.
//!
//!     permutations(2) is [0, 1] and [1, 0].
//!     permutations(3) has six lists, among them [2, 0, 1].
//!
//! Loops alone cannot do it, because you would need n of them, one inside another.
//! You will probably want a second function, which calls itself.
//!
//! Check it with: cargo test -p exercises --test permutations

pub fn permutations(n: usize) -> Vec<Vec<usize>> {
    todo!("list every order of 0 to n - 1")
}
