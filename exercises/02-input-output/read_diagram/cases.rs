//! The texts that are tried.

use exercise_kit::boards;
use queens_board::{Board, SIZE, Square};

const EMPTY: &str = "........";

/// Good diagrams, and last some that an answer may accept or refuse.
pub fn diagrams() -> Vec<String> {
    let mut texts = Vec::from_iter(boards::sample().iter().map(|board| format!("{board}\n")));
    for queens in ["1,2", "1,1 4,8 8,8"] {
        let text = boards::board(queens).to_string();
        let padded = |before: &str, after: &str| {
            Vec::from_iter(text.lines().map(|line| [before, line, after].concat())).join("\n")
        };
        texts.extend([text.clone(), text.replace('\n', "\r\n")]);
        texts.extend([padded("", "\r") + "\n", padded("", " ")]);
        texts.extend([padded("  ", ""), padded("   ", "  ") + "\n"]);
    }
    let around = [["\n", ""], ["", "\n\n"], ["\t", ""]];
    texts.extend(around.map(|ends| ends.join(&Board::empty().to_string())));
    texts
}

/// Texts that are not diagrams.
pub fn faulty() -> Vec<String> {
    let mut texts = Vec::from([7, 9, 1, 0, 16].map(|count| vec![EMPTY; count].join("\n")));
    for row in 0..SIZE {
        let lines = ".......|.........|........Q|Q||♕.....|.... ....|. . . . . . . .".split('|');
        texts.extend(lines.map(|line| with_line(row, line)));
    }
    texts.extend(Square::all().map(|square| with_stray(square, 'x')));
    for square in boards::squares("1,2 4,5 8,7") {
        texts.extend("qKXO ♕01-_*#,".chars().map(|it| with_stray(square, it)));
    }
    let whole = with_line(0, EMPTY);
    texts.extend(["\nQ.......", "\n\nQ.......", "\n\nThe end"].map(|more| whole.clone() + more));
    // Eight good rows, but not on eight lines.
    for between in ["\n\n", "\n \n", " ", ""] {
        texts.push(whole.replacen('\n', between, 1));
        texts.push(whole.replace('\n', between));
    }
    texts.push(whole.replacen(".\n", "\n.", 1));
    texts
}

fn with_line(row: usize, line: &str) -> String {
    let mut lines = [EMPTY; SIZE];
    lines[row] = line;
    lines.join("\n")
}

fn with_stray(square: Square, stray: char) -> String {
    let line = (0..SIZE).map(|col| if col == square.col() { stray } else { '.' });
    with_line(square.row(), &String::from_iter(line))
}
