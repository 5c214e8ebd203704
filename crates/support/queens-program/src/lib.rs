//! How the course's programs start, choose a step, print and end.
//!
//! A program is a function from its arguments to an [`Outcome`]. Hand it to [`run`].
//! Then it behaves like all the others:
//!
//! - `--help` and `--version` print, and give status 0.
//! - An error goes to standard error, after `error: `, and gives status 2.
//! - Output that cannot be written is an error, unless it went to a pipe that has closed.
//! - Standard error that cannot be written changes nothing.

mod end;
mod flags;
mod output;
mod steps;

pub use end::{Outcome, end};
pub use flags::{run, run_as};
pub use output::{print, print_line, printable, tell, unwritten};
pub use steps::{StepFlags, list_steps};
