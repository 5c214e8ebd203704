//! Runs the learner's `main` in a process of its own: one more copy of this test.

use std::io::{self, Read, Write};
use std::process::{self, Command, ExitCode, Stdio, Termination};
use std::{env, panic, thread};

use exercise_kit::Mode;

/// Divides what the test harness prints from what `main` does.
const START: &str = "[main starts here]\n";
/// Stands in an input for a byte that is not text.
pub const NOT_TEXT: char = char::REPLACEMENT_CHARACTER;
pub const MOST_BYTES: usize = 1 << 20;
pub const PANICKED: i32 = 101;

/// What a program left behind.
#[derive(Debug, Default)]
pub struct Run {
    pub out: String,
    pub err: String,
    /// There is none if the system ended it.
    pub status: Option<i32>,
}

/// In the child, runs `main` and ends the process as a program would.
pub fn take_over<T: Termination>(main: fn() -> T) {
    if !matches!(Mode::of_this_process(), Some(Mode::Main)) {
        return;
    }
    print!("{START}");
    let code = panic::catch_unwind(|| main().report());
    let number = |code| (0..=u8::MAX).find(|&it| ExitCode::from(it) == code);
    process::exit(code.ok().and_then(number).map_or(PANICKED, i32::from));
}

pub fn run(input: &str) -> io::Result<Run> {
    let mut command = Command::new(env::current_exe()?);
    Mode::Main.give_to(&mut command);
    let mut child = command
        .args(["check", "--exact", "--nocapture", "--test-threads=1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let bytes = Vec::from_iter(input.split(NOT_TEXT).map(str::as_bytes)).join(&0xFF);
    let (keyboard, errors) = (child.stdin.take(), child.stderr.take());
    // A program need not read all its input.
    thread::spawn(move || keyboard.map(|mut it| it.write_all(&bytes)));
    let err = thread::spawn(|| text_of(errors));
    let out = text_of(child.stdout.take())?;
    Ok(Run {
        out: out.split_once(START).unwrap_or_default().1.to_owned(),
        err: err.join().expect("reading does not panic")?,
        status: child.wait()?.code(),
    })
}

/// Closes the pipe on a program that prints without end, whose next print then panics.
fn text_of(pipe: Option<impl Read>) -> io::Result<String> {
    let mut bytes = Vec::new();
    let pipe = pipe.expect("it was piped");
    pipe.take(2 * MOST_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
