fn main() {
    let grid = [[1, 2, 3], [4, 5, 6]];
    for mut row in grid {
        row[0] = 0;
        assert_eq!(row[0], 0);
    }
    println!("{}", grid[1][0]);
}
