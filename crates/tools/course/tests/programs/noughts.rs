#[derive(Debug, Clone, Copy, PartialEq)]
enum Player {
    X,
    O,
}

#[derive(Debug)]
struct Game {
    cells: [[Option<Player>; 3]; 3],
    turn: Player,
    history: Vec<(usize, usize)>,
}

impl Game {
    fn play(&mut self, row: usize, col: usize) -> bool {
        if self.cells[row][col].is_some() {
            return false;
        }
        self.cells[row][col].replace(self.turn);
        self.history.push((row, col));
        self.turn = match self.turn {
            Player::X => Player::O,
            Player::O => Player::X,
        };
        true
    }
}

fn main() {
    let mut game = Game {
        cells: Default::default(),
        turn: Player::X,
        history: vec![],
    };
    for (row, col) in [(1, 1), (0, 0), (1, 1)] {
        if !game.play(row, col) {
            break;
        }
        println!("game = {game:?}");
    }
    let history = game.history;
    println!("history = {history:?}");
}
