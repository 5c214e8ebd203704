//! A running `cargo course watch`, whose screens a test can read.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::fixture::{Course, DEADLINE};

pub struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    pub fn start(course: &Course) -> Self {
        let mut child = course.command(&["watch"]).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            (output.lines().map_while(Result::ok)).try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    /// All that it prints until it waits for a save, or ends.
    pub fn screen(&self) -> String {
        let mut screen = String::new();
        loop {
            match self.lines.recv_timeout(DEADLINE) {
                Ok(line) if !line.starts_with("Save an exercise") => screen += &line,
                Err(RecvTimeoutError::Timeout) => panic!("it hangs after {screen:?}"),
                _ => return screen,
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
