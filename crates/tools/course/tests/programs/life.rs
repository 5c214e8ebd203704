fn neighbours(grid: &[Vec<bool>], row: usize, col: usize) -> usize {
    let mut count = 0;
    for r in row.saturating_sub(1)..=(row + 1).min(grid.len() - 1) {
        for c in col.saturating_sub(1)..=(col + 1).min(grid[0].len() - 1) {
            if (r, c) != (row, col) && grid[r][c] {
                count += 1;
            }
        }
    }
    count
}

fn main() {
    let mut grid = vec![vec![false; 11]; 11];
    for col in 1..4 {
        grid[2][col] = true;
    }
    let mut next = grid.clone();
    for _ in 0..2 {
        for row in 0..11 {
            for col in 0..11 {
                next[row][col] = matches!(
                    (grid[row][col], neighbours(&grid, row, col)),
                    (true, 2) | (_, 3)
                );
            }
        }
        std::mem::swap(&mut grid, &mut next);
        println!("grid = {grid:?}");
        println!("next = {next:?}");
    }
}
