//! Find the solutions.
//!
//! Each candidate is a permutation: `columns[row]` is that row's column, from 0.
//! Make `solutions` keep the candidates in which no two queens attack. You need no grid.
//!
//!     [0, 4, 7, 5, 2, 6, 1, 3] stays.    [0, 1, 2, 3, 4, 5, 6, 7] goes.
//!
//! Make `shares` turn a number of solutions into a percentage of three search spaces:
//! all boards with eight queens, those with one in each row, and the permutations.
//! Let the code work out their sizes. `count as f64` gives a number that can hold fractions.
//!
//!     shares(20160)[2] is 50.0, because 20,160 is half of the permutations.
//!
//! Do not call the library's `Attack::all`.
//!
//! Check it with: cargo test -p exercises --test find_the_92

pub fn solutions(candidates: &[Vec<usize>]) -> Vec<Vec<usize>> {
    todo!("keep the candidates with no attack")
}

pub fn shares(solutions: usize) -> [f64; 3] {
    todo!("give three percentages, from the largest search space to the smallest")
}
