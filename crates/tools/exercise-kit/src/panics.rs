//! Catching a panic, with its message and its place.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex};

use crate::layout;
use crate::report::Panic;

static LAST: LazyLock<Mutex<Panic>> = LazyLock::new(Mutex::default);

/// From now on a panic prints nothing, and goes to `listener`.
pub fn listen(listener: fn(Panic)) {
    panic::set_hook(Box::new(move |info| {
        let payload = info.payload();
        let written = payload.downcast_ref::<String>().map(String::as_str);
        let message = written.or_else(|| payload.downcast_ref::<&str>().copied());
        let place = (info.location()).map(|at| format!("{}:{}", at.file(), at.line()));
        listener(Panic {
            message: layout::shortened(message.unwrap_or("no message").to_owned()),
            place: place.unwrap_or_default(),
        });
    }));
}

/// The listener that [`catch`] needs.
pub fn keep(panic: Panic) {
    if let Ok(mut last) = LAST.lock() {
        *last = panic;
    }
}

pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    let last = |_| LAST.lock().map(|it| it.clone()).unwrap_or_default();
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(last)
}

impl Panic {
    /// Is it the same message, but for its numbers?
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let words = |panic: &Self| panic.message.replace(char::is_numeric, "");
        words(self) == words(other)
    }

    /// If it comes from a `todo!`, the words inside that.
    pub fn todo(&self) -> Option<&str> {
        let rest = self.message.strip_prefix("not yet implemented")?;
        Some(rest.trim_start_matches(": "))
    }
}
