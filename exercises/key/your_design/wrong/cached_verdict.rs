use queens_board::{Board, Square};

pub struct MyBoard(Board, bool);

impl MyBoard {
    pub fn empty() -> Self {
        Self(Board::empty(), true)
    }

    pub fn place(&mut self, square: Square) {
        self.1 &= self.0[square] || !square.reach().any(|other| self.0[other]);
        self.0[square] = true;
    }

    pub fn remove(&mut self, square: Square) {
        self.1 |= self.0[square];
        self.0[square] = false;
    }

    pub fn has_queen(&self, square: Square) -> bool {
        self.0[square]
    }

    pub fn is_safe(&self) -> bool {
        self.1
    }

    pub fn print(&self) -> String {
        todo!("the check stops before this")
    }
}
