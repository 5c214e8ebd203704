//! The loop wrote each new cell into the grid that it was still reading. So the neighbours
//! above and to the left were already of the next generation, and the others were not.
//!
//! Now every read is from `before`, and every write is to `world`.

pub fn run(mut world: Vec<Vec<char>>, generations: usize) -> Vec<Vec<char>> {
    for _ in 0..generations {
        let before = world.clone();
        for row in 0..world.len() {
            for col in 0..world[row].len() {
                let count = live_neighbours(&before, row, col);
                let lives = count == 3 || (count == 2 && before[row][col] == '#');
                world[row][col] = if lives { '#' } else { '.' };
            }
        }
    }
    world
}

fn live_neighbours(world: &[Vec<char>], row: usize, col: usize) -> usize {
    let mut count = 0;
    for near_row in row.saturating_sub(1)..world.len().min(row + 2) {
        for near_col in col.saturating_sub(1)..world[row].len().min(col + 2) {
            if (near_row, near_col) != (row, col) && world[near_row][near_col] == '#' {
                count += 1;
            }
        }
    }
    count
}
