//! Running an exercise's compiled test from outside. No code of the answer runs in this process.

mod calls;
mod judge;
mod planted;
mod program;
mod transcript;

pub use calls::Called;
pub use judge::Task;
pub use planted::Catch;
pub use program::{Person, Program};
pub use transcript::MOST_PRINTED;
