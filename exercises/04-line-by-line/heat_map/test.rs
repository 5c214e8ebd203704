//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, boards, common, show};
use queens_board::Direction::{East, NorthEast, South, SouthEast};
use queens_board::{Board, SIZE, Square};

/// The looks at each square, and their total.
type Counts = ([[usize; SIZE]; SIZE], usize);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![maps()]);
}

fn maps() -> Round {
    Cases::new("boards", boards::sample(), show::board)
        .check("heat_map", exercise::heat_map, |board| count(looks(board)))
        .typed_like("1,1 1,2", common::QUEENS)
        .drawn(|(heat, total)| show::captioned(&show::grid(heat), &format!("Total: {total}")))
        .method(|board, _, taken| common::same_squares(&looks(board), taken))
        .model_looks(looks)
        .with(mistakes::of_heat_map)
        .done()
}

fn looks(board: &Board) -> Vec<Square> {
    search(board, false, false)
}

/// The starter's looks, and what it would add if an attack did not stop it.
fn search(board: &Board, finishes_the_line: bool, tries_later_lines: bool) -> Vec<Square> {
    let by_row = |row| [(row, 0, East), (row, 0, SouthEast), (row, 0, NorthEast)];
    let by_col = |col| [(0, col, South), (0, col, SouthEast), (7, col, NorthEast)];
    let mut looks = Vec::new();
    for (row, col, way) in (0..SIZE).flat_map(by_row).chain((0..SIZE).flat_map(by_col)) {
        let mut queens = 0;
        for square in Square::new(row, col).expect("on the board").line(way) {
            if queens < 2 || finishes_the_line {
                looks.push(square);
                queens += usize::from(board[square]);
            }
        }
        if queens >= 2 && !tries_later_lines {
            break;
        }
    }
    looks
}

fn count(looks: impl IntoIterator<Item = Square>) -> Counts {
    let mut heat = [[0; SIZE]; SIZE];
    for look in looks {
        heat[look.row()][look.col()] += 1;
    }
    (heat, heat.as_flattened().iter().sum())
}
