//! Asking for a row and a column for each queen.

use queens_board::Square;

use super::User;

// ANCHOR: parse_pair
enum Answer {
    Queen(Square),
    Done,
}

fn parse_pair(line: &str) -> Result<Answer, &'static str> {
    let line = line.replace([',', '[', ']'], " ");
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 2 {
        return Err("Type a row and a column, like 3 6.");
    }
    match (words[0].parse(), words[1].parse()) {
        (Ok(9), Ok(9)) => Ok(Answer::Done),
        (Ok(row), Ok(col)) => match Square::from_numbers(row, col) {
            Some(square) => Ok(Answer::Queen(square)),
            None => Err("Rows and columns go from 1 to 8."),
        },
        _ => Err("Use whole numbers from 1 to 8, like 3 6."),
    }
}
// ANCHOR_END: parse_pair

// ANCHOR: read_pairs
/// Asks for queens until `9 9`, or until the input ends.
pub fn read_pairs(user: &mut User) -> Vec<Square> {
    let mut queens = Vec::new();
    while let Some(line) = user.ask("Row and column: ") {
        match parse_pair(&line) {
            Ok(Answer::Done) => break,
            Ok(Answer::Queen(square)) => {
                if queens.contains(&square) {
                    user.tell("That square has its queen already.");
                } else {
                    queens.push(square);
                }
            }
            Err(message) => user.tell(message),
        }
    }
    queens
}
// ANCHOR_END: read_pairs
