//! Counts the ways to put N queens on an N x N board so that no two attack.
//!
//! There are six counters, one to a module of [`steps`]. [`LADDER`] lists them: each step
//! keeps the answer and changes how it is found.
//!
//! ```
//! use n_queens::{LADDER, Progress, Size};
//!
//! let size = Size::new(8).unwrap();
//! for rung in LADDER {
//!     assert_eq!((rung.count)(size, &Progress::default()), 92);
//! }
//! ```
//!
//! The last two steps run on rayon's current thread pool.

mod progress;
mod size;
pub mod steps;

pub use progress::Progress;
pub use size::{Size, SizeError};
pub use steps::{LADDER, Rung};
