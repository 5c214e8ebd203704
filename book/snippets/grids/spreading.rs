use std::collections::VecDeque;

fn show(map: &[Vec<char>]) {
    for row in map {
        println!("{}", String::from_iter(row));
    }
    println!();
}

fn main() {
    let maze = [
        "....#......",
        ".##.#.###..",
        ".S#...#....",
        "..#.###.##.",
        "....#....#E",
    ];
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut map: Vec<Vec<char>> = maze.iter().map(|line| line.chars().collect()).collect();
    show(&map);

    let mut waiting = VecDeque::from([(2_usize, 1_usize, 0)]);
    while let Some((row, col, steps)) = waiting.pop_front() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (row, col) in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
            if row < rows && col < cols && matches!(map[row][col], '.' | 'E') {
                map[row][col] = char::from_digit((steps + 1) % 10, 10).unwrap();
                waiting.push_back((row, col, steps + 1));
                show(&map);
            }
        }
    }
}
