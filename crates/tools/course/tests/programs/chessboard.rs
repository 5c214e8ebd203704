use queens_board::{Board, Direction, Square, Watch};

fn main() {
    let mut board = Board::empty();
    let queen = Square::new(2, 5).unwrap();
    board[queen] = true;
    board[0][0] = true;
    let row = &mut board[7];
    row[7] = true;
    let watched = board.watch(|board| {
        let row = &board[2];
        row[5] && board.queens().count() == 3
    });
    let looks = watched.looks.len();
    println!("looks = {looks:?}");
    assert_eq!(looks, 65);
    let ray: Vec<Square> = queen.ray(Direction::North).collect();
    queens_board::frame("a ray", &ray);
    println!("ray = {ray:?}");
}
