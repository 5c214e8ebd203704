//! Checking a function that returns a board as eight lines of eight characters.

use queens_board::{Board, SIZE, Square};

use super::QUEENS;
use super::pairs::any_pair;
use crate::{Cases, Check, Mistakes, Typed, boards, mistakes, show};

const LAST: usize = SIZE - 1;

/// Makes a wrong text from the right one, which has a `'\n'` after every row.
type Spoil = fn(&str) -> String;

const MISTAKES: Mistakes<Spoil> = mistakes![
    /// returns an empty text. The check reads the `String` that you return, not what you print.
    const EMPTY: Spoil = |_| String::new();
    /// never ends a line. Each row needs a '\n' after its last square.
    const ONE_LINE: Spoil = |text| text.replace('\n', "");
    /// ends a line after every square. Only a row's last square has a '\n' after it.
    const ONE_COLUMN: Spoil = |text| ONE_LINE(text).replace('.', ".\n").replace('Q', "Q\n");
    /// leaves a blank line after every row. A row needs just one '\n'.
    const BLANK_LINES: Spoil = |text| text.replace('\n', "\n\n");
    /// puts a '\n' before each row, so that the first line is blank.
    const STARTS_BLANK: Spoil = |text| format!("\n{text}");
    /// puts a space after every square. A line has eight characters, and no spaces.
    const SPACE_AFTER: Spoil = |text| text.replace('.', ". ").replace('Q', "Q ");
    /// puts a space between the squares. A line has eight characters, and no spaces.
    const SPACE_BETWEEN: Spoil = |text| SPACE_AFTER(text).replace(" \n", "\n");
    /// draws an empty square as a blank. Here it is a '.'.
    const BLANKS: Spoil = |text| text.replace('.', " ");
    /// draws a queen as a small 'q'. She is a capital 'Q'.
    const SMALL_Q: Spoil = |text| text.replace('Q', "q");
    /// adds a '.' after each 'Q'. A square gets one character or the other.
    const NO_ELSE: Spoil = |text| text.replace('Q', "Q.");
    /// draws nothing for an empty square. It needs a '.'.
    const NO_DOTS: Spoil = |text| text.replace('.', "");
    /// swaps 'Q' and '.'.
    const OPPOSITE: Spoil = |text| SMALL_Q(text).replace('.', "Q").replace('q', ".");
    /// never draws a queen.
    const NO_QUEENS: Spoil = |text| text.replace('Q', ".");
    /// swaps rows and columns. Each line of the text is one row.
    const SWAPPED: Spoil = |text| moved(text, |row, col| Square::new(col, row));
    /// draws the board upside down. Row 1 is the first line.
    const UPSIDE_DOWN: Spoil = |text| moved(text, |row, col| Square::new(LAST - row, col));
    /// draws each queen one row too low and one column too far right. People count from 1, but
    /// indexes count from 0.
    const OFF_BY_ONE: Spoil = |text| moved(text, |row, col| Square::new(row + 1, col + 1));
    /// leaves out the last row and the last column. A range such as `0..8` stops before its end.
    const SEVEN_BY_SEVEN: Spoil = |text| cropped(text, LAST, LAST);
    /// leaves out the last row. A range such as `0..8` stops before its end.
    const SEVEN_ROWS: Spoil = |text| cropped(text, LAST, SIZE);
    /// leaves out the last column. A range such as `0..8` stops before its end.
    const SEVEN_COLUMNS: Spoil = |text| cropped(text, SIZE, LAST);
    /// stops after the first row. The text is ready only when all eight are in it.
    const FIRST_ROW: Spoil = |text| cropped(text, 1, SIZE);
];

/// Like [`diagrams`], with the queens in a list, in no special order.
pub fn diagram_of_lists(
    function: &'static str,
    answer: fn(&[Square]) -> String,
) -> Check<Vec<Square>, String> {
    let draw = |list: &Vec<Square>| format!("  The list: {}", show::list(list));
    let lists = Cases::new("lists", boards::shuffled(&boards::sample()), draw);
    diagrams(lists, function, move |list| answer(list), Vec::clone)
        .feature("the list is not in row-major order", |it| !it.is_sorted())
}

/// Tries a `function` that draws the `queens` of each case. A `'\n'` at the very end of its text
/// is taken off, so a further known mistake must have none, like `Board::to_string`.
pub fn diagrams<Input: Typed>(
    cases: Cases<Input>,
    function: &'static str,
    answer: impl Fn(&Input) -> String + 'static,
    queens: fn(&Input) -> Vec<Square>,
) -> Check<Input, String> {
    let right = move |input: &Input| Board::from_iter(queens(input)).to_string();
    let more_than = |count| move |it: &Input| queens(it).len() > count;
    let on_one_row = move |it: &Input| any_pair(&queens(it), |a, b| a.row() == b.row());
    let is_on = |at: &Square, index| at.row() == index || at.col() == index;
    let has_index = |index| move |it: &Input| queens(it).iter().any(|at| is_on(at, index));
    cases
        .check(function, move |it| unended(answer(it)), right)
        .typed_like("1,2 2,8", QUEENS)
        .drawn(|text| show::text(text))
        .complaint(|_, right, got| difference(right, got))
        .mistakes_by(MISTAKES, move |spoil, it| {
            unended(spoil(&(right(it) + "\n")))
        })
        .feature("there is a queen", more_than(0))
        .feature("there are several queens", more_than(1))
        .feature("there are more than eight queens", more_than(SIZE))
        .feature("two queens share a row", on_one_row)
        .feature("a queen is in row 8 or column 8", has_index(LAST))
        .feature("a queen is in row 1 or column 1", has_index(0))
}

/// The plainest way in which a wrong text differs.
fn difference(right: &str, got: &str) -> String {
    let lines: Vec<&str> = got.split('\n').collect();
    let first_wrong = (right.lines().zip(&lines)).position(|(right, &got)| right != got);
    let stray = got.chars().find(|&letter| !"Q.\n".contains(letter));
    let fault = match (stray, lines.len(), first_wrong) {
        _ if got.is_empty() => "is empty".to_owned(),
        (Some(stray), ..) => format!("has {stray:?} in it, which is not 'Q', '.' or '\\n'"),
        (_, 1, _) => "is all on one line".to_owned(),
        (_, SIZE, Some(row)) => match lines[row].len() {
            SIZE => format!("is wrong in line {}", row + 1),
            length => format!("has a line of length {length}, not 8"),
        },
        (_, count, _) => format!("has {count} lines, not 8"),
    };
    format!("The text that your code returns {fault}.")
}

fn unended(text: String) -> String {
    text.strip_suffix('\n').unwrap_or(&text).to_owned()
}

fn moved(text: &str, to: fn(usize, usize) -> Option<Square>) -> String {
    let queens = text.match_indices('Q');
    Board::from_iter(queens.filter_map(|(at, _)| to(at / (SIZE + 1), at % (SIZE + 1)))).to_string()
}

fn cropped(text: &str, rows: usize, cols: usize) -> String {
    Vec::from_iter(text.lines().take(rows).map(|line| &line[..cols])).join("\n")
}
