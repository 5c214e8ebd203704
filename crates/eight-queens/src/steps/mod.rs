//! The solver as chapter 8 grows it. Every step finds the same solutions, in the same order.

pub mod every_permutation;
pub mod line_flags;
pub mod lock_grid;

/// One version of the solver.
#[derive(Debug)]
#[non_exhaustive]
pub struct Step {
    /// What is new in this step, in a few words.
    pub title: &'static str,
    /// Every solution, in dictionary order.
    pub solutions: fn() -> Vec<Vec<usize>>,
}

/// The three steps, in order. The last is [`solutions`](crate::solutions).
pub const STEPS: &[Step] = &[
    Step {
        title: "trying every permutation",
        solutions: every_permutation::solutions,
    },
    Step {
        title: "backtracking, with a grid of locks",
        solutions: lock_grid::solutions,
    },
    Step {
        title: "backtracking, with a flag for each line",
        solutions: line_flags::solutions,
    },
];
