//! Printing that never panics, as `println!` and `eprintln!` do when they cannot write.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes to standard output, at once.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let written = write!(out, "{text}").and_then(|()| out.flush());
    written.map_err(unwritten)
}

/// Writes to standard output, and ends the line.
pub fn print_line(text: impl Display) -> io::Result<()> {
    print(format_args!("{text}\n"))
}

/// Writes a line to standard error. If that fails, there is nobody to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Makes a line of somebody's text safe for a terminal. Control characters other than tabs are
/// spelt out, like `\u{1b}`, and so are the invisible marks that reorder or break a line.
pub fn printable(line: &str) -> String {
    let spell = |letter: char| match letter {
        '\0'..='\x08' | '\n'..='\x1f' | '\x7f'..='\u{9f}' => letter.escape_default().to_string(),
        '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    line.chars().map(spell).collect()
}

/// The same kind of error, with a message that says what was being done.
pub fn unwritten(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot write the output: {cause}"))
}
