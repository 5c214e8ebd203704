//! The marks of a diagram, and splitting one of its lines into them.

use queens_board::SIZE;

/// A cell with nothing in it.
pub const BLANK: char = ' ';
pub const QUEENS: &str = "Qq♕♛👑";
/// Marks that are queens unless the diagram has a real one.
pub const STAND_INS: &str = "Xx*1●✓✔✅";
/// Marks that nobody would choose for a queen.
pub const PLAINLY_EMPTY: &str = " .-_0·";
const ALSO_EMPTY: &str = "#+oO•∙⋅◦○◯⭘□■▢◻◼⬜⬛░▒▓█";
const DELIMITERS: [char; 4] = ['|', ';', ',', '\t'];
const WRAPPING: [char; 10] = [' ', '"', '\'', '[', ']', '(', ')', '{', '}', ':'];

pub fn is_mark(mark: char) -> bool {
    let sets = [PLAINLY_EMPTY, QUEENS, STAND_INS, ALSO_EMPTY];
    sets.iter().any(|marks| marks.contains(mark))
}

/// The mark that a program's or a spreadsheet's word for a square stands for.
fn word(text: &str) -> Option<char> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "#t" | ".true." | "wahr" | "vrai" | "1." | "1.0" => Some('1'),
        "false" | "no" | "#f" | ".false." | "falsch" | "faux" | "0." | "0.0" => Some('0'),
        "none" | "null" | "nil" | "nan" | "na" | "undefined" | "empty" => Some(BLANK),
        "queen" => Some('Q'),
        _ => None,
    }
}

/// A character for each cell of a line, with any row label still on either end.
#[derive(Clone, Default, PartialEq)]
pub struct Cells {
    pub marks: Vec<char>,
    /// How many fields the line had, if counting them was the only way to place its blank cells.
    pub fields: Option<usize>,
}

impl Cells {
    pub fn split(text: &str) -> Self {
        let (mut marks, fields) = delimited(text).unwrap_or_else(|| (packed(text), None));
        // Initials count only in a row of nothing else: among dots, N is a knight.
        for [yes, no] in [['T', 'F'], ['Y', 'N']] {
            let capitals = marks.to_ascii_uppercase();
            if capitals.matches([yes, no]).count() >= SIZE - 1 {
                marks = capitals.replace(yes, "1").replace(no, "0");
            }
        }
        let marks = marks.chars().collect();
        Self { marks, fields }
    }

    /// Are these eight marks, apart from labels?
    pub fn fit(&self) -> bool {
        let ends = [self.marks.first(), self.marks.last()];
        let digits = ends.iter().flatten().filter(|end| end.is_ascii_digit());
        let labels = digits.clone().filter(|&&&end| !is_mark(end)).count();
        (SIZE + labels..=SIZE + digits.count()).contains(&self.marks.len()) && self.resemble_row()
    }

    /// Are these marks, apart from labels, and more than half a row of them?
    pub fn resemble_row(&self) -> bool {
        let is_end = |end: char| is_mark(end) || end.is_ascii_digit();
        matches!(self.marks[..], [left, ref rest @ .., right] if self.marks.len() > SIZE / 2
            && is_end(left) && is_end(right) && rest.iter().copied().all(is_mark))
    }

    pub fn are_all(&self, marks: &str) -> bool {
        self.marks.iter().all(|&mark| marks.contains(mark))
    }
}

/// Cells between delimiters, when some are blank: `;;Q;;;;;` or `| | |Q| | | | | |`.
fn delimited(text: &str) -> Option<(String, Option<usize>)> {
    let count = |delimiter: &char| text.matches(*delimiter).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(count)?;
    let cell = |field: &str| match field.trim_matches(is_gap) {
        "" => Some(BLANK),
        line if line.chars().all(|mark| mark == '_') => Some('_'),
        // `_Q_` is a queen standing on an underlined square.
        field => word(field).or(field.trim_matches('_').parse().ok()),
    };
    let all: String = text.split(delimiter).map(cell).collect::<Option<_>>()?;
    let (mut marks, fields) = (all.as_str(), all.chars().count());
    let is_bordered = text.starts_with('|') && text.ends_with('|') && !text.contains("||");
    if delimiter == '|' && (fields != SIZE || is_bordered) {
        // Bars make a border too, and outside it there is a label or nothing.
        marks = marks.strip_suffix(BLANK).unwrap_or(marks);
        marks = marks.strip_prefix(BLANK).unwrap_or(marks);
    }
    // With no blank cell among the others, a stray delimiter at either end does no harm.
    let is_full = !marks.trim().contains(BLANK) && marks.trim().chars().count() >= SIZE;
    let has_stray = is_full && marks.chars().count() > SIZE;
    (fields > 3 && !has_stray).then(|| (marks.to_owned(), Some(fields)))
}

/// Cells that need no counting of delimiters: `..Q.....`, `. . Q. . . . .` or `[0, 0, 1]`.
fn packed(text: &str) -> String {
    // A frame keeps the cells in place when the empty ones are spaces: `|  Q     |`.
    if let [left, inside @ .., right] = &Vec::from_iter(text.trim().chars())[..]
        && [left, right].iter().all(|&&edge| "|\"'".contains(edge))
        && inside.len() == SIZE
        && inside.iter().all(|&c| c == BLANK || QUEENS.contains(c))
    {
        return String::from_iter(inside);
    }
    // NumPy prints `' ' 'Q' ' '`, where every other piece is inside quotes.
    let mut pieces: Vec<&str> = text.split('\'').collect();
    if pieces.len() > SIZE && pieces.len() % 2 == 1 {
        let quoted = pieces.iter_mut().skip(1).step_by(2);
        let blanks = quoted.filter(|cell| matches!(**cell, "" | " "));
        blanks.for_each(|cell| *cell = ".");
    }
    let text = pieces.join("'").replace("[ ]", ".");
    let marks = |piece: &str| word(piece).map_or(piece.to_owned(), String::from);
    text.split(is_gap).map(marks).collect()
}

fn is_gap(character: char) -> bool {
    WRAPPING.contains(&character) || DELIMITERS.contains(&character)
}
