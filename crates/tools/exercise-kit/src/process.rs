//! The one way to run a program that may never end. Nothing of it is left behind.

use std::io::{self, BufRead, BufReader, ErrorKind, PipeReader, Read};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A longer line arrives in pieces, so that a line with no end cannot fill the memory.
const LONGEST_LINE: u64 = 2 << 20;
const TICK: Duration = Duration::from_millis(1);
/// A longer gap means that the machine stalled or slept. It is not held against a child.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// While this is set, every [`run`] stops its child and fails as interrupted.
pub static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Restricts the thread that calls it, and so every program that the thread starts.
pub type Confine<'a> = &'a (dyn Fn() -> io::Result<()> + Sync);

/// What to do after a line of output.
pub enum Next {
    /// Let the clock run on.
    Continue,
    /// Allow so much time from now.
    Allow(Duration),
    /// Stop the program.
    Stop,
}

/// Runs `command`, and hands each line of its output and errors to `on_line`.
///
/// Gives its exit status, or `None` if it was stopped or ran for longer than `limit`.
pub fn run(
    command: Command,
    confine: Option<Confine>,
    mut limit: Duration,
    on_line: &mut dyn FnMut(&[u8]) -> Next,
) -> io::Result<Option<ExitStatus>> {
    let (mut child, output) = spawn(command, confine)?;
    let lines = lines_of(output);
    let mut status = None;
    while !limit.is_zero() && !CANCELLED.load(Ordering::Relaxed) {
        let tick = Instant::now();
        let line = lines.recv_timeout(TICK);
        match &line {
            Ok(_) => {}
            Err(RecvTimeoutError::Disconnected) if status.is_some() => break,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 10),
            Err(RecvTimeoutError::Timeout) => {}
        }
        limit = limit.saturating_sub(tick.elapsed().min(LONGEST_TICK));
        match line.map(|line| on_line(&line)) {
            Ok(Next::Continue) => {}
            Ok(Next::Allow(time)) => limit = time,
            Ok(Next::Stop) => return end(child).map(|()| None),
            Err(_) if status.is_some() => {}
            Err(_) => {
                // Ask the child itself. On Windows, its wrapper would wait for all that it started.
                status = child.inner_mut().try_wait()?;
                // Whatever it started would hold the pipe open.
                status.inspect(|_| drop(child.start_kill()));
            }
        }
    }
    end(child)?;
    if CANCELLED.load(Ordering::Relaxed) {
        return Err(ErrorKind::Interrupted.into());
    }
    // A last line with no end arrives only now.
    if let Ok(line) = lines.recv_timeout(LONGEST_TICK) {
        on_line(&line);
    }
    Ok(status)
}

fn end(mut child: Box<dyn ChildWrapper>) -> io::Result<()> {
    // Killing fails only if the whole group has gone already.
    let _ = child.start_kill();
    child.wait().map(drop)
}

fn spawn(
    mut command: Command,
    confine: Option<Confine>,
) -> io::Result<(Box<dyn ChildWrapper>, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    command.stdout(writer.try_clone()?).stderr(writer);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::KillOnDrop)
        .wrap(process_wrap::std::JobObject);
    let child = match confine {
        None => {
            // The child ends even if we are killed.
            #[cfg(target_os = "linux")]
            command.wrap(process_wrap::std::PropagateThreadDeath::default());
            command.spawn()
        }
        // A restriction cannot be lifted, so it gets a thread that ends at once.
        Some(confine) => thread::scope(|scope| {
            let start = scope.spawn(|| confine().and_then(|()| command.spawn()));
            start.join().expect("starting a program does not panic")
        }),
    };
    Ok((child?, reader))
}

fn lines_of(output: PipeReader) -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut output = BufReader::new(output);
        loop {
            let mut line = Vec::new();
            let read = (output.by_ref().take(LONGEST_LINE)).read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) || sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}
