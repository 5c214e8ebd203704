//! The user who answers your questions. You do not need to change this file.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use exercise_kit::{Choice, Typed, Words};
use queens_board::{Board, SIZE, Square};

/// Not one of these is a y or an n.
const MUMBLES: [&str; 9] = [
    "what?\n", "\n", "yn\n", "yes\n", "no\n", "Y\n", "N\n", "ny\n", "y y\n",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    Tidy,
    AddsSpaces,
    Mumbles,
    Rambles,
    /// Not a pretend user, but whoever is at the keyboard.
    Real,
}

/// The queens that a user has in mind. A real user's become known as they answer.
pub struct Queens(Rc<RefCell<Vec<Square>>>);

pub struct User {
    queens: Queens,
    habit: Habit,
    times_asked: [[usize; SIZE]; SIZE],
}

impl Queens {
    pub fn of(queens: impl IntoIterator<Item = Square>) -> Self {
        Self(Rc::new(RefCell::new(Vec::from_iter(queens))))
    }

    pub fn board(&self) -> Board {
        self.0.borrow().iter().copied().collect()
    }

    /// A user who has these queens in mind, and has not been asked yet.
    pub fn user(&self, habit: Habit) -> User {
        User {
            queens: Self(Rc::clone(&self.0)),
            habit,
            times_asked: [[0; SIZE]; SIZE],
        }
    }
}

impl User {
    /// A user for a test of your own.
    pub fn new(board: Board, habit: Habit) -> Self {
        Queens::of(board.queens()).user(habit)
    }

    /// Asks whether there is a queen on `[row,col]`, counted from 1. Returns the line typed.
    #[track_caller]
    pub fn ask(&mut self, row: usize, col: usize) -> String {
        let Some(square) = Square::from_numbers(row, col) else {
            panic!("There is no square [{row},{col}]. People count from 1 to 8.");
        };
        if self.habit == Habit::Real {
            match exercise_kit::ask(&format!("Is there a queen on {square}? ")) {
                Some(line) => return self.noted(square, line),
                // Their input has ended, so a pretend user answers the rest.
                None => self.habit = Habit::Tidy,
            }
        }
        let earlier = self.times_asked[square.row()][square.col()];
        self.times_asked[square.row()][square.col()] += 1;
        let line = self.line(square, earlier);
        assert!(
            earlier <= self.mumbles(square),
            "You ask about {square} again, but the user has answered {line:?}."
        );
        line.to_owned()
    }

    /// What a pretend user types about a square, up to the first clear answer.
    pub fn script(&self, square: Square) -> Vec<&'static str> {
        Vec::from_iter((0..=self.mumbles(square)).map(|earlier| self.line(square, earlier)))
    }

    fn noted(&self, square: Square, line: String) -> String {
        let mut queens = self.queens.0.borrow_mut();
        match line.trim() {
            "y" => queens.push(square),
            "n" => queens.retain(|&queen| queen != square),
            _ => {}
        }
        line
    }

    fn line(&self, square: Square, earlier: usize) -> &'static str {
        if earlier < self.mumbles(square) {
            let turn = square.row() * SIZE + square.col() + earlier;
            return match self.habit {
                Habit::Mumbles => MUMBLES[turn % MUMBLES.len()],
                _ => MUMBLES[0],
            };
        }
        let adds_spaces = match self.habit {
            Habit::Mumbles => square.row() >= SIZE / 2,
            habit => habit == Habit::AddsSpaces,
        };
        match (self.queens.0.borrow().contains(&square), adds_spaces) {
            (true, false) => "y\n",
            (false, false) => "n\n",
            (true, true) => "  y \r\n",
            (false, true) => "  n \r\n",
        }
    }

    /// How many unclear answers come before the clear one.
    fn mumbles(&self, square: Square) -> usize {
        match self.habit {
            Habit::Mumbles => (square.row() + square.col()) % 4,
            Habit::Rambles if square.row() == 0 && square.col() < 2 => 300,
            _ => 0,
        }
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tidy => "types y or n, then Enter",
            Self::AddsSpaces => "types spaces around each answer",
            Self::Mumbles => "sometimes types something else first",
            Self::Rambles => "may need hundreds of tries",
            Self::Real => "answers at the keyboard",
        })
    }
}

/// The pretend users, by the names that `cargo course run` takes.
impl Choice for Habit {
    const NAMED: &[(&str, Self)] = &[
        ("tidy", Self::Tidy),
        ("spaces", Self::AddsSpaces),
        ("mumbles", Self::Mumbles),
        ("rambles", Self::Rambles),
    ];
}

impl Typed for Queens {
    fn write(&self, words: &mut Words) {
        self.board().write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.read::<Vec<Square>>().map(Self::of)
    }
}
