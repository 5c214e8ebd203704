fn main() {
    let mut grid = vec![vec![1, 2, 3], vec![4, 5, 6]];
    let top = &grid[0];
    grid.push(vec![7, 8, 9]);
    println!("{}", top[0]);
}
