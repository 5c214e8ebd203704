//! A reader with parts that can be swapped for faulty ones, so that a report can name the fault.

use exercise_kit::{Check, Judgement, Mistakes, mistakes};
use queens_board::{Board, SIZE};

use crate::Reading;

pub struct Reader {
    lines: fn(&str) -> Vec<&str>,
    /// Is this number of lines accepted before they are read, and is it accepted after?
    rows: [fn(usize) -> bool; 2],
    tidy: fn(&str) -> String,
    columns: fn(usize) -> bool,
    /// Changes a character before it is read.
    letter: fn(char) -> char,
    place: fn(&mut Board, usize, usize),
    error: &'static str,
}

/// Does exactly what the task says.
pub const STRICT: Reader = Reader {
    lines: |text| text.lines().collect(),
    rows: [|count| count == SIZE, |_| true],
    tidy: |line| line.trim_matches(' ').to_owned(),
    columns: |count| count == SIZE,
    letter: |it| it,
    place: |board, row, col| board[row][col] = true,
    error: "...",
};

/// Also accepts what the task leaves open: blank lines around the diagram, and tabs around a line.
const FORGIVING: Reader = Reader {
    lines: |text| text.trim().lines().collect(),
    tidy: |line| line.trim().to_owned(),
    ..STRICT
};

type Fault = fn(&mut Reader);

const FAULTS: Mistakes<Fault> = mistakes![
    /// refuses every text, even a good diagram.
    const REFUSES_ALL: Fault = |it| it.columns = |_| false;
    /// never places a queen. The board that you change must be the one that you return.
    const NO_QUEENS: Fault = |it| it.place = |_, _, _| {};
    /// swaps rows and columns. Each line is a row, and each of its characters is a column.
    const SWAPPED: Fault = |it| it.place = |board, row, col| board[col][row] = true;
    /// returns an empty error. Tell the writer what is wrong.
    const SILENT: Fault = |it| it.error = "";
    /// counts the spaces at the ends of a line. Trim each line before you measure it or read it.
    const UNTRIMMED: Fault = |it| it.tidy = str::to_owned;
    /// allows for spaces after a line, but not before it. `trim` takes them off both ends.
    const HALF_TRIMMED: Fault = |it| it.tidy = |line| line.trim_end().to_owned();
    /// ignores spaces inside a line. Only those at its ends do not count.
    const NO_SPACES: Fault = |it| it.tidy = |line| line.replace(' ', "");
    /// treats a final newline as the start of a ninth line. `lines()` does not.
    const NINTH_LINE: Fault = |it| {
        it.lines = |text| text.split('\n').collect();
        it.tidy = FORGIVING.tidy;
    };
    /// splits the text at spaces as well as at newlines. Each row needs a line of its own, and
    /// `lines()` gives those.
    const WORDS: Fault = |it| it.lines = |text| text.split_whitespace().collect();
    /// skips blank lines. A blank line between two rows is a line, and it is too short.
    const SKIPS_BLANKS: Fault = |it| it.lines = |text| text.lines().filter(has_marks).collect();
    /// stops reading at a blank line. Whatever comes after it is part of the text too.
    const UP_TO_A_BLANK: Fault = |it| it.lines = |it| it.lines().take_while(has_marks).collect();
    /// ignores whatever follows the eighth line. A diagram has exactly eight.
    const FIRST_EIGHT: Fault = |it| it.lines = |text| text.lines().take(SIZE).collect();
    /// accepts too few lines. A diagram has exactly eight.
    const FEW_LINES: Fault = |it| it.rows[0] = |count| count <= SIZE;
    /// never counts the lines. A diagram has exactly eight.
    const ANY_LINES: Fault = |it| it.rows[0] = |_| true;
    /// places queens before it has counted the lines. A ninth line has no row on the board.
    const COUNTS_LAST: Fault = |it| it.rows.reverse();
    /// accepts a line that is too short. Each has exactly eight characters.
    const SHORT_LINES: Fault = |it| it.columns = |count| count <= SIZE;
    /// accepts a line that is too long. Each has exactly eight characters.
    const LONG_LINES: Fault = |it| it.columns = |count| count >= SIZE;
    /// never measures a line. Each has exactly eight characters.
    const ANY_LENGTH: Fault = |it| it.columns = |_| true;
    /// treats any character but 'Q' as an empty square. Only '.' is one.
    const ANY_EMPTY: Fault = |it| it.letter = |it| if it == 'Q' { it } else { '.' };
    /// treats any character but '.' as a queen. Only 'Q' is one.
    const ANY_QUEEN: Fault = |it| it.letter = |it| if it == '.' { it } else { 'Q' };
    /// treats a small 'q' as a queen. Only 'Q' is one.
    const SMALL_Q: Fault = |it| it.letter = |it| it.to_ascii_uppercase();
    /// treats any capital letter as a queen. Only 'Q' is one.
    const CAPITALS: Fault = |it| it.letter = |it| if it.is_ascii_uppercase() { 'Q' } else { it };
    /// treats a space inside a line as an empty square. Only '.' is one.
    const SPACE: Fault = |it| it.letter = |it| if it == ' ' { '.' } else { it };
];

pub fn of_read_diagram(check: Check<String, Reading>) -> Check<String, Reading> {
    let lines = |test: fn(usize) -> bool| move |text: &String| test(text.lines().count());
    let a_line =
        |test: fn(&str) -> bool| move |text: &String| text.lines().map(str::trim).any(test);
    check
        .judged_by(|text, got| judge(text, got))
        .mistakes_by(FAULTS, |fault, text| {
            let mut reader = STRICT;
            fault(&mut reader);
            reader.read(text)
        })
        .feature("the text is a good diagram", |it| STRICT.accepts(it))
        .feature("the text is not a diagram", |it| !STRICT.accepts(it))
        .feature("there is a queen", |it| it.contains('Q'))
        .feature("there is a space", |it| it.contains(' '))
        .feature("there is a blank line", a_line(str::is_empty))
        .feature("the text ends in a newline", |it| it.ends_with('\n'))
        .feature("lines end in \"\\r\\n\", as on Windows", |it| {
            it.contains('\r')
        })
        .feature("there are fewer than eight lines", lines(|it| it < SIZE))
        .feature("there are more than eight lines", lines(|it| it > SIZE))
        .feature(
            "a line has the wrong length",
            a_line(|line| line.chars().count() != SIZE),
        )
        .feature("a character takes more than one byte", |it| !it.is_ascii())
}

fn judge(text: &str, Reading(got): &Reading) -> Judgement {
    let headline = match (got, FORGIVING.board(text)) {
        (Ok(got), Some(right)) if *got == right => return Ok(()),
        (Ok(_), Some(_)) => "makes the wrong board from this text".to_owned(),
        (Ok(_), None) => format!("accepts this text, but {}", why_refused(text)),
        (Err(_), _) if STRICT.accepts(text) => "refuses a good diagram".to_owned(),
        (Err(message), _) if message.trim().is_empty() => "returns an empty error".to_owned(),
        (Err(_), _) => return Ok(()),
    };
    Err(format!("Your `read_diagram` {headline}.").into())
}

fn why_refused(text: &str) -> String {
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(stray) = line.chars().find(|&it| !"Q.".contains(it)) {
            return format!("line {number} has {stray:?} in it");
        }
        if line.len() != SIZE {
            return format!("the length of line {number} is {}", line.len());
        }
    }
    format!("the number of lines is {}", text.lines().count())
}

fn has_marks(line: &&str) -> bool {
    !line.trim().is_empty()
}

impl Reader {
    pub fn read(&self, text: &str) -> Reading {
        Reading(self.board(text).ok_or_else(|| self.error.to_owned()))
    }

    fn accepts(&self, text: &str) -> bool {
        self.board(text).is_some()
    }

    fn board(&self, text: &str) -> Option<Board> {
        let lines = (self.lines)(text);
        let [before, after] = self.rows.map(|accepts| accepts(lines.len()));
        let mut board = before.then(Board::empty)?;
        for (row, line) in lines.into_iter().map(self.tidy).enumerate() {
            if !(self.columns)(line.chars().count()) {
                return None;
            }
            for (col, letter) in line.chars().map(self.letter).enumerate() {
                match letter {
                    'Q' => (self.place)(&mut board, row, col),
                    '.' => {}
                    _ => return None,
                }
            }
        }
        after.then_some(board)
    }
}
