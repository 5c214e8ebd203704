//! What the program is given on standard input.

use exercise_kit::boards;
use queens_board::Square;

/// Each word is the whole of an input, so that one cannot hide a mistake with another.
const NOT_SQUARES: &str = "1,9 9,1 0,4 4,0 10,1 1,10 3.6 36 3, ,6 1,2,3 -1,4 259,6 queen ♕ 7";

const ONE_LINE: [&str; 11] = [
    "1,1 2,3\n",
    "3,6 5,4\n",
    "",
    "1,1 9,9\n",
    "1,1\n",
    "1,1 1,8\n",
    "1,1 8,1\n",
    "1,1 8,8\n",
    "3,6 3,6\n",
    "3,6 1,1 3,6\n",
    "  1,1   2,3 \r\n",
];

const SEVERAL_LINES: [&str; 9] = [
    "1,1\n1,2\n",
    "3,6 5,4\n8,8",
    "4,4\n\n  \n1,1 1,8\n",
    "3,6 5,4\n1,1 9,9\n1,1 2,3\n",
    "queen\r\n1,1 8,1\r\n",
    "\n1,1\n\n0,4\n",
    "3,\n-1,4\n2,2 2,5 x y\n",
    "\u{FFFD}\n",
    "1,1\n3,6 \u{FFFD}\n",
];

/// A mistake with one line shows on that line alone, before it can show among others.
pub fn small() -> Vec<String> {
    let mut inputs = Vec::from(ONE_LINE.map(String::from));
    inputs.extend(NOT_SQUARES.split(' ').map(|word| format!("{word}\n")));
    inputs.extend(SEVERAL_LINES.map(String::from));
    inputs
}

/// A line for each pair of queens, and for many longer lists.
pub fn boards() -> Vec<String> {
    let word = |queen: &Square| format!("{},{}", queen.row() + 1, queen.col() + 1);
    let line = |queens: &Vec<Square>| Vec::from_iter(queens.iter().map(word)).join(" ") + "\n";
    boards::lists().iter().skip(1).map(line).collect()
}
