use queens_board::{Board, SIZE};

fn sees_south_west(board: &Board, mut row: usize, mut col: usize) -> bool {
    while row + 1 < SIZE && col > 1 {
        row += 1;
        col -= 1;
        println!("row {row}, col {col}");
        if board[row][col] {
            return true;
        }
    }
    false
}

fn main() {
    let mut board = Board::empty();
    board[0][3] = true;
    board[3][0] = true;
    let sees_rival = sees_south_west(&board, 0, 3);
    println!("{sees_rival}");
}
