//! Single key presses, while `watch` is waiting.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal;

pub const HELP: &str = "h hint   r run   p replay   l list   c check   q quit";

#[derive(Clone, Copy)]
pub enum Key {
    Hint,
    Run,
    Replay,
    List,
    Check,
    Quit,
}

/// While this lives, a key needs no Enter. Without a terminal there are no keys.
pub struct Keyboard {
    is_listening: bool,
}

impl Keyboard {
    pub fn is_there() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn listen() -> Self {
        Self {
            is_listening: Self::is_there() && terminal::enable_raw_mode().is_ok(),
        }
    }

    /// Drops the keys that are waiting. Returns whether one of them asks to quit.
    pub fn forget_all_but_quit(&self) -> io::Result<bool> {
        let mut quits = false;
        while self.is_listening && event::poll(Duration::ZERO)? {
            quits |= matches!(self.key(Duration::ZERO)?, Some(Key::Quit));
        }
        Ok(quits)
    }

    /// Waits for a key, but no longer than this.
    pub fn key(&self, wait: Duration) -> io::Result<Option<Key>> {
        if !self.is_listening {
            thread::sleep(wait);
            return Ok(None);
        }
        let event = event::poll(wait)?.then(event::read).transpose()?;
        let Some(press) = event.and_then(|it| it.as_key_press_event()) else {
            return Ok(None);
        };
        let KeyCode::Char(letter) = press.code else {
            return Ok(None);
        };
        Ok(
            match (
                press.modifiers.contains(KeyModifiers::CONTROL),
                letter.to_ascii_lowercase(),
            ) {
                (true, 'c' | 'd') | (false, 'q') => Some(Key::Quit),
                (false, 'h') => Some(Key::Hint),
                (false, 'r') => Some(Key::Run),
                (false, 'p') => Some(Key::Replay),
                (false, 'l') => Some(Key::List),
                (false, 'c') => Some(Key::Check),
                _ => None,
            },
        )
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // If this fails, the terminal has gone.
        let _ = terminal::disable_raw_mode();
    }
}
