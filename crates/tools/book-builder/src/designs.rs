//! Every version of `is_safe` that the book watches, by name.

use anyhow::{Context, Result, bail};
use queen_position::QueenList;
use queens_board::{Board, Square, Step, Watch};

#[derive(Clone, Copy)]
pub enum Design {
    Grid(fn(&Board) -> bool),
    List(fn(&QueenList) -> bool),
}

impl Design {
    /// A design, with `:N` for one of its steps, or a variant that the book discusses.
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "looking-forward" => Self::Grid(queen_by_queen::is_safe_looking_forward),
            "shy-of-the-edge" => Self::Grid(queen_by_queen::mistakes::shy_of_the_edge),
            "lost-diagonals" => Self::Grid(line_by_line::mistakes::lost_diagonals),
            "every-pair" => Self::named("queen-position:1")?,
            _ => {
                let (design, number) = name.split_once(':').unzip();
                step(design.unwrap_or(name), number)?.2
            }
        })
    }

    pub fn is_safe(self, queens: &[Square]) -> bool {
        match self {
            Self::Grid(is_safe) => is_safe(&queens.iter().copied().collect()),
            Self::List(is_safe) => is_safe(&queens.iter().copied().collect()),
        }
    }

    /// The square of each look. A pair gives its second queen.
    pub fn looks(self, queens: &[Square]) -> Vec<Square> {
        let queens = queens.iter().copied();
        match self {
            Self::Grid(is_safe) => Board::from_iter(queens).watch(is_safe).looks,
            Self::List(is_safe) => {
                let pairs = QueenList::from_iter(queens).watch(is_safe).looks;
                pairs.iter().map(|pair| pair.1).collect()
            }
        }
    }
}

/// The number, the title and the code of a design's step, or else of its last.
pub fn step(design: &str, number: Option<&str>) -> Result<(usize, &'static str, Design)> {
    let grid = |step: &Step<Board>| (step.title, Design::Grid(step.is_safe));
    let list = |step: &Step<QueenList>| (step.title, Design::List(step.is_safe));
    let steps: Vec<_> = match design {
        "queen-by-queen" => queen_by_queen::STEPS.iter().map(grid).collect(),
        "line-by-line" => line_by_line::STEPS.iter().map(grid).collect(),
        "queen-position" => queen_position::STEPS.iter().map(list).collect(),
        _ => bail!("{design} is not one of queen-by-queen, line-by-line and queen-position"),
    };
    let number = number.map_or(Ok(steps.len()), str::parse)?;
    let fault = format!("{design} has steps 1 to {}", steps.len());
    let &(title, code) = steps.get(number.wrapping_sub(1)).context(fault)?;
    Ok((number, title, code))
}
