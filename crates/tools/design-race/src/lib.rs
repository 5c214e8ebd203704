//! Times a learner's design against the course's three, for `cargo course race`.
//!
//! The three judge with the chapters' own `is_safe` files. A real `Board` or `QueenList` also has
//! what it needs to be watched, which would cost it time and bytes that a learner's type does not
//! pay. So those files, which take their storage from the module above, get bare storage here.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod games;
mod measure;
mod report;
mod rivals;
#[cfg(test)]
mod tests;

#[path = "../../../queen-position/src/steps/attack_function.rs"]
#[allow(dead_code)]
mod attack_function;
#[path = "../../../line-by-line/src/line.rs"]
#[allow(dead_code)]
mod line;
#[path = "../../../line-by-line/src/steps/idiomatic.rs"]
mod line_by_line;
#[path = "../../../queen-by-queen/src/steps/idiomatic.rs"]
mod queen_by_queen;
#[path = "../../../queen-position/src/steps/shortcut.rs"]
mod queen_position;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use queens_board::Square;

// What the chapters' files import.
use attack_function::attack;
use line::{Line, lines};
use rivals::{BareArray as Board, BareList as QueenList};

use games::Race;
use measure::Runner;
use rivals::{LineByLine, QueenByQueen};

/// What a race asks of a board.
pub trait Design {
    /// A board with no queens.
    fn empty() -> Self;
    /// Puts a queen on the square.
    fn place(&mut self, square: Square);
    /// Takes the queen off the square.
    fn remove(&mut self, square: Square);
    /// Is there a queen on the square?
    fn has_queen(&mut self, square: Square) -> bool;
    /// Do no two queens attack?
    fn is_safe(&mut self) -> bool;
}

/// Runs every race. The program's arguments name a folder, and the file that keeps the last times.
///
/// The standard streams are left to the answer, so that its prints can be told from the results.
/// In the folder, `race` says which race is on. At the end there is `results`, or else `wrong`.
///
/// # Panics
///
/// If an argument is missing, or a file cannot be written.
pub fn main<Yours: Design>() -> ExitCode {
    let path = |number| PathBuf::from(env::args_os().nth(number).expect("an argument is missing"));
    let (folder, last_times) = (path(1), path(2));
    let write = |file: &Path, text: String| fs::write(file, text).expect("it should be writable");
    let runners = runners::<Yours>();
    let mut results = Vec::new();
    for race in Race::all() {
        let text = format!("That was in the race \"{}\".", race.name());
        write(&folder.join("race"), text);
        if let Some(function) = runners[0].wrong_function(&race) {
            let text =
                format!("Your `{function}` gave a wrong answer, although it passed the check.");
            write(&folder.join("wrong"), text);
            return ExitCode::FAILURE;
        }
        results.push(measure::run(&race, &runners));
    }
    let before = fs::read_to_string(&last_times).unwrap_or_default();
    let before = Vec::from_iter(before.lines().map_while(|line| line.parse().ok()));
    write(&folder.join("results"), report::write(&results, &before));
    let times = results.iter().map(|it| format!("{}\n", it.nanoseconds[0]));
    write(&last_times, times.collect());
    ExitCode::SUCCESS
}

/// In the order of [`report::NAMES`].
fn runners<Yours: Design>() -> [Runner; 4] {
    [
        Runner::of::<Yours>(),
        Runner::of::<QueenByQueen>(),
        Runner::of::<LineByLine>(),
        Runner::of::<QueenList>(),
    ]
}
