//! Words round a board. They may be skipped only when they cannot be hiding queens.

use std::collections::BTreeSet;

use queens_board::SIZE;

use super::cells::{QUEENS, is_mark};
use super::tokens::{is_like_fen, tokens};

/// The label of a pair that was written with named fields.
pub const FIELD_NAMES: &str = "(row, column)";

patterns! {
    /// A title that begins a board of its own, like `Board 2` or `Test case 3:`.
    pub NAMES_BOARD =
        r"^\W*(\w+ )?(board|solution|case|test|puzzle|position|example)( ?\d+| \w)?\s*($|[^\w\s])";
    /// A label for one queen, like `Queen 2:`.
    pub NAMES_QUEEN = r"(\b|_)(queen|q|piece|pos|position|square|white|black)_?\d*\b";
    /// A size, a name before its value, or a heading like `x, y`.
    WORDLESS_TITLE = r"\d ?[x×] ?\d" | r"[a-z].*(=|<-|:)" | r"^\W*[a-pr-z](\W+[a-z]){0,2}\W*$";
    /// Its numbers are sizes, as in `int queens[3][2] =`.
    DECLARATION = r"^\s*(let|const|static|var|val|final|int|char|bool|boolean)\b[^=]*=\s*$";
    QUEENS_IN_TEXT = r"(\b|_)(q?[a-h][1-8]|[0-8]{8})(\b|_)" // a square, or a list of columns
        | r#"\b(row|col|column|rank|[rcxy])["']?\s*[:=]\s*"?\d+\b"# // a named field
        | r"\((row|col|column) \d, \w+ \d\)" // two of them in brackets
        | r"h\W*g\W*f\W*e\W*d\W*c\W*b\W*a" // the files of a flipped board
        | r"(examined|compared), in order" // a trace
        | r"(\b(true|false|yes|no|[tfyn]|queen|empty|none|null|nil)\W+){6}" // a row in words
        | r"^\W*\d\W+(nan|inf|infinity|n/?a|null|none)\W*$" // half a pair
        | r"^\W*(nan|inf|infinity|n/?a|null|none)\W+\d\W*$"
        | r#"[\[({]([\s'",]*([._*-]|' ')){8}"#; // an empty row in brackets
    /// A spreadsheet's `#REF!` is neither a comment nor a word.
    pub CELL_ERROR = r##"(^|[,;\t])"?#([\w/]+[!?]|N/A)"##;
    DIGIT = r"^\d\.*(\.0)?$";
    QUEEN_IN_CELL = r#"(^|[,;|\t])[ "]*[Q♕♛👑X*1●][ "]*($|[,;|\t])"#;
}

/// Does the text have words, and nothing that reads as a queen in any form?
pub fn is_title(text: &str) -> bool {
    let has_words = tokens(text).any(is_word) || WORDLESS_TITLE.is_match(text);
    has_words && (!may_hold_queens(text) || DECLARATION.is_match(text))
}

fn may_hold_queens(text: &str) -> bool {
    let words = text.split(|gap| " \t,;:=|\"'()[]{}".contains(gap));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_digit = |word: &&str| DIGIT.is_match(word);
    words.windows(2).any(|pair| pair.iter().all(is_digit))
        || words.iter().any(|word| is_like_fen(word))
        || QUEENS_IN_TEXT.is_match(text)
        || (text.split([',', ';', '|', '\t']).count() >= SIZE && QUEEN_IN_CELL.is_match(text))
        || CELL_ERROR.is_match(text)
        || holds_row(text)
        || is_unknown_row(tokens(text).collect())
        || is_unknown_row(text.trim().matches(|_| true).collect())
}

/// `My` and `Board1` are words. `Qa1` and `xxQx` are not.
fn is_word(token: &str) -> bool {
    let fewest = 2 + usize::from(token.contains(char::is_numeric));
    token.matches(char::is_alphabetic).count() >= fewest && !token.chars().all(is_mark)
}

/// Are there nearly a row's worth of marks beside the words, with a queen among them?
fn holds_row(text: &str) -> bool {
    let symbols = text.chars().filter(|c| !c.is_alphanumeric() && *c != ' ');
    let letters = tokens(text).filter(|t| !is_word(t)).flat_map(str::chars);
    let marks: Vec<char> = symbols.chain(letters).filter(|&c| is_mark(c)).collect();
    let has_stand_in = [".*", "*.", ".X", "X."].iter().any(|s| text.contains(s));
    let has_queen = has_stand_in || marks.iter().any(|&mark| QUEENS.contains(mark));
    marks.len() >= SIZE - 2 && has_queen
}

/// Eight things of at most two kinds are a row in marks unknown, like `EEQEEEEE`.
fn is_unknown_row(cells: Vec<&str>) -> bool {
    cells.len() == SIZE && BTreeSet::from_iter(cells).len() <= 2
}
