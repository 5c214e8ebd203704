//! The person at the other end of a dialog.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use queens_program::printable;

/// In bytes. Without a limit, one endless line would fill the memory.
const LONGEST_ANSWER: usize = 65_536;

/// Somebody who can be asked questions and told things.
pub struct User {
    keyboard: Box<dyn BufRead>,
    screen: Box<dyn Write>,
    /// A terminal shows what is typed. Anywhere else, the dialog must.
    pub(crate) is_at_terminal: bool,
    pub(crate) answers: usize,
    /// Once the input has ended: how.
    pub(crate) ending: Option<io::Result<()>>,
}

impl User {
    /// A user whose answers are the lines of `keyboard`. The whole dialog is written to `screen`.
    pub fn new(keyboard: impl BufRead + 'static, screen: impl Write + 'static) -> Self {
        Self {
            keyboard: Box::new(keyboard),
            screen: Box::new(screen),
            is_at_terminal: false,
            answers: 0,
            ending: None,
        }
    }

    /// The user at standard input, who is spoken to on standard error.
    pub(crate) fn at_console() -> Self {
        Self {
            is_at_terminal: io::stdin().is_terminal(),
            ..Self::new(io::stdin().lock(), io::stderr())
        }
    }

    /// Shows the prompt and returns the answer, trimmed, or `None` once the input has ended.
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        if self.ending.is_some() {
            return None;
        }
        self.show(prompt);
        let line = self.read_line();
        let Ok(Some(answer)) = line else {
            self.ending = Some(line.map(drop));
            self.show("\n");
            return None;
        };
        self.answers += 1;
        if !self.is_at_terminal {
            self.tell(&answer);
        }
        Some(answer)
    }

    /// Shows one line. It may quote an answer: control characters are not passed on.
    pub fn tell(&mut self, message: &str) {
        self.show(&(printable(message) + "\n"));
    }

    fn show(&mut self, text: &str) {
        // Answers are still worth reading when nobody can see the questions.
        let _ = self.screen.write_all(text.as_bytes());
        let _ = self.screen.flush();
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let mut limited = self.keyboard.by_ref().take(LONGEST_ANSWER as u64 + 1);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > LONGEST_ANSWER {
            let cause = format!("a line is longer than {LONGEST_ANSWER} bytes");
            return Err(io::Error::other(cause));
        }
        // Bytes that are not text become U+FFFD, which no dialog accepts, so it asks again.
        let line = String::from_utf8_lossy(&bytes);
        Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
