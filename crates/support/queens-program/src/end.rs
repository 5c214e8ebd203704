//! From a program's outcome to its exit status.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::iter;
use std::process::{ExitCode, Termination};

use crate::tell;

/// The status for input, arguments or output that cannot be used. 1 is kept for an attack.
pub(crate) const FAILED: u8 = 2;

/// What a program returns: nothing or its own `ExitCode`, or else any error.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Turns an [`Outcome`], or an `anyhow::Result`, into an exit status, and reports any error.
///
/// A closed pipe is no error: whoever was reading has seen enough.
pub fn end(outcome: Result<impl Termination, impl AsRef<dyn Error>>) -> ExitCode {
    let error = match outcome {
        Ok(value) => return value.report(),
        Err(error) => error,
    };
    let mut text = String::from("error");
    for cause in iter::successors(Some(error.as_ref()), |&error| error.source()) {
        if cause.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let part = format!(": {cause}");
        // Some errors have quoted their cause already.
        if !text.ends_with(&part) {
            text += &part;
        }
    }
    tell(text);
    ExitCode::from(FAILED)
}
