//! Trying one of your cases on every referee.

use exercise_kit::common::referee::{Grid, Referee, SIZE};

use crate::exercise::{self, Case};
use crate::mistakes::BUGS;

/// A copy of one of your cases.
#[derive(Debug, PartialEq)]
pub struct Patch {
    pub name: String,
    pub rows: String,
    grid: Result<Grid, String>,
    winner: Option<char>,
}

impl Patch {
    pub fn all() -> Vec<Self> {
        let copy = |(case, number): (&Case, usize)| {
            let (row, col) = case.top_left;
            Self {
                name: format!("Case {number}, with its top left on [{row},{col}]"),
                rows: case.rows.join("\n"),
                grid: grid(case),
                winner: case.winner,
            }
        };
        exercise::cases().iter().zip(1..).map(copy).collect()
    }

    /// The bugs that it catches, or what is wrong with the case itself.
    pub fn catches(&self) -> Result<Vec<&'static str>, String> {
        let grid = self.grid.clone()?;
        let winners = Referee::Right.winners(&grid);
        let (right, said) = (winners.first().copied(), self.winner);
        let caught = BUGS
            .iter()
            .filter(|(_, bug)| bug.0.winners(&grid) != winners);
        match winners.len() {
            2.. => Err("Both players have five here. Split this case in two.".to_owned()),
            _ if right == said => Ok(caught.map(|&(fault, _)| fault).collect()),
            _ => Err(format!(
                "A correct referee says {right:?}, but this case says {said:?}."
            )),
        }
    }
}

fn grid(case: &Case) -> Result<Grid, String> {
    let mut grid = [['.'; SIZE]; SIZE];
    let (top, left) = case.top_left;
    for (down, text) in case.rows.iter().enumerate() {
        for (across, mark) in text.chars().enumerate() {
            let (row, col) = (top.saturating_add(down), left.saturating_add(across));
            if !"XO.".contains(mark) {
                return Err(format!("Draw with X, O and '.', not with {mark:?}."));
            }
            if row.min(col) < 1 || row.max(col) > SIZE {
                return Err(format!("[{row},{col}] is off the board: use 1 to {SIZE}."));
            }
            grid[row - 1][col - 1] = mark;
        }
    }
    Ok(grid)
}

/// Where to look, for each bug that no case catches.
pub fn survivors(patches: &[Patch]) -> Vec<&'static str> {
    let caught = Vec::from_iter(patches.iter().flat_map(Patch::catches).flatten());
    let uncaught = BUGS.iter().filter(|(fault, _)| !caught.contains(fault));
    uncaught.map(|&(_, (_, place))| place).collect()
}

pub fn score(patches: &[Patch]) -> String {
    format!(
        "{} of {}",
        BUGS.len() - survivors(patches).len(),
        BUGS.len()
    )
}

pub fn list_catches(patches: &[Patch]) -> String {
    let mut text = String::new();
    for patch in patches {
        let finding = match patch.catches() {
            Err(fault) => format!("is itself wrong.\n    {fault}"),
            Ok(faults) if faults.is_empty() => "catches no bug.".to_owned(),
            // A doc comment starts with a space.
            Ok(faults) => format!("catches a referee that:\n    -{}", faults.join("\n    -")),
        };
        text += &format!("  {}, {finding}\n", patch.name);
    }
    text + &format!("  Planted bugs caught: {}.", score(patches))
}
