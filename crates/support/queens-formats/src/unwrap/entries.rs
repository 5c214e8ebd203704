//! The entries between two brackets: named fields, keys with their values, and strings of rows.

use regex_lite::{Captures, Regex};

use super::margins::split_label;
use crate::shapes::{FIELD_NAMES, Kind, Piece, tokens};

patterns! {
    ROW = r#"\b(?:row|r\b)["':=\s]*(-?\d+)\b"#;
    COLUMN = r#"\b(?:col|column|c\b)["':=\s]*(-?\d+)\b"#;
    /// What may stand beside named fields. Any other word might deny the queen.
    HARMLESS = r"\b(id|name|label|colou?r)\W+\w+" | r"\b(queen|q|piece) ?\d*\b"
        | r"\b(type|kind|white|black|first|second|placed?|position|true|a|is|at|on|in|and)\b";
    KEY = r#"[,;]\s*(["']?\w+["']?\s*[:=])"#;
    STRING = r#""[^"]*""# | r"'[^']*'";
    PUNCTUATION = r#"^[\s,;:?"'+=<>&!]*$"#;
}

pub fn split(piece: Piece) -> Vec<Piece> {
    match piece.kind {
        // EPD's operands are strings too, and may hold anything.
        Kind::Fen if !piece.text.starts_with(['"', '\'']) => vec![piece],
        Kind::Label => vec![piece],
        _ if holds_lines(&piece) => keys_and_strings(&piece),
        Kind::Title => named_pairs(&piece).unwrap_or(vec![piece]),
        Kind::Unknown => named_pairs(&piece).unwrap_or_else(|| keys_and_strings(&piece)),
        _ => vec![piece],
    }
}

/// Has it a string that is a whole row, a FEN or a list of columns?
pub fn holds_lines(piece: &Piece) -> bool {
    let mut strings = STRING.find_iter(&piece.text);
    piece.text.contains(['"', '\'']) && strings.any(|string| is_line(&piece.part(string.as_str())))
}

fn is_line(string: &Piece) -> bool {
    string.has_marks() || string.kind == Kind::Fen || string.is_eight_numbers()
}

/// Cuts the piece before each key, round each string that is a line, and at each `\n` in a string.
fn keys_and_strings(piece: &Piece) -> Vec<Piece> {
    let apart = |string: &Captures| match &string[0] {
        string if is_line(&piece.part(string)) => format!("\n{string}\n"),
        string => string.to_owned(),
    };
    let text = KEY.replace_all(&piece.text, "\n$1");
    let text = text.replace("\\n", "\"\n\"");
    let text = STRING.replace_all(&text, apart);
    let entries = text.lines().map(|entry| piece.part(entry));
    let entries = entries.filter(|entry| entry.has_marks() || !PUNCTUATION.is_match(&entry.text));
    entries.flat_map(split_label).collect()
}

/// Fields like `row 3, column 6` as plain pairs, after a label that says their order.
fn named_pairs(piece: &Piece) -> Option<Vec<Piece>> {
    let text = piece.text.as_str();
    let values = |field: &Regex| Vec::from_iter(field.captures_iter(text).map(|c| c[1].to_owned()));
    let (rows, columns) = (values(&ROW), values(&COLUMN));
    let rest = ROW.replace_all(text, "");
    let rest = COLUMN.replace_all(&rest, "");
    let unknown = HARMLESS.replace_all(&rest, "");
    if rows.is_empty() || rows.len() != columns.len() || unknown.contains(char::is_alphanumeric) {
        return None;
    }
    let numbers = rows.iter().zip(columns).map(|(r, c)| format!("{r} {c};"));
    let rest = Vec::from_iter(tokens(&rest)).join(" ");
    let label = piece.part_as(&format!("{rest} {FIELD_NAMES}"), Kind::Label);
    Some(vec![label, piece.part(&String::from_iter(numbers))])
}
