/// The recursive fill, which also returns the most calls that were open on land at once.
fn depth(land: &mut [[bool; 30]; 20], row: usize, col: usize) -> usize {
    if row >= 20 || col >= 30 || !land[row][col] {
        return 0;
    }
    land[row][col] = false;
    let (left, up) = (col.wrapping_sub(1), row.wrapping_sub(1));
    let next = [(row, col + 1), (row, left), (row + 1, col), (up, col)];
    let depths = next.map(|(row, col)| depth(land, row, col));
    1 + depths.into_iter().max().unwrap_or(0)
}

fn main() {
    println!("{}", depth(&mut [[true; 30]; 20], 0, 0));
}
