fn cells<const ROWS: usize, const COLS: usize>(_grid: &[[char; COLS]; ROWS]) -> usize {
    ROWS * COLS
}

fn main() {
    println!("{} {}", cells(&[['.'; 7]; 6]), cells(&[['.'; 3]; 2]));
}
