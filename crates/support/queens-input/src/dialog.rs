//! What goes round a dialog: its introduction, and what to do when the input ends.

use queens_board::{Board, Square};

use crate::User;

/// The functions that ask for one board. Chapter 2 writes them, so they are not in this crate.
#[derive(Clone, Copy)]
pub struct Dialogs {
    /// Asks for a row and a column for each queen.
    pub pairs: fn(&mut User) -> Vec<Square>,
    /// Asks about each square.
    pub squares: fn(&mut User) -> Board,
    /// Asks for eight rows.
    pub diagram: fn(&mut User) -> Board,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Dialog {
    /// A row and a column for each queen
    Pairs,
    /// Yes or no for each of the 64 squares
    Squares,
    /// Eight rows, like ..Q.....
    Diagram,
}

impl Dialog {
    pub(crate) fn introduce(self, user: &mut User) {
        user.tell(match self {
            Self::Pairs => "Type each queen's row and column, from 1 to 8. 9 9 ends the board.",
            Self::Squares => "Answer y or n for each square. Enter alone means no.",
            Self::Diagram => "Type eight rows of eight: Q for a queen, . for an empty square.",
        });
        if user.is_at_terminal && cfg!(windows) {
            user.tell("To stop, press Ctrl-Z, then Enter.");
        } else if user.is_at_terminal {
            user.tell("To stop, press Ctrl-D.");
        }
    }

    /// The next board's queens, or `None` if the input ends before the board begins.
    pub(crate) fn next_board(self, dialogs: Dialogs, user: &mut User) -> Option<Vec<Square>> {
        let answers_before = user.answers;
        let queens = match self {
            Self::Pairs => (dialogs.pairs)(user),
            Self::Squares => (dialogs.squares)(user).queens().collect(),
            Self::Diagram => (dialogs.diagram)(user).queens().collect(),
        };
        if user.ending.is_some() && queens.is_empty() {
            if user.answers > answers_before {
                user.tell("The input ended before this board had a queen.");
            }
            return None;
        } else if user.ending.is_some() {
            user.tell("The input ended in the middle of a board. Here are its queens so far.");
        } else if user.is_at_terminal {
            // Pasted answers show before their prompts, which would push the board's top row aside.
            user.tell("");
        }
        Some(queens)
    }
}
