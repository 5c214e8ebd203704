//! From bytes to lines of plain text, within limits.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::{Fuse, Peekable};

use encoding_rs_io::DecodeReaderBytes;

use crate::{Line, ReadError, Result};

const LINE_BYTES: usize = 65_536;
const BOARD_BYTES: usize = 1_048_576;
const BOARD_LINES: usize = 10_000;
const NOT_PLAIN: &str = ": this is a control character, so the input is not plain text";

patterns! { COLOUR = r"\x1b\[[\d;]*(?-i:m)"; }

/// Fused, since a terminal that is asked again after its input has ended waits for more.
type Decoded<'a> = Fuse<Bytes<BufReader<DecodeReaderBytes<Box<dyn Read + 'a>, Vec<u8>>>>>;

#[derive(Default)]
pub struct Lines<'a> {
    bytes: Option<Peekable<Decoded<'a>>>,
    number: usize,
    ended_in_cr: bool,
    /// The lines and the bytes read for this board.
    pub spent: (usize, usize),
}

impl<'a> Lines<'a> {
    pub fn open(&mut self, source: Box<dyn Read + 'a>) {
        let bytes = BufReader::new(DecodeReaderBytes::new(source)).bytes();
        self.bytes = Some(bytes.fuse().peekable());
    }

    pub fn next_line(&mut self) -> Result<Option<Line>> {
        if self.bytes.as_mut().and_then(Peekable::peek).is_none() {
            return Ok(None);
        }
        self.number += 1;
        let bytes = self.read_line()?;
        self.spent = (self.spent.0 + 1, self.spent.1 + bytes.len());
        if self.spent.0 > BOARD_LINES || self.spent.1 > BOARD_BYTES {
            let limit = format!("{BOARD_LINES} lines or {BOARD_BYTES} bytes");
            return self.refuse(&format!("goes past the limit for one board, {limit}"));
        }
        // A title in some older encoding can still be skipped. In a board, U+FFFD is refused.
        let (number, text) = (self.number, tidy(&String::from_utf8_lossy(&bytes)));
        let line = Line { number, text };
        match line.text.chars().find(|&c| c.is_control() && c != '\t') {
            Some(control) => Err(line.fault(&control.to_string(), NOT_PLAIN)),
            None => Ok(Some(line)),
        }
    }

    fn read_line(&mut self) -> Result<Vec<u8>> {
        let mut line = Vec::new();
        let is_after_cr = std::mem::take(&mut self.ended_in_cr);
        while let Some(byte) = self.next_if(|_| true) {
            let is_lf = |next: &io::Result<u8>| matches!(next, Ok(b'\n'));
            match byte.map_err(|cause| ReadError(format!("cannot be read: {cause}")))? {
                b'\r' if self.next_if(is_lf).is_none() => {
                    self.ended_in_cr = true;
                    break;
                }
                // CR LF that was converted twice is CR CR LF, and still ends just one line.
                b'\r' if is_after_cr && line.is_empty() => return self.read_line(),
                b'\r' | b'\n' => break,
                0 => self.refuse("has a zero byte, so this is not text; save it as UTF-8")?,
                byte if line.len() < LINE_BYTES => line.push(byte),
                _ => self.refuse(&format!("is longer than the limit, {LINE_BYTES} bytes"))?,
            }
        }
        Ok(line)
    }

    fn next_if(&mut self, test: fn(&io::Result<u8>) -> bool) -> Option<io::Result<u8>> {
        self.bytes.as_mut()?.next_if(test)
    }

    fn refuse<T>(&self, predicate: &str) -> Result<T> {
        Err(ReadError(format!("line {} {predicate}", self.number)))
    }
}

/// Drops colour codes and invisible marks, and undoes a word processor's punctuation.
fn tidy(line: &str) -> String {
    let plainer = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => None,
        '│' | '┃' | '║' | '¦' => Some('|'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '–' | '−' => Some('-'),
        _ if character.is_whitespace() && character != '\t' => Some(' '),
        _ => Some(character),
    };
    let line = COLOUR.replace_all(line, "").replace('…', "...");
    line.chars().filter_map(plainer).collect()
}
