//! The one rule for showing somebody's text at a terminal.

use queens_program::printable;

#[test]
fn what_a_terminal_would_obey_is_spelt_out() {
    let line = "\x1b[2J\r\n\u{9b}\u{202e}";
    assert_eq!(printable(line), r"\u{1b}[2J\r\n\u{9b}\u{202e}");
}

#[test]
fn names_quotes_and_tabs_are_kept() {
    let line = "Zoe\u{308}\t\"O'Doe\" 李 हिन्दी C:\\ ♛";
    assert_eq!(printable(line), line);
}
