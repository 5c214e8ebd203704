//! A scrap of a line, sorted by its looks.

use std::rc::Rc;

use super::cells::{Cells, is_mark};
use super::prose::is_title;
use super::tokens::{eight_numbers, heading, is_like_fen, is_like_square, is_number, words};
use crate::{Line, ReadError};

patterns! {
    /// A line that the course's programs print under a board.
    VERDICT = r"^(Board is safe\.|Two queens attack\.|(Squares examined|Pairs compared): \d+)$";
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Past the end of the input.
    #[default]
    End,
    /// Nothing, a verdict, or the bracket that closes a board.
    Blank,
    /// A border or an underline that does not fit as a row.
    Rule,
    Row,
    /// The marks of a diagram, but not eight of them.
    Ragged,
    /// The labels of the columns, like `abcdefgh`.
    Heading(&'static str),
    Fen,
    Numbers,
    Squares,
    /// Words that hide no queens, and may part two boards.
    Title,
    /// A comment or a scrap of code, which parts nothing.
    Aside,
    /// A bullet, a number or a name, which belongs to the next piece.
    Label,
    Unknown,
}

impl Kind {
    fn of(text: &str, cells: &Cells) -> Self {
        if cells.fit() {
            return Self::Row;
        }
        let is_stroke = |c| "-=_+|:~`#\"',; \t".contains(c) || ('─'..='╿').contains(&c);
        let is_only = |marks: &str| text.chars().all(|c| marks.contains(c));
        let words = words(text);
        match heading(text) {
            _ if text == "-" => Self::Squares,
            _ if is_only(" \t,;") && !cells.resemble_row() => Self::Blank,
            _ if text.chars().all(is_stroke) || is_only("* ") => Self::Rule,
            _ if cells.resemble_row() && eight_numbers(text).is_none() => Self::Ragged,
            axis if !axis.is_empty() => Self::Heading(axis),
            _ if words.iter().all(|word| is_number(word)) => Self::Numbers,
            _ if words.iter().all(|word| is_like_square(word)) => Self::Squares,
            _ if is_like_fen(words[0]) => Self::Fen,
            _ if VERDICT.is_match(text) => Self::Blank,
            _ if is_title(text) => Self::Title,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Default)]
pub struct Piece {
    /// The line where it begins.
    pub line: Rc<Line>,
    pub text: String,
    pub kind: Kind,
    pub cells: Cells,
    /// The text of any labels before it, in lower case.
    pub label: String,
    /// Was it in the innermost of some brackets?
    pub is_bracketed: bool,
}

impl Piece {
    pub fn new(line: Rc<Line>, text: &str) -> Self {
        let cells = Cells::split(text);
        Self {
            line,
            text: text.to_owned(),
            kind: Kind::of(text.trim(), &cells),
            cells,
            ..Self::default()
        }
    }

    /// Another piece from the same line.
    pub fn part(&self, text: &str) -> Self {
        Self::new(self.line.clone(), text)
    }

    pub fn part_as(&self, text: &str, kind: Kind) -> Self {
        let mut part = self.part("");
        (part.text, part.kind) = (text.to_owned(), kind);
        part
    }

    pub fn words(&self) -> Vec<&str> {
        words(&self.text)
    }

    pub fn is_eight_numbers(&self) -> bool {
        eight_numbers(&self.text).is_some()
    }

    /// Is it a row of a diagram, of the right length or not?
    pub fn has_marks(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Ragged)
    }

    /// Could it be a border, an underline or a blank line, even if it fits as a row?
    pub fn could_be_decoration(&self) -> bool {
        let is_numbered = self.label.contains(char::is_numeric);
        let is_plain = self.cells.are_all("-_+# ") || self.cells.are_all("*");
        self.kind == Kind::Rule || (self.kind == Kind::Row && is_plain && !is_numbered)
    }

    /// "line 4: `cause`", pointing at the piece.
    pub fn error(&self, cause: &str) -> ReadError {
        self.error_at(self.text.trim(), cause)
    }

    pub fn error_at(&self, part: &str, cause: &str) -> ReadError {
        self.line.fault(part, &format!(": {cause}"))
    }

    /// "line 4 has `what`".
    pub fn has(&self, what: &str) -> ReadError {
        self.line.fault(self.text.trim(), &format!(" has {what}"))
    }

    /// The error for a piece that fits no form. It names no cause, since none is known.
    pub fn misfit(&self) -> ReadError {
        let (marks, words) = (&self.cells.marks, words(&self.text));
        let mostly_marks = 2 * marks.iter().filter(|&&m| is_mark(m)).count() > marks.len().max(8);
        let nearest = match self.text.matches(char::is_numeric).count() {
            _ if self.text.matches('/').count() > 2 => "FEN, like 8/8/5Q2/8/3Q4/8/8/8",
            _ if words.iter().any(|word| is_like_square(word)) => "a list of squares, like f6 d4",
            digits if digits == 0 || mostly_marks => "a diagram, with 8 rows like ..Q.....",
            7..=9 => "a list of 8 columns, like 3 6 2 5 8 1 7 4",
            _ => "a row and a column on each line, like 3 6",
        };
        let cause = format!("this fits no form; the nearest is {nearest} (put # before a remark)");
        self.error(&cause)
    }
}
