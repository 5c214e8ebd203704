//! The text that the program prints. Nothing here ends with a newline.

use eight_queens::{digits, partial_boards, queens, solutions, spaces, symmetry};
use queens_board::{Picture, SIZE};
use thousands::Separable;

const LONGEST_BAR: usize = 40;

pub fn summary() -> String {
    let found = solutions().len();
    let mut text = format!("{found} solutions.\n\n");
    text += &format!("{:<26}{:>14}  Solutions\n", "Eight queens on", "Boards");
    for (name, boards) in [
        ("any squares", spaces::any_squares()),
        ("different rows", spaces::one_per_row()),
        (
            "different rows and columns",
            spaces::one_per_row_and_column(),
        ),
    ] {
        let share = three_figures(spaces::percent(found, boards));
        text += &format!(
            "{name:<26}{:>14}  {share} %\n",
            boards.separate_with_commas()
        );
    }
    let visited = partial_boards().len().separate_with_commas();
    let families = symmetry::unique_solutions().len();
    text += &format!("\nBacktracking finds them all by visiting {visited} partial boards.");
    text + &format!("\nIf rotations and reflections count as one, there are {families}.")
}

/// A bar for each count but the first: every permutation places at least one queen.
pub fn chart(title: &str, counts: &[usize]) -> String {
    let largest = counts.iter().copied().fold(1, usize::max);
    let mut text = format!("{title}\n\nQueens  Permutations");
    for (placed, &count) in counts.iter().enumerate().skip(1) {
        // Rounding up keeps a small count from looking like none at all.
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(largest));
        text += format!("\n{placed:>6}  {:>12}  {bar}", count.separate_with_commas()).trim_end();
    }
    text
}

pub fn csv(counts: &[usize]) -> String {
    let mut text = String::from("queens_placed,permutations");
    for (placed, count) in counts.iter().enumerate().skip(1) {
        text += &format!("\n{placed},{count}");
    }
    text
}

/// Draws the board with this number, counted from 1.
pub fn drawing(boards: &[Vec<usize>], number: usize) -> Result<String, String> {
    let total = boards.len();
    let columns = number
        .checked_sub(1)
        .and_then(|index| boards.get(index))
        .ok_or_else(|| format!("there is no solution {number}: choose from 1 to {total}"))?;
    let picture = Picture::new().queens(queens(columns)).to_text();
    Ok(format!(
        "Solution {number} of {total}: {}\n\n{picture}",
        digits(columns)
    ))
}

/// One numbered line for each board, with a dot for each row that has no queen yet.
pub fn trace(boards: &[Vec<usize>]) -> String {
    let line = |(columns, number): (&Vec<usize>, usize)| {
        let note = if columns.len() == SIZE {
            "  solved"
        } else {
            ""
        };
        format!("{number:>4}  {:.<SIZE$}{note}", digits(columns))
    };
    let lines: Vec<String> = boards.iter().zip(1..).map(line).collect();
    lines.join("\n")
}

/// Three significant figures of a number between 0 and 1.
fn three_figures(fraction: f64) -> String {
    let decimals = (2.0 - fraction.log10().floor()) as usize;
    format!("{fraction:.decimals$}")
}
