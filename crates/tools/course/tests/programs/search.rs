use std::collections::{HashSet, VecDeque};

fn main() {
    let maze: Vec<Vec<char>> = ["..#", "#..", "..."]
        .iter()
        .map(|row| row.chars().collect())
        .collect();
    let mut seen = HashSet::from([(0usize, 0usize)]);
    let mut queue = VecDeque::from([((0usize, 0usize), 0)]);
    while let Some(((row, col), distance)) = queue.pop_front() {
        println!("queue = {queue:?}");
        for (down, across) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (Some(row), Some(col)) =
                (row.checked_add_signed(down), col.checked_add_signed(across))
            else {
                continue;
            };
            if row < 3 && col < 3 && maze[row][col] == '.' && seen.insert((row, col)) {
                println!("seen = {seen:?}");
                queue.push_back(((row, col), distance + 1));
            }
        }
        println!("row = {row:?}");
    }
}
