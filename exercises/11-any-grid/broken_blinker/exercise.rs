//! The broken blinker.
//!
//! `run` should return the world of Life after some generations. `#` is alive, `.` is dead,
//! and all cells beyond the edges are dead. After one generation:
//!
//!     .....                  ..#..
//!     .###.   should give    ..#..
//!     .....                  ..#..
//!
//! It gives something else. Find the bug and fix it.
//!
//! Check it with: cargo test -p exercises --test broken_blinker

pub fn run(mut world: Vec<Vec<char>>, generations: usize) -> Vec<Vec<char>> {
    for _ in 0..generations {
        for row in 0..world.len() {
            for col in 0..world[row].len() {
                let count = live_neighbours(&world, row, col);
                let lives = count == 3 || (count == 2 && world[row][col] == '#');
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
