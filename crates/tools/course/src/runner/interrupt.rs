//! Ctrl-C and its relatives. Our children have process groups of their own, which these do not
//! reach, so we stop them and tidy up before we go.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process, thread};

use exercise_kit::process::CANCELLED;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Held while there are children or scratch files.
static BUSY: Mutex<()> = Mutex::new(());

/// From now on, an interruption lets [`delayed`] work tidy up, and then ends the program.
pub fn tidy_up_on_interrupt() {
    // This declines if we were started with a signal ignored, as by `nohup`, and so it should.
    let _ = ctrlc::try_set_handler(|| leave());
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGQUIT, SIGTERM};
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGQUIT, SIGTERM]) {
            thread::spawn(move || {
                signals.forever().next();
                leave()
            });
        }
    }
}

fn leave() -> ! {
    INTERRUPTED.store(true, Ordering::SeqCst);
    CANCELLED.store(true, Ordering::SeqCst);
    let _idle = BUSY.lock();
    // `watch` may have been waiting for a key.
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(130)
}

/// Does `work`, which should give up soon after an interruption. Calls must not nest.
pub fn delayed<T>(work: impl FnOnce() -> T) -> T {
    let busy = BUSY.lock();
    let result = work();
    drop(busy);
    while INTERRUPTED.load(Ordering::SeqCst) {
        // The program is about to exit, and work that was cut short must not count as a verdict.
        thread::park();
    }
    result
}
