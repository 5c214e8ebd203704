fn main() {
    let mut grid = vec![vec![1, 2, 3], vec![4, 5, 6]];
    let top = &mut grid[0];
    let bottom = &mut grid[1];
    bottom[0] += top[0];
    println!("{grid:?}");
}
