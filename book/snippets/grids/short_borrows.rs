fn main() {
    let mut grid = vec![vec![1, 2, 3], vec![4, 5, 6]];
    let top = &grid[0];
    let corner = top[0];
    grid[1][0] += corner;
    println!("{}", grid[1][0]);
}
