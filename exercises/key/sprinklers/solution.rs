//! Representation: a grid of the garden, and a grid of flags of the same shape.
//!
//! The garden is small, and most of its cells matter, so a grid fits. A flag can be raised
//! twice with no harm, which deals with cells that two sprinklers reach. The work is one
//! visit to each cell, and at most 36 steps for each sprinkler.

pub fn dry_cells(input: &str) -> usize {
    let garden: Vec<Vec<char>> = input.lines().map(|line| line.chars().collect()).collect();
    let flags = |line: &Vec<char>| line.iter().map(|&mark| mark == '.').collect();
    let mut dry: Vec<Vec<bool>> = garden.iter().map(flags).collect();
    for (row, line) in garden.iter().enumerate() {
        for (col, mark) in line.iter().enumerate() {
            let reach = mark.to_digit(10).unwrap_or(0) as isize;
            for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
                for far in 1..=reach {
                    match open_cell(&garden, (row, col), (down * far, right * far)) {
                        Some((row, col)) => dry[row][col] = false,
                        None => break,
                    }
                }
            }
        }
    }
    dry.iter().flatten().filter(|&&is_dry| is_dry).count()
}

/// The cell at this offset, unless it is a wall or off the map.
fn open_cell(
    garden: &[Vec<char>],
    (row, col): (usize, usize),
    (down, right): (isize, isize),
) -> Option<(usize, usize)> {
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    if *garden.get(row)?.get(col)? == '#' {
        None
    } else {
        Some((row, col))
    }
}
