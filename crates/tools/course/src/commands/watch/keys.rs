//! Single key presses, while `watch` is waiting.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyModifiers};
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

impl Key {
    fn of(event: Event) -> Option<Self> {
        let press = event.as_key_press_event()?;
        let has_control = press.modifiers.contains(KeyModifiers::CONTROL);
        match (has_control, press.code.as_char()?.to_ascii_lowercase()) {
            (true, 'c' | 'd') | (false, 'q') => Some(Self::Quit),
            (false, 'h') => Some(Self::Hint),
            (false, 'r') => Some(Self::Run),
            (false, 'p') => Some(Self::Replay),
            (false, 'l') => Some(Self::List),
            (false, 'c') => Some(Self::Check),
            _ => None,
        }
    }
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
        Ok(event.and_then(Key::of))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // If this fails, the terminal has gone.
        let _ = terminal::disable_raw_mode();
    }
}
