//! This is breadth-first search, with a different table of moves. Cells leave the queue in
//! order of distance, so the first time that `E` leaves it, no shorter journey is left to find.

use std::collections::VecDeque;

type Pos = (usize, usize);

const LEAPS: [(isize, isize); 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

pub fn journey(board: &[Vec<char>]) -> Option<u32> {
    let start = find_start(board)?;
    let mut seen = vec![vec![false; board[0].len()]; board.len()];
    seen[start.0][start.1] = true;
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((pos, leaps)) = waiting.pop_front() {
        if board[pos.0][pos.1] == 'E' {
            return Some(leaps);
        }
        for leap in LEAPS {
            if let Some((row, col)) = landing(board, pos, leap)
                && !seen[row][col]
            {
                seen[row][col] = true;
                waiting.push_back(((row, col), leaps + 1));
            }
        }
    }
    None
}

fn find_start(board: &[Vec<char>]) -> Option<Pos> {
    for (row, line) in board.iter().enumerate() {
        if let Some(col) = line.iter().position(|&mark| mark == 'S') {
            return Some((row, col));
        }
    }
    None
}

fn landing(board: &[Vec<char>], (row, col): Pos, (down, right): (isize, isize)) -> Option<Pos> {
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    if *board.get(row)?.get(col)? == '#' {
        None
    } else {
        Some((row, col))
    }
}
